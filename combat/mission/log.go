package mission

import "scrapsiege/combat"

// Entry is a directive or a withdrawal, and when it was given.
type Entry struct {
	Update    int32     `json:"update,omitzero"` // how many updates had run
	Abort     bool      `json:"abort,omitzero"`
	Directive Directive `json:"directive,omitzero"` // unless it is an Abort
}

// Commands returns what every actor's pilot did in the last update, in the
// stored order. The slice is the sortie's own, and the next update overwrites it.
func (s *Sortie) Commands() []combat.Command { return s.commands }

// Repeat does again what an entry of the Log records. Call it when Updates equals the entry's Update.
func (s *Sortie) Repeat(e Entry) {
	if e.Abort {
		s.Abort()
	} else {
		s.give(e.Directive)
	}
}

// Replay runs one update on recorded Commands, one for each actor. The pilots
// still think, and are overruled, so a sortie that has been replayed to its end
// goes on under Update just as the recorded one would have.
func (s *Sortie) Replay(commands []combat.Command) {
	s.consultPilots()
	s.Show(commands)
}

// Show is Replay without the cost of the pilots' thinking, for a sortie that will only be watched.
func (s *Sortie) Show(commands []combat.Command) {
	copy(s.commands, commands)
	s.advance()
}
