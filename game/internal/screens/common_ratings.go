package screens

import (
	"fmt"
	"image"

	"scrapsiege/assets"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// machineFigures are those by which one would choose a chassis.
type machineFigures struct{ armour, shield, speed, mounts int }

func figuresOf(c *herc.Chassis) machineFigures {
	figures := machineFigures{shield: int(c.Shield.Capacity), speed: c.Gait.TopSpeed().KilometresPerHour(), mounts: len(c.Mounts)}
	m := herc.New(c.Bare(), fixed.Vec{}, 0, 0)
	for s := range herc.BodySections {
		if m.Present[s] {
			figures.armour += int(m.Section(s).Armour)
		}
	}
	return figures
}

// bestFigures returns the greatest of each among some chassis.
func bestFigures(designs []*herc.Chassis) (best machineFigures) {
	for _, c := range designs {
		its := figuresOf(c)
		best = machineFigures{max(best.armour, its.armour), max(best.shield, its.shield), max(best.speed, its.speed), max(best.mounts, its.mounts)}
	}
	return best
}

func shareOf(part, whole int) float32 { return float32(part) / float32(max(whole, 1)) }

func thousands(n int) string { return fmt.Sprintf("%.3gk", min(float32(n/100)/10, 999)) }

// drawFigures gauges a chassis against the best.
func drawFigures(kit *ui.Kit, f *render.Frame, box image.Rectangle, its, best machineFigures) {
	const labelRoom, valueRoom = 29, 20
	row := func(label, value string, share float32) {
		ui.Gauge(f, render.Box(box.Min.X+labelRoom, box.Min.Y+1, box.Dx()-labelRoom-valueRoom, 3), share, render.Cyan)
		f.Write(kit.Dim(), box.Min.X, box.Min.Y, labelRoom, label)
		kit.Row(f, &box, kit.Small.In(ui.Plain), "", value)
	}
	row("Armour", thousands(its.armour), shareOf(its.armour, best.armour))
	row("Shield", thousands(its.shield), shareOf(its.shield, best.shield))
	row("Km/h", fmt.Sprint(its.speed), shareOf(its.speed, best.speed))
	row("Mounts", fmt.Sprint(its.mounts), shareOf(its.mounts, best.mounts))
}

// gunFigure is one by which a pilot would choose a gun.
type gunFigure struct {
	label, unit string
	of          func(*herc.Weapon) int
	best        int
}

func gunFigures(lib *assets.Library) [4]gunFigure {
	stand := lib.Chassis[lib.FirstMission().Player.Chassis]
	figures := [...]gunFigure{
		{label: "To shield", of: func(w *herc.Weapon) int { return int(w.Payload.Shield) }},
		{label: "To armour", of: func(w *herc.Weapon) int { return int(w.Payload.Armour) }},
		{label: "Range", unit: " m", of: func(w *herc.Weapon) int { return w.Range.Metres() }},
		{label: "Shots/min", of: func(w *herc.Weapon) int { return herc.RateOfFire(stand, w) }, best: 60 * fixed.UpdatesPerSecond},
	}
	for i := range figures {
		if figures[i].best > 0 {
			continue
		}
		for _, w := range lib.Weapons {
			figures[i].best = max(figures[i].best, figures[i].of(w))
		}
	}
	return figures
}

// gunFigureRows is the height of a gun's figures, with the rule over them.
const gunFigureRows = 32

// drawGunFigures gauges a gun, if any, against the best. A needle shows the gun that it would replace, if any.
func drawGunFigures(lib *assets.Library, kit *ui.Kit, f *render.Frame, box image.Rectangle, gun, replaced *herc.Weapon) {
	const labelRoom, valueRoom = 40, 24
	kit.Rule(f, box, box.Min.Y+1)
	box.Min.Y += 4
	for _, figure := range gunFigures(lib) {
		// The siege guns hit a hundred times as hard as the lightest, which a straight scale would not show at all.
		length := func(w *herc.Weapon) float32 { return geom.Sqrt(shareOf(figure.of(w), figure.best)) }
		gauge, share, value := render.Box(box.Min.X+labelRoom, box.Min.Y+1, box.Dx()-labelRoom-valueRoom, 3), float32(0), "-"
		if gun != nil {
			share, value = length(gun), fmt.Sprint(figure.of(gun), figure.unit)
		}
		ui.Gauge(f, gauge, share, render.Cyan)
		if replaced != nil {
			f.Rect(gauge.Min.X+int(length(replaced)*float32(gauge.Dx()-1)), box.Min.Y, 1, 5, ui.Money)
		}
		f.Write(kit.Dim(), box.Min.X, box.Min.Y, labelRoom, figure.label)
		kit.Row(f, &box, kit.Small.In(ui.Plain), "", value)
	}
}
