package mission

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

func (c *Condition) asks(deed Deed) bool { return slices.Contains(c.Did, deed) }

// followPrompt works the control for the first deed that a lesson still asks for.
func (a *Autopilot) followPrompt(until *Condition, c *combat.Command) {
	for deed := range deedCount {
		if a.sortie.deeds.lacks(deed) && until.mentions(func(part *Condition) bool { return part.asks(deed) }) && a.perform(deed, c) {
			return
		}
	}
}

// perform changes a command so as to do a deed. It reports false for those that come of fighting in the usual way.
func (a *Autopilot) perform(deed Deed, c *combat.Command) bool {
	s := a.sortie
	gait := &s.Player.Chassis.Gait
	switch deed {
	case walked, ran:
		c.Throttle = gait.TopRate
	case reversed:
		c.Throttle = -gait.ReverseRate
	case stopped:
		c.Throttle = 0
	case turned:
		c.Steer = fixed.One
	case twisted:
		c.Twist = 2 * wellTwisted
	case centred:
		c.Twist = 0
	case elevated:
		c.Elevation = 2 * wellElevated
	case fired, firedEnergy, firedCannon, firedMissile:
		c.Fire = slotsFor(deed, s.Player)
	case shieldForward:
		c.Rebalance = 1
	case shieldAft:
		c.Rebalance = -1
	case selectedWeapon:
		c.Selected = (s.deeds.Selected + 1) % herc.SlotCount
	case raisedCharge:
		c.Tuning = herc.RaiseSetting
	case loweredCharge:
		c.Tuning = herc.LowerSetting
	case fastCharged:
		c.Tuning = herc.ToggleFastCharge
	case linked:
		c.Link = true
	case radarOn, radarOff:
		c.Radar = deed == radarOn
	case gaveOrder:
		a.given = append(a.given, Directive{Order: ai.FormUp})
	case orderedAttack:
		a.given = append(a.given, Directive{Order: ai.AttackTarget, Target: c.Target})
	case orderedLegs:
		a.given = append(a.given, Directive{Order: ai.GoForLegs})
	case targeted, locked:
		c.Fire = 0 // the target must outlast the lesson
		return false
	default:
		return false
	}
	return true
}

// slotsFor returns the weapons whose firing is a deed.
func slotsFor(deed Deed, player *combat.Actor) (slots herc.Slots) {
	for slot := range herc.SlotCount {
		if !player.Armed(slot) {
			continue
		}
		family := player.Loadout[slot].Weapon.Family
		if deed == fired || deed == firedEnergy && family.UsesEnergy() || deed == firedCannon && family == herc.Cannon || deed == firedMissile && family == herc.Missile {
			slots = slots.With(slot)
		}
	}
	return slots
}
