package mission

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
)

func (a *Autopilot) judge() {
	affords := a.affordsLegs()
	if a.style = ai.Cockpit; affords {
		a.style = ai.Legs
	}
}

// affordsLegs reports whether the squad can spare the time to take its foe whole: that is worth it,
// the player's machine is sound, and the squad far outrates all that is in the fight.
func (a *Autopilot) affordsLegs() bool {
	const sound, margin = 60, 2
	s := a.sortie
	foe := s.Actor(a.pilot.Foe())
	if foe == nil {
		return a.style == ai.Legs
	}
	if !foe.Salvageable() || s.Player.Soundness() < sound || a.anyOpenGoal(func(o *Objective) bool { return o.Fail.mentions(isRace) }) {
		return false
	}
	legs, cockpit := foe.LeftToFell()
	strength := a.strengths()
	// Once the legs are the quicker way, it keeps to them whatever else has come.
	return legs <= cockpit || legs < 2*cockpit && foe.Chassis.Phases == nil && !heavilyArmed(foe) && strength[combat.Company] > margin*strength[combat.Tally]
}

func isRace(c *Condition) bool { return c.Arrived != "" }

func heavilyArmed(a *combat.Actor) bool {
	for slot := range herc.SlotCount {
		if a.Usable(slot) && a.Loadout[slot].Weapon.Heavy() {
			return true
		}
	}
	return false
}

// strengths sums the ratings of each side's HERCs that the player has a live contact on, within sight.
func (a *Autopilot) strengths() (strength [2]ai.Rating) {
	s := a.sortie
	for _, actor := range s.Actors {
		if contact, _ := s.Contact(actor.ID); contact.Live && actor.Able() && actor.Chassis.Kind == herc.Walker && s.distanceTo(contact.At) < s.Rules.Senses.Sight {
			strength[actor.Side] += ai.Rate(actor.Machine)
		}
	}
	return strength
}
