package herc

import "scrapsiege/internal/data/enum"

// Tactic is how the pilots of a walking chassis like to fight. docs/pilots.md describes each.
type Tactic uint8

// The tactics.
const (
	Line  Tactic = iota // holds its range, face on
	Brawl               // walks in, and never gives ground
	Flank               // works round to the rear shield
	Harry               // darts in, fires, and breaks away
	Snipe               // stands off, and ducks into cover between volleys
	Ram                 // charges
)

var tacticNames = []string{"line", "brawl", "flank", "harry", "snipe", "ram"}

// String returns the name that data files use.
func (t Tactic) String() string { return tacticNames[t] }

// UnmarshalText reads a tactic's name.
func (t *Tactic) UnmarshalText(text []byte) error { return enum.Parse(t, "tactic", tacticNames, text) }
