package missiongen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
)

// pen turns a draft's phrases into text, and notes their faults in the draft.
type pen struct {
	*draft
	random fixed.Stream
	chosen map[string]string // each word is chosen once, so that a wadi does not become a wash
}

func (p *pen) text(phrase string) string {
	text, err := Fill(phrase, &p.random, p.slot)
	p.faults.Add(err)
	return Sentences(text)
}

func (p *pen) paragraph(phrases []string) string {
	var words []string
	for _, phrase := range phrases {
		words = append(words, strings.Fields(p.text(phrase))...)
	}
	return strings.Join(words, " ")
}

func (p *pen) line(l mission.Line) mission.Line {
	l.Text = p.text(l.Text)
	return l
}

func (p *pen) slot(name, argument string) (string, bool) {
	switch rival := cmp.Or(p.request.Rival, new(Rival)); name {
	case "place":
		return p.request.Place, true
	case "rival":
		return rival.Name, p.request.Rival != nil
	case "boast":
		text, err := Fill(rival.Boast, &p.random, noSlots)
		return text, p.request.Rival != nil && err == nil
	case "bearing":
		return p.bearing(strings.Fields(argument))
	case "machines", "count":
		return p.describe(argument, name == "count")
	case "minutes":
		percent, err := strconv.ParseInt(argument, 10, 16)
		return Number(int(p.parTime(int32(percent)) / 60)), err == nil
	}
	return p.word(name)
}

func noSlots(_, _ string) (string, bool) { return "", false }

func (p *pen) word(name string) (string, bool) {
	w := p.Phrases.word(name, TerrainOf(p.request.Environment))
	if w == nil {
		return "", false
	}
	if p.chosen == nil {
		p.chosen = map[string]string{}
	}
	if p.chosen[name] == "" {
		p.chosen[name], _ = Fill(w.Text, &p.random, noSlots) // Check has passed it
	}
	return p.chosen[name], true
}

// bearing gives the point of the compass of one site, from a second or else from the start.
func (p *pen) bearing(sites []string) (string, bool) {
	if len(sites) == 0 || len(sites) > 2 {
		return "", false
	}
	return compass(p.at(p.rough, sites[0]).Sub(p.at(p.rough, append(sites, startSite)[1])).Heading()), true
}

// describe gives a group as "two Ticks and a Warden", or only as "three".
func (p *pen) describe(group string, numberOnly bool) (string, bool) {
	i := slices.IndexFunc(p.script.Groups, func(g Group) bool { return strings.EqualFold(g.ID, group) })
	if i < 0 {
		return "", false
	}
	units := p.script.Groups[i].Units
	if numberOnly {
		return Number(len(units)), true
	}
	var kinds []string
	for j, u := range units {
		others := slices.DeleteFunc(slices.Clone(units), func(o mission.Unit) bool { return o.Chassis != u.Chassis })
		first := slices.IndexFunc(units, func(o mission.Unit) bool { return o.Chassis == u.Chassis }) == j
		if chassis := p.Parts.Chassis(u.Chassis); first && chassis != nil {
			kinds = append(kinds, counted(len(others), chassis.Name))
		}
	}
	const mostNamed = 3 // more would not fit a caption
	if len(kinds) > mostNamed {
		return Number(len(units)) + " machines", true
	}
	return listed(kinds), true
}
