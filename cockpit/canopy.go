package cockpit

import (
	"math"

	"scrapsiege/herc"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

const canopyFlashTime = 16 // ticks

// canopy is the glass that the pilot looks through.
type canopy struct {
	*situation
	*style
	shocks  *shocks
	lattice []pixel
}

// draw shows what has happened to the glass: the glare of the last hit, and the scars of the rest.
func (c *canopy) draw(f *render.Frame) {
	if h := &c.shocks.flash; h.at > 0 && c.now-h.at < canopyFlashTime && !c.preferences.ReduceFlash {
		off, age := h.bearing-c.self.Facing(), ratio(c.now-h.at, canopyFlashTime)
		x, y := render.Width/2*(1+1.1*ratio(off.Sin(), fixed.Unit)), float32(c.Layout.Rows)/2*(1-1.1*ratio(off.Cos(), fixed.Unit))
		if h.through {
			f.Glow(x, y, 120, 75, c.glows.red, .75*(1-age))
		} else {
			c.drawRipple(f, x, y, age)
		}
	}
	const mostScars = 6
	armour := c.self.Section(herc.FrontCockpit).Armour
	scars := mostScars
	if damage := c.self.Armour[herc.FrontCockpit]; damage != herc.Destroyed {
		scars = int(ratio(damage, armour)*mostScars + .7)
	}
	for n := range scars {
		c.drawScar(f, n)
	}
}

// drawScar draws a star of cracks. They keep to either side, clear of the reticle.
func (c *canopy) drawScar(f *render.Frame, n int) {
	chance := func(a, b int) float32 { return noise.Hash(n+int(c.self.Temper%1000), a, b) }
	x0 := float32(c.Layout.Reticle[0]) + float32(1-n%2*2)*(52+62*chance(0, 0))
	y0 := float32(c.Layout.Reticle[1]) + 34*float32(n%3-1) + 16*(chance(0, 1)-.5)
	const cracks = 7
	for i := range cracks {
		x, y, angle := x0, y0, (float32(i)+chance(i, 2)*.8)*2*math.Pi/cracks
		length := 5 + int(chance(i, 3)*chance(i, 4)*42)
		for step := range length {
			if step%4 == 3 {
				angle += chance(i, step+5) - .5
			}
			x, y = x+geom.Cos(angle), y+geom.Sin(angle)/render.Aspect
			f.Shift(int(x), int(y)+1, -2)
			if step*3 < length {
				f.Set(int(x), int(y), render.Khaki.At(.8))
			} else {
				f.Shift(int(x), int(y), 4)
			}
		}
	}
	f.Rect(int(x0)-1, int(y0)-1, 3, 3, render.Khaki.At(.95))
	f.Set(int(x0), int(y0), render.Steel.At(.15))
}

type pixel struct{ x, y int16 }

// newLattice lists the pixels of the shield's honeycomb, as it is seen from inside.
func newLattice() (pixels []pixel) {
	const cell = 19 // pixels across, in the middle of the view
	for y := range render.Height {
		for x := range render.Width {
			u, v := float32(x-render.Width/2)/cell, float32(y-render.Height/3)*render.Aspect/cell
			if bulge := 1 / (1 + (u*u+v*v)/400); noise.Honeycomb(u*bulge, v*bulge) < .55*bulge/cell {
				pixels = append(pixels, pixel{int16(x), int16(y)})
			}
		}
	}
	return pixels
}

// drawRipple lights the honeycomb in a ring that runs out from a hit, as age goes from 0 to 1.
// It is in lines because a wash of blue over warm ground comes out as mud.
func (c *canopy) drawRipple(f *render.Frame, x, y, age float32) {
	perReach := 1 / (62 + 40*age)
	for _, p := range c.lattice {
		dx, dy := (float32(p.x)-x)*perReach*.7, (float32(p.y)-y)*perReach*render.Aspect
		if out := dx*dx + dy*dy; out < 1 {
			f.Mix(int(p.x), int(p.y), c.glows.lattice, (1-age*age)*geom.Limit((1-out)*2.5)*geom.Limit(1+(out-age)*2))
		}
	}
}
