package missiongen

import (
	"fmt"
	"slices"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/land"
)

// The checks of a file each try it in a mission with the others that the generator has so far:
// so forces are checked first, then templates, and then complications.

const maxChapter, maxHardness = 99, 1000

// CheckForce reports what is missing or impossible in one.
func (g *Generator) CheckForce(f *Force) error {
	var faults validate.List
	faults.That(f.Name != "" && len(f.Briefings) > 0, "it needs a name and briefings")
	validate.Range(&faults, "chapter", f.Chapter, 1, maxChapter)
	validate.Range(&faults, "hardness", f.Hardness, 1, maxHardness)
	validate.Range(&faults, "its count of machines", len(f.Machines), 1, 40)
	for i, m := range f.Machines {
		var own validate.List
		validate.Range(&own, "points", m.Points, 1, MaxStrength)
		if c := g.Parts.Chassis(m.Chassis); own.Finds(c != nil, "chassis", m.Chassis) {
			_, err := herc.ReadBuild(c, m.Weapons, g.Parts.Weapon)
			own.Add(err)
			own.That(c.Kind == herc.Walker || c.Kind == herc.Flyer, "%q is not a herc or a flyer", m.Chassis)
		}
		faults.Part(fmt.Sprint("machines ", i+1), own.Err())
	}
	faults.Part("briefings", g.CheckPhrases(f.Briefings...))
	return faults.Err()
}

// CheckPhrases reports the faults of some that may be used in any mission.
func (g *Generator) CheckPhrases(phrases ...string) error {
	d := &draft{Generator: g, request: new(Request), template: new(Template)}
	for _, phrase := range phrases {
		(&pen{draft: d}).text(phrase)
	}
	return d.faults.Err()
}

// CheckTemplate reports what is missing or impossible in one.
func (g *Generator) CheckTemplate(t *Template) error {
	var faults validate.List
	faults.That(t.Type != "" && min(len(t.Titles), len(t.Briefings), len(t.Won), len(t.Lost)) > 0, "it needs a type, titles, briefings, won and lost")
	validate.Range(&faults, "par", t.Par, 30, 1200)
	faults.At("sites").That(len(t.Sites) > 0 && t.Sites[0].ID == startSite, "the first site must be %q", startSite)
	for _, id := range [...]string{middleSite, goalSite} {
		faults.At("sites").That(slices.ContainsFunc(t.Sites, func(s Site) bool { return s.ID == id }), "it needs a site called %q", id)
	}
	faults.That(!t.NeedsRival(), "only a complication may have a rival")
	if faults.Add(t.check()); faults.Err() != nil {
		return faults.Err()
	}
	trial := *g
	trial.Templates = []*Template{t}
	phrases := slices.Concat(t.Titles, t.Briefings)
	for _, line := range slices.Concat(t.Won, t.Lost) {
		phrases = append(phrases, line.Text)
	}
	return trial.try(&Request{Template: t.ID}, phrases)
}

// CheckComplication reports what is missing or impossible in one, with each template that takes it.
func (g *Generator) CheckComplication(c *Complication) error {
	var faults validate.List
	faults.That(c.Name != "", "it needs a name")
	validate.Range(&faults, "chapter", c.Chapter, 0, maxChapter)
	faults.At("chapter").That(c.Chapter == 0 || !c.NeedsRival(), "one with a rival cannot come by chance")
	if faults.Add(c.check()); faults.Err() != nil {
		return faults.Err()
	}
	trial := *g
	trial.Complications = []*Complication{c}
	for _, t := range g.Templates {
		if !t.Takes(c.ID) || len(g.Enemies) == 0 {
			continue
		}
		r := &Request{Template: t.ID, Complications: []string{c.ID}}
		if c.NeedsRival() {
			r.Rival = &Rival{Chassis: g.Enemies[0]}
		}
		// A fault that the template has by itself has been reported there.
		if err := trial.try(r, c.Briefings); err != nil && g.try(&Request{Template: t.ID}, nil) == nil {
			return fmt.Errorf("with the template %q: %s", t.ID, err.Error()) // its lines are those of neither file
		}
	}
	return nil
}

// try drafts a mission with the weakest enemy, in which no count can be met by luck, and writes some more phrases for it.
func (g *Generator) try(r *Request, phrases []string) error {
	if len(g.Forces) == 0 || len(g.Environments) == 0 || g.Player == "" {
		return nil // which is a fault of another file
	}
	r.Force, r.Environment, r.Strength = g.Forces[0].ID, g.Environments[0], 1
	d := g.draft(r)
	m := d.write(d.rough)
	for _, phrase := range phrases {
		(&pen{draft: d}).text(phrase)
	}
	for _, f := range d.script.Features {
		d.way(d.rough, f.Way)
	}
	for i, site := range d.script.Sites {
		d.faults.That(d.site(site.ID) == i, "the site %q needs an id of its own", site.ID)
	}
	if err := validate.Join(d.faults.Err(), m.Prepare(g.Parts)); err != nil {
		return err
	}
	return m.CheckWaits()
}

func (s *Script) check() error {
	const most, mostUnits = 40, 12
	var faults validate.List
	validate.Range(&faults, "hardness", s.Hardness, 1, maxHardness)
	validate.Range(&faults, "its count of briefings", len(s.Briefings), 0, most)
	validate.Range(&faults, "its count of sites", len(s.Sites), 0, most)
	validate.Range(&faults, "its count of features", len(s.Features), 0, 8)
	validate.Range(&faults, "its count of groups", len(s.Groups), 0, 16)
	validate.Range(&faults, "its count of objectives and triggers", len(s.Objectives)+len(s.Triggers), 0, most)
	onMap := func(p land.Point) bool { return min(p[0], p[1]) > -2*extent && max(p[0], p[1]) < 2*extent }
	for i, site := range s.Sites {
		var own validate.List
		own.That(site.ID != "" && onMap(site.At), "it needs an id, and a place on the map")
		validate.Range(&own, "within", site.Within, 0, 40_000)
		faults.Part(fmt.Sprint("sites ", i+1), own.Err())
	}
	for i, f := range s.Features {
		shape := land.Shape{Kind: f.Kind, Path: make([]land.Point, len(f.Way)), Radius: f.Radius, Height: f.Height, Edge: f.Edge}
		faults.At(fmt.Sprint("features ", i+1)).That(len(f.Way) > 0, "a feature needs a way")
		faults.Part(fmt.Sprint("features ", i+1), shape.Check())
	}
	for i, g := range s.Groups {
		var own validate.List
		validate.Range(&own, "share", g.Share, 0, 100)
		validate.Range(&own, "its count of units", len(g.Units), 0, mostUnits)
		own.That(g.Share == 0 && !g.Rival || !g.Friendly, "a friendly group has only the units that it lists")
		own.That(g.Route == nil, "it takes a way, and not a route")
		own.That(!slices.ContainsFunc(g.Units, func(u mission.Unit) bool { return !onMap(u.At) }), "a unit is off the map")
		faults.Part(fmt.Sprint("group ", i+1), own.Err())
	}
	for i, t := range s.Triggers {
		validate.Range(faults.At(fmt.Sprint("trigger ", i+1)), "par", t.Par, 0, 1000)
	}
	return faults.Err()
}
