package screens

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"scrapsiege/combat"
	"scrapsiege/game/internal/bestwars"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
	"scrapsiege/saves"
)

// bestWarList is the table of the best results of open wars.
type bestWarList struct {
	nav    *navigator
	routes bestWarRoutes

	table   bestwars.Table
	fault   error // why its file could not be read
	endless bool  // which of its lists is shown
	menu    ui.Menu
}

type bestWarRoutes interface {
	setUpAgain(result *bestwars.Result)
}

const bestWarsLabel = "Best results"

// firstResult is the index in the menu of the best: it follows the choice of list, and the columns' headings.
const firstResult = 2

func newBestWarList(nav *navigator, routes bestWarRoutes, table bestwars.Table, fault error, at bestwars.Result) *bestWarList {
	l := &bestWarList{nav: nav, routes: routes, table: table, fault: fault, endless: at.Endless(), menu: ui.Menu{Area: ui.Wide, Large: true}}
	l.menu.Area.Max.Y = l.menu.Area.Min.Y + (firstResult+bestwars.Kept+1)*l.menu.Pitch()
	if place := table.Place(at); place > 0 {
		l.menu.Marked = firstResult + place - 1
	}
	return l
}

func (l *bestWarList) items() []ui.Item {
	items := []ui.Item{
		{Label: "Wars", Value: map[bool]string{false: "Ordinary", true: "Endless"}[l.endless], Ink: ui.Money, Adjust: func(int) { l.endless = !l.endless }},
		{Heading: true},
	}
	for i, result := range l.table.Best(l.endless) {
		items = append(items, ui.Item{
			Label: fmt.Sprint(i + 1), Hint: fmt.Sprintf("Choose it to set up war %v.", result.Code), Choose: func() { l.routes.setUpAgain(&result) },
		})
	}
	return append(items, l.nav.backItem())
}

func (l *bestWarList) step(ctx *frameContext) { ctx.menus.stepOrBack(&l.menu, l.items()) }

// resultColumns begin after the place, and each is so many pixels wide.
var resultColumns = [...]struct {
	heading string
	width   int
	align   render.Align
	of      func(r *bestwars.Result) string
}{
	{"Name", 58, render.Left, func(r *bestwars.Result) string { return strings.ReplaceAll(r.Name, "\n", " ") }},
	{"Code", 47, render.Left, func(r *bestwars.Result) string { return r.Code.String() }},
	{"Level", 42, render.Left, func(r *bestwars.Result) string { return difficultyNames[r.Difficulty-combat.Easiest] }},
	{"End", 32, render.Left, outcomeOfWar},
	{"Turns", 23, render.Right, func(r *bestwars.Result) string { return ui.FormatInt(r.Missions) }},
	{"Score", 34, render.Right, func(r *bestwars.Result) string { return ui.FormatInt(r.Score) }},
	{"Date", 42, render.Right, func(r *bestwars.Result) string { return r.Date.Local().Format("2 Jan 06") }},
}

func outcomeOfWar(r *bestwars.Result) string {
	switch {
	case r.Endless():
		return countOf(r.Cores, "core")
	case r.Won:
		return "Won"
	}
	return "Lost"
}

func (l *bestWarList) draw(ctx *frameContext, f *render.Frame) {
	const placeRoom, gap = 20, 2
	kit, items, results := ctx.kit, l.items(), l.table.Best(l.endless)
	f.Fill(render.Bounds(), render.Steel.At(0))
	kit.WideConsole(f, bestWarsLabel, "Open wars finished here")
	l.menu.Draw(f, kit, items)
	x := ui.Wide.Min.X + placeRoom
	for _, column := range resultColumns {
		cell := func(item int, pen render.Pen, text string) {
			f.Write(pen.Aligned(column.align), x, l.menu.Line(item).Min.Y+3, column.width-gap, elided(kit, text, column.width-gap))
		}
		cell(firstResult-1, kit.Dim(), column.heading)
		for i := range results {
			ink := ui.Plain
			if l.menu.Marked == firstResult+i {
				ink = ui.Bright
			} else if results[i].Won {
				ink = ui.Friend
			}
			cell(firstResult+i, kit.Small.In(ink), column.of(&results[i]))
		}
		x += column.width
	}

	foot := image.Rect(ui.Wide.Min.X, l.menu.Area.Max.Y+5, ui.Wide.Max.X, ui.Wide.Max.Y)
	kit.Rule(f, foot, foot.Min.Y-3)
	hint, ink := l.menu.Current(items).Hint, ui.Plain
	switch {
	case errors.Is(l.fault, saves.ErrNewer):
		hint, ink = sentence(l.fault)+" It is left alone.", ui.Warning.Shifted(1)
	case l.fault != nil:
		hint, ink = sentence(l.fault)+" It will be kept, and any results shown are from its backup.", ui.Warning.Shifted(1)
	case len(results) == 0:
		hint = "None yet. A war is entered when it ends, won or lost."
	}
	f.Wrap(kit.Small.In(ink), foot, abridged(kit, hint, foot))
}
