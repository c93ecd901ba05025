package scene

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/figure"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/kit"
	"scrapsiege/internal/noise"
	"scrapsiege/render"
)

// machine is an actor with its meshes, and what the picture remembers of it.
type machine struct {
	*combat.Actor
	figure  figure.Figure
	bones   figure.Skeleton
	struck  [herc.SectionCount]seconds // when each section was last hit
	crashed seconds                    // when it hit the ground
}

// addMachine adds a machine and whatever burns or shines on it, and reports whether it is in view.
func (s *Scene) addMachine(m *machine) bool {
	if m.Dormant {
		return false
	}
	centre, radius := s.centre(m), float32(m.Chassis.Shield.Radius)
	if m.Grounded() {
		s.addWreckFire(m)
	}
	if m.ID == s.view.Inside {
		m.bones.Pose(m.figure, m.Machine, s.view.Blend)
		s.addOwnShadow(m)
		s.addFloodlight(m)
		return false
	}
	const shadowReach = 3 // times its size, in a low sun
	if !s.stage.Sees(centre, radius*shadowReach) {
		return false
	}
	m.bones.Pose(m.figure, m.Machine, s.view.Blend)
	var flash [herc.SectionCount]float32
	for section, at := range m.struck {
		const flashTime, brightest = .14, .45
		if age := s.now - at; at > 0 && age >= 0 && !s.view.Calm {
			flash[section] = brightest * geom.Sat(1-age/flashTime)
		}
	}
	m.figure.Draw(s.stage, m.Machine, &m.bones, &flash)
	if !m.Grounded() {
		for i := range m.figure {
			if piece := &m.figure[i]; len(piece.Glares) > 0 && piece.Shows(m.Machine) {
				s.addGlares(piece.Glares, &m.bones[piece.Bone])
			}
		}
		s.addWounds(m)
		if m.Player {
			s.addFloodlight(m)
		}
	}
	return s.stage.Sees(centre, radius/2)
}

// centre returns the middle of a machine's shield, as drawn.
func (s *Scene) centre(m *machine) geom.Vec {
	at := figure.Vec(m.Prior.Position.Mix(m.Pose.Position, s.view.Blend))
	return at.Add(geom.Vec{Z: float32(m.Chassis.Shield.Height)})
}

// place returns where a section is, as drawn.
func (s *Scene) place(m *machine, section herc.Section) geom.Vec {
	bone, point := m.Binding(section)
	frame := m.BoneAt(bone, s.view.Blend)
	return figure.Vec(frame.Point(point))
}

func (s *Scene) addOwnShadow(m *machine) {
	for i := range m.figure {
		if piece := &m.figure[i]; piece.Shows(m.Machine) {
			s.stage.CastShadow(piece.Mesh, m.bones[piece.Bone])
		}
	}
}

// addFloodlight lays the player's lamps on the ground ahead, at night.
func (s *Scene) addFloodlight(m *machine) {
	if !s.Night || m.Down() || s.view.Amplified {
		return
	}
	const throw, spread = 15_000, 10_500
	ahead := m.bones[herc.TorsoBone].Y
	if m.ID == s.view.Inside {
		_, ahead = s.view.Camera.Axes()
	}
	at := s.centre(m).Add(ahead.Mul(throw))
	at.Z = 1200
	s.light(render.Lamp{At: at, Reach: spread, Strength: .62, Blend: s.inks.floods})
}

func (s *Scene) addGlares(glares []kit.Glare, place *geom.Transform) {
	strength := float32(.6)
	if s.Night {
		strength = 1.15
	}
	for _, glare := range glares {
		s.add(sprite{kind: glareSprite, at: place.Point(glare.At), radius: glare.Radius, strength: strength, ramp: glare.Ramp})
	}
}

// addWounds sets a small flame in each section whose armour has gone.
func (s *Scene) addWounds(m *machine) {
	for section := range herc.BodySections {
		if m.Look(section) == herc.Damaged {
			seed := int(m.ID)*31 + int(section)
			at := s.place(m, section)
			s.add(sprite{kind: flameSprite, at: at, radius: 230, bias: 600, seed: seed})
			s.addPlume(at, plume{puffs: 4, height: 2400, radius: 420, period: 1.6, density: .6}, seed)
		}
	}
}

// addWreckFire tells the two ends apart from afar: a dead machine burns, and a crippled one only smoulders.
func (s *Scene) addWreckFire(m *machine) {
	const kindling, burning, dying seconds = 1, 50, 90
	size := geom.Clamp(float32(m.Chassis.Radius)/1400, .7, 2.2)
	at, seed, age := s.place(m, herc.FrontCockpit).Mix(figure.Vec(m.Position), .5), int(m.ID), s.now-m.crashed
	at.Z = geom.Clamp(at.Z, 500, 1500)
	if !m.Dead {
		s.addPlume(at, plume{puffs: 7, height: 5500, radius: 650, period: 5, density: .4 * geom.Sat(age/kindling)}, seed)
		return
	}
	blaze := geom.Sat(age/kindling) * (.3 + .7*geom.Smooth(dying, burning, age))
	s.addPlume(at, plume{puffs: 22, height: 15_000 * geom.Sat(age/5+.1), radius: 2000 * size, period: 7, density: .45 + .5*blaze}, seed)
	s.add(sprite{kind: flameSprite, at: at, radius: 820 * size * blaze, seed: seed})
	s.add(sprite{kind: flameSprite, at: geom.Vec{X: at.X + 600*size, Y: at.Y - 300, Z: 250}, radius: 330 * size * blaze, bias: 900, seed: seed + 9})
	flicker := float32(.85)
	if !s.view.Calm {
		flicker = .7 + .3*noise.Flat(s.now*7, 0, seed)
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
