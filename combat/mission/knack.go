package mission

import (
	"scrapsiege/combat/ai"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Knack is how much better a wingmate shoots than others of the same skill, in percent.
type Knack struct {
	Aim   int32 `toml:"aim" json:"aim"`     // off the wander of their aim
	Pause int32 `toml:"pause" json:"pause"` // off their pauses
}

// Check reports each figure that is impossible.
func (k Knack) Check() error {
	var faults validate.List
	validate.Range(&faults, "a knack's aim", k.Aim, 0, 100)
	validate.Range(&faults, "a knack's pause", k.Pause, 0, 100)
	return faults.Err()
}

func (k Knack) improve(m ai.Marksmanship) ai.Marksmanship {
	m.AimError, m.Pause = fixed.Share(m.AimError, 100-k.Aim, 100), fixed.Share(m.Pause, 100-k.Pause, 100)
	return m
}

// knackOf returns that of the pilot of an actor, by its index. Only wingmates have one.
func (s *Sortie) knackOf(actor int) Knack {
	if actor > len(s.wingmates) || actor >= len(s.Options.Squad) {
		return Knack{}
	}
	return s.Options.Squad[actor].Knack
}
