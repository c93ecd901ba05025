package scene

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/figure"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// longestFlash is the time after which no event shows.
const longestFlash seconds = 2

// addFlashes shows recent events. A shield hit is a blue lattice, an armour hit
// white sparks, and a penetration a gout of fire, so that each reads at a glance.
func (s *Scene) addFlashes() {
	s.addTrails()
	for i := range s.traces.flashes.items {
		e := &s.traces.flashes.items[i]
		age := s.now - e.born
		if age < 0 || age > longestFlash || e.seed == 0 {
			continue
		}
		at, inside := figure.Vec(e.At), e.Actor != combat.Nobody && e.Actor == s.view.Inside
		switch {
		case e.Kind == combat.Fired:
			s.addShot(e, age)
		case inside: // the cockpit shows these in its own way
		case e.Kind == combat.ShieldHeld, e.Kind == combat.ShieldFailed && e.Drained > 30:
			s.addShieldHit(e, age/.42)
		case e.Kind == combat.ArmourHit, e.Kind == combat.KnockedOff, e.Kind == combat.Rammed:
			s.addArmourHit(at, float32(e.Amount), age/.4, e.seed)
		case e.Kind == combat.Penetrated:
			s.addPenetration(at, float32(e.Amount), age/.7, e.seed)
		case e.Kind == combat.Killed:
			m := &s.machines[e.Actor-1]
			s.addKill(s.place(m, herc.FrontCockpit), float32(m.Chassis.Shield.Radius), age, e.seed)
		case e.Kind == combat.GroundHit:
			s.addDust(at, 500+geom.Clamp(float32(e.Weapon.Payload.Armour)/3, 0, 600), 1.6, 3, age/1.1, e.seed)
			s.addArmourHit(at, 0, age/.25, e.seed)
		case e.Kind == combat.Footfall:
			s.addDust(at, 260+float32(s.machines[e.Actor-1].Chassis.Weight)/6, .3, 2, age/.9, e.seed)
		case e.Kind == combat.Crashed:
			s.addDust(at, float32(s.machines[e.Actor-1].Chassis.Radius)*1.5, .25, 9, age/longestFlash, e.seed)
		}
	}
}

// In each of these, t runs from 0 to 1 over the effect's life.

func (s *Scene) addShieldHit(e *flash, t float32) {
	if t < 1 {
		m, at := &s.machines[e.Actor-1], figure.Vec(e.At)
		s.add(sprite{kind: shieldSprite, at: at, to: s.centre(m), radius: float32(m.Chassis.Shield.Radius), age: t, bias: 600})
		s.flash(at, 3600, .7*(1-t*2), s.inks.cold)
	}
}

func (s *Scene) addArmourHit(at geom.Vec, amount, t float32, seed int) {
	if t >= 1 {
		return
	}
	size := .6 + geom.Sat(amount/900)*.6
	s.add(sprite{kind: sparksSprite, at: at, radius: 1300 * size, age: t, strength: 13 * size, ramp: render.Yellow, seed: seed, bias: 900})
	if t < .35 {
		s.add(sprite{kind: starSprite, at: at, radius: 480 * size * (1 - t*2), strength: 1, ramp: render.Yellow, seed: seed, bias: 900})
		s.flash(at, 2200, .9*(1-t/.35), s.inks.warm)
	}
}

func (s *Scene) addPenetration(at geom.Vec, amount, t float32, seed int) {
	if t >= 1 {
		return
	}
	size := .75 + geom.Sat(amount/900)*.5
	s.add(sprite{kind: fireballSprite, at: at.Add(geom.Vec{Z: 600 * t}), radius: (300 + 420*geom.Sqrt(t)) * size, age: .15 + .85*t, seed: seed, bias: 900})
	s.add(sprite{kind: sparksSprite, at: at, radius: 1900 * size, age: t, strength: 12, ramp: render.Red, seed: seed, bias: 900})
	s.flash(at, 3200, 1.1*(1-t*2), s.inks.warm)
}

// addKill is a string of blasts through the hull.
func (s *Scene) addKill(at geom.Vec, size float32, age seconds, seed int) {
	const blasts, interval, life = 3, .3, 1.2
	for i := range blasts {
		if t := (age - float32(i)*interval) / life; t >= 0 && t < 1 {
			s.addFireball(at.Add(scatter(seed, i).Mul(size*.3)), size*(.55-.1*float32(i)), t, seed+i)
		}
	}
}

// addDust throws puffs out from a point of the ground; lift is how far they rise against how far they spread.
func (s *Scene) addDust(at geom.Vec, radius, lift float32, puffs int, t float32, seed int) {
	if t >= 1 {
		return
	}
	spread := radius * geom.Sqrt(t)
	for i := range puffs {
		out := scatter(seed, i)
		out.Z = lift * float32(i+1) / float32(puffs) * 1.4
		s.add(sprite{kind: dustSprite, at: at.Add(out.Mul(spread)), radius: radius*.3 + spread*.55, strength: .85 * (1 - t), seed: seed + i, bias: radius * .5})
	}
}

func (s *Scene) addTrails() {
	const life, puffs = 1.3, 4
	for i := range s.traces.trails.items {
		trail := &s.traces.trails.items[i]
		if trail.from == trail.to || s.now-trail.born > life+updateTime {
			continue
		}
		for j := range puffs {
			along := float32(j) / puffs
			if t := (s.now - trail.born - along*updateTime) / life; t > 0 && t < 1 {
				at := trail.from.Mix(trail.to, along).Add(scatter(i, j).Mul(260 * t))
				s.add(sprite{kind: vapourSprite, at: at, radius: 170 + 400*geom.Sqrt(t), strength: .8 * (1 - t), seed: i + j*5})
			}
		}
	}
}

// addShot shows a weapon firing. Its near end follows the muzzle, which has moved on since.
func (s *Scene) addShot(e *flash, age seconds) {
	m := &s.machines[e.Actor-1]
	mount := m.BoneAt(e.Slot.Bone(), s.view.Blend)
	muzzle, end := figure.Vec(mount.Point(fixed.Vec{Y: e.Weapon.Muzzle})), figure.Vec(e.At)
	if m.ID == s.view.Inside {
		// A beam from a gun at eye level would be a bar across the whole view, and hide what it hits.
		const below = 650
		muzzle.Z = min(muzzle.Z, s.view.Camera.Eye.Z-below-geom.Abs(float32(m.Chassis.Mounts[e.Slot].At.X))/3)
	}
	shot := sprite{kind: beamSprite, at: end, to: muzzle, ramp: render.Cyan, seed: e.seed + int(s.now*30), bias: 500}
	life, lamp := seconds(.12), s.inks.cold
	if m.Side == combat.Tally {
		shot.ramp, lamp = render.Red, s.inks.warm
	}
	switch e.Weapon.Family {
	case herc.Laser:
		life, shot.radius = .22, 18+float32(e.Weapon.Payload.Armour)/32
	case herc.Particle:
		life, shot.radius, shot.kind = .45, 70+float32(e.Weapon.Payload.Armour)/40, helixSprite
	case herc.ELF:
		life, shot.radius, shot.kind = updateTime, 34, arcSprite
	case herc.EMP:
		shot.ramp, lamp = render.Cyan, s.inks.cold
	default:
		shot.ramp, lamp = render.Fire, s.inks.warm
	}
	if shot.age = age / life; shot.age >= 1 {
		return
	}
	if e.Weapon.Family.IsBeam() {
		s.add(shot)
	}
	if m.ID == s.view.Inside {
		// The muzzles are beside the camera, so their light is thrown ahead to where it can be seen.
		_, ahead := s.view.Camera.Axes()
		if s.Night {
			s.flash(muzzle.Add(ahead.Mul(7000)), 8500, .45*(1-shot.age), lamp)
		}
		return
	}
	s.add(sprite{kind: starSprite, at: muzzle, radius: 520 * (1 - shot.age*.7), strength: 1, ramp: shot.ramp, seed: e.seed, bias: 400})
	s.flash(muzzle, 3800, .9*(1-shot.age), lamp)
}
