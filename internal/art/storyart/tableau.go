// Package storyart is the art that illustrates the campaign, as data: faces, people,
// scenes and the map. docs/story-art.md describes the files.
package storyart

import (
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
	"scrapsiege/render"
)

// Tableau is a story scene. It is laid out as the camera sees it, with X to
// the right and Y away, and then turned as a whole to Bearing.
type Tableau struct {
	Environment string              `toml:"environment" refers:"environment"`
	Bearing     int32               `toml:"bearing"` // degrees; it chooses where the sun is
	Camera      Dolly               `toml:"camera"`
	Scenery     []mission.Placement `toml:"scenery"` // any models
	Cast        []Extra             `toml:"cast"`
	Fires       []Fire              `toml:"fires"`
	People      []Person            `toml:"people"`
}

// Set returns the frame that carries the tableau's own space into the world.
func (t *Tableau) Set() fixed.Frame { return fixed.Upright(fixed.Vec{}, fixed.Degrees(t.Bearing)) }

// PlacedScenery returns the scenery where it stands in the world.
func (t *Tableau) PlacedScenery() []mission.Placement {
	set, scenery := t.Set(), slices.Clone(t.Scenery)
	for i, p := range scenery {
		at := set.Point(p.At.Vec())
		scenery[i].At, scenery[i].Heading = land.Point{at.X, at.Y}, p.Heading+t.Bearing
	}
	return scenery
}

// Dolly is a camera that drifts from one place to another and back, facing a point.
type Dolly struct {
	From    fixed.Vec  `toml:"from"`
	To      fixed.Vec  `toml:"to"`
	Facing  land.Point `toml:"facing"`
	Seconds float32    `toml:"seconds"` // one way
	Focal   float32    `toml:"focal"`   // as in render.Camera
	Horizon float32    `toml:"horizon"`
	Follow  bool       `toml:"follow"` // it travels with the first of the cast, and other walkers keep level
}

// Extra is a machine or a structure in a tableau.
type Extra struct {
	Chassis   string         `toml:"chassis" refers:"lower"`
	At        land.Point     `toml:"at"`
	Heading   int32          `toml:"heading"`   // degrees
	Tally     bool           `toml:"tally"`     // its beams are the enemy's colour
	Condition herc.Condition `toml:"condition"` // 0 means undamaged
	Wrecked   bool           `toml:"wrecked"`
	Pace      int32          `toml:"pace"`   // percent of its top speed
	Route     []land.Point   `toml:"route"`  // gone round for ever; without one it goes straight on
	Target    *fixed.Vec     `toml:"target"` // where its guns point; without one it looks about
	Fire      []herc.Slot    `toml:"fire"`   // the guns that it fires there, in bursts
}

// Fire is a blaze that never burns out.
type Fire struct {
	At    fixed.Vec    `toml:"at"`
	Flame fixed.Length `toml:"flame"` // radius; 0 for smoke alone
	Smoke fixed.Length `toml:"smoke"` // height of its plume
}

// Person is a sprite standing in a tableau. It is the same size at any distance, and in front of everything.
type Person struct {
	Sprite string     `toml:"sprite" refers:"lower"`
	At     land.Point `toml:"at"`
	Left   bool       `toml:"left"` // the way it faces
}

// tableauReach keeps a tableau on the ground, whichever way it is turned.
const tableauReach = combat.MaxExtent * 7 / 10

func withinTableau(faults *validate.List, name string, v fixed.Vec) {
	validate.Range(faults, name+" x", v.X, -tableauReach, tableauReach)
	validate.Range(faults, name+" y", v.Y, -tableauReach, tableauReach)
	validate.Range(faults, name+" z", v.Z, 0, tableauReach)
}

// Catalogue says what there is for a tableau to refer to.
type Catalogue struct {
	Chassis              map[string]*herc.Chassis
	Sprites              map[string]*Sprite
	Environments, Models []string
}

// Check reports what is impossible, or is not in a catalogue.
func (t *Tableau) Check(c Catalogue) error {
	const most = 64 // of each kind of thing
	var faults validate.List
	faults.Finds(slices.Contains(c.Environments, t.Environment), "environment", t.Environment)
	validate.Range(&faults, "bearing", t.Bearing, -360, 360)
	faults.That(max(len(t.Scenery), len(t.Cast), len(t.Fires), len(t.People)) <= most, "a list may hold at most %d things", most)
	faults.Part("camera", t.Camera.check())
	faults.That(!t.Camera.Follow || len(t.Cast) > 0, "the camera has nobody to follow")
	for i, p := range t.Scenery {
		faults.Finds(slices.Contains(c.Models, p.ID), "model", p.ID)
		withinTableau(&faults, fmt.Sprintf("scenery %d:", i+1), p.At.Vec())
		validate.Range(&faults, fmt.Sprintf("scenery %d: percent", i+1), p.Percent, 0, 400)
	}
	for i := range t.Cast {
		faults.Part(fmt.Sprintf("cast %d", i+1), t.Cast[i].check(c))
	}
	for i, fire := range t.Fires {
		name := fmt.Sprintf("fire %d:", i+1)
		withinTableau(&faults, name, fire.At)
		validate.Range(&faults, name+" flame", fire.Flame, 0, 10_000)
		validate.Range(&faults, name+" smoke", fire.Smoke, 0, 100_000)
	}
	for i, p := range t.People {
		faults.Finds(c.Sprites[p.Sprite] != nil, "sprite", p.Sprite)
		withinTableau(&faults, fmt.Sprintf("people %d:", i+1), p.At.Vec())
	}
	return faults.Err()
}

func (d *Dolly) check() error {
	var faults validate.List
	withinTableau(&faults, "from", d.From)
	withinTableau(&faults, "to", d.To)
	withinTableau(&faults, "facing", d.Facing.Vec())
	faults.That(min(d.From.Z, d.To.Z) >= 100, "it must stay at least 100 above the ground")
	validate.Range(&faults, "seconds", d.Seconds, 1, 600)
	validate.Range(&faults, "focal", d.Focal, 100, 1000)
	validate.Range(&faults, "horizon", d.Horizon, 0, render.Height)
	return faults.Err()
}

func (e *Extra) check(c Catalogue) error {
	chassis := c.Chassis[e.Chassis]
	if chassis == nil {
		return validate.Unknown{Kind: "chassis", Name: e.Chassis}
	}
	var faults validate.List
	withinTableau(&faults, "at", e.At.Vec())
	validate.Range(&faults, "heading", e.Heading, -360, 360)
	validate.Range(&faults, "condition", e.Condition, 0, herc.Perfect)
	validate.Range(&faults, "pace", e.Pace, 0, 100)
	for _, p := range e.Route {
		withinTableau(&faults, "route", p.Vec())
	}
	if e.Target != nil {
		withinTableau(&faults, "target", *e.Target)
	}
	faults.That(len(e.Fire) == 0 || e.Target != nil, "it needs a target to fire at")
	faults.That(len(e.Fire) == 0 || int(slices.Max(e.Fire)) < len(chassis.Mounts), "it has only %d mounts to fire, counted from 0", len(chassis.Mounts))
	return faults.Err()
}
