package screens

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// writeGoals numbers the objectives and lights one of them, and then names the enemy expected.
func writeGoals(kit *ui.Kit, f *render.Frame, box image.Rectangle, m *mission.Mission, goals []mission.Goal, lit int) {
	for i, goal := range goals {
		pen, mark, text := kit.Small.In(ui.Plain), strconv.Itoa(i+1), goal.Text
		if goal.Bonus {
			pen.Ink, mark, text = ui.Money, "+", text+": pays "+ui.FormatInt(combat.BonusAward)
		}
		if i == lit {
			pen.Ink = ui.Bright
			f.Rect(box.Min.X-1, box.Min.Y-1, box.Dx(), 7, kit.Good.At(.24))
		}
		f.Write(pen, box.Min.X, box.Min.Y, 8, mark)
		box.Min.Y = f.Wrap(pen, image.Rect(box.Min.X+8, box.Min.Y, box.Max.X, box.Max.Y), text)
	}
	box.Min.Y += 3
	pen := kit.Small.In(ui.Warning.Shifted(1))
	// A long briefing from a mod leaves room for fewer kinds.
	for forces := m.Opposition(); len(forces) > 0; forces = forces[:len(forces)-1] {
		if text := describeForces(forces); pen.Font.Lines(text, box.Dx())*pen.Font.Leading() <= box.Dy() {
			f.Wrap(pen, box, text)
			return
		}
	}
}

func describeForces(forces []mission.Force) string {
	var kinds []string
	for _, force := range forces {
		kinds = append(kinds, fmt.Sprint(force.Chassis.Name, " x", force.Count))
	}
	return "Expect: " + strings.Join(kinds, ", ")
}

const goalIndent = 6

// goalText returns an objective's words, with its count while it is open.
func goalText(goal *mission.Goal) string {
	if count := goal.Count.String(); count != "" && goal.State == mission.Open {
		return goal.Text + " " + count
	}
	return goal.Text
}

func goalHeight(font *render.Font, goal *mission.Goal, width int) int {
	return font.Lines(goalText(goal), width-goalIndent) * font.Leading()
}

// listGoals lists as many objectives as fit, each marked as it stands. Once the mission is over, an open one has been missed.
func listGoals(kit *ui.Kit, f *render.Frame, box image.Rectangle, goals []mission.Goal, over bool) {
	// What has not been met comes first, since the list may not all fit.
	goals = slices.SortedStableFunc(slices.Values(goals), func(a, b mission.Goal) int {
		return cmp.Compare(oneIf(a.State == mission.Met), oneIf(b.State == mission.Met))
	})
	for _, goal := range goals {
		pen, mark := kit.Small.In(ui.Plain), ">"
		switch {
		case goal.State == mission.Met:
			pen.Ink, mark = kit.Good.At(.7), "+"
		case goal.State == mission.Failed || over:
			pen.Ink, mark = ui.Warning, "X"
		case goal.Bonus:
			pen.Ink = ui.Money
		}
		if goalHeight(pen.Font, &goal, box.Dx()) > box.Dy() {
			return
		}
		f.Write(pen, box.Min.X, box.Min.Y, goalIndent, mark)
		box.Min.Y = f.Wrap(pen, image.Rect(box.Min.X+goalIndent, box.Min.Y, box.Max.X, box.Max.Y), goalText(&goal))
	}
}
