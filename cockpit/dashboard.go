package cockpit

import (
	"image"

	"scrapsiege/herc"
	"scrapsiege/render"
)

// dashboard is the metal round the pilot, with the instruments that are let into it.
type dashboard struct {
	*situation
	*style
	shocks  *shocks
	gauges  gauges
	screens screens

	front, side *wall
	picture     render.Frame // the front wall with its instruments
}

// bakeFront must be called again when the instruments change colour, because they light the metal.
func (d *dashboard) bakeFront() {
	env, spill := d.Environment, d.glow(d.good())
	key := wallKey{d.Layout, d.self.Chassis, d.Small, env.Night, env.Lighting.RimGlow, spill}
	d.front = frontWalls.get(key, func() *wall { return d.Layout.bakeFront(d.self.Chassis, d.Small, env, spill) })
}

// draw lays the walls over a picture, moved left by slide pixels as the pilot turns to a side window.
func (d *dashboard) draw(f *render.Frame, slide int) {
	d.picture.Pix = d.front.Pix
	d.gauges.draw(&d.picture)
	for i := range screenCount {
		d.screens.draw(&d.picture, i)
	}
	if d.picture.Misfit != "" {
		f.Misfit, d.picture.Misfit = d.picture.Misfit, ""
	}
	offset, inks := d.shocks.sway().Sub(image.Pt(slide, 0)), d.cabinLight()
	d.front.overlay(f, &d.picture, offset, false, &inks)
	switch {
	case slide > 0:
		d.side.overlay(f, &d.side.Frame, offset.Add(image.Pt(render.Width, 0)), false, &inks)
	case slide < 0:
		d.side.overlay(f, &d.side.Frame, offset.Sub(image.Pt(render.Width, 0)), true, &inks)
	}
}

// cabinLight returns the inks of the dashboard as it is lit just now: dim before
// the power is up and after it has failed, and bright as the guns fire.
func (d *dashboard) cabinLight() (inks [256]render.Ink) {
	steps := int(3*d.warmth(0)) - 3
	switch {
	case d.self.Grounded():
		steps = -2
	case d.now-d.shocks.firedAt < 4 && !d.preferences.ReduceFlash && !d.self.Carries(herc.ELF):
		steps++
	}
	for ink := range inks {
		inks[ink] = render.Ink(ink).Shifted(steps)
		if d.self.Down() {
			inks[ink] = d.glows.red.Step(2)[inks[ink]]
		}
	}
	return inks
}
