package herc

import "scrapsiege/internal/fixed"

// Condition is the percentage of a part that is left.
type Condition int32

// Perfect is the condition of an undamaged part.
const Perfect Condition = 100

// ConditionOf converts a grade or wear to the percentage that is saved, rounding down.
func ConditionOf(grade fixed.Q8) Condition {
	return fixed.Share(Perfect, fixed.OneQ8-grade, fixed.OneQ8)
}

// Band returns the degree of damage, from 0 for a part above 90% to 4 for one that is destroyed.
func (c Condition) Band() (band uint8) {
	for _, least := range [...]Condition{91, 75, 52, 1} {
		if c < least {
			band++
		}
	}
	return band
}

// Record is what a machine carries from one battle to the next. Rear legs are not kept.
type Record struct {
	Sections  [RearLeftThigh]Condition
	Internals [RearLeftLeg]Condition
	Weapons   [SlotCount]Condition
}

// UniformRecord returns a record with every part in the same condition.
func UniformRecord(c Condition) (r Record) {
	for _, parts := range [][]Condition{r.Sections[:], r.Internals[:], r.Weapons[:]} {
		for i := range parts {
			parts[i] = c
		}
	}
	return r
}

// Record returns the machine's present condition.
func (m *Machine) Record() (r Record) {
	for s := range r.Sections {
		r.Sections[s] = ConditionOf(m.Grade(Section(s)))
	}
	for i := range r.Internals {
		r.Internals[i] = ConditionOf(m.Wear(Internal(i)))
	}
	for slot := range SlotCount {
		if m.Present[slot.Section()] {
			r.Weapons[slot] = ConditionOf(m.Grade(slot.Section()))
		}
	}
	return r
}

// Restore gives a new machine the damage in a record. The pilot is healed, a
// weapon's damage fills its armour first, and what is at 0% is lost.
func (m *Machine) Restore(r *Record) {
	shortfall := func(capacity Damage, c Condition) Damage { return fixed.Share(capacity, Perfect-c, Perfect) }
	for i, c := range r.Internals {
		if capacity := m.Capacity(Internal(i)); capacity > 0 && Internal(i) != Pilot {
			absorb(&m.Internals[i], capacity, shortfall(capacity, c))
		}
	}
	for s, c := range r.Sections {
		// A section's condition covers its internals too, so its armour takes only what they do not account for.
		if damage, capacity := m.pooled(Section(s)); m.Present[s] {
			absorb(&m.Armour[s], m.layout.sections[s].Armour, max(shortfall(capacity, c)-damage, 0))
		}
	}
	for slot := range SlotCount {
		if s, weapon := slot.Section(), m.Loadout[slot].Weapon; weapon != nil {
			excess := absorb(&m.Armour[s], weapon.Armour, shortfall(weapon.Armour+weapon.Capacity, r.Weapons[slot]))
			absorb(&m.Internals[slot.Internal()], weapon.Capacity, excess)
		}
	}
	for s := range SectionCount {
		m.shed(s, new(Wound))
	}
	m.assess()
}
