package scene

import (
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// stroke is how a glowing line is painted.
type stroke struct {
	radius, bias float32 // in the world
	core, edge   render.Ink
	glow         *render.Blend
	strength     float32 // of the glow
}

// line paints a line of the world: a core, an edge and a glow, thicker where it is near.
func (s *Scene) line(from, to geom.Vec, st stroke) { s.dashedLine(from, to, st, unbroken) }

// dashes is a pattern that repeats every 16 pixels along a line. Each bit that is set is a pixel that is painted.
type dashes uint16

const unbroken dashes = 0xffff

func (s *Scene) dashedLine(from, to geom.Vec, st stroke, pattern dashes) {
	a, b, ok := s.stage.Segment(from, to)
	if !ok {
		return
	}
	// It is walked along whichever of the screen's axes it spans more of.
	steep := geom.Abs(b.Y-a.Y) > geom.Abs(b.X-a.X)
	limit := render.Width
	if steep {
		a.X, a.Y, b.X, b.Y, limit = a.Y, a.X, b.Y, b.X, s.view.Rows
	}
	if a.X > b.X {
		a, b = b, a
	}
	for along := max(geom.Floor(a.X), 0); along <= min(geom.Floor(b.X), limit-1); along++ {
		if pattern>>(along&15)&1 == 0 {
			continue
		}
		t := geom.Sat((float32(along) + .5 - a.X) / (b.X - a.X + 1e-3))
		middle, scale := geom.Mix(a.Y, b.Y, t), geom.Mix(a.Scale, b.Scale, t)
		depth, half := s.stage.Camera.Focal/scale-st.bias, geom.Clamp(st.radius*scale, .5, 2)
		reach := half*2 + 1
		for across := geom.Floor(middle - reach); across <= geom.Floor(middle+reach); across++ {
			x, y := along, across
			if steep {
				x, y = y, x
			}
			if !s.stage.Shows(x, y, depth) {
				continue
			}
			switch off, pixel := geom.Abs(float32(across)+.5-middle), &s.frame.Pix[y][x]; {
			case off < half*.55:
				*pixel = st.core
			case off <= half:
				*pixel = st.edge
			default:
				*pixel = st.glow.Apply(*pixel, st.strength*(1-(off-half)/(reach-half)), x, y)
			}
		}
	}
}

// fading returns the stroke of a beam, which narrows and dims with age.
func (s *Scene) fading(p *sprite) stroke {
	left := 1 - p.age*p.age
	core := whiteOf(p.ramp).Ramp().At(.7 + .3*left)
	return stroke{p.radius * left, p.bias, core, p.ramp.At(.5 + .28*left), s.inks.glow(p.ramp), .7 * left}
}

func (s *Scene) beam(p *sprite) { s.line(p.to, p.at, s.fading(p)) }

func (s *Scene) tracer(p *sprite) {
	middle := p.at.Mix(p.to, .45)
	s.line(middle, p.to, stroke{p.radius * .6, 0, render.Fire.At(.55), render.Fire.At(.4), s.inks.fire, .2})
	s.line(p.at, middle, stroke{p.radius, 0, render.Fire.At(1), render.Fire.At(.75), s.inks.fire, .5})
}

// across returns two directions square to a line and to each other.
func across(line geom.Vec) (side, up geom.Vec) {
	side = line.Cross(geom.Vec{Z: 1}).Unit()
	return side, side.Cross(line).Unit()
}

// helix is a particle beam: a thick core in a spiral that unwinds as it fades.
func (s *Scene) helix(p *sprite) {
	const links, turn = 180, .7 // the most pieces of the spiral, and the radians that each goes round
	s.beam(p)
	line := p.at.Sub(p.to)
	side, up := across(line)
	count, ink := min(int(line.Len()/170), links), p.ramp.At(.95-p.age*.4)
	var last render.Spot
	for i := range count {
		angle, axis := float32(i)*turn-p.age*5, p.to.Add(line.Mul(float32(i)/float32(count)))
		radius := s.narrowed(axis, p.radius*(2+p.age*2.4), .035*(1+p.age))
		spot, ok := s.stage.Project(axis.Add(side.Mul(geom.Cos(angle) * radius)).Add(up.Mul(geom.Sin(angle) * radius)))
		if ok && last.Depth > 0 && noise.Hash(i/3, 0, 0) > p.age*p.age {
			s.thread(last, spot, ink)
		}
		last = spot
	}
}

// thread joins two close spots with a plain line one pixel wide.
func (s *Scene) thread(a, b render.Spot, ink render.Ink) {
	const longest = 60 // pixels
	if steps := geom.Hypot(b.X-a.X, b.Y-a.Y); steps < longest {
		for i := range int(steps) + 1 {
			t := float32(i) / (steps + 1e-3)
			s.dot(geom.Mix(a.X, b.X, t), geom.Mix(a.Y, b.Y, t), b.Depth, ink)
		}
	}
}

// narrowed holds a width to a share of a point's distance, so that what passes the cockpit does not fill the view.
func (s *Scene) narrowed(at geom.Vec, width, share float32) float32 {
	return geom.Clamp(width, 0, at.Sub(s.view.Camera.Eye).Len()*share)
}

// arc is an ELF's lash: two strands of lightning, pinned at both ends.
func (s *Scene) arc(p *sprite) {
	const links = 14
	line := p.at.Sub(p.to)
	side, up := across(line)
	for strand, st := range [...]stroke{
		{p.radius * .2, p.bias, p.ramp.At(.8), p.ramp.At(.65), s.inks.glow(p.ramp), .2},
		{p.radius * .7, p.bias, whiteOf(p.ramp), p.ramp.At(.75), s.inks.glow(p.ramp), .5},
	} {
		last := p.to
		for i := 1; i <= links; i++ {
			t := float32(i) / links
			next := p.to.Add(line.Mul(t))
			kink := scatter(p.seed+strand*97, i).Mul(s.narrowed(next, geom.Sqrt(t*(1-t))*800, .04))
			next = next.Add(side.Mul(kink.X)).Add(up.Mul(kink.Y))
			s.line(last, next, st)
			last = next
		}
	}
}
