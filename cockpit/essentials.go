package cockpit

import (
	"image"

	"scrapsiege/render"
)

// Where the outside view has its instruments.
var (
	essentialRadar = render.Box(6, 149, screenWidth, screenHeight)
	essentialStrip = render.Box(108, 190, 104, 5)
	essentialPanel = render.Box(236, 163, 80, 34)
	essentialAreas = [...]image.Rectangle{essentialRadar.Inset(-2), essentialStrip.Inset(-2), essentialPanel}
)

// drawEssentials shows, with no cockpit round them, what a pilot cannot fight without. The radar is the left screen's, and fails with it.
func (d *dashboard) drawEssentials(f *render.Frame) {
	for _, area := range essentialAreas {
		f.Remap(area, &d.glows.smoked)
	}
	d.screens.drawPage(f, 0, essentialRadar, RadarPage)
	at := essentialPanel.Min
	d.gauges.drawStrip(f, essentialStrip)
	d.gauges.drawShield(f, render.Box(at.X+3, at.Y+3, 2*shieldRadius, 28))
	d.gauges.drawReserve(f, render.Box(at.X+41, at.Y+25, 35, 5))
	speed := d.self.SpeedAt(d.self.Speed).KilometresPerHour()
	f.Write(d.pen(d.good().At(.85)).Aligned(render.Centre), at.X+39, at.Y+5, 39, numeral(speed)+" KM/H")
}
