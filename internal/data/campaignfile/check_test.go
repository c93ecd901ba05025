package campaignfile_test

import (
	"slices"
	"strings"
	"testing"

	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/testutil/fixture"
)

func TestAPlotThatCouldStrandOrEnrichAPlayerIsRefused(t *testing.T) {
	known := func(id string) bool { return id != "nothing" }
	catalogue := campaignfile.Catalogue{Mission: known, PlayableChassis: known, Equipment: known, Tableau: known}
	opens := func(step campaignfile.Step) func(*campaignfile.Plot) {
		return func(p *campaignfile.Plot) { p.Chapters[0].Steps = []campaignfile.Step{step} }
	}
	for _, c := range []struct {
		reason string
		spoil  func(*campaignfile.Plot)
	}{
		{"scrap", func(p *campaignfile.Plot) { p.Economy.Scrap = p.Economy.Repair + 1 }},
		{"towns", func(p *campaignfile.Plot) { p.Towns = nil }},
		{`chassis is called "nothing"`, func(p *campaignfile.Plot) { p.Machines = []string{"nothing"} }},
		{`ending is called "nothing"`, func(p *campaignfile.Plot) { p.Defeat = "nothing" }},
		{"need an ending", func(p *campaignfile.Plot) { p.Chapters = p.Chapters[:1] }},
		{`mission is called "nothing"`, opens(campaignfile.Step{Offers: []campaignfile.Offer{{Mission: "nothing"}}})},
		{"fewer missions", opens(campaignfile.Step{Offers: []campaignfile.Offer{{Mission: "a", When: campaignfile.Well}, {Mission: "b", When: campaignfile.Whole}}})},
		{"fewer missions", opens(campaignfile.Step{Play: 2, Offers: []campaignfile.Offer{{Mission: "a"}}})},
		{"twice", opens(campaignfile.Step{Play: 2, Offers: []campaignfile.Offer{{Mission: "a"}, {Mission: "a"}}})},
	} {
		p := *fixture.Library(t).Plot
		p.Chapters = slices.Clone(p.Chapters)
		c.spoil(&p)
		if err := p.Check(catalogue); err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("the answer is %v; want one about %s", err, c.reason)
		}
	}
}
