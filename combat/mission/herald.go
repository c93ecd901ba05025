package mission

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
)

// heralded is what the radio has made known of one enemy.
type heralded struct {
	Seen  bool `json:"seen,omitzero"`
	Phase int  `json:"phase,omitzero"` // the last that was announced
}

// herald gives the warning for a kind of enemy when the player first has a contact on one, and a set piece's line as each stage begins.
func (s *Sortie) herald() {
	for i, a := range s.Actors {
		told := &s.heralded[i]
		if a.Side == s.Player.Side || !a.Able() || told.Seen && len(a.Chassis.Phases) == 0 {
			continue
		}
		if contact, _ := s.Contact(a.ID); !contact.Live || s.distanceTo(contact.At) > s.Rules.Senses.Sight {
			continue
		}
		if !told.Seen && slices.Contains(s.Mission.Introduces, a.Chassis.ID) && !s.HasMet(a.Chassis.ID) {
			s.announce(a.Chassis.Warning, false)
		}
		if phase := a.Phase(); len(a.Chassis.Phases) > 0 && (!told.Seen || phase > told.Phase) {
			told.Phase = phase
			s.announce(a.Chassis.Phases[phase].Say, true)
		}
		told.Seen = true
	}
}

func (s *Sortie) announce(saying herc.Saying, enemy bool) {
	if saying.Text != "" {
		s.say(Line{saying.Who, saying.Text, enemy})
	}
}

// HasMet reports whether the player has had a contact, within sight, on an enemy of some chassis.
func (s *Sortie) HasMet(chassis string) bool {
	return slices.ContainsFunc(s.Actors, func(a *combat.Actor) bool { return s.heralded[a.ID-1].Seen && a.Chassis.ID == chassis })
}
