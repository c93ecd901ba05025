// Package herc is one machine: its armour and internals, its gait and pose, its
// reactor, shields and guns. It knows of no other machine, and of the ground only its
// height. Everything is integers; docs/combat.md explains the rules.
package herc

import (
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Machine is one built and armed chassis.
type Machine struct {
	Build
	State
	// Chassis is the Build's, with the figures that its equipment gives it.
	Chassis *Chassis
	Effect  Effect // of that equipment
	// Pace and Nimbleness scale the rate of its gait and of its turns, by its load and its equipment.
	Pace, Nimbleness fixed.Q10
	// Pose is where State puts the bones, and Prior where they were an update ago.
	Pose, Prior Pose

	layout layout
	land   *land.Field // what it stands on; nil for the plane Z=0
}

// State is all of a machine that changes. It holds no pointers, and is stored and hashed under its JSON names.
type State struct {
	Body
	Motion
	Twist     Joint         `json:"twist,omitzero"`
	Elevation Joint         `json:"elevation,omitzero"`
	Reserve   Energy        `json:"reserve,omitzero"`
	Shield    Shield        `json:"shield,omitzero"`
	Mounts    BySlot[Mount] `json:"mounts,omitzero"`
	// Limp is how much each leg is favoured in the present pose. A wound changes it only at the next.
	Limp ByLeg[fixed.Q10] `json:"limp,omitzero"`
}

// New builds an undamaged machine, standing still, with its shields full.
func New(build Build, at fixed.Vec, heading fixed.Angle, reserve Energy) *Machine {
	chassis := build.equipped()
	clear(build.Loadout[len(chassis.Mounts):])
	m := &Machine{Build: build, Chassis: chassis, Effect: build.Effect(), layout: chassis.fitted(&build.Loadout)}
	m.Pace, m.Nimbleness = changed(build.agility(), m.Effect.Speed), changed(build.agility(), m.Effect.Turn)
	for s := range SectionCount {
		m.Present[s] = len(m.layout.sections[s].Guards) > 0
	}
	for slot, fitting := range m.Loadout {
		m.Mounts[slot] = newMount(fitting)
	}
	m.Reserve, m.Shield = reserve+m.Effect.Reserve, newShield(chassis.Shield.Capacity)
	m.Position, m.Heading = at, heading
	m.StandOn(nil)
	return m
}

// StandOn sets a new machine down on some ground, where it is.
func (m *Machine) StandOn(ground *land.Field) {
	m.land = ground
	m.followGround()
	m.plantFeet()
	m.settlePose()
}

// Section returns the figures of one of the machine's sections.
func (m *Machine) Section(s Section) *SectionSpec { return &m.layout.sections[s] }

// Capacity returns how much damage an internal can take: 0 if the machine has none.
func (m *Machine) Capacity(i Internal) Damage { return m.layout.internals[i].Capacity }

// SpeedAt returns the mean distance that the machine covers in a second at a steady rate, as it is laden.
func (m *Machine) SpeedAt(rate Rate) fixed.Length {
	return fixed.Scale(m.Chassis.Gait.SpeedAt(rate), m.Pace)
}

// TopSpeed returns the distance that it covers in a second at full throttle, on sound legs.
func (m *Machine) TopSpeed() fixed.Length { return m.SpeedAt(m.Chassis.Gait.TopRate) }

// Facing returns the heading of the torso.
func (m *Machine) Facing() fixed.Angle { return m.Heading + m.Twist.Angle }

// Centre returns the middle of the shield sphere.
func (m *Machine) Centre() fixed.Vec { return m.Position.Add(fixed.Vec{Z: m.Chassis.Shield.Height}) }

// Eye returns where the pilot looks from.
func (m *Machine) Eye() fixed.Vec { return m.Pose.Bones[TorsoBone].Point(m.Chassis.Eye) }

// Binding returns the bone and the point on it that stand for a section: the middle of its first sphere.
func (m *Machine) Binding(s Section) (Bone, fixed.Vec) {
	for _, volume := range m.layout.sections[s].Volumes {
		if len(volume.Spheres) > 0 {
			return volume.Bone, volume.Spheres[0].Centre()
		}
	}
	return PelvisBone, fixed.Vec{}
}

// Place returns where a section's binding is in the world.
func (m *Machine) Place(s Section) fixed.Vec {
	bone, point := m.Binding(s)
	return m.Pose.Bones[bone].Point(point)
}
