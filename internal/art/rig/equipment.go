package rig

import (
	"scrapsiege/herc"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Equipped returns the figure with the model of the equipment in one of a chassis's places for it.
// Parts that name a thigh or a shin go on that limb, if the chassis has it. The rest stand on the
// place, at a size that suits the machine, and are lost with the section that they stand on.
// Both are fitted to the body, which is the figure with nothing added.
func (f Figure) Equipped(body Figure, chassis *herc.Chassis, place int, equipment model.Model) Figure {
	at := body.stowage(chassis, place)
	for _, source := range equipment {
		piece := Piece{Bone: herc.TorsoBone}
		var bone herc.Bone
		if bone.UnmarshalText([]byte(source.Bone)) != nil || bone == herc.PelvisBone || bone == herc.TorsoBone {
			piece.Section = body.sectionUnder(at)
			piece.copyFrom(source, placing{at, stowedScale(chassis)})
			f = append(f, piece)
		} else if limb, ok := body.boundsOn(bone); ok && piece.Section.UnmarshalText([]byte(source.Bone)) == nil {
			piece.Bone = bone
			piece.copyFrom(source, limb.strap(source.Mesh.Centre))
			f = append(f, piece)
		}
	}
	return f
}

// stowedScale makes equipment smaller on a small machine and larger on a large one, but by less than they differ.
func stowedScale(chassis *herc.Chassis) float32 {
	const usualRadius = 1300
	return geom.Sqrt(float32(chassis.Radius) / usualRadius)
}

// stowage returns a place on the torso. Those that a chassis does not give are in a row along its top.
func (f Figure) stowage(chassis *herc.Chassis, place int) geom.Vec {
	if place < len(chassis.Stowage) {
		return Vec(chassis.Stowage[place])
	}
	const apart = 640
	torso, _ := f.boundsOn(herc.TorsoBone)
	at := torso.middle()
	at.X += (float32(place) - float32(chassis.Places()-1)/2) * apart * stowedScale(chassis)
	at.Z = torso.high.Z
	return at
}

// eachSolid visits what a bone carries on an undamaged machine.
func (f Figure) eachSolid(bone herc.Bone, visit func(herc.Section, *render.Solid)) {
	for _, p := range f {
		if p.Bone == bone && p.isSound() {
			for i := range p.Mesh.Parts {
				visit(p.Section, &p.Mesh.Parts[i].Fine)
			}
		}
	}
}

// sectionUnder returns the section of the solid that is nearest to a point on the torso.
func (f Figure) sectionUnder(at geom.Vec) herc.Section {
	nearest, least := herc.FrontCockpit, float32(1e9)
	f.eachSolid(herc.TorsoBone, func(section herc.Section, solid *render.Solid) {
		outside := float32(-1e9)
		for _, face := range solid.Faces {
			outside = max(outside, face.Normal.Dot(at)-face.Offset)
		}
		if outside < least {
			nearest, least = section, outside
		}
	})
	return nearest
}

// bounds is a box in a bone's space.
type bounds struct{ low, high geom.Vec }

func (b bounds) middle() geom.Vec { return b.low.Mix(b.high, .5) }

// boundsOn returns the box round what a bone carries, and whether it carries anything.
func (f Figure) boundsOn(bone herc.Bone) (b bounds, found bool) {
	f.eachSolid(bone, func(_ herc.Section, solid *render.Solid) {
		for _, p := range solid.Points {
			if !found {
				b, found = bounds{p, p}, true
			}
			b.low = geom.Vec{X: min(b.low.X, p.X), Y: min(b.low.Y, p.Y), Z: min(b.low.Z, p.Z)}
			b.high = geom.Vec{X: max(b.high.X, p.X), Y: max(b.high.Y, p.Y), Z: max(b.high.Z, p.Z)}
		}
	})
	return b, found
}

// strap places a mesh on a limb. Its origin goes to the middle of the side toward which its centre lies,
// and it is scaled from the size of a limb that is one of a model's usual units wide and two long.
func (b bounds) strap(centre geom.Vec) placing {
	const usualArea, sunk = 450 * 900, .8 // a limb tapers, so its skin is mostly within its box
	size, at := b.high.Sub(b.low), b.middle()
	if geom.Abs(centre.X) > geom.Abs(centre.Y) {
		at.X += sunk * size.X / 2 * centre.X / geom.Abs(centre.X)
	} else if centre.Y != 0 {
		at.Y += sunk * size.Y / 2 * centre.Y / geom.Abs(centre.Y)
	}
	const leastScale = .1
	return placing{at, max(geom.Sqrt(size.X*size.Z/usualArea), leastScale)}
}
