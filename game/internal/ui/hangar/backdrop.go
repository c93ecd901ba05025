package hangar

import (
	"image"
	"math"

	"scrapsiege/internal/art/model"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

var floorDither = render.NewDither(.6)

// The turntable's striped ring, in metres from its middle.
const ringInside, ringOutside = 4.3, 5

// ringPixel is a pixel of that ring.
type ringPixel struct {
	image.Point
	angle, level float32
}

// paintBackdrop paints from the back forward: floor, hall, shafts of light, gantry, and the lamps' glare.
func (h *Hangar) paintBackdrop(hall, gantry model.Model) {
	f := &h.backdrop
	f.Palette = h.palette
	h.paintFloor()

	h.stage.Begin(camera, &lighting, render.Height)
	h.add(hall, geom.Identity())
	h.stage.Shade(f)
	h.dimAwayFromTheMiddle(.42)
	shaft := f.Palette.Glow(render.Colour{R: 90, G: 120, B: 150})
	eachLamp(gantry, func(lamp render.Spot, _ float32) { paintShaft(f, lamp, shaft) })

	h.stage.Begin(camera, &lighting, render.Height)
	h.add(gantry, geom.Identity())
	for _, piece := range gantry {
		h.stage.CastShadow(&piece.Mesh, geom.Identity())
	}
	h.stage.Shade(f)
	h.dimAwayFromTheMiddle(.66)
	eachLamp(gantry, func(lamp render.Spot, radius float32) {
		f.Glow(lamp.X, lamp.Y, radius, radius/render.Aspect, h.warm, .62)
	})
}

func eachLamp(model model.Model, visit func(lamp render.Spot, pixels float32)) {
	for _, piece := range model {
		for _, glare := range piece.Glares {
			if spot, ok := camera.Project(glare.At); ok {
				visit(spot, glare.Radius*spot.Scale)
			}
		}
	}
}

// floorAt returns the point of the floor, in metres, that a pixel below the horizon shows.
func floorAt(x, y int) (u, v float32) {
	depth := camera.GroundDepth(float32(y) + .5)
	return (float32(x) + .5 - camera.CentreX) * depth / camera.Focal / metre, (camera.Eye.Y + depth) / metre
}

// paintFloor lays oil-stained slabs under a pool of light, and notes where the turntable's ring is.
func (h *Hangar) paintFloor() {
	const slab = 2.6
	for y := int(camera.Horizon) + 1; y < render.Height; y++ {
		for x := range render.Width {
			u, v := floorAt(x, y)
			nextU, nextV := floorAt(x+1, y+1)
			level := .12 + .42*geom.Exp(-u*u/46-(v+1)*(v+1)/30)
			level *= 1.1 - .45*geom.Smooth(.5, .72, noise.Fractal(u*.55, v*.55, 1))
			switch out := geom.Hypot(u, v); {
			case out < ringInside:
				level *= 1.08 - .25*geom.Smooth(.2, .1, geom.Abs(out-2.4))
			case out < ringOutside:
				h.ring = append(h.ring, ringPixel{image.Pt(x, y), geom.Atan2(u, v), level})
			case out < ringOutside+.25:
				level *= .3
			case geom.Floor(u/slab) != geom.Floor(nextU/slab) || geom.Floor(v/slab) != geom.Floor(nextV/slab):
				level *= .7
			}
			h.backdrop.Pix[y][x] = floorDither.Ink(render.Steel.Shade(level), x, y)
		}
	}
}

func (h *Hangar) drawTurntable(f *render.Frame, turn float32) {
	const stripes = 18
	for _, p := range h.ring {
		ink := render.Steel.At(p.level * .35)
		if geom.Frac((p.angle-turn)*stripes/(2*math.Pi)) < .5 {
			ink = render.Yellow.At(.15 + p.level*1.45)
		}
		f.Pix[p.Y][p.X] = ink
	}
}

// dimAwayFromTheMiddle darkens the meshes on the stage, down to a share of their level at the picture's edge.
func (h *Hangar) dimAwayFromTheMiddle(least float32) {
	for y := range render.Height {
		for x := range render.Width {
			ink := &h.backdrop.Pix[y][x]
			ramp := ink.Ramp()
			level := float32(*ink-ramp.At(0)) / float32(ramp.At(1)-ramp.At(0))
			if h.stage.Bare(x, y) || ramp == render.Sky || level > .9 { // windows and lamps keep their light
				continue
			}
			u, v := (float32(x)-camera.CentreX)/72, (float32(y)-camera.Horizon)/70
			*ink = floorDither.Ink(ramp.Shade(level*geom.Mix(least, 1.05, geom.Exp(-u*u-v*v))), x, y)
		}
	}
}

// paintShaft paints a lamp's beam through the dust, aimed at the turntable.
func paintShaft(f *render.Frame, lamp render.Spot, blend *render.Blend) {
	aim := geom.Atan2(camera.CentreX-lamp.X, camera.Horizon+20-lamp.Y)
	for y := range render.Height {
		for x := range width {
			dx, dy := float32(x)-lamp.X, float32(y)-lamp.Y
			f.Mix(x, y, blend, .6*geom.Smooth(.36, .2, geom.Abs(geom.Atan2(dx, dy)-aim))*geom.Exp(-geom.Hypot(dx, dy)/60))
		}
	}
}
