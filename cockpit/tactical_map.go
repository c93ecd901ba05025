package cockpit

import (
	"image"

	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// tacticalMap is the full-screen map, with the objectives and the squad listed beside it.
type tacticalMap struct{ *instrument }

// MapPanes returns the parts of the screen that DrawMap fills: the chart, the lists beside it, and the help below.
func MapPanes() (field, lists, foot image.Rectangle) {
	return render.Box(4, 4, 206, 172), image.Rect(214, 4, render.Width-4, 176), image.Rect(4, 180, render.Width-4, render.Height-3)
}

// tacticalChart returns the chart of the whole field, with north up.
func tacticalChart(s *mission.Sortie) chart {
	area, _, _ := MapPanes()
	return chart{area: area, perUnit: float32(area.Dx()) / float32(2*s.Ground.Extent())}
}

func (t tacticalMap) draw(f *render.Frame, cursor image.Point, help string) {
	ch, plot, ramp := tacticalChart(t.sortie), plotter(t), t.good()
	f.Palette = &t.Environment.Palette
	_, side, foot := MapPanes()
	f.Fill(side, ramp.At(0))
	f.Fill(foot, ramp.At(0))
	plot.ground(f, &ch)
	plot.goals(f, &ch, true)
	blind := t.sensors.mapIsBlind()
	if blind {
		caption := render.Box(centre(ch.area).X-45, ch.area.Min.Y+10, 90, 9)
		f.Fill(caption, render.Red.At(.08))
		f.Write(t.pen(render.Red.At(.9)).Aligned(render.Centre), caption.Min.X, caption.Min.Y+2, caption.Dx(), sensorFault)
		plot.player(f, &ch)
	} else {
		plot.actors(f, &ch, 0)
	}
	f.Write(t.pen(ramp.At(.7)).Aligned(render.Centre), ch.area.Min.X, ch.area.Min.Y+2, ch.area.Dx(), "N")

	t.drawScale(f, &ch)

	side = side.Inset(3)
	f.Write(render.Pen{Font: t.Large, Ink: ramp.At(.9)}, side.Min.X, side.Min.Y, side.Dx(), "OBJECTIVES")
	wingmates := t.sortie.Wingmates()
	squadTop := side.Max.Y - (len(wingmates)*2+1)*t.Small.Leading()
	goalsEnd := t.listGoals(f, image.Rect(side.Min.X, side.Min.Y+12, side.Max.X, squadTop))
	t.drawKey(f, image.Rect(side.Min.X, goalsEnd, side.Max.X, squadTop-4))
	if len(wingmates) > 0 {
		f.Write(t.pen(render.Yellow.At(.9)), side.Min.X, squadTop, side.Dx(), "ORDERS TO "+t.recipientName())
	}
	for i, w := range wingmates {
		y := squadTop + (2*i+1)*t.Small.Leading()
		f.Write(t.pen(render.Cyan.At(.85)), side.Min.X, y, side.Dx(), w.CallSign())
		if blind {
			continue
		}
		f.Write(t.pen(ramp.At(.6)), side.Min.X+4, y+rowHeight, side.Dx()-4, doing(w))
		ramp, _ := t.health(worstCondition(w.Machine))
		bar(f, render.Box(side.Max.X-25, y+1, 25, 3), ratio(worstCondition(w.Machine), 100), ramp)
	}
	f.Wrap(t.pen(ramp.At(.66)).Aligned(render.Centre), foot.Inset(2), help)
	for _, arm := range [...]int{-5, 2} {
		f.Rect(cursor.X+arm, cursor.Y, 4, 1, render.Yellow.At(1))
		f.Rect(cursor.X, cursor.Y+arm, 1, 4, render.Yellow.At(1))
	}
}

// drawScale draws a bar of a round length in the chart's bottom left corner.
func (t tacticalMap) drawScale(f *render.Frame, ch *chart) {
	const longest = 60 // pixels
	perMetre := ch.perUnit * 100_000 / float32(fixed.Length(100_000).Metres())
	metres := 50
	for _, round := range [...]int{100, 200, 500, 1000, 2000} {
		if float32(round)*perMetre <= longest {
			metres = round
		}
	}
	x, y, length, ink := ch.area.Min.X+5, ch.area.Max.Y-5, int(float32(metres)*perMetre+.5), t.good().At(.85)
	f.Rect(x, y, length, 1, ink)
	f.Rect(x, y-2, 1, 2, ink)
	f.Rect(x+length-1, y-2, 1, 2, ink)
	f.Write(render.Pen{Font: t.Small, Ink: ink, Shadow: true}, x+length+3, y-4, 30, numeral(metres)+"M")
}

// drawKey says what the map's colours mean, at the foot of a box that has room.
func (t tacticalMap) drawKey(f *render.Frame, box image.Rectangle) {
	key := [...]struct {
		ink     render.Ink
		meaning string
	}{
		{t.good().At(1), "YOU"}, {render.Cyan.At(.85), "FRIEND"}, {render.Fire.At(.55), "ENEMY"}, {render.Khaki.At(.5), "LAST SEEN HERE"},
	}
	top := box.Max.Y - len(key)*t.Small.Leading()
	if top < box.Min.Y {
		return
	}
	for i, row := range key {
		y := top + i*t.Small.Leading()
		f.Rect(box.Min.X, y+1, 3, 3, row.ink)
		f.Write(t.pen(t.good().At(.5)), box.Min.X+8, y, box.Dx()-8, row.meaning)
	}
}
