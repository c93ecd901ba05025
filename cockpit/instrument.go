package cockpit

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// instrument is what every instrument is drawn from. It reads the switches and never moves them.
type instrument struct {
	*situation
	*style
	sensors  *sensors
	switches *Switches
}

// target returns the selected target, or nil.
func (in *instrument) target() *combat.Actor { return in.sortie.Actor(in.switches.Target) }

// heading returns where the torso points, as the picture shows it.
func (in *instrument) heading() fixed.Angle {
	return fixed.Mix(in.self.Prior.Heading, in.self.Pose.Heading, in.view.Blend) + in.view.Twist
}

// blink is on for half of each half second, or always if flicker is reduced.
func (in *instrument) blink() bool { return in.preferences.ReduceFlicker || in.now%30 < 18 }

func (in *instrument) locking() (progress float32) {
	target := in.target()
	if target == nil || !target.Able() || in.self.Lock.Target != target.ID || in.sensors.out(targeting) {
		return 0
	}
	for slot, fitting := range in.self.Loadout {
		if in.self.Armed(herc.Slot(slot)) && fitting.Weapon.Family == herc.Missile && in.self.Mounts[slot].Rounds > 0 {
			whole := max(fixed.Countdown(target.Position.Sub(in.self.Position).Estimate()/4), 1)
			if share := 1 - ratio(in.self.Lock.Wait[fitting.Seeker], whole); share > .05 {
				progress = max(progress, share)
			}
		}
	}
	return progress
}

func (in *instrument) recipientName() string {
	if a := in.sortie.Actor(in.switches.orders.to); a != nil {
		return a.CallSign()
	}
	return "ALL"
}

// standing reports whether anyone addressed is already under an order.
func (in *instrument) standing(order ai.SquadOrder) bool {
	for _, w := range in.sortie.Wingmates() {
		if w.Able() && (in.switches.orders.to == combat.Nobody || in.switches.orders.to == w.ID) && w.Obeys(order) {
			return true
		}
	}
	return false
}

// reach is whether a weapon can get at the target.
type reach uint8

const (
	unranged reach = iota // there is nothing to measure, or nothing to measure with
	inRange
	outOfRange
)

func (in *instrument) reachOf(slot herc.Slot) reach {
	target, weapon := in.target(), in.self.Loadout[slot].Weapon
	switch {
	case target == nil || !in.hostile(target) || in.sensors.out(targeting) || !in.self.Armed(slot) || weapon.Family == herc.ECM:
		return unranged
	case target.Centre().Sub(in.self.Muzzle(slot)).Length() > weapon.Range:
		return outOfRange
	}
	return inRange
}

// noneReaches reports whether the target is out of the range of every weapon.
func (in *instrument) noneReaches() (tooFar bool) {
	for slot := range herc.SlotCount {
		reach := in.reachOf(slot)
		if reach == inRange {
			return false
		}
		tooFar = tooFar || reach == outOfRange
	}
	return tooFar
}

// hullDown reports whether the pilot can see a target that cannot see their legs.
func (in *instrument) hullDown() bool {
	target := in.target()
	return target != nil && in.hostile(target) && !in.sensors.out(targeting) &&
		in.sortie.LegsHidden(in.self, target.Eye()) && in.sortie.InView(in.self, target)
}

// gunsScreened reports whether the reticle is on an enemy, but a crest is in the way of a gun. Most hang lower than the eye.
func (in *instrument) gunsScreened() bool {
	mark := in.view.Sighting.Mark
	on := in.sortie.Actor(mark.On)
	return on != nil && in.hostile(on) && in.sortie.Screened(in.self, in.switches.Groups[0], in.sortie.PointOf(mark)) != 0
}
