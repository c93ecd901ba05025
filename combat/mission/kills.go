package mission

import "scrapsiege/combat"

// creditKills remembers whose shot first brought each machine down.
func (s *Sortie) creditKills() {
	for i := range s.Events {
		if e := &s.Events[i]; (e.Kind == combat.Killed || e.Kind == combat.Crippled) && s.felledBy[e.Actor-1] == combat.Nobody {
			s.felledBy[e.Actor-1] = e.Source
		}
	}
}

// FelledBy returns whoever first brought an actor down, or nil.
func (s *Sortie) FelledBy(a *combat.Actor) *combat.Actor {
	if by := int(s.felledBy[a.ID-1]); by > 0 && by <= len(s.Actors) {
		return s.Actors[by-1]
	}
	return nil
}

// Kills counts the enemies that an actor has brought down.
func (s *Sortie) Kills(by *combat.Actor) (kills int32) {
	for i, source := range s.felledBy {
		if source == by.ID && s.Actors[i].Side != by.Side {
			kills++
		}
	}
	return kills
}
