package screens

import (
	"image"

	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// drawTestCard shows what the picture's settings do: its circle is round at 4:3, and its gauges are in the instruments' colours.
func drawTestCard(kit *ui.Kit, f *render.Frame, card image.Rectangle) {
	const mesh = 8
	bars := [...]render.Ramp{render.Khaki, render.Yellow, render.Cyan, render.Green, render.Fire, render.Red, render.Blue}
	gauges := bottomRows(card, 5)
	card.Max.Y = gauges.Min.Y - 4
	middle, radius := card.Min.Add(card.Size().Div(2)), float32(card.Dy()/2-3)*render.Aspect
	for y := card.Min.Y; y < card.Max.Y; y++ {
		for x := card.Min.X; x < card.Max.X; x++ {
			dx, dy := float32(x-middle.X)+.5, (float32(y-middle.Y)+.5)*render.Aspect
			across, out := (dx/radius+1)/2, geom.Hypot(dx, dy)-radius
			switch {
			case out > 0 && ((x-middle.X)%mesh == 0 || (y-middle.Y)%mesh == 0):
				f.Set(x, y, render.Steel.At(.36))
			case out > 0:
				f.Set(x, y, render.Steel.At(.14))
			case out > -1.3:
				f.Set(x, y, ui.Bright)
			case dy > radius/3:
				f.Set(x, y, render.Steel.At(across))
			default:
				f.Set(x, y, bars[int(across*float32(len(bars)))].At(.66))
			}
		}
	}
	f.Outline(card, render.Steel.At(.5))
	conditions := [...]herc.Condition{100, 80, 60, 30}
	for i, condition := range conditions {
		pitch := (gauges.Dx() + 4) / len(conditions)
		ui.Gauge(f, render.Box(gauges.Min.X+i*pitch, gauges.Min.Y, pitch-4, gauges.Dy()), float32(condition)/float32(herc.Perfect), kit.Health(condition))
	}
}
