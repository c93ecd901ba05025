package play

import (
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Downfall is the blow that brought the player down.
type Downfall struct {
	By      *combat.Actor // who fired, rammed, or called the shell
	Weapon  *herc.Weapon  // nil for a shell or a ram
	Shell   bool
	Bearing fixed.Angle // of where it came from, clockwise from where the player was looking
}

// noteDownfall keeps the first blow that kills or cripples the player. Later ones only hit a wreck.
func (s *Session) noteDownfall(e *combat.Event) {
	if s.Downfall != nil || e.Source == combat.Nobody {
		return
	}
	s.Downfall = &Downfall{
		By: s.Sortie.Actors[e.Source-1], Weapon: e.Weapon, Shell: cockpit.FromShell(s.Sortie.Events, e),
		Bearing: e.From.Sub(s.self.Position).Heading() - s.self.Facing(),
	}
}
