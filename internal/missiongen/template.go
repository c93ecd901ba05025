package missiongen

import (
	"slices"

	"scrapsiege/combat/mission"
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Script is part of a mission, with named sites in place of points and phrases in place of text.
type Script struct {
	Briefings []string `toml:"briefings"` // one is used
	// Hardness is how dangerous it makes each point of the enemy, in percent, as measured. It only sets the rating.
	Hardness   int32       `toml:"hardness"`
	Sites      []Site      `toml:"sites"`
	Features   []Feature   `toml:"features"`
	Groups     []Group     `toml:"group"`
	Objectives []Objective `toml:"objective"`
	Triggers   []Trigger   `toml:"trigger"`
}

// Template is a type of mission, as read from data.
type Template struct {
	ID     string         `toml:"-"`
	Type   string         `toml:"type"`
	Stance Stance         `toml:"stance"`
	Titles []string       `toml:"titles"`
	Won    []mission.Line `toml:"won"`
	Lost   []mission.Line `toml:"lost"`
	// Par is about the seconds that it takes.
	Par int32 `toml:"par"`
	// Without is the complications that make no sense in it.
	Without    []string    `toml:"without" refers:"lower"`
	Extraction *Extraction `toml:"extraction"`
	Script
}

// Complication is a turn that can be added to a template, as read from data.
type Complication struct {
	ID   string `toml:"-"`
	Name string `toml:"name"`
	// Chapter is the first in which it comes by chance; 0 if it comes only when it is asked for.
	Chapter int32 `toml:"chapter"`
	// Surprise is set if the player is not told of it beforehand.
	Surprise    bool  `toml:"surprise"`
	Weather     bool  `toml:"weather"` // it needs poor visibility
	LimitTonnes int32 `toml:"limit_tonnes"`
	Script
}

func (t *Template) id() string     { return t.ID }
func (c *Complication) id() string { return c.ID }

// Takes reports whether a complication may be added to the template.
func (t *Template) Takes(complication string) bool { return !slices.Contains(t.Without, complication) }

// NeedsRival reports whether one of its groups is a request's named enemy.
func (s *Script) NeedsRival() bool {
	return slices.ContainsFunc(s.Groups, func(g Group) bool { return g.Rival })
}

// Stance is what a template is for in a war.
type Stance uint8

// The stances.
const (
	Attack  Stance = iota // taking ground
	Defence               // keeping it
	Final                 // the last blow at the enemy's core
)

var stanceNames = []string{"attack", "defence", "final"}

// UnmarshalText reads a stance's name.
func (s *Stance) UnmarshalText(text []byte) error { return enum.Parse(s, "stance", stanceNames, text) }

// The sites that every template has, so that any complication can be laid out from them.
const (
	startSite  = "start"
	middleSite = "middle"
	goalSite   = "goal"
)

// Site is a place that is chosen by the ground, near to where a script would have it.
type Site struct {
	ID   string     `toml:"id" defines:"site"`
	At   land.Point `toml:"at"`                 // before the mission is turned and mirrored
	From string     `toml:"from" refers:"site"` // an earlier site, from which At is measured
	// Ground is what is looked for, Within a distance.
	Ground Preference   `toml:"ground"`
	Within fixed.Length `toml:"within"`
}

// Preference is a sort of ground.
type Preference uint8

// The preferences.
const (
	Level Preference = iota
	High
	Low
	Hidden // from the site that it is measured from, or else from the start
)

var preferenceNames = []string{"level", "high", "low", "hidden"}

// UnmarshalText reads a preference's name.
func (p *Preference) UnmarshalText(text []byte) error {
	return enum.Parse(p, "ground", preferenceNames, text)
}

// Feature is a landform that a script needs, round one site or along several.
type Feature struct {
	Kind   land.Kind    `toml:"shape"`
	Way    []string     `toml:"way" refers:"site"`
	Radius fixed.Length `toml:"radius"`
	Height fixed.Length `toml:"height"`
	Edge   fixed.Length `toml:"edge"`
}

// Group is a mission's, at a site. It has the units that it lists, and any that it draws from the force.
type Group struct {
	mission.Group
	Site string   `toml:"site" refers:"site"`
	Way  []string `toml:"way" refers:"site"` // its route
	// Share is the percentage of the enemy's strength that it draws, of machines with a Role if that is not "".
	Share int32  `toml:"share"`
	Role  string `toml:"role" refers:"lower"`
	Rival bool   `toml:"rival"` // it has the request's named enemy
}

// Objective is a mission's. With a Site, its condition also needs the player to be near that.
type Objective struct {
	mission.Objective
	Site string   `toml:"site" refers:"site"`
	Way  []string `toml:"way" refers:"site"` // its waypoints
}

// Trigger is a mission's. With a Site, its condition also needs the player to be near that.
type Trigger struct {
	mission.Trigger
	Site string `toml:"site" refers:"site"`
	// Par, unless it is 0, is the time after which it acts, in percent of the template's par.
	Par  int32  `toml:"par"`
	Send []Send `toml:"send"`
}

// Send is new orders, with a route by sites.
type Send struct {
	mission.NewOrders
	Way []string `toml:"way" refers:"site"`
}

// Extraction is a mission's, at a site.
type Extraction struct {
	Text string `toml:"text"`
	Site string `toml:"site" refers:"site"`
}
