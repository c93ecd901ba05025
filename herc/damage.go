package herc

import "scrapsiege/internal/fixed"

// Destroyed is the accumulated damage of armour or an internal that has none left to take.
const Destroyed Damage = -1

// Body is the damage that a machine has taken, and what has followed from it.
type Body struct {
	Armour      BySection[Damage]  `json:"armour,omitzero"`
	Internals   ByInternal[Damage] `json:"internals,omitzero"`
	Present     BySection[bool]    `json:"present,omitzero"` // a section whose armour is destroyed may still be present
	LegState    Impairment         `json:"leg_state,omitzero"`
	EngineState Impairment         `json:"engine_state,omitzero"`
	Dead        bool               `json:"dead,omitzero"`     // its cockpit or pilot is gone
	Disabled    bool               `json:"disabled,omitzero"` // half its legs are gone
}

// Down reports whether the machine is out of the fight, dead or disabled.
func (b *Body) Down() bool { return b.Dead || b.Disabled }

// Look is how a section is drawn.
type Look uint8

// The looks.
const (
	Intact  Look = iota
	Damaged      // its armour is gone, and its internals are bare
	Removed
)

// Look returns how a section is drawn.
func (b *Body) Look(s Section) Look {
	switch {
	case !b.Present[s]:
		return Removed
	case b.Armour[s] == Destroyed:
		return Damaged
	}
	return Intact
}

// Wound is all that one hit did, in the order that it happened.
type Wound struct {
	Overflow Damage // what the armour did not absorb
	strikes  [maxGuards]Strike
	removed  [SectionCount]Section
	struck   uint8
	fallen   uint8
}

// Strike is overflow arriving at an internal, which was picked at odds of Weight in Total.
type Strike struct {
	Internal      Internal
	Amount        Damage
	Weight, Total int32
}

// Strikes returns the internals that the overflow reached.
func (w *Wound) Strikes() []Strike { return w.strikes[:w.struck] }

// Removed returns the sections that fell off.
func (w *Wound) Removed() []Section { return w.removed[:w.fallen] }

// Hit deals damage to a section, past the shields, and applies the
// consequences. It takes one draw for each internal that the overflow reaches.
func (m *Machine) Hit(s Section, amount Damage, play *fixed.Stream) Wound {
	var w Wound
	if !m.Present[s] {
		return w
	}
	m.penetrate(s, amount, play, &w)
	m.shed(s, &w)
	m.assess()
	return w
}

// HitInternal deals damage straight to an internal, and applies the consequences.
func (m *Machine) HitInternal(i Internal, amount Damage) {
	if m.Capacity(i) > 0 {
		absorb(&m.Internals[i], m.Capacity(i), amount)
		m.assess()
	}
}

// knockOffDamage is dealt to a gun that has come loose.
const knockOffDamage Damage = 10_000

// KnockOff takes a weapon off its mount. Nothing else follows from it.
func (m *Machine) KnockOff(slot Slot, play *fixed.Stream) {
	m.Present[slot.Section()] = false
	m.penetrate(slot.Section(), knockOffDamage, play, new(Wound))
}

// absorb adds damage to an accumulator, and returns what is left over.
// Reaching the capacity exactly destroys it and leaves nothing.
func absorb(accumulated *Damage, capacity, amount Damage) (excess Damage) {
	if *accumulated == Destroyed {
		return amount
	}
	room := capacity - *accumulated
	if amount < room {
		*accumulated += amount
		return 0
	}
	*accumulated = Destroyed
	return amount - room
}

// penetrate fills the armour, then sends the whole excess to one live internal after another.
func (m *Machine) penetrate(s Section, amount Damage, play *fixed.Stream, w *Wound) {
	spec := &m.layout.sections[s]
	excess := absorb(&m.Armour[s], spec.Armour, amount)
	w.Overflow = excess
	for total := m.liveWeight(s); excess > 0 && total > 0; total = m.liveWeight(s) {
		guard := m.pick(spec.Guards, fixed.Between(play, 0, total))
		left := absorb(&m.Internals[guard.ID], m.Capacity(guard.ID), excess)
		w.strikes[w.struck] = Strike{guard.ID, excess - left, guard.Weight, total}
		w.struck++
		excess = left
	}
}

// liveWeight sums the weights of a section's surviving internals.
func (m *Machine) liveWeight(s Section) (total int32) {
	for _, guard := range m.layout.sections[s].Guards {
		if m.Internals[guard.ID] != Destroyed {
			total += guard.Weight
		}
	}
	return total
}

// pick lays the surviving guards' weights end to end, and returns the one that a ticket falls in.
func (m *Machine) pick(guards []Guard, ticket int32) (picked Guard) {
	for _, guard := range guards {
		if m.Internals[guard.ID] != Destroyed && ticket >= 0 {
			picked = guard
			ticket -= guard.Weight
		}
	}
	return picked
}

// shed removes a section that can come off and has neither armour nor internals left.
func (m *Machine) shed(s Section, w *Wound) {
	if m.Present[s] && m.Armour[s] == Destroyed && m.layout.sections[s].Removable && m.liveWeight(s) == 0 {
		m.remove(s, w)
	}
}

// remove takes off a section and all that it carries, newest child first.
// Only present sections are stacked, so a cycle of parents ends.
func (m *Machine) remove(first Section, w *Wound) {
	stack, depth := [SectionCount]Section{first}, 1
	for depth > 0 {
		depth--
		s := stack[depth]
		m.Present[s], m.Armour[s] = false, Destroyed
		for _, guard := range m.layout.sections[s].Guards {
			m.Internals[guard.ID] = Destroyed
		}
		w.removed[w.fallen] = s
		w.fallen++
		for child := range SectionCount {
			if parent := m.layout.sections[child].Parent; m.Present[child] && parent != nil && *parent == s {
				stack[depth] = child
				depth++
			}
		}
	}
}

// taken returns accumulated damage with Destroyed counted as the whole capacity.
func taken(accumulated, capacity Damage) Damage {
	if accumulated == Destroyed {
		return capacity
	}
	return accumulated
}

// Wear returns the share of an internal's capacity that is used up.
func (m *Machine) Wear(i Internal) fixed.Q8 {
	if m.Capacity(i) == 0 {
		return 0
	}
	return fixed.Share(fixed.OneQ8, taken(m.Internals[i], m.Capacity(i)), m.Capacity(i))
}

// Grade returns the share of a section's armour and internals, together, that is used up.
func (m *Machine) Grade(s Section) fixed.Q8 {
	if len(m.layout.sections[s].Guards) == 0 {
		return 0
	}
	damage, capacity := m.pooled(s)
	return fixed.Share(fixed.OneQ8, damage, capacity)
}

// pooled sums a section's armour and its internals.
func (m *Machine) pooled(s Section) (damage, capacity Damage) {
	spec := &m.layout.sections[s]
	damage, capacity = taken(m.Armour[s], spec.Armour), spec.Armour
	for _, guard := range spec.Guards {
		damage += taken(m.Internals[guard.ID], m.Capacity(guard.ID))
		capacity += m.Capacity(guard.ID)
	}
	return damage, capacity
}
