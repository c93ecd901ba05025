package ui

import (
	"image"

	"scrapsiege/game/internal/input"
	"scrapsiege/render"
)

// Slider is a gauge that the mouse can set. It is empty at 0, whatever its Least, and full at Most.
type Slider struct {
	Value, Least, Most int
	Set                func(value int)
}

// sliderBox returns the columns of an item's line that its slider takes.
func sliderBox(line image.Rectangle) image.Rectangle {
	const length, valueRoom = 48, 16
	return render.Box(line.Max.X-arrowRoom-valueRoom-length, line.Min.Y, length, line.Dy())
}

// slide lets the mouse click on a slider and drag it, and reports whether it is doing so.
func (m *Menu) slide(in *input.State, items []Item) (response Response, held bool) {
	const slack = 2 // pixels past each end, so that the ends are easy to hit
	run, again := in.ClickRun()
	m.sliding = m.sliding && in.Dragging() && items[m.Marked].Slider != nil
	for i := m.top; in.Clicked() && i < min(len(items), m.top+m.rows()); i++ {
		box := sliderBox(m.itemLine(i, len(items)))
		box.Min.X, box.Max.X = box.Min.X-slack, box.Max.X+slack
		// The second click of a pair was not aimed at a slider that the first has brought up.
		if items[i].Slider != nil && !items[i].Disabled && in.Pointer.In(box) && (!again || run == m.clickRun) {
			m.Marked, m.sliding, m.clickRun, m.repeating = i, true, run, items[i].Label
		}
	}
	if !m.sliding {
		return Nothing, false
	}
	s, box := items[m.Marked].Slider, sliderBox(m.itemLine(m.Marked, len(items)))
	span := box.Dx() - 1
	value := max(s.Least, min(((in.Pointer.X-box.Min.X)*s.Most+span/2)/span, s.Most))
	if value == s.Value {
		return Nothing, true
	}
	s.Set(value)
	return Adjusted, true
}
