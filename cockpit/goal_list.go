package cockpit

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// listGoals writes the objectives into a box, each with its count and the health of what it protects. It returns the row below the last.
func (in *instrument) listGoals(f *render.Frame, box image.Rectangle) int {
	const indent = 8
	for i, goal := range in.sortie.Goals() {
		ink, mark := render.Khaki.At(.95), numeral(i+1)
		switch {
		case goal.State == mission.Met:
			ink, mark = in.good().At(.5), "+"
		case goal.State == mission.Failed:
			ink, mark = render.Red.At(.65), "X"
		case goal.Bonus:
			ink = render.Yellow.At(.8)
		}
		text, area := goal.Text, box
		if count := goal.Count.String(); count != "" && goal.State == mission.Open {
			text += " " + count
		}
		area.Min.X += indent
		box.Min.Y = f.Wrap(in.pen(ink), area, text)
		if box.Min.Y > area.Min.Y {
			f.Write(in.pen(ink), box.Min.X, area.Min.Y, indent, mark)
		}
		if goal.State == mission.Open && len(goal.Wards) > 0 && !in.sensors.mapIsBlind() && box.Min.Y+barRows <= box.Max.Y {
			in.wardBars(f, render.Box(area.Min.X, box.Min.Y-1, area.Dx(), barRows), goal.Wards)
			box.Min.Y += barRows
		}
		box.Min.Y += 2
	}
	return box.Min.Y
}

// wardBars shares a row among the health bars of some machines.
func (in *instrument) wardBars(f *render.Frame, row image.Rectangle, wards []*combat.Actor) {
	const longest, gap = 28, 3
	pitch := min(row.Dx()/len(wards), longest)
	for i, ward := range wards {
		condition := worstCondition(ward.Machine)
		ramp, _ := in.health(condition)
		bar(f, render.Box(row.Min.X+i*pitch, row.Min.Y, max(pitch-gap, 1), row.Dy()), ratio(condition, herc.Perfect), ramp)
	}
}
