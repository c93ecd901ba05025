package campaignfile_test

import (
	"slices"
	"strings"
	"testing"

	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/testutil/fixture"
)

func TestAMissingIDComesFromTheTitleOrTheFirstMissionAndIsUnique(t *testing.T) {
	step := func(id string) campaignfile.Step {
		return campaignfile.Step{ID: id, Offers: []campaignfile.Offer{{Mission: "raid"}}}
	}
	p := campaignfile.Plot{Chapters: []campaignfile.Chapter{
		{Title: "Zoë's War!", Steps: []campaignfile.Step{step(""), step("raid")}},
		{Title: "zoë s war", Steps: []campaignfile.Step{step("")}},
		{Title: "?"},
		{Title: "Given", ID: "mine"},
	}}
	p.FillIDs()
	var ids []string
	for _, chapter := range p.Chapters {
		ids = append(ids, chapter.ID)
		for _, step := range chapter.Steps {
			ids = append(ids, step.ID)
		}
	}
	fixture.Equal(t, "the ids", ids, []string{"zoë-s-war", "raid-2", "raid", "zoë-s-war-2", "raid-3", "chapter", "mine"})
}

func TestAnIDThatIsGivenTwiceIsRefused(t *testing.T) {
	known := func(string) bool { return true }
	for reason, spoil := range map[string]func([]campaignfile.Chapter){
		"two chapters have the id": func(c []campaignfile.Chapter) { c[1].ID = c[0].ID },
		"two steps have the id":    func(c []campaignfile.Chapter) { c[1].Steps = c[0].Steps },
	} {
		p := *fixture.Library(t).Plot
		p.Chapters = slices.Clone(p.Chapters)
		spoil(p.Chapters)
		if err := p.Check(campaignfile.Catalogue{Mission: known, PlayableChassis: known, Equipment: known, Tableau: known}); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("the answer is %v; want one about %s", err, reason)
		}
	}
}
