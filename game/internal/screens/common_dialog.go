package screens

import (
	"image"

	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// dialog is a message over another screen, with a choice of answers. Going back is the last answer.
type dialog struct {
	nav *navigator

	heading, text string
	answers       []ui.Item
	menu          ui.Menu
}

func (d *dialog) step(ctx *frameContext) {
	if ctx.input.Back() {
		d.answers[len(d.answers)-1].Choose()
		return
	}
	ctx.menus.step(&d.menu, d.answers)
}

func (d *dialog) draw(ctx *frameContext, f *render.Frame) {
	d.nav.under(d).draw(ctx, f)
	area := d.menu.Area
	box := image.Rect(area.Min.X, render.Height-area.Max.Y, area.Max.X, area.Max.Y)
	frameDialog(ctx.kit, f, box)
	box.Max.Y = area.Min.Y
	ctx.kit.Row(f, &box, ctx.kit.Large.In(ui.Money), d.heading, "")
	f.Wrap(ctx.kit.Small.In(ui.Plain), box.Add(image.Pt(0, 2)), d.text)
	d.menu.Draw(f, ctx.kit, d.answers)
}

// frameDialog dims the picture, and opens a tube round a box.
func frameDialog(kit *ui.Kit, f *render.Frame, box image.Rectangle) {
	f.Darken(render.Bounds(), .45)
	kit.Monitor(f, box.Inset(-6))
}
