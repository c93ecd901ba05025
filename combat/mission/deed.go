package mission

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/state"
	"scrapsiege/internal/fixed"
)

// Deed is something that a lesson can ask the player to do.
type Deed uint8

// The deeds. Those before fired must be kept up for a moment; the rest need only happen.
const (
	walked Deed = iota
	ran
	reversed
	stopped
	turned
	twisted
	centred
	elevated
	fired
	firedEnergy
	firedCannon
	firedMissile
	targeted
	locked
	hitShield
	brokeShield
	hitLeg
	shieldForward
	shieldAft
	selectedWeapon
	raisedCharge
	loweredCharge
	fastCharged
	linked
	radarOn
	radarOff
	gaveOrder
	orderedAttack
	orderedLegs
	wentHullDown
	deedCount
)

var deedNames = []string{
	"throttle", "run", "reverse", "stop", "turn", "twist", "centre", "elevate",
	"fire", "fire-energy", "fire-cannon", "fire-missile", "target", "lock", "hit-shield", "break-shield", "hit-leg",
	"shield-forward", "shield-aft", "select-weapon", "raise-charge", "lower-charge", "fast-charge", "link",
	"radar-on", "radar-off", "order", "order-attack", "order-legs", "hull-down",
}

// String returns the name that data files use.
func (d Deed) String() string { return deedNames[d] }

// UnmarshalText reads a deed's name.
func (d *Deed) UnmarshalText(text []byte) error { return enum.Parse(d, "deed", deedNames, text) }

// deedCounts holds a count for each Deed.
type deedCounts [deedCount]int32

// Keys names the elements.
func (deedCounts) Keys() []string { return deedNames }

// MarshalJSON writes the elements by name.
func (a deedCounts) MarshalJSON() ([]byte, error) { return state.MarshalKeyed(a.Keys(), a[:]) }

// UnmarshalJSON reads the elements by name.
func (a *deedCounts) UnmarshalJSON(text []byte) error {
	return state.UnmarshalKeyed(a.Keys(), a[:], text)
}

// deeds counts the updates in which the player has done each deed since the present lesson began.
type deeds struct {
	Updates  deedCounts `json:"updates,omitzero"`
	Selected herc.Slot  `json:"selected,omitzero"`
}

func (d *deeds) lacks(deed Deed) bool {
	const aMoment = 8 // updates
	return d.Updates[deed] == 0 || deed < fired && d.Updates[deed] < aMoment
}

func (d *deeds) note(deed Deed, done bool) {
	if done {
		d.Updates[deed]++
	}
}

func (d *deeds) noteOrder(o ai.SquadOrder) {
	d.note(gaveOrder, true)
	d.note(orderedAttack, o == ai.AttackTarget)
	d.note(orderedLegs, o == ai.GoForLegs)
}

// How far the torso must move for a lesson to notice: about 20 and 4 degrees.
const wellTwisted, wellElevated fixed.Angle = 3600, 700

func (d *deeds) noteControls(player *combat.Actor) {
	c := &player.Controls
	d.note(walked, player.Speed > 0)
	d.note(ran, player.Speed > player.Chassis.Gait.RunAbove || player.LegState != herc.Healthy && c.Throttle > player.Chassis.Gait.RunAbove)
	d.note(reversed, player.Speed < 0)
	d.note(stopped, player.Speed == 0)
	d.note(turned, player.TurnRate() != 0)
	d.note(twisted, fixed.Abs(player.Twist.Angle) > wellTwisted)
	d.note(centred, fixed.Abs(player.Twist.Angle) < wellElevated)
	d.note(elevated, fixed.Abs(player.Elevation.Angle) > wellElevated)
	d.note(targeted, c.Target != combat.Nobody)
	d.note(shieldForward, c.Rebalance > 0)
	d.note(shieldAft, c.Rebalance < 0)
	d.note(selectedWeapon, c.Selected != d.Selected)
	d.note(raisedCharge, c.Tuning == herc.RaiseSetting)
	d.note(loweredCharge, c.Tuning == herc.LowerSetting)
	d.note(fastCharged, c.Tuning == herc.ToggleFastCharge)
	d.note(linked, c.Link)
	d.note(radarOn, c.Radar)
	d.note(radarOff, !c.Radar)
	d.Selected = c.Selected
	for _, fitting := range player.Loadout {
		d.note(locked, fitting.Weapon != nil && fitting.Weapon.Family == herc.Missile && player.Lock.Holds(fitting.Seeker))
	}
}

func (d *deeds) noteCover(b *combat.Battle, player *combat.Actor) {
	target := b.Actor(player.Controls.Target)
	d.note(wentHullDown, target != nil && b.LegsHidden(player, target.Eye()) && b.InView(player, target))
}

func (d *deeds) noteEvent(player *combat.Actor, e *combat.Event) {
	if e.Kind == combat.Fired && e.Actor == player.ID {
		d.note(fired, true)
		d.note(firedEnergy, e.Weapon.Family.UsesEnergy())
		d.note(firedCannon, e.Weapon.Family == herc.Cannon)
		d.note(firedMissile, e.Weapon.Family == herc.Missile)
	}
	if e.Source == player.ID {
		d.note(hitShield, e.Kind == combat.ShieldHeld || e.Kind == combat.ShieldFailed)
		d.note(brokeShield, e.Kind == combat.ShieldFailed)
		d.note(hitLeg, (e.Kind == combat.ArmourHit || e.Kind == combat.Penetrated) && e.Section.IsLeg())
	}
}
