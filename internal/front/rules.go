// Package front is the open war: a map of regions made from a seed, the missions that each turn offers, and the enemy's moves.
// It knows nothing of the company, and is integers only, so a seed gives the same war everywhere. docs/open-war.md describes it.
package front

import (
	"slices"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/missiongen"
)

// Rules is the open war, as read from data. Call Prepare once before use.
type Rules struct {
	CoreTerrain string `toml:"core_terrain" refers:"lower"`

	// These are counts of missions.
	Fewest        int32 `toml:"fewest"`         // wins that can take the core
	Notice        int32 `toml:"notice"`         // before which neither the last town nor the core can fall
	Deadline      int32 `toml:"deadline"`       // after which every town does
	ChapterLength int32 `toml:"chapter_length"` // between new designs, and new enemies

	// Blows is how many regions the enemy strikes in each turn, going round the list.
	Blows    []int    `toml:"blows"`
	Strength Strength `toml:"strength"`
	// Complications is the percentage of missions that are given one by chance.
	Complications int32 `toml:"complications"`

	Ratings []Rating `toml:"ratings"`
	// Handicap is what each difficulty makes of a threat, in percent.
	Handicap campaignfile.ByDifficulty `toml:"handicap"`

	Scarce      Scarce `toml:"scarce"`
	LightTonnes int32  `toml:"light_tonnes"` // the heaviest chassis of a light company

	// Taunts are said after a mission that is lost, but costs no town.
	Taunts []string `toml:"taunts"`

	Rivals Rivals `toml:"rivals"`
	Kinds  []Kind `toml:"kind"` // the first fills whatever the others leave of the map

	generator *missiongen.Generator
}

// Strength is the enemy's in a mission.
type Strength struct {
	First  missiongen.Points         `toml:"first"`
	Growth missiongen.Points         `toml:"growth"` // with each mission that the company wins, so that a loss costs only time
	Scale  campaignfile.ByDifficulty `toml:"scale"`  // in percent
	Core   int32                     `toml:"core"`   // the percentage that is added at the core
}

// Rating is a word for how dangerous a mission is.
type Rating struct {
	Name  string `toml:"name"`
	Below int32  `toml:"below"` // the threat, in percent of the squad's strength; the last has no limit
	Odds  string `toml:"odds"`  // of a win, as measured
}

// Scarce is the terms of scarce shells, in percent of the usual.
type Scarce struct {
	Load  herc.Fill `toml:"load"` // the most that a magazine holds
	Price int32     `toml:"price"`
}

// Rivals is what named enemies are made from.
type Rivals struct {
	Every        int32          `toml:"every"`                        // turns
	FirstMeeting string         `toml:"first_meeting" refers:"lower"` // the complications that bring one in
	Return       string         `toml:"return" refers:"lower"`
	Names        []string       `toml:"names"`
	Machines     []RivalMachine `toml:"machines"`
	Fits         []RivalFit     `toml:"fits"`
}

// Outfit is what a rival walks in.
type Outfit struct {
	Chassis   string            `toml:"chassis" refers:"lower"`
	Weapons   []string          `toml:"weapons" refers:"lower"`
	Equipment []string          `toml:"equipment" refers:"lower"`
	Points    missiongen.Points `toml:"points"`
}

// RivalMachine is an outfit for a new rival.
type RivalMachine struct {
	Outfit
	Chapter int32 `toml:"chapter"` // the first in which it comes
}

// RivalFit is an outfit for one that has escaped from a company with a habit.
type RivalFit struct {
	Outfit
	Habit mission.Habit `toml:"habit"`
	Share int32         `toml:"share"` // the least that the habit made up of that mission, in percent
	Boast string        `toml:"boast"`
}

// Kind is a sort of region.
type Kind struct {
	ID    string `toml:"id" refers:"lower"`
	Name  string `toml:"name"`
	Gives string `toml:"gives"` // what it does, for the player
	Role  Role   `toml:"role"`

	Ours   int   `toml:"ours"` // how many each side starts with
	Theirs int   `toml:"theirs"`
	Walls  int32 `toml:"walls"` // the blows that take it; 0 means 1
	Worth  int32 `toml:"worth"` // to the enemy, and to the autopilot, in choosing where to strike

	// While it is the company's:
	Income  herc.Salvage `toml:"income"`                 // each turn
	Designs int32        `toml:"designs"`                // chapters by which they come sooner
	Warns   int32        `toml:"warns"`                  // the percentage taken off the enemy in and beside it, where nothing is a surprise
	Support string       `toml:"support" refers:"lower"` // a complication for missions in and beside it
	// Recruits is the chassis that comes with a driver when it is first freed, by chapter.
	Recruits []string `toml:"recruits" refers:"lower"`

	// While it is the enemy's:
	Strength int32  `toml:"strength"`               // the percentage added everywhere
	Backing  string `toml:"backing" refers:"lower"` // a complication for missions in and beside it

	// Phrases that open a briefing.
	Attack  []string `toml:"attack"`
	Defence []string `toml:"defence"`
}

// Role is a part that a kind of region plays in winning or losing.
type Role uint8

// The roles.
const (
	Ordinary Role = iota
	Town          // the war is lost with the last
	Key           // all must be taken before the core can be attacked
	Core
)

var roleNames = []string{"ordinary", "town", "key", "core"}

// UnmarshalText reads a role's name.
func (r *Role) UnmarshalText(text []byte) error { return enum.Parse(r, "role", roleNames, text) }

// Kind returns that of a region: the first, if the data no longer has its own.
func (r *Rules) Kind(of *Region) *Kind {
	return &r.Kinds[max(slices.IndexFunc(r.Kinds, func(k Kind) bool { return k.ID == of.Kind }), 0)]
}

// Rate returns the index of the rating for a threat, in percent of the squad's strength.
func (r *Rules) Rate(threat int32) int {
	last := len(r.Ratings) - 1
	if i := slices.IndexFunc(r.Ratings[:last], func(rating Rating) bool { return threat < rating.Below }); i >= 0 {
		return i
	}
	return last
}
