package cockpit

import (
	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// Attacking reports whether an actor is showing a heavy shot or a charge that is meant for another.
func Attacking(a, victim *combat.Actor) bool {
	signal := a.Controls.Signal
	return (signal == combat.Aiming || signal == combat.Charging) && a.Controls.Target == victim.ID && a.Side != victim.Side && a.Able()
}

// firstAttacker returns the enemy whose attack on the pilot has been showing longest, or nil.
func (s *situation) firstAttacker() (first *combat.Actor) {
	for _, a := range s.sortie.Actors {
		if Attacking(a, s.self) && (first == nil || a.Shown > first.Shown) {
			first = a
		}
	}
	return first
}

// woundUp returns how near an attacker is to striking, from 0 to 1. It moves on between updates, so that a warning closes smoothly.
func woundUp(a *combat.Actor, blend fixed.Q10) float32 {
	return min((float32(a.Shown-1)+ratio(blend, fixed.One))/(combat.WindUp-1), 1)
}
