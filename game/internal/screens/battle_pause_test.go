package screens

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/briefingmap"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func TestEveryLineOfTheRadioLogCanBeReachedFromThePause(t *testing.T) {
	p := inCockpit(t)
	sortie := p.sortie().session.Sortie
	for i := range 40 {
		sortie.Radio = append(sortie.Radio, mission.Line{Who: "Okoro", Text: fmt.Sprint(i, strings.Repeat(" word", i%25))})
	}
	p.tap("key:Escape")
	binder := &p.app.nav.top().(*pause).binder
	var read []mission.Line
	for p.tap("key:ArrowLeft"); binder.tab == radioTab; p.tap("key:ArrowLeft") {
		p.look()
		read = slices.Concat(binder.logPages(p.app.ctx)[binder.back], read)
	}
	fixture.Equal(t, "the lines", read, sortie.Radio)
	fixture.Equal(t, "the tab beyond", binder.tab, briefingTab)
	p.look()
}

func TestEveryBriefingHasRoomForAllOfTheEnemyExpected(t *testing.T) {
	p := newPlayer(t)
	kit := p.app.kit
	for _, m := range p.app.lib.MissionList() {
		b := newBriefing(p.app.lib, nil, nil, p.app.editor, nil, nil, nil, m)
		draw := func(bottom int) *render.Frame {
			f, box := new(render.Frame), ui.Tube
			box.Max.Y = bottom
			kit.Paragraph(f, &box, kit.Text(), m.Briefing)
			writeGoals(kit, f, box, m, b.goals, briefingmap.NoGoal)
			return f
		}
		if draw(b.menu.Area.Min.Y-3).Pix != draw(render.Height).Pix {
			t.Errorf("%s: some of the briefing is left out", m.ID)
		}
	}
}
