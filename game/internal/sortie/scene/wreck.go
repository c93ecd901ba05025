package scene

import (
	"scrapsiege/herc"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// addDownfall adds the blasts that run through a dying hull, and the dust of its fall.
func (s *Scene) addDownfall(m *machine) {
	const life seconds = 1.2 // of a blast
	const largestHull = 7000 // a bigger one has more blasts, not bigger ones
	size, foot, seed := float32(m.Chassis.Shield.Radius), rig.Vec(m.Position), int(m.ID)*53
	if m.killed > 0 {
		blasts, spread, outward := 3, float32(.3), float32(.2)
		if m.Chassis.Kind == herc.Structure {
			blasts, spread, outward = 4+int(size/2500), .45, .8
		}
		for i := range blasts {
			age := s.now - m.killed - float32(i)*(flashGap+.01)
			if age >= 0 && age < life {
				at := s.place(m, herc.FrontCockpit).Add(scatter(seed, i).Mul(size * spread))
				at.Z = geom.Clamp(at.Z, s.floor(at)+size*.3, 1e9)
				at = at.Add(s.view.Camera.Eye.Sub(at).Unit().Mul(size * outward)) // out from behind the walls and the dust
				s.addFireball(at, geom.Clamp(size, 0, largestHull)*(.55-.1*float32(i%3)), age, life, seed+i)
			}
		}
	}
	if m.Chassis.Kind == herc.Structure {
		s.addDustCloud(m)
		return
	}
	if age := s.now - m.crashed; m.crashed > 0 {
		foot.Z = s.floor(foot)
		s.addDust(foot, float32(m.Chassis.Radius)*1.5, .25, 9, age/2, seed)
		if m.Chassis.Kind != herc.Walker { // its wreck is another shape, and the change needs cover
			s.addFireball(foot.Add(geom.Vec{Z: 400}), size*.8, age+.1, life, seed)
		}
	}
}

// addDustCloud rolls a wall of dust out from a structure as it sinks. It is thickest when the wreck takes the structure's place.
func (s *Scene) addDustCloud(m *machine) {
	const count = 14
	const lasting seconds = 5
	age, left := s.now-m.killed, float32(1)
	if m.Grounded() {
		left = geom.Smooth(lasting, .4, s.now-m.crashed)
	}
	if m.killed == 0 || age <= 0 || left == 0 {
		return
	}
	const growth = 3400 // game units a second
	size, seed := float32(m.Chassis.Radius), int(m.ID)
	grown := geom.Sat(age * growth / geom.Clamp(size, growth, 1e9))
	for i := range count {
		angle, tier := float32(i)*geom.Radians(137.5), float32(i%2)
		out := size * (.55 + .4*grown + .04*age) * (1 - .45*tier)
		at := geom.Vec{X: geom.Cos(angle) * out, Y: geom.Sin(angle) * out, Z: size * grown * (.2 + .5*tier + .05*age*(1+tier))}
		s.add(sprite{
			kind: dustSprite, at: rig.Vec(m.Position).Add(at), bias: size * .4, seed: seed + i,
			radius: size * geom.Sqrt(grown) * (.5 + .2*noise.Hash(seed, i, 0) + .02*age), strength: geom.Sat(grown*1.5) * left,
		})
	}
}

// settleWreck raises a structure's wreck out of the ground, behind its dust, so that it does not appear in one frame.
func (s *Scene) settleWreck(m *machine) {
	const settling seconds = .5
	if m.Chassis.Kind == herc.Structure && m.crashed > 0 {
		sunk := float32(m.Chassis.Shield.Height) * geom.Smooth(settling, 0, s.now-m.crashed)
		for bone := range m.bones {
			m.bones[bone].Origin.Z -= sunk
		}
	}
}

// addWreckFire tells the two ends apart from afar: a dead machine burns, and a crippled one only smoulders.
func (s *Scene) addWreckFire(m *machine) {
	const kindling, burning, dying seconds = 1, 50, 90
	size := geom.Clamp(float32(m.Chassis.Radius)/1400, .7, 4)
	at, seed, age := s.place(m, herc.FrontCockpit).Mix(s.foot(m), .5), int(m.ID), s.now-m.crashed
	at.Z = geom.Clamp(at.Z, s.floor(at)+500, s.floor(at)+1500)
	if !m.Dead {
		s.addPlume(at, plume{puffs: 7, height: 5500, radius: 650, period: 5, density: .4 * geom.Sat(age/kindling)}, seed)
		return
	}
	blaze := geom.Sat(age/kindling) * (.3 + .7*geom.Smooth(dying, burning, age))
	bulk := geom.Sqrt(geom.Clamp(size, 1, 4))
	s.addPlume(at, plume{puffs: 20, height: 15_000 * bulk * geom.Sat(age/5+.1), radius: 2100 * size / geom.Sqrt(bulk), period: 7 * bulk, density: .45*geom.Sat(age/kindling) + .5*blaze}, seed)
	s.add(sprite{kind: flameSprite, at: at, radius: 820 * size * blaze, bias: 500 * (bulk*bulk - 1), seed: seed})
	for i := range int(size*1.3 + .2) {
		angle := float32(seed+i) * geom.Radians(137.5)
		lesser := geom.Vec{X: at.X + geom.Cos(angle)*750*size, Y: at.Y + geom.Sin(angle)*750*size}
		lesser.Z = s.floor(lesser) + 250
		s.add(sprite{kind: flameSprite, at: lesser, radius: 330 * size * blaze, bias: 900, seed: seed + 9*(i+1)})
	}
	flicker := float32(.85)
	if !s.view.Calm {
		flicker = .76 + .18*noise.Flat(s.now*5, 0, seed)
	}
	s.light(render.Lamp{At: at, Reach: 4200 * size, Strength: .8 * blaze * flicker, Blend: s.inks.warm})
}

// plume is a column of smoke whose puffs go round for ever, so it needs no memory.
type plume struct {
	puffs          int
	height, radius float32
	period         seconds // for a puff to rise
	density        float32
}

// wind is how far smoke drifts for each unit that it rises.
var wind = geom.Vec{X: -.3, Y: .12}

func (s *Scene) addPlume(foot geom.Vec, p plume, seed int) {
	if !s.stage.Sees(foot, p.height/2+p.radius) {
		return
	}
	for i := range p.puffs {
		phase := s.now/p.period + float32(i)/float32(p.puffs)
		t, round := geom.Frac(phase), geom.Floor(phase)
		wander := geom.Vec{X: noise.Hash(i, round, seed) - .5, Y: noise.Hash(round, i, seed) - .5}.Mul(p.radius * (.2 + t))
		at := foot.Add(geom.Vec{Z: p.height * t}).Add(wind.Mul(p.height * t * t)).Add(wander)
		s.add(sprite{
			kind: smokeSprite, at: at, radius: p.radius * (.3 + .7*t), seed: seed + i*7 + round,
			strength: p.density * geom.Smooth(0, .08, t) * geom.Smooth(1, .35, t),
		})
	}
}
