package scene

import (
	"scrapsiege/combat"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// bulwarkTop is how far up its sphere a bulwark reaches, in radians of latitude. It reaches as far down, or to the ground.
const bulwarkTop = .8

func (s *Scene) addBulwark(m *machine) {
	centre, radius := s.centre(m), float32(m.Chassis.Shield.Radius)
	if s.stage.Sees(centre, radius) {
		charge := float32(m.BulwarkCharge()) / float32(m.Chassis.Bulwark.Capacity)
		s.add(sprite{kind: bulwarkSprite, at: centre, radius: radius, strength: .15 + .85*charge, seed: int(m.ID), bias: radius})
	}
}

// addBulwarkHit flares the wall round the place where it stopped a shot. The patch is never a large flash.
func (s *Scene) addBulwarkHit(e *flash, age seconds) {
	at, t := rig.Vec(e.At), age/rippleTime
	if t >= .35 {
		return
	}
	ramp, light := render.Yellow, s.inks.warm
	if a := s.battle.Actor(e.Actor); a != nil && a.Side == combat.Company {
		ramp, light = render.Cyan, s.inks.cold
	}
	s.add(sprite{kind: starSprite, at: at, radius: 420 * (1 - t*2), strength: .8, ramp: ramp, seed: e.seed, bias: 620})
	s.glint(at, 3000, .6*(1-t*2), light)
}

// bulwarkFlare returns where an actor's bulwark was last struck, and how brightly that shows, from 0 to 1.
func (s *Scene) bulwarkFlare(id combat.ActorID) (at geom.Vec, strength float32) {
	for i := range s.traces.flashes.items {
		e := &s.traces.flashes.items[i]
		if left := 1 - (s.now-e.born)/rippleTime; e.Bulwark && e.ripples && e.Actor == id && left <= 1 && left > strength {
			at, strength = rig.Vec(e.At), left
		}
	}
	if s.view.Calm {
		strength /= 2
	}
	return at, strength
}

// wall is a bulwark as it stands in one picture.
type wall struct {
	centre       geom.Vec
	radius       float32
	heading, arc float32 // radians
	strength     float32
	struck       geom.Vec
	flare        float32
	colours      field
}

// bulwark paints the wall over its arc of the shield's sphere. The sprite's seed is its actor.
func (s *Scene) bulwark(p *sprite) {
	m := &s.machines[p.seed-1]
	w := wall{
		centre: p.at, radius: p.radius, strength: p.strength * geom.Sqrt(s.clearness(p)),
		heading: rig.Radians(fixed.Mix(m.Prior.Heading, m.Pose.Heading, s.view.Blend)), arc: rig.Radians(m.Chassis.Bulwark.Arc),
	}
	w.colours = s.inks.fieldOf(m.Side)
	w.struck, w.flare = s.bulwarkFlare(m.ID)
	s.fillWall(&w)
	s.frameWall(&w)
}

// point returns a place on the wall, from -1 to 1 across it and up it.
func (w *wall) point(across, up float32) geom.Vec {
	out := geom.Toward(w.heading + across*w.arc).Mul(geom.Cos(up * bulwarkTop))
	out.Z = geom.Sin(up * bulwarkTop)
	return w.centre.Add(out.Mul(w.radius))
}

// frameWall draws the wall's rim, since where it ends is what a pilot needs to know.
func (s *Scene) frameWall(w *wall) {
	const links = 8
	level := .3 + .32*w.strength + .35*w.flare
	st := stroke{30 * w.strength, 0, w.colours.wall.At(level), w.colours.wall.At(level - .15), w.colours.tint, .45 * w.strength}
	for i := range links {
		from, to := float32(i)*2/links-1, float32(i+1)*2/links-1
		for _, side := range [...]float32{-1, 1} {
			s.line(w.point(side, from), w.point(side, to), st)
			s.dashedLine(w.point(from, side), w.point(to, side), st, 0x5555)
		}
	}
}

// fillWall tints every other row, which leaves the machine in view and halves the cost.
func (s *Scene) fillWall(w *wall) {
	c := &s.view.Camera
	right, ahead := c.Axes()
	// It works in the camera's space, in radii of the sphere.
	local := func(v geom.Vec) geom.Vec { return geom.Vec{X: v.Dot(right), Y: v.Dot(ahead), Z: v.Z} }
	centre, facing := local(w.centre.Sub(c.Eye)).Mul(1/w.radius), local(geom.Toward(w.heading))
	struck := local(w.struck.Sub(w.centre)).Unit()
	patch := min(.6, largeFlash*centre.Add(struck).Len()/c.Focal) // the radius of the flare
	outside, cosArc, top := centre.Dot(centre)-1, geom.Cos(w.arc), geom.Sin(bulwarkTop)
	for y := range s.view.Rows {
		if y&1 != 0 && w.flare == 0 {
			continue
		}
		row, rise := &s.frame.Pix[y], (c.Horizon-float32(y)-.5)*render.Aspect/c.Focal
		first, last := c.Chord(centre.Mul(w.radius), w.radius, rise)
		for x := first; x < last; x++ {
			ray := geom.Vec{X: (float32(x) + .5 - c.CentreX) / c.Focal, Y: 1, Z: rise}
			length, toward := ray.Dot(ray), ray.Dot(centre)
			half := geom.Sqrt(max(toward*toward-length*outside, 0))
			for _, depth := range [...]float32{(toward - half) / length, (toward + half) / length} {
				at := ray.Mul(depth).Sub(centre)
				front := at.Dot(facing)
				if half == 0 || depth <= 0 || front <= 0 || geom.Abs(at.Z) > top || front*front < cosArc*cosArc*(1-at.Z*at.Z) {
					continue
				}
				amount := w.strength * w.colours.density * float32(1-y&1)
				if w.flare > 0 {
					amount += w.flare * 1.3 * geom.Sat(1-at.Sub(struck).Len()/patch)
				}
				if s.stage.Shows(x, y, depth*w.radius) {
					row[x] = w.colours.tint.Apply(row[x], amount, x, y)
				}
				break
			}
		}
	}
}
