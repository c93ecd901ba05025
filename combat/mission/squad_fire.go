package mission

import (
	"scrapsiege/combat/ai"
	"scrapsiege/internal/data/enum"
)

// SquadFire is a script's word on whether the wingmates may shoot. The player can overrule it with the same order.
type SquadFire uint8

const (
	asTheyAre SquadFire = iota
	holdFire
	openFire
)

var squadFireNames = []string{"unchanged", "hold-fire", "open-fire"}

// String returns the name that data files use.
func (f SquadFire) String() string { return squadFireNames[f] }

// MarshalText gives the name that data files use.
func (f SquadFire) MarshalText() ([]byte, error) { return enum.Text(f, squadFireNames) }

// UnmarshalText reads the name that data files use.
func (f *SquadFire) UnmarshalText(text []byte) error {
	return enum.Parse(f, "squad", squadFireNames, text)
}

func (s *Sortie) setSquadFire(f SquadFire) {
	if f == asTheyAre {
		return
	}
	for _, w := range s.wingmates {
		w.pilot.Switch(ai.HoldFire, f == holdFire)
	}
}
