package herc

import (
	"strings"

	"scrapsiege/internal/data/enum"
)

// Section is a place that can be hit: one of nineteen on the body, or a weapon.
type Section uint8

// The body's sections. Each left one is followed by its right.
const (
	FrontCockpit Section = iota
	RearCockpit
	LeftBracket
	RightBracket
	LeftShoulder
	RightShoulder
	Torso
	LeftThigh
	RightThigh
	LeftShin
	RightShin
	LeftFoot
	RightFoot
	RearLeftThigh
	RearRightThigh
	RearLeftShin
	RearRightShin
	RearLeftFoot
	RearRightFoot
	BodySections // how many there are; weapons' sections follow

	SectionCount = BodySections + Section(SlotCount)
)

var sectionNames = []string{
	"front-cockpit", "rear-cockpit", "left-bracket", "right-bracket", "left-shoulder", "right-shoulder", "torso",
	"left-thigh", "right-thigh", "left-shin", "right-shin", "left-foot", "right-foot",
	"rear-left-thigh", "rear-right-thigh", "rear-left-shin", "rear-right-shin", "rear-left-foot", "rear-right-foot",
}

// String returns the name that data files use; every weapon's section is "weapon".
func (s Section) String() string {
	if s >= BodySections {
		return "weapon"
	}
	return sectionNames[s]
}

// UnmarshalText reads the name of a body section.
func (s *Section) UnmarshalText(text []byte) error {
	return enum.Parse(s, "section", sectionNames, text)
}

// Slot returns the weapon slot that owns the section, if one does.
func (s Section) Slot() (Slot, bool) { return Slot(s - BodySections), s >= BodySections }

// IsLeg reports whether the section is part of a leg.
func (s Section) IsLeg() bool { return s >= LeftThigh && s < BodySections }

// Internal is a component behind the armour: one of twelve in the body, or a weapon's.
type Internal uint8

// The body's internals. Each left one is followed by its right.
const (
	LeftLeg Internal = iota
	RightLeg
	LeftArm
	RightArm
	Sensors
	Engine
	Hydraulics
	Gyroscope
	LifeSupport
	Pilot
	RearLeftLeg
	RearRightLeg
	BodyInternals // how many there are; weapons' internals follow

	InternalCount = BodyInternals + Internal(SlotCount)
)

var internalNames = []string{
	"left-leg", "right-leg", "left-arm", "right-arm", "sensors", "engine",
	"hydraulics", "gyroscope", "life-support", "pilot", "rear-left-leg", "rear-right-leg",
}

// String returns the name that data files use; every weapon's internal is "weapon".
func (i Internal) String() string {
	if i >= BodyInternals {
		return "weapon"
	}
	return internalNames[i]
}

// UnmarshalText reads the name of a body internal.
func (i *Internal) UnmarshalText(text []byte) error {
	return enum.Parse(i, "internal", internalNames, text)
}

// Slot is a weapon's place in a loadout.
type Slot uint8

// SlotCount is the most weapons that a machine can carry.
const SlotCount Slot = 9

// Section returns the slot's armour section.
func (s Slot) Section() Section { return BodySections + Section(s) }

// Internal returns the slot's internal.
func (s Slot) Internal() Internal { return BodyInternals + Internal(s) }

// Bone returns the bone that the slot's weapon hangs on.
func (s Slot) Bone() Bone { return bodyBones + Bone(s) }

// Slots is a set of slots.
type Slots uint16

// Has reports whether the slot is in the set.
func (set Slots) Has(s Slot) bool { return set>>s&1 != 0 }

// With returns the set with the slot added.
func (set Slots) With(s Slot) Slots { return set | 1<<s }

// Bone is a rigid frame of the skeleton. Hit volumes and meshes both hang on bones.
type Bone uint8

// The trunk's bones. The legs' follow in the order of their sections, and then one for each slot.
const (
	PelvisBone Bone = iota
	TorsoBone
	firstLegBone

	bodyBones = firstLegBone + Bone(BodySections-LeftThigh)
	BoneCount = bodyBones + Bone(SlotCount)
)

var boneNames = append([]string{"pelvis", "torso"}, sectionNames[LeftThigh:]...)

// String returns the name that data files use; every slot's bone is "mount".
func (b Bone) String() string {
	if b >= bodyBones {
		return "mount"
	}
	return boneNames[b]
}

// UnmarshalText reads the name of a body bone.
func (b *Bone) UnmarshalText(text []byte) error { return enum.Parse(b, "bone", boneNames, text) }

// Leg is one of up to four: left, right, rear left, rear right.
type Leg uint8

// MaxLegs is how many legs a quadruped has.
const MaxLegs Leg = 4

func (l Leg) isLeft() bool { return l%2 == 0 }

// Actuator returns the internal that drives the leg.
func (l Leg) Actuator() Internal {
	return [MaxLegs]Internal{LeftLeg, RightLeg, RearLeftLeg, RearRightLeg}[l]
}

// Sections returns the leg's thigh, shin and foot.
func (l Leg) Sections() [3]Section {
	thigh := [MaxLegs]Section{LeftThigh, RightThigh, RearLeftThigh, RearRightThigh}[l]
	return [3]Section{thigh, thigh + 2, thigh + 4}
}

// Bones returns the leg's thigh, shin and foot.
func (l Leg) Bones() (thigh, shin, foot Bone) {
	thigh = firstLegBone + Bone(l.Sections()[0]-LeftThigh)
	return thigh, thigh + 2, thigh + 4
}

// leftTwin returns the left counterpart of a right-hand part, and any other part unchanged.
func leftTwin[T interface {
	~uint8
	String() string
}](part T) T {
	if strings.Contains(part.String(), "right") {
		return part - 1
	}
	return part
}
