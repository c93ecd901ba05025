package herc

import (
	"cmp"

	"scrapsiege/internal/data/enum"
)

// Group is one of the fire groups, each of which has a trigger.
type Group uint8

// GroupCount is how many fire groups there are.
const GroupCount Group = 3

// Groups says which weapons each trigger fires. The battle never reads it: a Command names the weapons themselves.
type Groups [GroupCount]Slots

// DefaultGroups puts every gun on the first trigger, the cannon alone on the second, so that
// the reserve can refill, and missiles on the third. Energy weapons alone take a trigger that is left free.
func DefaultGroups(loadout *Loadout) Groups {
	var cannon, energy, missiles Slots
	for slot := range SlotCount {
		switch weapon := loadout[slot].Weapon; {
		case weapon == nil:
		case weapon.Family == Missile:
			missiles = missiles.With(slot)
		case weapon.Family == Cannon:
			cannon = cannon.With(slot)
		case weapon.Family.UsesEnergy():
			energy = energy.With(slot)
		}
	}
	return Groups{cmp.Or(cannon|energy, missiles), cmp.Or(cannon, energy), cmp.Or(missiles, energy)}
}

// Toggle puts a weapon into a group, or takes it out.
func (g *Groups) Toggle(group Group, slot Slot) { g[group] ^= Slots(0).With(slot) }

// Triggers is the groups that one gun is in. The zero value leaves the gun in its default groups.
type Triggers uint8

// chosen marks Triggers that a pilot has set, which may be none at all.
const chosen Triggers = 1 << GroupCount

var triggersNames = []string{"none", "1", "2", "1+2", "3", "1+3", "2+3", "1+2+3"}

// MarshalText gives the name that is stored.
func (t Triggers) MarshalText() ([]byte, error) { return enum.Text(t&^chosen, triggersNames) }

// UnmarshalText reads a stored name.
func (t *Triggers) UnmarshalText(text []byte) error {
	err := enum.Parse(t, "fire groups", triggersNames, text)
	*t |= chosen
	return err
}

// Of returns the groups that a slot is in.
func (g *Groups) Of(slot Slot) Triggers {
	t := chosen
	for group, slots := range g {
		if slots.Has(slot) {
			t |= 1 << group
		}
	}
	return t
}

// Set puts a slot in exactly some groups, unless they are the zero value.
func (g *Groups) Set(slot Slot, t Triggers) {
	for group := range GroupCount {
		if t != 0 && g[group].Has(slot) != (t&(1<<group) != 0) {
			g.Toggle(group, slot)
		}
	}
}
