package mission

import (
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/check"
	"scrapsiege/internal/fixed"
)

// Catalogue finds what a mission refers to. Each lookup gives nil, or false, for an unknown id.
type Catalogue struct {
	Chassis        func(id string) *herc.Chassis
	Weapon         herc.Armoury
	Scenery        func(id string) *combat.Scenery
	PoorVisibility func(environment string) (poor, exists bool)
	Voices         []*Voice // for wingmates
}

// Limits on a mission.
const (
	maxUnits   = 400
	maxScenery = 500
)

// Prepare checks a mission and looks up what it refers to.
func (m *Mission) Prepare(catalogue Catalogue) error {
	var faults check.List
	faults.That(m.Name != "" && m.Type != "", "it needs a name and a type")
	check.Range(&faults, "extent", m.Extent, 20_000, combat.MaxExtent)
	poor, exists := catalogue.PoorVisibility(m.Environment)
	faults.That(exists, "no environment is called %q", m.Environment)
	m.poorVisibility, m.voices = poor, catalogue.Voices

	check.Range(&faults, "its count of scenery", len(m.Scenery), 0, maxScenery)
	for i := range m.Scenery {
		faults.Part(fmt.Sprint("scenery ", i+1), m.Scenery[i].prepare(catalogue))
	}
	faults.Part("player", m.prepareUnit(&m.Player, catalogue))
	faults.That(m.Player.chassis == nil || m.Player.chassis.Playable, "the player's chassis %q is not playable", m.Player.Chassis)
	check.Range(&faults, "its count of wingmates", len(m.Wingmates), 0, MaxWingmates)
	for i := range m.Wingmates {
		faults.Part(fmt.Sprint("wingmate ", i+1), m.prepareUnit(&m.Wingmates[i], catalogue))
	}
	units := 0
	for i := range m.Groups {
		group := &m.Groups[i]
		units += len(group.Units)
		faults.That(m.group(group.ID) == i && group.ID != "", "group %d needs an id of its own", i+1)
		faults.Part(fmt.Sprintf("group %q", group.ID), m.prepareGroup(group, catalogue))
	}
	check.Range(&faults, "its count of units", units, 0, maxUnits)

	faults.That(slices.ContainsFunc(m.Objectives, func(o Objective) bool { return !o.Bonus }), "it needs an objective that is not a bonus")
	for i, objective := range m.Objectives {
		faults.Part(fmt.Sprint("objective ", i+1), m.checkCondition(objective.When))
	}
	for i, trigger := range m.Triggers {
		faults.Part(fmt.Sprint("trigger ", i+1), m.checkCondition(trigger.When, trigger.Wake...))
	}
	return faults.Err()
}

// group returns the index of the group with an id, or -1.
func (m *Mission) group(id string) int {
	for i := range m.Groups {
		if m.Groups[i].ID == id {
			return i
		}
	}
	return -1
}

func (p *Placement) prepare(catalogue Catalogue) error {
	var faults check.List
	p.scenery = catalogue.Scenery(p.ID)
	faults.That(p.scenery != nil, "no scenery is called %q", p.ID)
	checkPoint(&faults, p.At, 2*combat.MaxExtent)
	if p.Percent != 0 {
		check.Range(&faults, "percent", p.Percent, 10, 400)
	}
	return faults.Err()
}

func checkPoint(faults *check.List, p Point, extent fixed.Length) {
	faults.That(max(fixed.Abs(p[0]), fixed.Abs(p[1])) < extent, "%v is off the map", p)
}

func (m *Mission) prepareGroup(g *Group, catalogue Catalogue) error {
	var faults check.List
	faults.That(len(g.Units) > 0, "it has no units")
	for _, p := range g.Route {
		checkPoint(&faults, p, m.Extent)
	}
	for i := range g.Units {
		faults.Part(fmt.Sprint("unit ", i+1), m.prepareUnit(&g.Units[i], catalogue))
	}
	return faults.Err()
}

func (m *Mission) prepareUnit(u *Unit, catalogue Catalogue) error {
	if u.chassis = catalogue.Chassis(u.Chassis); u.chassis == nil {
		return fmt.Errorf("no chassis is called %q", u.Chassis)
	}
	if len(u.Weapons) > len(u.chassis.Mounts) {
		return fmt.Errorf("it has %d weapons for %d mounts", len(u.Weapons), len(u.chassis.Mounts))
	}
	var faults check.List
	checkPoint(&faults, u.At, m.Extent)
	check.Range(&faults, "condition", u.Condition, 0, herc.Perfect)
	u.loadout = u.chassis.Stock()
	if u.Weapons != nil {
		u.loadout = herc.Loadout{}
	}
	for slot, id := range u.Weapons {
		fitting, err := herc.Fit(catalogue.Weapon, id, nil)
		faults.Part("weapons", err)
		u.loadout[slot] = fitting
	}
	return faults.Err()
}

func (m *Mission) checkCondition(c Condition, otherGroups ...string) error {
	var faults check.List
	for _, id := range append([]string{c.Cleared, c.Sighted}, otherGroups...) {
		faults.That(id == "" || m.group(id) >= 0, "no group is called %q", id)
	}
	faults.That(!slices.Contains(otherGroups, ""), "it wakes a group with no name")
	check.Range(&faults, "after", c.After, 0, 36_000)
	faults.That(c != Condition{}, "it needs a condition")
	if c.Near != nil {
		checkPoint(&faults, *c.Near, m.Extent)
		check.Range(&faults, "within", c.Within, 1000, combat.MaxExtent)
	}
	return faults.Err()
}
