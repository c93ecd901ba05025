package front

import (
	"slices"

	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/missiongen"
)

// State is all of an open war that is saved. It holds its map, so later data cannot move it.
type State struct {
	Code     Code  `json:"code"`
	Turn     int32 `json:"turn"` // the missions that have been flown
	Wins     int32 `json:"wins,omitempty"`
	District int32 `json:"district,omitempty"` // the cores that an endless war has taken
	Score    Score `json:"score"`

	Regions []Region `json:"regions"`
	Offers  []Offer  `json:"offers"`           // none once it is over
	Moves   []Move   `json:"moves"`            // of both sides in the last turn, the company's first
	Lately  []string `json:"lately,omitempty"` // the templates of the last few missions; never changed in place
	// AtLarge is the named enemies that have got away, and Named how many there have been.
	AtLarge []missiongen.Rival `json:"at_large,omitempty"`
	Named   int32              `json:"named,omitempty"`
}

// remembered is how many of the last missions are not offered again.
const remembered = 5

// Score is what a war has been worth.
type Score int32

const maxScore Score = 1_000_000_000

// RegionID is the index of one in its war.
type RegionID int

// Region is one of the map's. It has the ground that is nearer to it than to any other.
type Region struct {
	Name    string     `json:"name"`
	Kind    string     `json:"kind"`
	Role    Role       `json:"role,omitzero"`
	Terrain string     `json:"terrain"`
	At      [2]int32   `json:"at"`    // east and south, within Width and Height
	Links   []RegionID `json:"links"` // its neighbours; never changed in place
	Ours    bool       `json:"ours,omitempty"`
	Walls   int32      `json:"walls"`           // the blows that it will take to change hands
	Freed   bool       `json:"freed,omitempty"` // it has been the company's
}

// MarshalText gives the role's name.
func (r Role) MarshalText() ([]byte, error) { return enum.Text(r, roleNames) }

// Offer is a mission that may be flown this turn. If it is a defence, the enemy's blow lands unless it is won.
type Offer struct {
	Region  RegionID           `json:"region"`
	From    RegionID           `json:"from"` // where the attacker sets out
	Defence bool               `json:"defence,omitempty"`
	Request missiongen.Request `json:"request"` // never changed in place
}

// Move is a blow that has been struck.
type Move struct {
	Region RegionID `json:"region"`
	From   RegionID `json:"from"`
	Ours   bool     `json:"ours,omitempty"` // the company struck it
	Effect Effect   `json:"effect"`
}

// Effect is what came of a blow.
type Effect uint8

// The effects.
const (
	Repulsed Effect = iota
	Breached        // it cost a wall, and there are more
	Taken
)

var effectNames = []string{"repulsed", "breached", "taken"}

// MarshalText gives the effect's name.
func (e Effect) MarshalText() ([]byte, error) { return enum.Text(e, effectNames) }

// UnmarshalText reads it.
func (e *Effect) UnmarshalText(text []byte) error { return enum.Parse(e, "effect", effectNames, text) }

// Clone returns a state that shares nothing that changes with this one. That of nil is nil.
func (s *State) Clone() *State {
	if s == nil {
		return nil
	}
	c := *s
	c.Regions, c.Offers, c.Moves, c.AtLarge = slices.Clone(s.Regions), slices.Clone(s.Offers), slices.Clone(s.Moves), slices.Clone(s.AtLarge)
	return &c
}

// Towns counts those that the company holds.
func (s *State) Towns() (n int) {
	for _, r := range s.Regions {
		if r.Ours && r.Role == Town {
			n++
		}
	}
	return n
}

func (s *State) core() RegionID {
	return RegionID(slices.IndexFunc(s.Regions, func(r Region) bool { return r.Role == Core }))
}

// Won reports whether the core has been taken.
func (s *State) Won() bool { return s.Regions[s.core()].Ours }

// Over reports whether the war has ended.
func (s *State) Over() bool { return s.Won() || s.Towns() == 0 }

// Offer returns the one whose mission has an id, or nil.
func (s *State) Offer(mission string) *Offer {
	if i := slices.IndexFunc(s.Offers, func(o Offer) bool { return o.Request.ID == mission }); i >= 0 {
		return &s.Offers[i]
	}
	return nil
}

// Keys returns those that the enemy still holds.
func (s *State) Keys() []RegionID {
	return s.where(func(r *Region) bool { return r.Role == Key && !r.Ours })
}

func (s *State) where(test func(*Region) bool) (ids []RegionID) {
	for i := range s.Regions {
		if test(&s.Regions[i]) {
			ids = append(ids, RegionID(i))
		}
	}
	return ids
}

// across returns a neighbour of a region that the other side holds.
func (s *State) across(r *Region) (id RegionID, found bool) {
	for _, id := range r.Links {
		if s.Regions[id].Ours != r.Ours {
			return id, true
		}
	}
	return 0, false
}

// frontier returns the regions of one side that touch the other's.
func (s *State) frontier(ours bool) []RegionID {
	return s.where(func(r *Region) bool {
		_, touches := s.across(r)
		return r.Ours == ours && touches
	})
}
