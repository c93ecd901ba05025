// Package rig dresses a machine in its model: which meshes show, given the
// damage, and where they are, given the pose.
package rig

import (
	"cmp"

	"scrapsiege/herc"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Show is when a piece is drawn.
type Show uint8

// The times to show a piece. All but Stump also need its section to be present.
const (
	Always   Show = iota
	Intact        // while its section has armour: a plate that gets shot away
	Damaged       // once that is gone: the works behind it
	Stump         // once the section has fallen off
	Standing      // until the machine hits the ground
	Wrecked       // after that
)

var showNames = []string{"always", "intact", "damaged", "stump", "standing", "wrecked"}

// Piece is a mesh on a bone, which stands for part of a section.
type Piece struct {
	Mesh    *render.Mesh
	Glares  []model.Glare
	Bone    herc.Bone
	Section herc.Section
	Show    Show
}

// Figure is all the pieces of one machine, its weapons and equipment included.
type Figure []Piece

// Body binds a model's names to a chassis. A piece hangs on the pelvis unless
// it says otherwise, and belongs to the section that goes with its bone.
func Body(chassis *herc.Chassis, model model.Model) (Figure, error) {
	whole := herc.New(chassis.Bare(), fixed.Vec{}, 0, 0)
	var f Figure
	var faults validate.List
	for _, source := range model {
		piece := Piece{Mesh: &source.Mesh, Glares: source.Glares}
		faults.Add(piece.attach(source, whole))
		f = append(f, piece)
	}
	return f, faults.Err()
}

// attach looks up the bone, the section and the show that a model names.
func (p *Piece) attach(source *model.Piece, whole *herc.Machine) error {
	if err := p.Bone.UnmarshalText([]byte(cmp.Or(source.Bone, "pelvis"))); err != nil {
		return err
	}
	section := p.Bone.String()
	if p.Bone == herc.PelvisBone || p.Bone == herc.TorsoBone {
		section = herc.FrontCockpit.String()
		if whole.Present[herc.Torso] {
			section = herc.Torso.String()
		}
	}
	var faults validate.List
	if faults.Add(p.Section.UnmarshalText([]byte(cmp.Or(source.Section, section)))) {
		faults.That(whole.Chassis.HasBone(p.Bone) && whole.Present[p.Section], "the chassis lacks the bone %v or the section %v", p.Bone, p.Section)
	}
	faults.Add(enum.Parse(&p.Show, "show", showNames, []byte(cmp.Or(source.Show, "always"))))
	return faults.Err()
}

// Armed returns the figure with a weapon's model on one of its mounts.
func (f Figure) Armed(slot herc.Slot, weapon model.Model) Figure {
	for _, source := range weapon {
		f = append(f, Piece{Mesh: &source.Mesh, Glares: source.Glares, Bone: slot.Bone(), Section: slot.Section()})
	}
	return f
}

// isSound reports whether the piece is drawn on an undamaged machine.
func (p *Piece) isSound() bool { return p.Show == Always || p.Show == Intact || p.Show == Standing }

// Shows reports whether the piece is drawn on a machine as it now is.
func (p *Piece) Shows(m *herc.Machine) bool {
	if m.Grounded() && m.Chassis.Kind != herc.Walker {
		// Its wreck is another shape, with nothing where the plates, stumps and guns were.
		if _, weapon := p.Section.Slot(); weapon || p.Show != Always && p.Show != Wrecked {
			return false
		}
	}
	look := m.Look(p.Section)
	if look == herc.Removed {
		// A stump goes with whatever it was attached to.
		parent := m.Section(p.Section).Parent
		return p.Show == Stump && (parent == nil || m.Present[*parent])
	}
	switch p.Show {
	case Intact:
		return look == herc.Intact
	case Damaged:
		return look == herc.Damaged
	case Standing, Wrecked:
		return m.Grounded() == (p.Show == Wrecked)
	default:
		return p.Show == Always
	}
}

// Skeleton is every bone's place in the world.
type Skeleton [herc.BoneCount]geom.Transform

// Pose sets the bones that a figure uses, a fraction of the way from a machine's prior pose to its present one.
func (s *Skeleton) Pose(f Figure, m *herc.Machine, blend fixed.Q10) {
	var done [herc.BoneCount]bool
	for i := range f {
		if bone := f[i].Bone; !done[bone] {
			s[bone], done[bone] = Transform(m.BoneAt(bone, blend)), true
		}
	}
}

// Draw adds a posed machine and its shadow to a stage. flash brightens the sections that have just been hit; it may be nil.
func (f Figure) Draw(stage *render.Stage, m *herc.Machine, bones *Skeleton, flash *[herc.SectionCount]float32) {
	for i := range f {
		p := &f[i]
		if !p.Shows(m) {
			continue
		}
		finish := render.Finish{Scorch: scorch(m, p.Section), Dead: m.Grounded()}
		if flash != nil {
			finish.Flash = flash[p.Section]
		}
		stage.Add(p.Mesh, bones[p.Bone], finish)
		stage.CastShadow(p.Mesh, bones[p.Bone])
	}
}

// scorch is the share of a section that looks burnt: it spreads as the armour
// wears, jumps when the armour goes, and covers much of a machine that died.
func scorch(m *herc.Machine, s herc.Section) float32 {
	share := float32(.62)
	if damage := m.Armour[s]; damage != herc.Destroyed {
		share = .36 * geom.Sqrt(float32(damage)/float32(m.Section(s).Armour))
	}
	if m.Dead && m.Grounded() {
		return max(share, .5)
	}
	return share
}

// Vec converts a point of the battle for drawing.
func Vec(v fixed.Vec) geom.Vec { return geom.Vec{X: float32(v.X), Y: float32(v.Y), Z: float32(v.Z)} }

// Fixed is the inverse of Vec. It drops fractions of a unit.
func Fixed(v geom.Vec) fixed.Vec {
	return fixed.Vec{X: fixed.Length(v.X), Y: fixed.Length(v.Y), Z: fixed.Length(v.Z)}
}

// Radians converts an angle of the battle for drawing.
func Radians(a fixed.Angle) float32 {
	return geom.Radians(90) * float32(a) / float32(fixed.QuarterTurn)
}

// Transform converts a frame of the battle for drawing.
func Transform(f fixed.Frame) geom.Transform {
	return geom.Transform{Origin: Vec(f.Origin), X: Vec(f.X), Y: Vec(f.Y), Z: Vec(f.Z)}.Scaled(1.0 / fixed.Unit)
}
