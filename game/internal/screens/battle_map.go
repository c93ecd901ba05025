package screens

import (
	"image"

	"scrapsiege/cockpit"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// tacticalMap stops the battle, and lets the player give orders on the map.
type tacticalMap struct {
	sortieScreen *sortieScreen
	cursor       geom.Vec
}

func newTacticalMap(sc *sortieScreen) *tacticalMap { return &tacticalMap{sc, geom.Vec{X: 107, Y: 90}} }

func (m *tacticalMap) step(ctx *frameContext) {
	const speed = 90 // pixels a second
	in, instruments := ctx.input, m.sortieScreen.session.Cockpit
	m.cursor = m.cursor.Add(geom.Vec{X: float32(in.Leaning().X), Y: float32(in.Leaning().Y)}.Mul(speed * float32(min(in.Elapsed, longestStep).Seconds())))
	if in.PointerMoved || in.Clicked() {
		m.cursor = geom.Vec{X: float32(in.Pointer.X), Y: float32(in.Pointer.Y)}
	}
	m.cursor = geom.Vec{X: geom.Clamp(m.cursor.X, 0, render.Width-1), Y: geom.Clamp(m.cursor.Y, 0, render.Height-1)}
	switch {
	case in.Back() || in.PressedInMenu(input.Map):
		m.sortieScreen.resume(ctx.input)
	case in.Clicked() || in.Accept():
		instruments.ClickMap(m.pixel())
		m.sortieScreen.session.Step()
	case in.PressedInMenu(input.Orders):
		instruments.NextRecipient()
	}
}

func (m *tacticalMap) pixel() image.Point { return image.Pt(int(m.cursor.X), int(m.cursor.Y)) }

func (m *tacticalMap) draw(ctx *frameContext, f *render.Frame) {
	help := "{map} returns to the cockpit."
	if ctx.input.LostInMenu(input.Map) {
		help = "[Esc] returns to the cockpit."
	}
	if len(m.sortieScreen.session.Sortie.Wingmates()) > 0 {
		help = "Pick a place to send the squad, or an enemy to attack. {orders} chooses who goes. " + help
	}
	ui.Slab(f, render.Bounds())
	field, lists, foot := cockpit.MapPanes()
	for _, pane := range [...]image.Rectangle{field, lists, foot} {
		ui.Recess(f, pane)
	}
	m.sortieScreen.session.Cockpit.DrawMap(f, m.pixel(), ctx.input.Phrase(help))
}
