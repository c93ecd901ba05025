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

const (
	numberIndent = 8 // pixels, for an objective's number
	expectGap    = 3 // pixels, above the enemy expected
	expectSpace  = 4 // pixels, between two kinds of enemy
)

func briefedText(goal *mission.Goal) string {
	if goal.Bonus {
		return goal.Text + ": pays " + ui.FormatInt(combat.BonusAward)
	}
	return goal.Text
}

// briefedHeight is the pixels that writeGoals needs to leave nothing out.
func briefedHeight(font *render.Font, width int, m *mission.Mission, goals []mission.Goal) int {
	lines := len(breakPhrases(font, width, expected(m)))
	for _, goal := range goals {
		lines += font.Lines(briefedText(&goal), width-numberIndent)
	}
	return (lines-1)*font.Leading() + font.Height() + expectGap
}

// writeGoals numbers the objectives and lights one of them, and then names the enemy expected.
func writeGoals(kit *ui.Kit, f *render.Frame, box image.Rectangle, m *mission.Mission, goals []mission.Goal, lit int) {
	for i, goal := range goals {
		pen, mark := kit.Small.In(ui.Plain), strconv.Itoa(i+1)
		if goal.Bonus {
			pen.Ink, mark = ui.Money, "+"
		}
		if i == lit {
			pen.Ink = ui.Bright
			f.Rect(box.Min.X-1, box.Min.Y-1, box.Dx(), 7, kit.Good.At(.24))
		}
		f.Write(pen, box.Min.X, box.Min.Y, numberIndent, mark)
		box.Min.Y = f.Wrap(pen, image.Rect(box.Min.X+numberIndent, box.Min.Y, box.Max.X, box.Max.Y), briefedText(&goal))
	}
	box.Min.Y += expectGap
	font := kit.Small.Font
	for row, line := range fitExpected(font, box, expected(m)) {
		x := box.Min.X
		for _, p := range line {
			f.Write(kit.Small.In(p.ink), x, box.Min.Y+row*font.Leading(), box.Max.X-x, p.text)
			x += font.Width(p.text) + expectSpace
		}
	}
}

// newMark follows the name of a chassis that a mission introduces.
const newMark = "NEW"

// phrase is some words that stay on one line.
type phrase struct {
	text string
	ink  render.Ink
}

// expected returns a heading, and then a count of each kind of enemy, the new ones first and in their own colour.
func expected(m *mission.Mission) []phrase {
	isNew := func(force mission.Force) bool { return slices.Contains(m.Introduces, force.Chassis.ID) }
	forces, usual := m.Opposition(), ui.Warning.Shifted(1)
	if len(forces) == 0 {
		return nil
	}
	slices.SortStableFunc(forces, func(a, b mission.Force) int { return oneIf(isNew(b)) - oneIf(isNew(a)) })
	phrases := []phrase{{"Expect:", usual}}
	for i, force := range forces {
		p := phrase{fmt.Sprint(force.Chassis.Name, " x", force.Count), usual}
		if isNew(force) {
			p = phrase{p.text + " " + newMark, ui.Money}
		}
		if i < len(forces)-1 {
			p.text += ","
		}
		phrases = append(phrases, p)
	}
	return phrases
}

func breakPhrases(font *render.Font, width int, phrases []phrase) (lines [][]phrase) {
	room := 0
	for _, p := range phrases {
		if len(lines) == 0 || font.Width(p.text) > room {
			lines, room = append(lines, nil), width
		}
		lines[len(lines)-1], room = append(lines[len(lines)-1], p), room-font.Width(p.text)-expectSpace
	}
	return lines
}

// fitExpected breaks the enemy expected into the lines that a box has room for. If a mod's long briefing leaves too few, it says how many kinds are left out.
func fitExpected(font *render.Font, box image.Rectangle, phrases []phrase) [][]phrase {
	rows := (box.Dy() + font.Leading() - font.Height()) / font.Leading()
	for kept := len(phrases); kept > 0; kept-- {
		shown := phrases[:kept:kept]
		if kept < len(phrases) {
			shown = append(shown, phrase{"+" + countOf(int32(len(phrases)-kept), "kind"), phrases[0].ink})
		}
		if lines := breakPhrases(font, box.Dx(), shown); len(lines) <= rows {
			return lines
		}
	}
	return nil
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
