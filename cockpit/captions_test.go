package cockpit_test

import (
	"slices"
	"testing"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/testutil/fixture"
)

func TestOnlyTheOpeningWordsGoBeforeAWingmatesRemark(t *testing.T) {
	r := firstHarness(t, nil)
	remark, opening := mission.Line{Who: r.sortie.Wingmates()[0].Name, Text: "Movement."}, mission.Line{Who: "Okoro", Text: "Ahead."}
	r.sortie.Radio = []mission.Line{remark, opening, remark, opening}
	r.Tick()
	line, _ := r.Caption()
	fixture.Equal(t, "the first caption", line, opening)
	r.tick(3 * cockpit.TicksPerSecond)
	line, _ = r.Caption()
	fixture.Equal(t, "the second caption", line, remark)
}

func TestANewObjectiveHasTheStripForAWhileWhereverItIsListed(t *testing.T) {
	m := *fixture.Library(t).Missions["stocktaking"]
	standing, late := m.Objectives[0], m.Objectives[slices.IndexFunc(m.Objectives, func(o mission.Objective) bool { return o.Hidden })]
	m.Triggers = append(slices.Clone(m.Triggers), mission.Trigger{When: mission.Condition{After: 1}})
	m.Triggers[len(m.Triggers)-1].Reveal = []string{late.ID}
	r := newHarness(t, &m, nil)
	r.update(combat.Command{})
	fixture.Equal(t, "the strip at the start", r.Objective(), standing.Text)
	r.wait(2)
	fixture.Equal(t, "the strip after the news", r.Objective(), late.Text)
	r.tick(12 * cockpit.TicksPerSecond)
	fixture.Equal(t, "the strip later", r.Objective(), standing.Text)
}

func TestEveryObjectiveFitsTheStripWithoutPaging(t *testing.T) {
	lib, r := fixture.Library(t), firstHarness(t, nil)
	for _, m := range lib.MissionList() {
		for _, o := range m.Objectives {
			if lib.Small.Lines(o.Text, r.StripWidth()) > 1 {
				t.Errorf("%s: %q is too long", m.ID, o.Text)
			}
		}
	}
}

func TestAWingmatesLineIsNotSkippedAfterAResume(t *testing.T) {
	r := firstHarness(t, nil)
	remark, order := mission.Line{Who: r.sortie.Wingmates()[0].Name, Text: "I'm down."}, mission.Line{Who: "Okoro", Text: "Ahead."}
	r.sortie.Radio = []mission.Line{order}
	r.Forget()
	r.sortie.Radio = append(r.sortie.Radio, remark, order)
	r.Tick()
	caption, _ := r.Caption()
	fixture.Equal(t, "the caption", caption, remark)
}
