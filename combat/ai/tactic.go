package ai

import (
	"slices"

	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Tactic is a way of fighting, as read from data: a mix of behaviours, each of which is off at zero. Times are in seconds.
type Tactic struct {
	ID   string `toml:"-" json:"-"`
	Move Move   `toml:"move" json:"move"`
	// Break is how long it runs round or draws off, and Press how long it then attacks before it does so again.
	Break int32 `toml:"break" json:"break"`
	Press int32 `toml:"press" json:"press"`
	Picks Pick  `toml:"picks" json:"picks"`
	Nerve int32 `toml:"nerve" json:"nerve"` // the fear at which it retreats

	Crest      int32        `toml:"crest" json:"crest"` // how long it holds one that hides its legs
	DeadGround bool         `toml:"dead_ground" json:"dead_ground"`
	Cover      int32        `toml:"cover" json:"cover"`       // how long it hides when it is hit
	Relocate   fixed.Length `toml:"relocate" json:"relocate"` // how far it moves after each burst

	Pin     int32 `toml:"pin" json:"pin"`     // of several on one foe, the highest holds its front
	Flank   int32 `toml:"flank" json:"flank"` // degrees round the foe from the one that pins
	Focus   bool  `toml:"focus" json:"focus"` // it joins others against a shield that is down
	Screens bool  `toml:"screens" json:"screens"`

	Salvo     int32 `toml:"salvo" json:"salvo"` // shells that it calls together, if it has a designator
	Scavenges bool  `toml:"scavenges" json:"scavenges"`
}

// Check reports each figure that is impossible.
func (t *Tactic) Check() error {
	const longest = 120
	var faults validate.List
	validate.Range(&faults, "break", t.Break, 0, longest)
	validate.Range(&faults, "press", t.Press, 0, longest)
	validate.Range(&faults, "nerve", t.Nerve, 0, mostFear)
	validate.Range(&faults, "crest", t.Crest, 0, longest)
	validate.Range(&faults, "cover", t.Cover, 0, longest)
	validate.Range(&faults, "relocate", t.Relocate, 0, 60_000)
	validate.Range(&faults, "pin", t.Pin, 0, 100)
	validate.Range(&faults, "flank", t.Flank, 0, 180)
	validate.Range(&faults, "salvo", t.Salvo, 0, 12)
	return faults.Err()
}

// Tactics is a table of them.
type Tactics []*Tactic

// UsualTactic is the id of that of a chassis which names none.
const UsualTactic = "line"

// Find returns the tactic with an id, or nil.
func (t Tactics) Find(id string) *Tactic {
	if i := slices.IndexFunc(t, func(t *Tactic) bool { return t.ID == id }); i >= 0 {
		return t[i]
	}
	return nil
}

// Move is how a pilot walks once it is at its range.
type Move uint8

// The moves.
const (
	Line  Move = iota // holds its range, face on
	Brawl             // walks in, and circles
	Flank             // works round to the rear shield
	Harry             // darts in, fires, and breaks away
	Ram               // charges
)

var moveNames = []string{"line", "brawl", "flank", "harry", "ram"}

// String returns the name that data files use.
func (m Move) String() string { return moveNames[m] }

// UnmarshalText reads a move's name.
func (m *Move) UnmarshalText(text []byte) error { return enum.Parse(m, "move", moveNames, text) }

// Pick is the kind of section that a pilot chooses at close range, when its orders leave that open.
type Pick uint8

// The picks.
const (
	PickAny Pick = iota
	PickGuns
	PickLegs  // until one limps
	PickTorso // until the engine is hurt
)

var pickNames = []string{"any", "guns", "legs", "torso"}

// String returns the name that data files use.
func (p Pick) String() string { return pickNames[p] }

// UnmarshalText reads a pick's name.
func (p *Pick) UnmarshalText(text []byte) error { return enum.Parse(p, "pick", pickNames, text) }
