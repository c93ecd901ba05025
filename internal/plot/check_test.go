package plot_test

import (
	"slices"
	"strings"
	"testing"

	"scrapsiege/internal/fixture"
	"scrapsiege/internal/plot"
)

func TestAPlotThatCouldStrandOrEnrichAPlayerIsRefused(t *testing.T) {
	known := func(id string) bool { return id != "nothing" }
	catalogue := plot.Catalogue{Mission: known, PlayableChassis: known, Tableau: known}
	opens := func(step plot.Step) func(*plot.Plot) {
		return func(p *plot.Plot) { p.Chapters[0].Steps = []plot.Step{step} }
	}
	for _, c := range []struct {
		reason string
		spoil  func(*plot.Plot)
	}{
		{"scrap", func(p *plot.Plot) { p.Economy.Scrap = p.Economy.Repair + 1 }},
		{"towns", func(p *plot.Plot) { p.Towns = nil }},
		{`chassis is called "nothing"`, func(p *plot.Plot) { p.Machines = []string{"nothing"} }},
		{`ending is called "nothing"`, func(p *plot.Plot) { p.Defeat = "nothing" }},
		{"need an ending", func(p *plot.Plot) { p.Chapters = p.Chapters[:1] }},
		{`mission is called "nothing"`, opens(plot.Step{Offers: []plot.Offer{{Mission: "nothing"}}})},
		{"fewer missions", opens(plot.Step{Offers: []plot.Offer{{Mission: "a", When: plot.Well}, {Mission: "b", When: plot.Whole}}})},
		{"fewer missions", opens(plot.Step{Play: 2, Offers: []plot.Offer{{Mission: "a"}}})},
		{"twice", opens(plot.Step{Play: 2, Offers: []plot.Offer{{Mission: "a"}, {Mission: "a"}}})},
	} {
		p := *fixture.Library(t).Plot
		p.Chapters = slices.Clone(p.Chapters)
		c.spoil(&p)
		if err := p.Check(catalogue); err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("the answer is %v; want one about %s", err, c.reason)
		}
	}
}
