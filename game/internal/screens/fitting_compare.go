package screens

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// comparedFigure is one row of the comparison.
type comparedFigure struct {
	label string
	// of returns the figure as it is written, and a number that is greater when it is better.
	of func(*fitFigures) (text string, merit int)
}

var comparedFigures = [...]comparedFigure{
	{"Km/h", func(f *fitFigures) (string, int) { return fmt.Sprint(f.speed), f.speed }},
	{"Shield", func(f *fitFigures) (string, int) { return fmt.Sprint(f.shield), int(f.shield) }},
	{"Reactor", func(f *fitFigures) (string, int) { return fmt.Sprint(f.Makes), int(f.Makes) }},
	{"Guns use", func(f *fitFigures) (string, int) { return fmt.Sprint(f.Draws), -int(f.Draws) }},
	{"Reserve", func(f *fitFigures) (string, int) { return lasting(f.Lasts, "holds") }},
	{"Ammo", func(f *fitFigures) (string, int) { return lasting(f.Ammunition(), "-") }},
}

var reloadFigure = comparedFigure{"Reload", func(f *fitFigures) (string, int) {
	if f.reload == 0 {
		return "-", 0
	}
	return thousands(int(f.reload)), -int(f.reload)
}}

// lasting writes how long something lasts, where 0 seconds is for ever.
func lasting(seconds int, forEver string) (text string, merit int) {
	if seconds == 0 {
		return forEver, math.MaxInt
	}
	return fmt.Sprint(seconds, " s"), seconds
}

// verdictInk is for a figure that has got better or worse.
func verdictInk(kit *ui.Kit, before, after int) render.Ink {
	return [...]render.Ink{ui.Warning.Shifted(1), ui.Plain, kit.Good.At(.9)}[1+cmp.Compare(after, before)]
}

// The pixels across the comparison's table, and between that and its charts.
const tableWidth, gutter = 79, 7

// explainComparison says what the part of the comparison at a point means, or nothing if the point is outside it.
func explainComparison(box image.Rectangle, at image.Point) string {
	switch {
	case !at.In(box):
		return ""
	case at.X < box.Min.X+tableWidth:
		return "With every trigger held: the power made and used in a second, and how long the reserve and the last magazine hold out."
	}
	return fmt.Sprintf("Damage a second at each range, over %d s of fire in which every shot hits.", campaign.FightSeconds)
}

// drawComparison sets a fit's figures beside those that it would have, with charts of its damage by range.
func drawComparison(kit *ui.Kit, f *render.Frame, box image.Rectangle, before, after *fitFigures, priced bool) {
	table := render.Box(box.Min.X, box.Min.Y+1, tableWidth, box.Dy())
	figures := comparedFigures[:]
	if priced {
		figures = append(figures, reloadFigure)
	}
	for _, figure := range figures {
		was, wasMerit := figure.of(before)
		now, merit := figure.of(after)
		drawChange(kit, f, table, kit.Dim(), figure.label, was, now, verdictInk(kit, wasMerit, merit))
		table.Min.Y += (box.Dy() - 2) / len(figures)
	}
	f.Rect(table.Max.X+gutter/2, box.Min.Y, 1, box.Dy(), render.Steel.At(.25))
	charts := image.Rect(table.Max.X+gutter, box.Min.Y, box.Max.X, box.Max.Y)
	drawDamageCharts(kit, f, charts, &before.Firepower, &after.Firepower)
}

// drawChange writes a label and a figure, after what it was if that is different and there is room.
func drawChange(kit *ui.Kit, f *render.Frame, box image.Rectangle, labelPen render.Pen, label, was, now string, ink render.Ink) {
	font, right := kit.Small.Font, kit.Small.Aligned(render.Right)
	f.Write(labelPen, box.Min.X, box.Min.Y, box.Dx(), label)
	if was == now {
		ink = ui.Plain
	} else if room := box.Dx() - font.Width(now) - 2; font.Width(label+" "+was+">") <= room {
		f.Write(right.In(ui.Plain.Shifted(-3)), box.Min.X, box.Min.Y, room, was+">")
	}
	f.Write(right.In(ink), box.Min.X, box.Min.Y, box.Dx(), now)
}

// drawDamageCharts plots damage a second against range, on one scale, for shields above and armour below.
// What would be gained is lit, and what would be lost is red.
func drawDamageCharts(kit *ui.Kit, f *render.Frame, box image.Rectangle, before, after *campaign.Firepower) {
	const (
		captionRows, plotRows              = 7, 14
		tick, leastReach      fixed.Length = 25_000, 75_000 // 150 m and 450 m
	)
	reach, most := leastReach, 1
	for _, p := range [...]*campaign.Firepower{before, after} {
		for _, band := range p.Bands {
			reach, most = max(reach, band.Within), max(most, int(band.Shield), int(band.Armour))
		}
	}
	column := func(distance fixed.Length) int { return box.Min.X + int(distance)*box.Dx()/int(reach) }
	for _, chart := range [...]struct {
		label string
		ramp  render.Ramp
		of    func(campaign.Band) int
	}{
		{"Vs shield", render.Cyan, func(b campaign.Band) int { return int(b.Shield) }},
		{"Vs armour", render.Yellow, func(b campaign.Band) int { return int(b.Armour) }},
	} {
		was, now := chart.of(before.At(0)), chart.of(after.At(0))
		drawChange(kit, f, box, kit.Small.In(chart.ramp.At(.75)), chart.label, fmt.Sprint(was), fmt.Sprint(now), verdictInk(kit, was, now))
		floor := box.Min.Y + captionRows + plotRows - 1
		for x := range box.Dx() {
			height := func(p *campaign.Firepower) int {
				return (chart.of(p.At(reach*fixed.Length(x)/fixed.Length(box.Dx())))*plotRows + most - 1) / most
			}
			bar := func(rows int, ink render.Ink) { f.Rect(box.Min.X+x, floor-rows, 1, rows, ink) }
			bar(plotRows, render.Steel.At(.16))
			bar(height(before), render.Red.At(.5))
			bar(height(after), kit.Good.At(.95))
			bar(min(height(before), height(after)), chart.ramp.At(.42))
		}
		f.Rect(box.Min.X, floor, box.Dx(), 1, ui.Faint)
		for at := tick; at < reach; at += tick {
			f.Rect(column(at), floor, 1, 2, ui.Plain)
		}
		box.Min.Y = floor + 3
	}
	pen := kit.Small.In(ui.Faint.Shifted(2))
	f.Write(pen.Aligned(render.Right), box.Min.X, box.Min.Y, box.Dx(), fmt.Sprint(reach.Metres(), " m"))
	f.Write(pen, box.Min.X, box.Min.Y, box.Dx(), "0")
	f.Write(pen.Aligned(render.Centre), column(tick)-10, box.Min.Y, 21, fmt.Sprint(tick.Metres()))
}
