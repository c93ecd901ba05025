package mission

import (
	"cmp"
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Catalogue finds what a mission refers to. Each lookup gives nil, or false, for an unknown id.
type Catalogue struct {
	Chassis        func(id string) *herc.Chassis
	Weapon         herc.Armoury
	Equipment      herc.Stores
	Scenery        func(id string) *combat.Scenery
	PoorVisibility func(environment string) (poor, exists bool)
	Voices         []*Voice // for wingmates
	Tactics        ai.Tactics
}

// Limits on a mission.
const (
	minExtent  = 20_000
	maxUnits   = 400
	maxScenery = 500
	maxScript  = 200 // objectives, triggers and lessons together

	// maxFootprint bounds the work of laying the scenery out.
	maxFootprint = mapsCovered * (2 * int64(combat.MaxExtent)) * (2 * int64(combat.MaxExtent))
	mapsCovered  = 8
)

// Prepare checks a mission and looks up what it refers to.
func (m *Mission) Prepare(catalogue Catalogue) error {
	var faults validate.List
	faults.That(m.Name != "" && m.Type != "", "it needs a name and a type")
	validate.Range(&faults, "chapter", m.Chapter, 0, 99)
	validate.Range(&faults, "extent", m.Extent, minExtent, combat.MaxExtent)
	poor, exists := catalogue.PoorVisibility(m.Environment)
	faults.Finds(exists, "environment", m.Environment)
	m.poorVisibility, m.voices, m.tactics = poor, catalogue.Voices, catalogue.Tactics

	m.laidOut = validate.Range(&faults, "its count of scenery", len(m.Scenery), 0, maxScenery) && m.bounds() == m.Extent
	if m.Ground != nil {
		m.laidOut = faults.Part("ground", m.Ground.Check(m.bounds())) && m.laidOut
	}
	for i := range m.Scenery {
		m.laidOut = faults.Part(fmt.Sprint("scenery ", i+1), m.Scenery[i].prepare(catalogue)) && m.laidOut
	}
	m.laidOut = m.laidOut && faults.At("scenery").That(m.footprint() <= maxFootprint, "its scenery would cover the largest map more than %d times", mapsCovered)
	faults.Part("player", m.prepareUnit(&m.Player, catalogue))
	faults.At("player").That(m.Player.build.Chassis == nil || m.Player.build.Chassis.Playable, "the player's chassis %q is not playable", m.Player.Chassis)
	validate.Range(&faults, "its count of wingmates", len(m.Wingmates), 0, MaxWingmates)
	for i := range m.Wingmates {
		faults.Part(fmt.Sprint("wingmate ", i+1), m.prepareUnit(&m.Wingmates[i], catalogue))
	}
	if validate.Range(&faults, "limit_tonnes", m.LimitTonnes, 0, 10_000) && m.Player.build.Chassis != nil {
		faults.Part("player", m.Admits(m.Player.build))
	}
	faults.At("solo").That(!m.Solo || len(m.Wingmates) == 0, "it is solo, but has wingmates")
	units := 0
	for i := range m.Groups {
		group := &m.Groups[i]
		units += len(group.Units)
		name := fmt.Sprint("group ", i+1)
		if faults.At(name+" id").That(group.ID != "" && m.group(group.ID) == i+builtInGroups, "%s needs an id of its own", name) {
			name = fmt.Sprintf("group %q", group.ID)
		}
		faults.Part(name, m.prepareGroup(group, catalogue))
	}
	m.laidOut = validate.Range(&faults, "its count of units", units, 0, maxUnits) && m.laidOut
	for _, id := range m.Introduces {
		faults.At("introduces").That(m.fields(id), "it introduces %q, and has no such enemy", id)
	}
	m.checkScript(&faults)
	return faults.Err()
}

// footprint sums the squares that bound every solid on the map.
func (m *Mission) footprint() (area int64) {
	for _, p := range m.Scenery {
		for _, solid := range p.scenery.Solids {
			side := int64(fixed.Scale(2*solid.Radius+solid.Size[0]+solid.Size[1], p.Scale()))
			area += side * side
		}
	}
	return area
}

// bounds returns the extent that points are held to: the widest, if the mission's own is impossible.
func (m *Mission) bounds() fixed.Length {
	if m.Extent < minExtent {
		return combat.MaxExtent
	}
	return min(m.Extent, combat.MaxExtent)
}

// builtInGroups is how many groups come before the mission's own.
const builtInGroups = 2

// group returns the place among a sortie's groups of the one with an id, or -1.
func (m *Mission) group(id string) int {
	if i := slices.Index([]string{playerGroup, squadGroup}, id); i >= 0 {
		return i
	}
	for i := range m.Groups {
		if m.Groups[i].ID == id {
			return i + builtInGroups
		}
	}
	return -1
}

// definition returns the mission's own group with an id, or nil.
func (m *Mission) definition(id string) *Group {
	if i := m.group(id); i >= builtInGroups {
		return &m.Groups[i-builtInGroups]
	}
	return nil
}

func (m *Mission) isFriendly(group string) bool {
	g := m.definition(group)
	return g == nil || g.Friendly
}

func (p *Placement) prepare(catalogue Catalogue) error {
	var faults validate.List
	p.scenery = catalogue.Scenery(p.ID)
	faults.Finds(p.scenery != nil, "scenery", p.ID)
	checkPoint(&faults, p.At, 2*combat.MaxExtent)
	if p.Percent != 0 {
		validate.Range(&faults, "percent", p.Percent, 10, 400)
	}
	return faults.Err()
}

func checkPoint(faults *validate.List, p land.Point, extent fixed.Length) {
	faults.That(inside(p, extent), "%v is off the map", p)
}

func inside(p land.Point, extent fixed.Length) bool {
	return min(p[0], p[1]) > -extent && max(p[0], p[1]) < extent
}

func (m *Mission) prepareGroup(g *Group, catalogue Catalogue) error {
	var faults validate.List
	faults.That(len(g.Units) > 0, "it has no units")
	m.checkOrders(&faults, g.ID, &g.Orders)
	for i := range g.Units {
		faults.Part(fmt.Sprint("unit ", i+1), m.prepareUnit(&g.Units[i], catalogue))
	}
	return faults.Err()
}

func (m *Mission) prepareUnit(u *Unit, catalogue Catalogue) error {
	var faults validate.List
	checkPoint(&faults, u.At, m.bounds())
	validate.Range(&faults, "condition", u.Condition, 0, herc.Perfect)
	if chassis := catalogue.Chassis(u.Chassis); faults.Finds(chassis != nil, "chassis", u.Chassis) {
		var err error
		u.build, err = herc.ReadBuild(chassis, u.Weapons, catalogue.Weapon)
		faults.Add(err)
		u.build, err = u.build.ReadStowage(u.Equipment, catalogue.Equipment)
		faults.Add(err)
	}
	return faults.Err()
}

func (m *Mission) checkOrders(faults *validate.List, group string, o *Orders) {
	m.checkPoints(faults, o.Route)
	faults.At("tactic").Finds(o.Tactic == "" || m.tactics.Find(o.Tactic) != nil, "tactic", o.Tactic)
	validate.Range(faults, "speed", o.Speed, 0, 20_000)
	validate.Range(faults, "leash", o.Leash, 0, combat.MaxExtent)
	faults.That(o.Order != ai.Patrol || len(o.Route) > 1, "a patrol needs a route of two points or more")
	faults.That(o.Order != ai.Travel && o.Order != ai.Convoy || len(o.Route) > 0, "the order %q needs a route", o.Order)
	if o.Order != ai.Hunt && o.Order != ai.Attack && o.Order != ai.Escort {
		faults.That(o.Target == "", "the order %q takes no target", o.Order)
		return
	}
	if !faults.Finds(m.group(o.target()) >= 0, "group", o.Target) {
		return
	}
	allied := m.isFriendly(group) == m.isFriendly(o.target())
	faults.That(allied == (o.Order == ai.Escort), "it cannot %s %q, which is on the wrong side", o.Order, o.target())
}

func (o *Orders) target() string { return cmp.Or(o.Target, playerGroup) }

func (m *Mission) checkPoints(faults *validate.List, points []land.Point) {
	for _, p := range points {
		checkPoint(faults, p, m.bounds())
	}
}
