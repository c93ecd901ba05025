// Package mission sets a battle up from data, runs its pilots and triggers, and
// says when it is won or lost. docs/missions.md describes the format.
package mission

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/names"
)

// Mission is one sortie, as read from data. Call Prepare once before use.
type Mission struct {
	ID          string `toml:"-"`
	Name        string `toml:"name"`
	Type        string `toml:"type"`
	Campaign    bool   `toml:"campaign"`
	Order       int32  `toml:"order"`   // its place in the list of missions
	Chapter     int32  `toml:"chapter"` // of the campaign; 0 outside it
	Environment string `toml:"environment"`
	Briefing    string `toml:"briefing"`
	Won         Line   `toml:"won"` // said in the debrief
	Lost        Line   `toml:"lost"`

	Extent     fixed.Length `toml:"extent"` // from the middle of the map to each edge
	Scenery    []Placement  `toml:"scenery"`
	Player     Unit         `toml:"player"`
	Wingmates  []Unit       `toml:"wingmate"`
	Groups     []Group      `toml:"group"`
	Objectives []Objective  `toml:"objective"`
	Triggers   []Trigger    `toml:"trigger"`

	poorVisibility bool
	voices         []*Voice
}

// Point is a place on the map: east, then north.
type Point [2]fixed.Length

// Vec returns the point on the ground.
func (p Point) Vec() fixed.Vec { return fixed.Vec{X: p[0], Y: p[1]} }

// Placement stands one piece of scenery on the map.
type Placement struct {
	ID      string `toml:"id"`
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
	Chassis   string         `toml:"chassis"`
	Name      string         `toml:"name"`
	At        Point          `toml:"at"`
	Heading   int32          `toml:"heading"`   // degrees
	Condition herc.Condition `toml:"condition"` // 0 means undamaged
	Skill     ai.Skill       `toml:"skill"`
	Weapons   []string       `toml:"weapons"` // by slot, in place of the stock loadout; "" leaves a slot empty

	chassis *herc.Chassis
	loadout herc.Loadout
}

// Group is units with a side and orders in common.
type Group struct {
	ID       string  `toml:"id"`
	Friendly bool    `toml:"friendly"`
	Dormant  bool    `toml:"dormant"` // out of the world until a trigger wakes it
	Order    Order   `toml:"order"`
	Route    []Point `toml:"route"`
	Units    []Unit  `toml:"units"`
}

// Order is what a group does while it knows of no enemy.
type Order uint8

// The orders.
const (
	Travel Order = iota // walk the route once, or with none stand guard
	Patrol              // walk the route round and round
	Hunt                // make for the player
)

var orderNames = []string{"travel", "patrol", "hunt"}

// UnmarshalText reads an order's name.
func (o *Order) UnmarshalText(text []byte) error { return names.Parse(o, "order", orderNames, text) }

// Condition is a state of the battle. It holds when every part that is given holds.
type Condition struct {
	After   int32        `toml:"after"`   // seconds from the start
	Cleared string       `toml:"cleared"` // every unit of this group is down
	Sighted string       `toml:"sighted"` // a unit of this group is in the player's sight
	Near    *Point       `toml:"near"`    // the player is Within this distance of here
	Within  fixed.Length `toml:"within"`
}

// Objective is something to achieve. The mission is won when all but the bonus ones are met.
type Objective struct {
	Text  string    `toml:"text"`
	When  Condition `toml:"when"`
	Bonus bool      `toml:"bonus"` // pays a bonus award
}

// Trigger acts once, when its condition first holds.
type Trigger struct {
	When Condition `toml:"when"`
	Wake []string  `toml:"wake"`
	Say  []Line    `toml:"say"`
}

// Line is something said on the radio.
type Line struct {
	Who   string `toml:"who"`
	Text  string `toml:"text"`
	Enemy bool   `toml:"enemy"`
}
