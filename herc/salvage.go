package herc

import (
	"slices"

	"scrapsiege/internal/fixed"
)

// SpoiledAt is the damage at which a part is worth nothing, however large its capacity.
const SpoiledAt Damage = 150

func worth(weight Salvage, damage, capacity Damage) Salvage {
	if capacity == 0 || damage < 0 || damage >= SpoiledAt {
		return 0
	}
	return fixed.Share(weight, capacity-damage, capacity)
}

// SectionWorth returns what a section's armour adds to the hull's score.
func (m *Machine) SectionWorth(s Section) Salvage {
	if !m.Present[s] {
		return 0
	}
	return worth(m.layout.sections[s].Salvage, m.Armour[s], m.layout.sections[s].Armour)
}

// HullValue returns the material in the machine as it stands, before the mission's factor.
func (m *Machine) HullValue() Salvage {
	var score Salvage
	for s := range BodySections {
		score += m.SectionWorth(s)
	}
	for i := range BodyInternals {
		score += worth(m.layout.internals[i].Salvage, m.Internals[i], m.Capacity(i))
	}
	multiplier := m.Chassis.Value
	if m.CockpitDestroyed() {
		multiplier /= 2
	}
	return fixed.Scale(score, multiplier)
}

// CockpitDestroyed reports whether the front cockpit is wholly gone, which halves the hull's value.
func (m *Machine) CockpitDestroyed() bool { return m.Grade(FrontCockpit) == fixed.OneQ8 }

// Recoverable reports whether a slot holds a weapon with strictly less than half damage.
func (m *Machine) Recoverable(slot Slot) bool {
	return m.Present[slot.Section()] && m.Grade(slot.Section()) < fixed.OneQ8/2
}

// LeftToFell returns the least damage that would still bring the machine down by its shins, and by its front cockpit.
func (m *Machine) LeftToFell() (legs, cockpit Damage) {
	left := func(s Section) Damage {
		damage, capacity := m.pooled(s)
		return capacity - damage
	}
	var shins [MaxLegs]Damage
	count := m.Chassis.LegCount()
	for leg := range count {
		shins[leg] = left(leg.Sections()[1])
	}
	slices.Sort(shins[:count])
	for _, shin := range shins[:count/2] {
		legs += shin
	}
	return legs, left(FrontCockpit)
}
