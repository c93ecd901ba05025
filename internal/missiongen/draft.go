package missiongen

import (
	"cmp"
	"slices"
	"strings"

	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// draft is a mission for which all has been chosen but the ground.
type draft struct {
	*Generator
	request  *Request
	template *Template
	script   Script // the template's and the complications', with every unit drawn
	rough    layout // of the sites, before the ground is known
	limit    int32  // tonnes
	briefing []string

	words  fixed.Stream // as it stands before any text is written, so that the ground changes none
	random fixed.Stream // for the ground
	faults validate.List
}

// layout is a point for each site of a draft's script.
type layout []fixed.Vec

func (g *Generator) draft(r *Request) *draft {
	t, force := g.Template(r.Template), g.Force(r.Force)
	d := &draft{Generator: g, request: r, template: t, random: fixed.NewStream(r.Seed)}
	d.words = fixed.NewStream(uint64(d.random.Draw()))
	d.briefing = []string{r.Reason}
	d.add(&t.Script)
	d.briefing = append(d.briefing, Draw(&d.words, force.Briefings))
	for _, id := range r.Complications {
		c := g.Complication(id)
		d.add(&c.Script)
		d.limit = cmp.Or(c.LimitTonnes, d.limit)
	}
	var carried Points
	for i := range d.script.Groups {
		group := &d.script.Groups[i]
		group.Units = slices.Clone(group.Units)
		if v := r.Rival; group.Rival && v != nil {
			group.Units = append(group.Units, mission.Unit{Name: v.Name, Chassis: v.Chassis, Skill: v.Skill, Weapons: v.Weapons, Equipment: v.Equipment})
		}
		if group.Share > 0 {
			var drawn []mission.Unit
			drawn, carried = force.muster(group.Role, carried+fixed.Share(r.Strength, group.Share, 100), r.Skill, &d.random)
			group.Units = append(group.Units, drawn...)
		}
	}
	d.plotSites()
	return d
}

func (d *draft) add(s *Script) {
	all := &d.script
	all.Sites, all.Features, all.Groups = append(all.Sites, s.Sites...), append(all.Features, s.Features...), append(all.Groups, s.Groups...)
	all.Objectives, all.Triggers = append(all.Objectives, s.Objectives...), append(all.Triggers, s.Triggers...)
	if len(s.Briefings) > 0 {
		d.briefing = append(d.briefing, Draw(&d.words, s.Briefings))
	}
}

// plotSites turns the script to any bearing, may mirror it, and moves each site a little.
func (d *draft) plotSites() {
	const wander, margin = 5000, 22_000
	frame, mirrored := fixed.Upright(fixed.Vec{}, fixed.Angle(d.random.Draw())), d.random.Draw()&1 == 0
	for _, site := range d.script.Sites {
		at := site.At.Vec().Add(fixed.Vec{X: fixed.Between[fixed.Length](&d.random, -wander, wander), Y: fixed.Between[fixed.Length](&d.random, -wander, wander)})
		if mirrored {
			at = at.Mirrored()
		}
		if at = frame.Point(at); site.From != "" {
			at = at.Add(d.at(d.rough, site.From))
		}
		d.rough = append(d.rough, fixed.Vec{X: fixed.Limit(at.X, extent-margin), Y: fixed.Limit(at.Y, extent-margin)})
	}
}

func (d *draft) site(id string) int {
	return slices.IndexFunc(d.script.Sites, func(s Site) bool { return strings.EqualFold(s.ID, id) })
}

// at returns where a site is, and notes a fault if it has no place yet.
func (d *draft) at(sites layout, id string) fixed.Vec {
	if i := d.site(id); d.faults.Finds(i >= 0 && i < len(sites), "site", id) {
		return sites[i]
	}
	return fixed.Vec{}
}

func pointOf(v fixed.Vec) land.Point { return land.Point{v.X, v.Y} }

func (d *draft) way(sites layout, ids []string) (points []land.Point) {
	for _, id := range ids {
		points = append(points, pointOf(d.at(sites, id)))
	}
	return points
}

func degrees(from, to fixed.Vec) int32 { return int32(uint16(to.Sub(from).Heading())) * 360 >> 16 }

// write makes the mission for a layout, with each unit in its place in formation whatever the ground.
func (d *draft) write(sites layout) *mission.Mission {
	r, t, pen := d.request, d.template, &pen{draft: d, random: d.words}
	start := d.at(sites, startSite)
	m := &mission.Mission{
		ID: r.ID, Name: pen.text(Draw(&pen.random, t.Titles)), Type: t.Type, Environment: r.Environment, Extent: extent, LimitTonnes: d.limit,
		Briefing: pen.paragraph(d.briefing),
		Won:      pen.line(Draw(&pen.random, t.Won)), Lost: pen.line(Draw(&pen.random, t.Lost)),
		Player: mission.Unit{Chassis: d.Player, At: pointOf(start), Heading: degrees(start, d.at(sites, middleSite))},
	}
	const pointsPerWingmate = 60 // of the enemy's, for when it is flown with no squad of the player's choosing
	m.Wingmates = slices.Repeat([]mission.Unit{{Chassis: d.Player}}, min(int(r.Strength/pointsPerWingmate), mission.MaxWingmates))
	for _, g := range d.script.Groups {
		m.Groups = append(m.Groups, d.group(sites, g))
	}
	for _, o := range d.script.Objectives {
		o.Text, o.Verdict, o.Via = pen.text(o.Text), pen.text(o.Verdict), d.way(sites, o.Way)
		if o.Site != "" {
			o.When = new(d.near(sites, o.Site, *cmp.Or(o.When, new(mission.Condition))))
		}
		m.Objectives = append(m.Objectives, o.Objective)
	}
	for _, trigger := range d.script.Triggers {
		m.Triggers = append(m.Triggers, d.trigger(sites, trigger, pen))
	}
	if e := t.Extraction; e != nil {
		m.Extraction = &mission.Extraction{Text: pen.text(e.Text), At: pointOf(d.at(sites, e.Site))}
	}
	return m
}

func (d *draft) near(sites layout, site string, c mission.Condition) mission.Condition {
	c.Near = new(pointOf(d.at(sites, site)))
	return c
}

func (d *draft) trigger(sites layout, t Trigger, pen *pen) mission.Trigger {
	if t.Site != "" {
		t.When = d.near(sites, t.Site, t.When)
	}
	if t.Par > 0 {
		t.When.After = d.parTime(t.Par)
	}
	t.Fail, t.Say, t.Orders = pen.text(t.Fail), slices.Clone(t.Say), slices.Clone(t.Orders)
	for i, line := range t.Say {
		t.Say[i] = pen.line(line)
	}
	for _, send := range t.Send {
		send.Route = d.way(sites, send.Way)
		t.Orders = append(t.Orders, send.NewOrders)
	}
	return t.Trigger
}

// parTime returns a percentage of the template's par, in seconds, rounded up to a minute so that the radio can say it.
func (d *draft) parTime(percent int32) int32 {
	return (fixed.Share(d.template.Par, percent, 100) + 59) / 60 * 60
}

// group faces the first point of its route, or else the start. A convoy stands in file, and the rest in a block.
func (d *draft) group(sites layout, g Group) mission.Group {
	const apart = 9000
	at, ahead := d.at(sites, g.Site), d.at(sites, startSite)
	if g.Route = d.way(sites, g.Way); g.Route != nil {
		ahead = g.Route[0].Vec()
	}
	frame := fixed.Upright(at, ahead.Sub(at).Heading())
	g.Units = slices.Clone(g.Units)
	for i := range g.Units {
		n, u := fixed.Length(i), &g.Units[i]
		offset := fixed.Vec{X: [...]fixed.Length{0, apart, -apart}[n%3], Y: -n / 3 * apart}
		switch {
		case u.At != land.Point{}:
			offset = u.At.Vec()
		case g.Order == ai.Convoy:
			offset = fixed.Vec{Y: -n * apart}
		}
		spot := frame.Point(offset)
		u.At, u.Heading = land.Point{fixed.Limit(spot.X, extent-apart), fixed.Limit(spot.Y, extent-apart)}, (u.Heading+degrees(at, ahead))%360
	}
	return g.Group
}
