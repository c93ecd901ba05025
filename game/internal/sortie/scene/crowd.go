package scene

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// silhouette is roughly where a fighting machine is on the screen.
type silhouette struct {
	render.Spot
	radius float32 // pixels
}

// fights reports whether a machine is one that a pilot must pick out: not a wreck, nor a mere building.
func (m *machine) fights() bool {
	return m.Able() && (m.Chassis.Kind != herc.Structure || len(m.Chassis.Mounts) > 0)
}

func (s *Scene) silhouetteOf(m *machine) (silhouette, bool) {
	const solid = .6 // the share of its shield's radius that a machine fills
	spot, ahead := s.stage.Project(s.centre(m))
	return silhouette{spot, float32(m.Chassis.Shield.Radius) * solid * spot.Scale}, ahead
}

// surveyCrowd lists the machines that may stand in front of others.
func (s *Scene) surveyCrowd() {
	s.crowd = s.crowd[:0]
	for i := range s.machines {
		if m := &s.machines[i]; m.fights() && m.ID != s.view.Inside {
			if shape, ahead := s.silhouetteOf(m); ahead && geom.Abs(shape.X-render.Width/2) < render.Width/2+shape.radius {
				s.crowd = append(s.crowd, shape)
			}
		}
	}
}

// veilOf returns the extra haze on a machine that stands behind others. It comes on by degrees, so that nothing pops as they cross.
func (s *Scene) veilOf(m *machine) float32 {
	const (
		each, most = .2, .26
		wellBehind = 4000 // game units
	)
	own, ahead := s.silhouetteOf(m)
	var veil float32
	for i := range s.crowd {
		if other := &s.crowd[i]; ahead && other.Depth < own.Depth {
			apart := geom.Hypot(other.X-own.X, other.Y-own.Y) / (other.radius + own.radius)
			veil += each * geom.Smooth(1.1, .6, apart) * geom.Sat((own.Depth-other.Depth)/wellBehind)
		}
	}
	return min(veil, most)
}

// reliefOf returns how a machine stands out: by a cool edge light on the company's, and a warm one on the Tally's.
func (s *Scene) reliefOf(m *machine) render.Relief {
	if !s.contested || !m.fights() {
		return render.Relief{}
	}
	// The edge outlasts the body in fog, but goes before the machine is left out of the picture.
	haze := s.Lighting.HazeAt(s.centre(m).Sub(s.view.Camera.Eye).Len())
	relief := render.Relief{Edge: s.inks.friend, Strength: .95 * (1 - haze*.4) * geom.Smooth(lostInHaze, .75, haze), Veil: s.veilOf(m)}
	if m.Side == combat.Tally {
		relief.Edge = s.inks.foe
	}
	if s.Night {
		relief.Strength *= .75
	}
	return relief
}

// masthead is the highest point of a machine's hull, where its marker lamp is.
type masthead struct {
	bone herc.Bone
	at   geom.Vec
}

func mastheadOf(figure rig.Figure) (top masthead) {
	for _, bone := range [...]herc.Bone{herc.TorsoBone, herc.PelvisBone} {
		for _, piece := range figure {
			if piece.Bone != bone || piece.Show == rig.Stump || piece.Show == rig.Wrecked {
				continue
			}
			for i := range piece.Mesh.Parts {
				const offMiddle = 250 // a part further out than this is a shoulder or a gun
				for _, p := range piece.Mesh.Parts[i].Coarse.Points {
					if p.Z > top.at.Z && geom.Abs(piece.Mesh.Parts[i].Centre.X) < offMiddle {
						top = masthead{bone, p}
					}
				}
			}
		}
		if top.at.Z > 0 {
			break
		}
	}
	return top
}

// addMarkerLamp lights the steady lamp that only the company's machines carry, so that the sides differ in more than colour.
func (s *Scene) addMarkerLamp(m *machine) {
	if s.contested && m.Side == combat.Company && m.fights() {
		frame := rig.Transform(m.BoneAt(m.masthead.bone, s.view.Blend))
		s.add(sprite{kind: markerSprite, at: frame.Point(m.masthead.at).Add(geom.Vec{Z: 90}), radius: 90, bias: 700})
	}
}

// marker is that lamp. It never shrinks below a cross of five pixels.
func (s *Scene) marker(p *sprite) {
	x, y, depth := float32(geom.Floor(p.spot.X))+.5, float32(geom.Floor(p.spot.Y))+.5, p.depth()
	radius := geom.Clamp(p.pixels(), 1.05, 2.5)
	s.halo(x, y, radius*4, depth, s.inks.ice, .8)
	s.disc(x, y, radius, depth, render.Cyan.At(.7))
	s.disc(x, y, radius*.5, depth, render.Cyan.At(1))
}
