package screens

import (
	"image"

	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sortie/hitreport"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// The parts of the test bench, which the inspector and the proving ground share.
var (
	benchWindow = image.Rect(5, 17, 181, 136)
	benchDesk   = image.Rect(8, 143, 179, 196)
	benchTube   = image.Rect(192, 23, 310, 192)
)

func drawBench(kit *ui.Kit, f *render.Frame, title, note string) {
	kit.Panel(f, "bench")
	kit.Glass(f, benchTube.Inset(-3))
	kit.Strip(f, title, note)
}

// drawAccount writes as much of an account as fits, starting with the lines that say what fell if not all do.
func drawAccount(kit *ui.Kit, f *render.Frame, box image.Rectangle, account []hitreport.Line) {
	font := kit.Small.Font
	height := func(l hitreport.Line) int { return font.Lines(ui.Printable(l.Text), box.Dx()) * font.Leading() }
	spare := box.Dy() + font.Leading() - font.Height()
	shown := make([]bool, len(account))
	for _, grave := range [...]bool{true, false} {
		for i, l := range account {
			if grave == (l.Ink == ui.Warning) && height(l) <= spare {
				shown[i], spare = true, spare-height(l)
			}
		}
	}
	for i, l := range account {
		if shown[i] {
			box.Min.Y = f.Wrap(kit.Small.In(l.Ink), box, ui.Printable(l.Text))
		}
	}
}

// drag follows the pointer for as long as a press that began in an area lasts.
type drag struct {
	active bool
	last   image.Point
}

// moved returns how far it has gone since the last frame.
func (d *drag) moved(in *input.State, area image.Rectangle) (by image.Point) {
	if in.Clicked() {
		d.active, d.last = in.Pointer.In(area), in.Pointer
	}
	d.active = d.active && in.Dragging()
	if d.active && in.Pointer.In(render.Bounds()) {
		by, d.last = in.Pointer.Sub(d.last), in.Pointer
	}
	return by
}

// spin returns the radians by which the player turns the machine in the bench's window, with the mouse or the right stick.
func (d *drag) spin(in *input.State) float32 {
	const perPixel, perSecond = .025, 2.5
	return float32(d.moved(in, benchWindow).X)*perPixel + in.Camera(input.CameraSpin)*perSecond*float32(in.Elapsed.Seconds())
}
