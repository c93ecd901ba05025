// Package campaignfile is the campaign as data: its chapters and choices, its scenes,
// its cast and its prices. docs/campaign.md describes the file.
package campaignfile

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/fixed"
)

// Plot is the whole war.
type Plot struct {
	// Towns are what the company defends. Each lost mission costs the last that stands, and the war ends with the first.
	Towns   []string     `toml:"towns"`
	Salvage herc.Salvage `toml:"salvage"` // at the start
	// Machines are the chassis owned at the start. The player drives the first.
	Machines []string `toml:"machines" refers:"lower"`
	Economy  Economy  `toml:"economy"`

	Briefer  string    `toml:"briefer"` // whose face gives the briefings
	Pilots   []Pilot   `toml:"pilots"`
	Opening  []Scene   `toml:"opening"`
	Chapters []Chapter `toml:"chapter"`
	Endings  []Ending  `toml:"ending"`
	Defeat   string    `toml:"defeat" refers:"ending"`    // the ending when no town is left
	WalkAway string    `toml:"walk_away" refers:"ending"` // the ending that may be chosen in place of the last mission
	Remarks  Remarks   `toml:"remarks"`
}

// Economy is the workshop's terms. Each is a percentage.
type Economy struct {
	Repair int32 `toml:"repair"` // of a thing's price, to bring all of it back from nothing
	Scrap  int32 `toml:"scrap"`  // of its price, that it gives back in perfect condition
	// Patch is the condition to which the player's machine is brought for nothing, if it could not otherwise walk.
	Patch herc.Condition `toml:"patch"`
	// Whole is the share of the wrecks that must have been taken by the legs for the Tally to think it a habit.
	Whole int32 `toml:"whole"`
	// Relief is what the towns send after a loss at each difficulty, of the price of the squad's machines. Those are patched too.
	Relief ByDifficulty `toml:"relief"`
	// Markup is what each difficulty adds to the price of repairs.
	Markup ByDifficulty `toml:"markup"`
}

// ByDifficulty is a percentage for each difficulty, from the easiest.
type ByDifficulty [combat.Hardest]int32

// At returns the percentage for one.
func (b ByDifficulty) At(d combat.Difficulty) int32 { return b[d-combat.Easiest] }

// RepairAt returns Repair with a difficulty's markup.
func (e *Economy) RepairAt(d combat.Difficulty) int32 {
	return fixed.Share(e.Repair, 100+e.Markup.At(d), 100)
}

// Pilot is someone who may drive for the company.
type Pilot struct {
	Name  string   `toml:"name"`
	Skill ai.Skill `toml:"skill"`
	// Joins is how many missions have been flown when they sign on. One without waits to replace the dead.
	Joins *int `toml:"joins"`
}

// Scene is some talk over a picture.
type Scene struct {
	Tableau string         `toml:"tableau" refers:"lower"`
	Lines   []mission.Line `toml:"lines"`
}

// Chapter is a run of steps in one part of the map.
type Chapter struct {
	ID    string `toml:"id"` // what saves call it; see FillIDs
	Title string `toml:"title"`
	Scene Scene  `toml:"scene"`
	Steps []Step `toml:"steps"`
}

// Step is a choice of missions.
type Step struct {
	ID     string  `toml:"id"` // what saves call it, unique in the whole war; see FillIDs
	Offers []Offer `toml:"offers"`
	Play   int     `toml:"play"` // how many of them are flown; 1 by default
}

// Offer is one mission of a step.
type Offer struct {
	Mission string `toml:"mission" refers:"lower"`
	At      [2]int `toml:"at"` // on the campaign map, in pixels
	When    When   `toml:"when"`
	Ending  string `toml:"ending" refers:"ending"` // that winning it leads to, in the last step
	Stakes  Stakes `toml:"stakes"`
}

// Stakes are what hangs on a mission beyond its salvage. Later missions find out for themselves whether it was won.
type Stakes struct {
	// Won and Left tell the player what comes of winning it, and of losing it or taking another.
	Won  string `toml:"won"`
	Left string `toml:"left"`

	// What a win brings home.
	Salvage   herc.Salvage `toml:"salvage"`
	Chassis   string       `toml:"chassis" refers:"lower"`
	Equipment string       `toml:"equipment" refers:"lower"`
	// Town is set if taking another in its place costs one, as a loss would, but never the last.
	Town bool `toml:"town"`
}

// When is the state of the war in which a mission is offered.
type When uint8

// The states.
const (
	Always When = iota
	Well        // no mission of this chapter has been lost, and a bonus has been earned in it
	Badly       // otherwise
	Whole       // the player takes wrecks by the legs
)

// UnmarshalText reads a state's name.
func (w *When) UnmarshalText(text []byte) error {
	return enum.Parse(w, "state of the war", []string{"always", "well", "badly", "whole"}, text)
}

// Ending is one way for the war to finish.
type Ending struct {
	ID      string `toml:"id" defines:"ending"`
	Title   string `toml:"title"`
	Victory bool   `toml:"victory"`
	Scene   Scene  `toml:"scene"`
}

// Remarks are what the Tally says after a mission, by how it was fought. Each list is used in turn.
type Remarks struct {
	Who   string   `toml:"who"`
	Whole []string `toml:"whole"` // most wrecks were taken by the legs
	Burst []string `toml:"burst"` // few were
	Mixed []string `toml:"mixed"`
	Lost  []string `toml:"lost"`
}

// Ending returns the ending with an id, or nil.
func (p *Plot) Ending(id string) *Ending {
	for i := range p.Endings {
		if p.Endings[i].ID == id {
			return &p.Endings[i]
		}
	}
	return nil
}
