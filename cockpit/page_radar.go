package cockpit

import (
	"image"
	"math"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// radarRanges are the distances to the scope's rim.
var radarRanges = [...]fixed.Length{30_000, 80_000, 120_000}

const scopeRadius = 26

// scopeBearings is the bearing of each pixel from the scope's middle, in turns.
var scopeBearings = func() (turns [screenHeight][screenWidth]float32) {
	for y := range screenHeight {
		for x := range screenWidth {
			turns[y][x] = geom.Atan2(float32(x-screenWidth/2), float32(screenHeight/2-y)*render.Aspect) / (2 * math.Pi)
		}
	}
	return turns
}()

// chart is a view from above.
type chart struct {
	area    image.Rectangle
	middle  fixed.Vec // what is at the middle of the area
	up      float32   // the heading toward the top, in radians
	perUnit float32   // pixels across
}

func (ch *chart) pixel(p fixed.Vec) image.Point {
	off, sin, cos := rig.Vec(p.Sub(ch.middle)).Mul(ch.perUnit), geom.Sin(ch.up), geom.Cos(ch.up)
	return centre(ch.area).Add(image.Pt(geom.Floor(off.X*cos-off.Y*sin+.5), geom.Floor(-(off.X*sin+off.Y*cos)/render.Aspect+.5)))
}

// axes returns the place of the area's top left pixel, and the steps of one column and one row.
func (ch *chart) axes() (origin, column, row geom.Vec) {
	sin, cos := geom.Sin(ch.up), geom.Cos(ch.up)
	column, row = geom.Vec{X: cos, Y: -sin}.Mul(1/ch.perUnit), geom.Vec{X: -sin, Y: -cos}.Mul(render.Aspect/ch.perUnit)
	return rig.Vec(ch.middle).Sub(column.Mul(float32(ch.area.Dx() / 2))).Sub(row.Mul(float32(ch.area.Dy() / 2))), column, row
}

func (ch *chart) place(p image.Point) fixed.Vec {
	origin, column, row := ch.axes()
	return onGround(origin.Add(column.Mul(float32(p.X - ch.area.Min.X))).Add(row.Mul(float32(p.Y - ch.area.Min.Y))))
}

func onGround(p geom.Vec) fixed.Vec { return fixed.Vec{X: fixed.Length(p.X), Y: fixed.Length(p.Y)} }

// scope returns the chart of a screen, with the torso pointing up.
func (s surface) scope() chart {
	return chart{s.area, s.self.Prior.Position.Mix(s.self.Position, s.view.Blend), s.facing(), scopeRadius / float32(radarRanges[s.radarRange])}
}

// facing returns the heading of the torso as drawn, in radians.
func (c *Cockpit) facing() float32 { return rig.Radians(hud{Cockpit: c}.heading()) }

func (s surface) radarScope() {
	sweep := ratio(s.now%120, 120)
	for y := range screenHeight {
		dy := float32(y-screenHeight/2) * render.Aspect
		for x := screenWidth/2 - scopeRadius; x <= screenWidth/2+scopeRadius; x++ {
			dx := float32(x - screenWidth/2)
			d, level := geom.Hypot(dx, dy), float32(.12)
			if d > scopeRadius+.5 {
				continue
			}
			if s.radar {
				trail := 1 - geom.Frac(sweep-scopeBearings[y][x])
				trail *= trail * trail
				level += .55 * trail * trail * trail
			}
			const viewSlope = .62 // the edges of what the canopy shows
			if geom.Abs(d-scopeRadius/2) < .5 || (dx == 0 || dy == 0) && (x+y)&1 == 0 || dy < 0 && geom.Abs(geom.Abs(dx)+dy*viewSlope) < .5 {
				level = max(level+.1, .32)
			}
			if d > scopeRadius-.6 {
				level = .52
			}
			s.set(x, y, phosphorDither.Ink(s.ramp.Shade(level), x, y))
		}
	}
	scope := s.scope()
	s.plotActors(s.f, &scope, scopeRadius-2)
	mode, ink := "PAS", s.ramp.At(.55)
	if s.radar {
		mode, ink = "ACT", s.ramp.At(.9)
	}
	s.write(1, 1, render.Left, mode, ink)
	s.write(1, screenHeight-6, render.Right, numeral(radarRanges[s.radarRange].Metres()), s.ramp.At(.7))
}

func (c *Cockpit) clickRadar(at image.Point) {
	if at.Y < screenHeight/2 {
		c.radar = !c.radar
	} else {
		c.clickRange(at)
	}
}

func (c *Cockpit) clickRange(image.Point) { c.radarRange = (c.radarRange + 1) % len(radarRanges) }

// plotActors marks the machines that the pilot knows of. Enemies are crosses and friends
// squares, so that they differ by more than colour. An enemy beyond the rim, if there is one, is held on it.
func (c *Cockpit) plotActors(f *render.Frame, ch *chart, rim float32) {
	middle := centre(ch.area)
	for _, a := range c.sortie.Actors {
		contact, known := c.sortie.Contact(a.ID)
		if !known || a == c.self || a.Dormant {
			continue
		}
		p := ch.pixel(contact.At)
		off := p.Sub(middle)
		if d := geom.Hypot(float32(off.X), float32(off.Y)*render.Aspect); rim > 0 && d > rim {
			if a.Side == c.self.Side || a.Down() {
				continue
			}
			p = middle.Add(image.Pt(int(float32(off.X)*rim/d), int(float32(off.Y)*rim/d)))
		}
		if p.In(ch.area.Inset(2)) {
			c.plotActor(f, a, p, contact.Live)
		}
	}
	c.plotSelf(f, ch)
}

func (c *Cockpit) plotSelf(f *render.Frame, ch *chart) {
	self := ch.pixel(c.self.Position)
	nose := ch.pixel(c.self.Position.Add(fixed.Direction(c.self.Heading, 0).Times(fixed.Length(4 / ch.perUnit))))
	f.Line(self.X, self.Y, nose.X, nose.Y, c.good().At(.8))
	f.Rect(self.X-1, self.Y-1, 3, 2, c.good().At(1))
}

func (c *Cockpit) plotActor(f *render.Frame, a *combat.Actor, p image.Point, live bool) {
	ink := render.Fire.At(.55)
	if !live {
		ink = render.Khaki.At(.5)
	}
	switch {
	case a.Down():
		f.Set(p.X, p.Y, render.Steel.At(.55))
	case a.Side == c.self.Side && a.Chassis.Kind == herc.Structure:
		f.Outline(render.Box(p.X-1, p.Y-1, 3, 3), render.Blue.At(.8))
	case a.Side == c.self.Side:
		f.Rect(p.X-1, p.Y-1, 2, 2, render.Cyan.At(.85))
	case a.Chassis.Kind == herc.Structure:
		f.Outline(render.Box(p.X-1, p.Y-1, 3, 3), ink)
	default:
		f.Rect(p.X-1, p.Y, 3, 1, ink)
		f.Rect(p.X, p.Y-1, 1, 3, ink)
	}
	if a.ID == c.Target {
		for corner := range 4 {
			f.Set(p.X-2+corner%2*4, p.Y-2+corner/2*4, render.Fire.At(.95))
		}
	}
}
