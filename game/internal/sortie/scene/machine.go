package scene

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// machine is an actor with its meshes, and what the picture remembers of it.
type machine struct {
	*combat.Actor
	figure rig.Figure
	bones  rig.Skeleton
	struck [herc.SectionCount]seconds // when each section was last hit
	// When its shield last rippled, when it died, and when it hit the ground; each is 0 until then.
	rippled, killed, crashed seconds
	escaped                  seconds // likewise, when it left the field
	masthead                 masthead
	// grave is where it lay before it was towed, and so where the ground is burnt. It is zero until then.
	grave geom.Vec
}

// lostInHaze is the haze past which a machine is left out. Hills loom through fog, and it would show against them as a pale shape.
const lostInHaze = .93

// addMachine adds a machine and whatever burns or shines on it, and reports whether it is in view.
func (s *Scene) addMachine(m *machine) bool {
	if m.Dormant {
		s.addLeaver(m)
		return false
	}
	centre, radius := s.centre(m), float32(m.Chassis.Shield.Radius)
	if m.Grounded() {
		s.addWreckFire(m)
	}
	if m.Down() && m.ID != s.view.Inside {
		s.addDownfall(m)
	}
	if m.ID == s.view.Inside {
		m.bones.Pose(m.figure, m.Machine, s.view.Blend)
		s.addOwnShadow(m)
		s.addFloodlight(m)
		return false
	}
	const shadowReach = 3 // times its size, in a low sun
	if !s.stage.Sees(centre, radius*shadowReach) || s.Lighting.HazeAt(centre.Sub(s.view.Camera.Eye).Len()-radius) > lostInHaze {
		return false
	}
	m.bones.Pose(m.figure, m.Machine, s.view.Blend)
	var flash [herc.SectionCount]float32
	brightest := float32(.45)
	if m.Chassis.Kind != herc.Walker {
		brightest = .16 // one section is the whole of it
	}
	for section, at := range m.struck {
		const flashTime = .14
		if age := s.now - at; at > 0 && age >= 0 && age < flashTime && !s.view.Calm {
			share := s.smallShare(centre, radius/3)
			flash[section] = brightest * share * share * (1 - age/flashTime)
		}
	}
	s.settleWreck(m)
	s.stage.BeginFigure(s.reliefOf(m))
	m.figure.Draw(s.stage, m.Machine, &m.bones, &flash)
	s.stage.EndFigure()
	s.addMarkerLamp(m)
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

// addLeaver lets a machine that has just escaped dissolve into its own dust.
func (s *Scene) addLeaver(m *machine) {
	const fading seconds = 1.4
	if t := (s.now - m.escaped) / fading; m.Gone && m.escaped > 0 && t < 1 && m.ID != s.view.Inside {
		m.bones.Pose(m.figure, m.Machine, fixed.One)
		s.stage.BeginFigure(render.Relief{Faded: max(t, .01)})
		m.figure.Draw(s.stage, m.Machine, &m.bones, nil)
		s.stage.EndFigure()
	}
}

// foot returns where a machine stands, as drawn.
func (s *Scene) foot(m *machine) geom.Vec {
	return rig.Vec(m.Prior.Position.Mix(m.Pose.Position, s.view.Blend))
}

// centre returns the middle of a machine's shield, as drawn.
func (s *Scene) centre(m *machine) geom.Vec {
	return s.foot(m).Add(geom.Vec{Z: float32(m.Chassis.Shield.Height)})
}

// place returns where a section is, as drawn.
func (s *Scene) place(m *machine, section herc.Section) geom.Vec {
	bone, point := m.Binding(section)
	frame := m.BoneAt(bone, s.view.Blend)
	return rig.Vec(frame.Point(point))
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
	if !s.Night || m.Down() {
		return
	}
	const throw, spread = 15_000, 10_500
	ahead := m.bones[herc.TorsoBone].Y
	if m.ID == s.view.Inside {
		_, ahead = s.view.Camera.Axes()
	}
	at := s.centre(m).Add(ahead.Mul(throw))
	at.Z = s.floor(at) + 1200
	s.light(render.Lamp{At: at, Reach: spread, Strength: .62, Blend: s.inks.floods})
}

func (s *Scene) addGlares(glares []model.Glare, place *geom.Transform) {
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
