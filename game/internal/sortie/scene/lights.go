package scene

import (
	"math"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// halo blends a disc that fades to its rim.
func (s *Scene) halo(cx, cy, radius, depth float32, blend *render.Blend, strength float32) {
	const visible = .8 // of the radius squared; beyond it the halo is too faint to show
	radius = geom.Clamp(radius, 1, largestSprite)
	box, per := s.around(cx, cy, radius), 1/radius
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy, row, line := (float32(y)+.5-cy)*render.Aspect*per, &s.frame.Pix[y], s.stage.Scanline(y, depth)
		left, right := columnsWithin(cx, geom.Sqrt(geom.Sat(visible-dy*dy))*radius)
		for x := left; x < right; x++ {
			if dx := (float32(x) + .5 - cx) * per; line.Shows(x) {
				near := 1 - dx*dx - dy*dy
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
	s.disc(p.spot.X, p.spot.Y, radius*.36, depth, whiteOf(p.ramp))
}

// whiteOf returns the white-hot heart of a light drawn in a ramp.
func whiteOf(r render.Ramp) render.Ink {
	if r == render.Cyan {
		return render.Cyan.At(1)
	}
	return render.Fire.At(1)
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

// shield lights the honeycomb of a shield's sphere, in a ring that runs out from the hit and leaves the machine in view.
func (s *Scene) shield(p *sprite) {
	middle, ok := s.stage.Project(p.to)
	if !ok {
		return
	}
	radius := geom.Clamp(p.radius*middle.Scale, 3, 110)
	ring, fade, per, depth := (.14+.52*geom.Sqrt(p.age))*radius, p.strength*(1-p.age), 1/radius, p.depth()
	cells, hollow := geom.Clamp(radius/8, 2, 6.5), p.age*.8
	box, perRing := s.around(p.spot.X, p.spot.Y, ring), 1/ring
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy, v := (float32(y)+.5-p.spot.Y)*render.Aspect*perRing, (float32(y)+.5-middle.Y)*render.Aspect*per
		row, line := &s.frame.Pix[y], s.stage.Scanline(y, depth)
		left, right := columnsWithin(p.spot.X, geom.Sqrt(geom.Sat(1-dy*dy))*ring)
		for x := left; x < right; x++ {
			dx, u := (float32(x)+.5-p.spot.X)*perRing, (float32(x)+.5-middle.X)*per
			out, off := dx*dx+dy*dy, u*u+v*v
			if out <= hollow || off > 1.1 || !line.Shows(x) {
				continue
			}
			bulge := cells * (1 + off*.3) // cells crowd toward the sphere's edge
			amount := fade * geom.Sat((out-hollow)*4) * geom.Sat((1-out)*5)
			if noise.Honeycomb(u*bulge, v*bulge) < .5*bulge*per {
				row[x] = s.inks.lattice.Apply(row[x], amount*1.5, x, y)
			} else {
				row[x] = s.inks.cold.Apply(row[x], amount*.25, x, y)
			}
		}
	}
}
