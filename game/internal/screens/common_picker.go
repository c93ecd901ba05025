package screens

import (
	"image"

	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// choice is a menu item with a place of its own on the screen.
type choice struct {
	ui.Item
	place image.Rectangle
}

// pick is step for choices that are not lines of one list. Any direction moves the mark through them in order.
func (m *menuDriver) pick(marked *int, choices []choice) {
	in := m.input
	if in.Back() {
		m.stepOrBack(new(ui.Menu), nil)
		return
	}
	before, clicked := min(*marked, len(choices)-1), false
	*marked = ui.Cycle(before, in.Move().X+in.Move().Y, len(choices))
	for i, c := range choices {
		if (in.PointerMoved || in.Clicked()) && in.Pointer.In(c.place) {
			_, again := in.ClickRun()
			*marked, clicked = i, in.Clicked() && !again
		}
	}
	if in.Accept() || clicked {
		m.sound.Cue(menuCues[ui.Chosen])
		choices[*marked].Choose()
		return
	}
	if *marked != before {
		m.sound.Cue(menuCues[ui.Moved])
	}
	m.marked = choices[*marked].Label
}

// drawCardBack lays the ground of a choice that is a card.
func drawCardBack(kit *ui.Kit, f *render.Frame, card image.Rectangle, marked bool) {
	f.Fill(card, kit.Good.At(.12))
	if marked {
		f.Fill(card, kit.Good.At(.2))
		f.Outline(card, ui.Money)
	}
}

// drawButton draws a choice that is only a label.
func drawButton(kit *ui.Kit, f *render.Frame, c choice, marked bool) {
	pen := kit.Text()
	if marked {
		pen.Ink = ui.Bright
	}
	drawCardBack(kit, f, c.place, marked)
	if !marked {
		f.Outline(c.place, kit.Good.At(.35))
	}
	f.Write(pen.Aligned(render.Centre), c.place.Min.X, c.place.Min.Y+(c.place.Dy()-pen.Font.Height())/2, c.place.Dx(), c.Label)
}
