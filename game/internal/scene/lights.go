package scene

import (
	"math"

	"scrapsiege/internal/geom"
	"scrapsiege/internal/noise"
	"scrapsiege/render"
)

// halo blends a disc that fades to its rim.
func (s *Scene) halo(cx, cy, radius, depth float32, blend *render.Blend, strength float32) {
	radius = geom.Clamp(radius, 1, thinnedAt)
	box, per := s.around(cx, cy, radius), 1/radius
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy, row := (float32(y)+.5-cy)*render.Aspect*per, &s.frame.Pix[y]
		for x := box.Min.X; x < box.Max.X; x++ {
			dx := (float32(x) + .5 - cx) * per
			if near := 1 - dx*dx - dy*dy; near > .2 && s.stage.Shows(x, y, depth) {
				row[x] = blend.Apply(row[x], strength*near*near*near, x, y)
			}
		}
	}
}

// glare is a lamp's halo. It is in the eye and not in the air, so it shows whole or not at all.
func (s *Scene) glare(p *sprite) {
	const housing = 160 // depth of the lamp's own mesh
	if s.stage.Shows(geom.Floor(p.spot.X), geom.Floor(p.spot.Y), p.spot.Depth-housing) {
		s.halo(p.spot.X, p.spot.Y, geom.Clamp(p.pixels(), 2, 14), 0, s.inks.glow(p.ramp), p.strength*geom.Sqrt(s.clearness(p)))
	}
}

// star is a muzzle flash, or the instant of a hit.
func (s *Scene) star(p *sprite) {
	radius, depth := geom.Clamp(p.pixels(), 1.5, 13), p.depth()
	s.halo(p.spot.X, p.spot.Y, radius*1.9, depth, s.inks.glow(p.ramp), p.strength)
	const points = 6
	for i := range points {
		angle := (float32(i) + noise.Hash(p.seed, i, 0)*.7) * 2 * math.Pi / points
		length := radius * (.55 + .75*noise.Hash(p.seed, i, 1))
		dx, dy := geom.Cos(angle), geom.Sin(angle)/render.Aspect
		for r := float32(0); r < length; r += .7 {
			s.dot(p.spot.X+dx*r, p.spot.Y+dy*r, depth, p.ramp.At(1.15-.45*r/length))
		}
	}
	s.disc(p.spot.X, p.spot.Y, radius*.36, depth, render.Fire.At(1))
}

func (s *Scene) disc(cx, cy, radius, depth float32, ink render.Ink) {
	box := s.around(cx, cy, radius)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if geom.Hypot(float32(x)+.5-cx, (float32(y)+.5-cy)*render.Aspect) < radius+.2 && s.stage.Shows(x, y, depth) {
				s.frame.Pix[y][x] = ink
			}
		}
	}
}

// orb is an EMP bolt: a ball with lightning crawling off it.
func (s *Scene) orb(p *sprite) {
	radius, depth := geom.Clamp(p.pixels(), 2, 16), p.depth()
	s.halo(p.spot.X, p.spot.Y, radius*2.6, depth, s.inks.ice, 1)
	s.disc(p.spot.X, p.spot.Y, radius*.8, depth, render.Cyan.At(.66))
	s.disc(p.spot.X, p.spot.Y, radius*.5, depth, render.Cyan.At(1))
	for i := range 5 {
		angle := noise.Hash(p.seed, i, 0) * 2 * math.Pi
		for r := radius * .5; r < radius*1.9; r += .7 {
			angle += (noise.Hash(p.seed, i, int(r)) - .5) * 1.6 / r
			s.dot(p.spot.X+geom.Cos(angle)*r, p.spot.Y+geom.Sin(angle)*r/render.Aspect, depth, render.Cyan.At(.9))
		}
	}
}

// sparks fly out from a point and fall, cooling as they go.
func (s *Scene) sparks(p *sprite) {
	reach, depth := geom.Clamp(p.pixels(), 3, 70), p.depth()
	head := 1 - (1-p.age)*(1-p.age)
	for i := range int(p.strength * geom.Clamp(reach/16, .4, 1.3)) {
		angle, speed := noise.Hash(p.seed, i, 4)*2*math.Pi, reach*(.3+.8*noise.Hash(p.seed, i, 5))
		if p.age > .5+.5*noise.Hash(p.seed, i, 6) {
			continue
		}
		dx, dy := geom.Cos(angle)*speed, (geom.Sin(angle)*.65-.3)*speed
		const streak = .16
		for t := geom.Sat(head - streak); t <= head; t += .8 / speed {
			ink := p.ramp.At(1.1 - p.age*.4 - (head-t)*1.6)
			s.dot(p.spot.X+dx*t, p.spot.Y+dy*t+t*t*t*reach*.35, depth, ink)
		}
	}
}

// shield lights the honeycomb of a shield's sphere, in a ring that runs out from the hit.
func (s *Scene) shield(p *sprite) {
	middle, ok := s.stage.Project(p.to)
	if !ok {
		return
	}
	radius := geom.Clamp(p.radius*middle.Scale, 3, 90)
	ring, fade, per, depth := .12+.6*geom.Sqrt(p.age), 1-p.age, 1/radius, p.depth()
	cells := geom.Clamp(radius/7, 2, 6.5)
	box := s.around(p.spot.X, p.spot.Y, radius*ring)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		fromHitY, v := (float32(y)+.5-p.spot.Y)*render.Aspect*per, (float32(y)+.5-middle.Y)*render.Aspect*per
		for x := box.Min.X; x < box.Max.X; x++ {
			u := (float32(x) + .5 - middle.X) * per
			out, off := geom.Hypot((float32(x)+.5-p.spot.X)*per, fromHitY)/ring, u*u+v*v
			if out >= 1 || off > 1.1 || !s.stage.Shows(x, y, depth) {
				continue
			}
			bulge := cells * (1 + off*.3) // cells crowd toward the sphere's edge
			amount := fade * (.1 + .3*out*out)
			if hexEdge(u*bulge, v*bulge) < .55*bulge*per {
				amount = fade * (.45 + .8*out)
			}
			s.frame.Pix[y][x] = s.inks.ice.Apply(s.frame.Pix[y][x], amount*geom.Sat((1-out)*6), x, y)
		}
	}
	if p.age < .35 {
		s.star(&sprite{spot: p.spot, radius: 420 * (1 - p.age*2), strength: 1, ramp: render.Cyan, bias: p.bias})
	}
}

// hexEdge returns the distance to the nearest line of a honeycomb whose cells are 1 across.
func hexEdge(u, v float32) float32 {
	const rise = 1.7320508
	fromMiddle := func(u, v float32) float32 {
		x, y := geom.Abs(geom.Frac(u)-.5), geom.Abs(geom.Frac(v)-.5)*rise
		return max(x, x/2+y*rise/2)
	}
	return .5 - min(fromMiddle(u, v/rise), fromMiddle(u+.5, v/rise+.5))
}
