package screens

import (
	"image"
	"slices"
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/briefingmap"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func TestEveryBriefingHasRoomForAllOfTheEnemyExpected(t *testing.T) {
	p := newPlayer(t)
	kit, lib := p.app.kit, p.app.lib
	for _, m := range lib.MissionList() {
		b := newBriefing(lib, p.app.nav, nil, p.app.editor, nil, nil, nil, m)
		draw := func(box image.Rectangle) *render.Frame {
			f := new(render.Frame)
			kit.Paragraph(f, &box, kit.Text(), m.Briefing)
			writeGoals(kit, f, box, m, b.goals, briefingmap.NoGoal)
			return f
		}
		check := func(where string, box image.Rectangle) {
			if f := draw(box); f.Misfit != "" || f.Pix != draw(image.Rect(box.Min.X, box.Min.Y, box.Max.X, render.Height)).Pix {
				t.Errorf("%s: some of the briefing is left out of %s", m.ID, where)
			}
		}
		check("the binder", binderPage)
		for screen, items := range map[string]int{"the briefing": len(b.items()), "the orders": len((&orders{nav: p.app.nav}).items())} {
			for _, notice := range []string{"", "Left behind for weight: Halloran, Ferreira, Brandt."} {
				words, _ := layOutBriefing(lib.Small, &b.menu, items, m, b.goals, notice)
				check(screen+" "+notice, words)
				if notice == "" && b.menu.Area.Dy() < items*b.menu.Pitch() {
					t.Errorf("%s: the menu of %s has to scroll", m.ID, screen)
				}
			}
		}
	}
}

func TestAListOfTheEnemyWithTooLittleRoomCountsWhatItLeavesOut(t *testing.T) {
	lib := fixture.Library(t)
	all := expected(slices.MaxFunc(lib.MissionList(), func(a, b *mission.Mission) int { return len(a.Opposition()) - len(b.Opposition()) }))
	lines := fitExpected(lib.Small, bottomRows(ui.Tube, lib.Small.Height()), all)
	if len(lines) != 1 {
		t.Fatalf("the lines are %v", lines)
	}
	named := len(lines[0]) - 1
	fixture.Equal(t, "those named", lines[0][:named], all[:named])
	fixture.Equal(t, "the rest", lines[0][named].text, "+"+countOf(int32(len(all)-named), "kind"))
}
