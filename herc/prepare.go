package herc

import (
	"fmt"
	"slices"

	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Limits on data. They keep every product in the rules well inside 32 bits.
const (
	maxDamage   Damage       = 100_000
	maxSalvage  Salvage      = 100_000
	maxSize     fixed.Length = 30_000
	maxGuards                = 6
	maxSpheres               = 64 // to a section
	maxTurnRate fixed.Angle  = 8000
)

// Armoury finds a weapon by its id, or returns nil.
type Armoury func(id string) *Weapon

// Prepare checks a chassis and works out what follows from its data.
func (c *Chassis) Prepare(armoury Armoury) error {
	var faults validate.List
	faults.That(c.Name != "", "it has no name")
	validate.Range(&faults, "weight", c.Weight, 1, 20_000)
	validate.Range(&faults, "radius", c.Radius, 1, maxSize)
	validate.Range(&faults, "value", c.Value, 0, 8*fixed.One)
	validate.Range(&faults, "hold_range", c.HoldRange, 0, maxRange)
	validate.Range(&faults, "shield capacity", c.Shield.Capacity, 0, 100_000)
	validate.Range(&faults, "shield height", c.Shield.Height, 0, maxSize)
	validate.Range(&faults, "shield radius", c.Shield.Radius, 1, maxSize)
	checkPlace(&faults, "waist", c.Waist)
	checkPlace(&faults, "eye", c.Eye)
	faults.At("playable").That(!c.Playable || c.Kind == Walker, "only a herc can be playable")
	faults.Part("supply", c.Supply.check())
	faults.Part("twist", c.Twist.check(32767))
	faults.Part("elevation", c.Elevation.check(8192))
	faults.Part("gait", c.Gait.prepare(len(c.Legs) > 0))
	faults.Part("collapse", c.Collapse.check())
	c.prepareLegs(&faults)
	c.prepareInternals(&faults)
	c.prepareSections(&faults)
	c.prepareMounts(&faults, armoury)
	c.checkDevices(&faults)
	c.checkPhases(&faults)
	c.checkStowage(&faults)
	faults.At("warning").That(c.Warning.isWhole(), "a line needs a who and a text")
	return faults.Err()
}

func checkPlace(faults *validate.List, name string, at fixed.Vec) {
	inside := min(at.X, at.Y, at.Z) >= -maxSize && max(at.X, at.Y, at.Z) <= maxSize
	faults.At(name).That(inside, "%s is more than %d from the middle", name, int(maxSize))
}

func (s Servo) check(widest fixed.Angle) error {
	var faults validate.List
	validate.Range(&faults, "limit", s.Limit, 0, widest)
	validate.Range(&faults, "rate", s.Rate, 0, maxTurnRate)
	validate.Range(&faults, "acceleration", s.Acceleration, min(s.Rate, 1), maxTurnRate)
	return faults.Err()
}

func (c *Chassis) prepareLegs(faults *validate.List) {
	faults.That(len(c.Legs) <= int(MaxLegs)/2, "it has %d pairs of legs; the most is 2", len(c.Legs))
	faults.That((len(c.Legs) > 0) == (c.Kind == Walker), "a herc, and only a herc, has legs")
	c.legs = nil
	for i, right := range c.Legs {
		faults := faults.At(fmt.Sprint("leg ", i+1))
		validate.Range(faults, "thigh", right.Thigh, 100, maxSize)
		validate.Range(faults, "shin", right.Shin, 100, maxSize)
		checkPlace(faults, "hip", right.Hip)
		checkPlace(faults, "ankle", right.Ankle)
		checkPlace(faults, "bend", right.Bend)
		faults.That(right.Bend != fixed.Vec{}, "a leg needs a bend")
		right.Bend = right.Bend.Share(1000, max(right.Bend.Estimate(), 1)).Unit()
		left := right
		left.Hip, left.Ankle, left.Bend = right.Hip.Mirrored(), right.Ankle.Mirrored(), right.Bend.Mirrored()
		c.legs = append(c.legs, left, right)
	}
}

func (c *Chassis) prepareInternals(faults *validate.List) {
	c.body = layout{}
	for i, spec := range c.Internals {
		faults := faults.At(fmt.Sprint("internals ", i+1))
		validate.Range(faults, fmt.Sprint(spec.ID, " capacity"), spec.Capacity, 1, maxDamage)
		validate.Range(faults, fmt.Sprint(spec.ID, " salvage"), spec.Salvage, 0, maxSalvage)
		spec.Capacity = max(spec.Capacity, 1) // even if it is impossible, it is there to be guarded
		c.body.internals[spec.ID] = spec
		if left := leftTwin(spec.ID); c.body.internals[left].Capacity == 0 {
			spec.ID = left
			c.body.internals[left] = spec
		}
	}
	for leg := range min(c.LegCount(), MaxLegs) {
		faults.At("internals").That(c.body.internals[leg.Actuator()].Capacity > 0, "its internals lack %v", leg.Actuator())
	}
}

func (c *Chassis) prepareSections(faults *validate.List) {
	var given [BodySections]bool
	for i, spec := range c.Sections {
		at := faults.At(fmt.Sprint("section ", i+1))
		at.That(!given[spec.ID], "the section %v is given twice", spec.ID)
		if len(spec.Guards) > 0 {
			at.Part(spec.ID.String(), c.checkSection(&spec))
		}
		given[spec.ID], c.body.sections[spec.ID] = true, spec
		if left := leftTwin(spec.ID); !given[left] {
			c.body.sections[left] = spec.mirrored()
		}
	}
	faults.That(len(c.body.sections[FrontCockpit].Guards) > 0, "it needs a front-cockpit that guards something, or it cannot be destroyed")
}

func (c *Chassis) checkSection(spec *SectionSpec) error {
	var faults validate.List
	validate.Range(&faults, "armour", spec.Armour, 1, maxDamage)
	validate.Range(&faults, "salvage", spec.Salvage, 0, maxSalvage)
	faults.That(len(spec.Guards) <= maxGuards, "it guards more than %d internals", maxGuards)
	for _, guard := range spec.Guards {
		validate.Range(&faults, "a guard's weight", guard.Weight, 1, 1000)
		faults.That(c.body.internals[guard.ID].Capacity > 0, "it guards %v, which is not among the internals", guard.ID)
	}
	count := 0
	for i, volume := range spec.Volumes {
		count += len(volume.Spheres)
		checkSpheres(faults.At(fmt.Sprint("volume ", i+1)), volume.Spheres)
		faults.That(c.HasBone(volume.Bone), "it has a volume on %v, a bone that the chassis lacks", volume.Bone)
	}
	validate.Range(&faults, "its count of spheres", count, 1, maxSpheres)
	return faults.Err()
}

// HasBone reports whether a body bone is part of the chassis's skeleton.
func (c *Chassis) HasBone(b Bone) bool { return b < firstLegBone+3*Bone(c.LegCount()) }

func checkSpheres(faults *validate.List, spheres []Sphere) {
	for i, sphere := range spheres {
		faults := faults.At(fmt.Sprint("sphere ", i+1))
		checkPlace(faults, "a sphere", sphere.Centre())
		validate.Range(faults, "a sphere's radius", sphere.Radius(), 1, maxSize)
	}
}

func (s SectionSpec) mirrored() SectionSpec {
	s.ID = leftTwin(s.ID)
	if s.Parent != nil {
		s.Parent = new(leftTwin(*s.Parent))
	}
	s.Guards, s.Volumes = slices.Clone(s.Guards), slices.Clone(s.Volumes)
	for i := range s.Guards {
		s.Guards[i].ID = leftTwin(s.Guards[i].ID)
	}
	for i, volume := range s.Volumes {
		s.Volumes[i] = Volume{leftTwin(volume.Bone), slices.Clone(volume.Spheres)}
		for j := range volume.Spheres {
			s.Volumes[i].Spheres[j][0] *= -1
		}
	}
	return s
}

func (c *Chassis) prepareMounts(faults *validate.List, armoury Armoury) {
	if len(c.Mounts) > int(SlotCount) {
		faults.At("mount").That(false, "it has %d mounts; the most is %d", len(c.Mounts), SlotCount)
		return
	}
	for slot, mount := range c.Mounts {
		at := faults.At(fmt.Sprint("mount ", slot+1))
		id := c.MountID(Slot(slot))
		first, _ := c.MountCalled(id)
		at.At("id").That(int(first) == slot, "two mounts have the id %q", id)
		checkPlace(at, "a mount", mount.At)
		at.At("twin").That(mount.Twin == nil || int(*mount.Twin) < len(c.Mounts) && int(*mount.Twin) != slot,
			"the twin of mount %d must be another mount, counting from 0", slot)
		fitting, err := Fit(armoury, mount.Weapon, mount.Seeker)
		at.Add(err)
		c.stock[slot] = fitting
	}
}
