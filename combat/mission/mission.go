// Package mission sets a battle up from data, runs its pilots and triggers, and
// says when it is won or lost. docs/missions.md describes the format.
package mission

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Mission is one sortie, as read from data. Call Prepare once before use.
type Mission struct {
	ID          string `toml:"-"`
	Name        string `toml:"name"`
	Type        string `toml:"type"`
	Campaign    bool   `toml:"campaign"`
	Order       int32  `toml:"order"`   // its place in the list of missions
	Chapter     int32  `toml:"chapter"` // of the campaign; 0 outside it
	Environment string `toml:"environment" refers:"environment"`
	Briefing    string `toml:"briefing"`
	Won         Line   `toml:"won"` // said in the debrief
	Lost        Line   `toml:"lost"`

	Extent     fixed.Length `toml:"extent"` // from the middle of the map to each edge
	Scenery    []Placement  `toml:"scenery"`
	Player     Unit         `toml:"player"`
	Wingmates  []Unit       `toml:"wingmate"`
	Solo       bool         `toml:"solo"` // no wingmates come, whatever the squad
	Groups     []Group      `toml:"group"`
	Objectives []Objective  `toml:"objective"`
	Extraction *Extraction  `toml:"extraction"`
	Triggers   []Trigger    `toml:"trigger"`
	Lessons    []Lesson     `toml:"lesson"`

	laidOut        bool // its extent and scenery are sound, whatever else is
	poorVisibility bool
	voices         []*Voice
}

// Point is a place on the map: east, then north.
type Point [2]fixed.Length

// Vec returns the point on the ground.
func (p Point) Vec() fixed.Vec { return fixed.Vec{X: p[0], Y: p[1]} }

// Placement stands one piece of scenery on the map.
type Placement struct {
	ID      string `toml:"id" refers:"lower"`
	At      Point  `toml:"at"`
	Heading int32  `toml:"heading"` // degrees
	Percent int32  `toml:"percent"` // of its usual size; 0 means 100

	scenery *combat.Scenery
}

// Scale returns the placement's size against the scenery's own.
func (p *Placement) Scale() fixed.Q10 {
	if p.Percent == 0 {
		return fixed.One
	}
	return fixed.Share(fixed.One, p.Percent, 100)
}

// Unit is one machine.
type Unit struct {
	Chassis   string         `toml:"chassis" refers:"lower"`
	Name      string         `toml:"name"`
	At        Point          `toml:"at"`
	Heading   int32          `toml:"heading"`   // degrees
	Condition herc.Condition `toml:"condition"` // 0 means undamaged
	Skill     ai.Skill       `toml:"skill"`
	// Weapons replaces the stock loadout, by slot. "" leaves a slot empty, and "RACK:SEEKER" chooses a seeker.
	Weapons []string `toml:"weapons" refers:"lower"`

	chassis *herc.Chassis
	loadout herc.Loadout
}

// Group is units with a side and orders in common.
type Group struct {
	ID       string `toml:"id" defines:"group"`
	Friendly bool   `toml:"friendly"`
	Dormant  bool   `toml:"dormant"` // out of the world until a trigger wakes it
	Orders
	Units []Unit `toml:"units"`
}

// The groups that every mission has.
const (
	playerGroup = "player"
	squadGroup  = "squad" // the player and the wingmates
)

// Orders are what a group is to do, and how.
type Orders struct {
	Order     ai.Plan      `toml:"order"`
	Route     []Point      `toml:"route"`
	Target    string       `toml:"target" refers:"group"` // the group to hunt, attack or escort; the player's unless given
	Speed     fixed.Length `toml:"speed"`                 // a second
	Leash     fixed.Length `toml:"leash"`
	Aim       ai.Style     `toml:"aim"`
	Radar     ai.RadarUse  `toml:"radar"`
	HoldFire  bool         `toml:"hold_fire"`
	Steadfast bool         `toml:"steadfast"`
}

// Objective is something to achieve or, if it has no When, to prevent.
type Objective struct {
	ID     string     `toml:"id" defines:"objective"`
	Text   string     `toml:"text"`
	When   *Condition `toml:"when"`
	Fail   *Condition `toml:"fail"`
	Keep   string     `toml:"keep" refers:"group"` // a group that must survive
	Least  int        `toml:"least"`               // how many of it; 0 means all
	Via    []Point    `toml:"via"`                 // waypoints on the way to it
	Bonus  bool       `toml:"bonus"`               // it pays an award, and the mission can be won without it
	Hidden bool       `toml:"hidden"`
	// Verdict says why the mission was lost, if this fails.
	Verdict string `toml:"verdict"`
}

// Extraction is where the player must go once everything else is done.
type Extraction struct {
	Text   string       `toml:"text"`
	At     Point        `toml:"at"`
	Within fixed.Length `toml:"within"`
	Via    []Point      `toml:"via"`
}

// Trigger acts once, when its condition first holds.
type Trigger struct {
	ID   string    `toml:"id" defines:"cue"`
	When Condition `toml:"when"`
	Effects
}

// Lesson is one step of training. Lessons run in turn, and each acts when it is done.
type Lesson struct {
	ID     string    `toml:"id" defines:"cue"`
	Prompt string    `toml:"prompt"` // "{action}" stands for the player's key
	Until  Condition `toml:"until"`
	Effects
}

// Effects are what a trigger or a lesson does.
type Effects struct {
	Wake   []string    `toml:"wake" refers:"group"`
	Orders []NewOrders `toml:"orders"`
	Say    []Line      `toml:"say"`
	Reveal []string    `toml:"reveal" refers:"objective"`
	Drop   []string    `toml:"drop" refers:"objective"` // objectives that no longer count
	Fail   string      `toml:"fail"`                    // the verdict with which the mission is lost
}

// NewOrders replace all of a group's orders.
type NewOrders struct {
	Group string `toml:"group" refers:"group"`
	Orders
}

// Line is something said on the radio.
type Line struct {
	Who   string `toml:"who" json:"who"`
	Text  string `toml:"text" json:"text"`
	Enemy bool   `toml:"enemy" json:"enemy,omitzero"`
}

// ground stands the mission's scenery on a new map.
func (m *Mission) ground() *combat.Ground {
	ground := combat.NewGround(m.Extent)
	for i := range m.Scenery {
		p := &m.Scenery[i]
		ground.Place(p.scenery, p.At.Vec(), fixed.Degrees(p.Heading), p.Scale())
	}
	return ground
}
