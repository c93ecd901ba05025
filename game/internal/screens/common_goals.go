package screens

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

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
	writeOpposition(kit, f, box, m)
}

// newMark follows the name of a chassis that a mission introduces.
const newMark = "NEW"

// writeOpposition counts each kind of enemy, the new ones first and in their own colour. A long briefing from a mod leaves room for fewer kinds.
func writeOpposition(kit *ui.Kit, f *render.Frame, box image.Rectangle, m *mission.Mission) {
	const space = 4 // pixels
	usual, at := kit.Small.In(ui.Warning.Shifted(1)), box.Min
	write := func(pen render.Pen, text string) {
		width := pen.Font.Width(text)
		if at.X > box.Min.X && at.X+width > box.Max.X {
			at = image.Pt(box.Min.X, at.Y+pen.Font.Leading())
		}
		if at.Y+pen.Font.Height() <= box.Max.Y {
			f.Write(pen, at.X, at.Y, box.Max.X-at.X, text)
		}
		at.X += width + space
	}
	isNew := func(force mission.Force) bool { return slices.Contains(m.Introduces, force.Chassis.ID) }
	forces := m.Opposition()
	slices.SortStableFunc(forces, func(a, b mission.Force) int { return oneIf(isNew(b)) - oneIf(isNew(a)) })
	for i, force := range forces {
		if i == 0 {
			write(usual, "Expect:")
		}
		pen, text := usual, fmt.Sprint(force.Chassis.Name, " x", force.Count)
		if isNew(force) {
			pen.Ink, text = ui.Money, text+" "+newMark
		}
		if i < len(forces)-1 {
			text += ","
		}
		write(pen, text)
	}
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
