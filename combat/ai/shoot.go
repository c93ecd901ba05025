package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// gunner is the state of a pilot's aim.
type gunner struct {
	section    herc.Section
	choiceWait fixed.Countdown
	yaw, pitch fixed.Angle // how far its aim is out just now
	wanderWait fixed.Countdown
}

const (
	// firingCone is how nearly on its mark the torso must be.
	firingCone fixed.Angle = 1000
	// A pilot with no style picks out a section only at these ranges, and otherwise aims at the middle.
	pickFrom, pickTo fixed.Length = 5000, 20_000
)

// shoot aims the torso at the target and fires what is worth firing.
func (p *Pilot) shoot(b *combat.Battle, target *combat.Actor, c *combat.Command) {
	self, g := p.self, &p.gunner
	if g.wanderWait.Tick() {
		g.wanderWait = 4 * fixed.Update
		g.yaw, g.pitch = fixed.Between(&p.random, -p.AimError, p.AimError+1), fixed.Between(&p.random, -p.AimError, p.AimError+1)/2
	}
	eye := self.Eye()
	distance := target.Centre().Sub(eye).Length()
	beams, shells, shellSpeed := p.worthFiring(target, distance)
	point, fire := p.aimPoint(target, distance), beams
	if beams == 0 && shells != 0 {
		// Beams and shells need different marks, so they take turns.
		drift := fixed.Direction(target.Heading, 0).Times(target.Chassis.Gait.SpeedAt(target.Speed) / fixed.UpdatesPerSecond)
		point, fire = point.Add(drift.Share(distance+shellSpeed/2, shellSpeed)), shells
	}

	line := point.Sub(eye)
	heading, elevation := line.Heading()+g.yaw, line.Elevation()+g.pitch
	c.Twist, c.Elevation = heading-self.Heading-self.TurnRate(), elevation
	c.Mark = combat.Mark{Point: eye.Add(fixed.Direction(heading, elevation).Times(line.Length()))}
	c.Target, c.Radar = target.ID, true
	if fixed.Abs(line.Heading()-self.Facing()) < firingCone+p.AimError && !p.friendInLine(b, line) {
		c.Fire = fire
	}
	c.Fire |= p.lockedMissiles(target, distance)
	c.Guidance = b.GuideToward(self, target.Centre())
}

// worthFiring sorts the ready weapons that are in range into beams and shells, and
// gives the speed of the shells. Cannon save their rounds while lasers have a shield to strip.
func (p *Pilot) worthFiring(target *combat.Actor, distance fixed.Length) (beams, shells herc.Slots, shellSpeed fixed.Length) {
	self := p.self
	shielded := target.Shield.Charge[herc.Front] > 600 && self.Carries(herc.Laser) && self.Reserve > 2*herc.ReserveFloor
	for slot := range herc.SlotCount {
		weapon := self.Loadout[slot].Weapon
		switch {
		case !self.Ready(slot) || !weapon.InRange(distance):
		case weapon.Family.IsBeam():
			beams = beams.With(slot)
		case weapon.Family == herc.Missile && self.Loadout[slot].Seeker != herc.ManualSeeker:
		case weapon.Family == herc.Cannon && shielded:
		case shells == 0 || weapon.Speed == shellSpeed:
			shells, shellSpeed = shells.With(slot), weapon.Speed
		}
	}
	return beams, shells, shellSpeed
}

// lockedMissiles returns the racks to fire. They wreck what they hit, so a pilot after the legs leaves them be.
func (p *Pilot) lockedMissiles(target *combat.Actor, distance fixed.Length) (racks herc.Slots) {
	if p.Style == Legs && target.Salvageable() || !p.random.Chance(160) {
		return 0
	}
	for slot, fitting := range p.self.Loadout {
		if slot := herc.Slot(slot); p.self.Ready(slot) && fitting.Weapon.Family == herc.Missile &&
			fitting.Weapon.InRange(distance) && p.self.Lock.Holds(fitting.Seeker) {
			racks = racks.With(slot)
		}
	}
	return racks
}

// aimPoint returns where on the target the pilot means to hit.
func (p *Pilot) aimPoint(target *combat.Actor, distance fixed.Length) fixed.Vec {
	g := &p.gunner
	switch {
	case p.Style == Legs && target.Chassis.LegCount() > 0:
		g.section = p.weakestLeg(target)
	case p.Style != Anywhere:
		g.section = herc.FrontCockpit
	case distance < pickFrom || distance >= pickTo:
		return target.Centre()
	case g.choiceWait.Tick():
		g.choiceWait, g.section = 30*fixed.Update, herc.Section(fixed.Between(&p.random, 0, int32(herc.SectionCount)))
	}
	if !target.Present[g.section] {
		return target.Centre()
	}
	return target.Place(g.section)
}

// weakestLeg returns the shin that is nearest to giving way, or else the nearest one.
func (p *Pilot) weakestLeg(target *combat.Actor) (best herc.Section) {
	most := fixed.Length(-1 << 30)
	for leg := range target.Chassis.LegCount() {
		shin := leg.Sections()[1]
		score := fixed.Length(target.Grade(shin))*40 - target.Place(shin).Sub(p.self.Position).Estimate()
		if target.Present[shin] && target.Internals[leg.Actuator()] != herc.Destroyed && score > most {
			best, most = shin, score
		}
	}
	return best
}

// friendInLine reports whether a shot along a line would pass through an ally's shield.
func (p *Pilot) friendInLine(b *combat.Battle, line fixed.Vec) bool {
	frame, length := fixed.Facing(p.self.Eye(), line.Heading(), line.Elevation()), line.Estimate()
	for _, other := range b.Actors {
		if other.Side != p.self.Side || other == p.self || !other.Able() {
			continue
		}
		if at := frame.Local(other.Centre()); at.Y > 0 && at.Y < length && fixed.Octagonal(at.X, at.Z) < other.Chassis.Shield.Radius {
			return true
		}
	}
	return false
}
