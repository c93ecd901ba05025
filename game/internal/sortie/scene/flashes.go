package scene

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// longestFlash is the time after which no event shows.
const longestFlash seconds = 1.1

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
		at, inside := rig.Vec(e.At), e.Actor != combat.Nobody && e.Actor == s.view.Inside
		switch {
		case e.Kind == combat.Fired:
			s.addShot(e, age)
		case inside: // the cockpit shows these in its own way
		case e.Bulwark:
			s.addBulwarkHit(e, age)
		case e.Kind == combat.ShieldHeld, e.Kind == combat.ShieldFailed:
			s.addShieldHit(e, age)
		case e.Kind == combat.ArmourHit, e.Kind == combat.KnockedOff, e.Kind == combat.Rammed:
			s.addArmourHit(at, float32(e.Amount), age, e.seed)
		case e.Kind == combat.Penetrated:
			s.addPenetration(at, float32(e.Amount), age, e.seed)
		case e.Kind == combat.GroundHit:
			s.addDust(at, 500+geom.Clamp(float32(e.Weapon.Payload.Armour)/3, 0, 600), 1.6, 3, age/1.1, e.seed)
			s.addArmourHit(at, 0, age, e.seed)
		case e.Kind == combat.Footfall:
			s.addDust(at, 260+float32(s.machines[e.Actor-1].Chassis.Weight)/6, .3, 2, age/.9, e.seed)
		}
	}
}

// rippleTime is how long a shield's honeycomb shows.
const rippleTime seconds = .42

func (s *Scene) addShieldHit(e *flash, age seconds) {
	m, at, t := &s.machines[e.Actor-1], rig.Vec(e.At), age/rippleTime
	if t < .35 {
		s.add(sprite{kind: starSprite, at: at, radius: 340 * (1 - t*2), strength: .8, ramp: render.Cyan, seed: e.seed, bias: 620})
	}
	if t >= 1 || !e.ripples {
		return
	}
	strength := float32(1.15)
	if s.view.Calm {
		strength = .6
	}
	s.add(sprite{kind: shieldSprite, at: at, to: s.centre(m), radius: float32(m.Chassis.Shield.Radius), age: t, strength: strength, bias: 600})
	s.glint(at, 3000, .6*(1-t*2), s.inks.cold)
}

func (s *Scene) addArmourHit(at geom.Vec, amount float32, age seconds, seed int) {
	size, t := .6+geom.Sat(amount/900)*.6, age/.4
	if t >= 1 {
		return
	}
	s.add(sprite{kind: sparksSprite, at: at, radius: 1300 * size, age: t, strength: 13 * size, ramp: render.Yellow, seed: seed, bias: 900})
	if t < .35 {
		s.add(sprite{kind: starSprite, at: at, radius: 480 * size * (1 - t*2), strength: 1, ramp: render.Yellow, seed: seed, bias: 900})
		s.glint(at, 2200, .9*(1-t/.35), s.inks.warm)
	}
}

func (s *Scene) addPenetration(at geom.Vec, amount float32, age seconds, seed int) {
	size, t := .75+geom.Sat(amount/900)*.5, age/.7
	if t >= 1 {
		return
	}
	s.add(sprite{
		kind: fireballSprite, at: at.Add(geom.Vec{Z: 600 * t}), radius: (420 + 520*geom.Sqrt(t)) * size,
		age: .15 + .85*t, strength: s.hottest(s.smallShare(at, 500*size)), seed: seed, bias: 900,
	})
	s.add(sprite{kind: sparksSprite, at: at, radius: 1900 * size, age: t, strength: 12, ramp: render.Red, seed: seed, bias: 900})
	s.glint(at, 3200, 1.1*(1-t*2), s.inks.warm)
}

// hottest returns the highest level of the fire ramp that a fireball with an allowance may reach. White heat is a flash.
func (s *Scene) hottest(allowance float32) float32 {
	if s.view.Calm || allowance < 1 {
		return .56
	}
	return 1
}

// addDust throws puffs out from a point of the ground; lift is how far they rise against how far they spread.
// t runs from 0 to 1 over their life.
func (s *Scene) addDust(at geom.Vec, radius, lift float32, count int, t float32, seed int) {
	if t < 0 || t >= 1 {
		return
	}
	spread, kind := radius*geom.Sqrt(t), dustSprite
	if s.battle.Ground.Land.Wet(rig.Fixed(at)) {
		kind = vapourSprite // spray
	}
	for i := range count {
		out := scatter(seed, i)
		out.Z = lift * float32(i+1) / float32(count) * 1.4
		puff := at.Add(out.Mul(spread))
		puff.Z = max(puff.Z, s.floor(puff))
		s.add(sprite{kind: kind, at: puff, radius: radius*.3 + spread*.55, strength: .85 * (1 - t), seed: seed + i, bias: radius * .5})
	}
}

func (s *Scene) addTrails() {
	const life, count = 1.3, 4
	for i := range s.traces.trails.items {
		trail := &s.traces.trails.items[i]
		if trail.from == trail.to || s.now-trail.born > life+updateTime {
			continue
		}
		for j := range count {
			along := float32(j) / count
			if t := (s.now - trail.born - along*updateTime) / life; t > 0 && t < 1 {
				at := trail.from.Mix(trail.to, along).Add(scatter(i, j).Mul(260 * t))
				s.add(sprite{kind: vapourSprite, at: at, radius: 120 + 380*geom.Sqrt(t), strength: .75 * (1 - t) * (1 - t*.5), seed: i + j*3})
			}
		}
	}
}

// addShot shows a weapon firing. Its near end follows the muzzle, which has moved on since.
func (s *Scene) addShot(e *flash, age seconds) {
	m := &s.machines[e.Actor-1]
	mount := m.BoneAt(e.Slot.Bone(), s.view.Blend)
	muzzle, end := rig.Vec(mount.Point(fixed.Vec{Y: e.Weapon.Muzzle})), rig.Vec(e.At)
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
	if s.view.Calm {
		shot.seed = e.seed // or lightning would strobe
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
	shot.age = age / life
	if shot.age >= 1 {
		return
	}
	if e.Weapon.Family.IsBeam() {
		s.add(shot)
	}
	if m.ID == s.view.Inside {
		// The muzzles are beside the camera, so their light is thrown ahead to where it can be seen.
		_, ahead := s.view.Camera.Axes()
		if s.Night {
			s.flash(age, muzzle.Add(ahead.Mul(7000)), 8500, .3*(1-shot.age), lamp)
		}
		return
	}
	s.add(sprite{kind: starSprite, at: muzzle, radius: 520 * (1 - shot.age*.7), strength: 1, ramp: shot.ramp, seed: e.seed, bias: 400})
	s.glint(muzzle, 3800, .9*(1-shot.age), lamp)
}
