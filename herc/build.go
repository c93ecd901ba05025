package herc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Build is a chassis and what is fitted to it: all that a Machine is made from.
type Build struct {
	Chassis *Chassis
	Loadout Loadout
	Stowage Stowage
}

// Loadout is what every slot carries.
type Loadout [SlotCount]Fitting

// Fitting is what one slot carries. An empty slot has no Weapon.
type Fitting struct {
	Weapon *Weapon
	Seeker Seeker
	Fill   Fill
}

// Stock returns the chassis as it leaves the works.
func (c *Chassis) Stock() Build { return Build{Chassis: c, Loadout: c.stock} }

// Bare returns the chassis with every slot empty.
func (c *Chassis) Bare() Build { return Build{Chassis: c} }

// HasWeapons reports whether any slot carries one.
func (b Build) HasWeapons() bool { return b.Loadout != Loadout{} }

// The reasons for which a workshop refuses a build, as the player reads them.
var (
	ErrTooLarge = errors.New("that mount will not take it")
	ErrTooHeavy = errors.New("it would be overweight")
	ErrNoPlace  = errors.New("it has no more room for equipment")
	ErrTwice    = errors.New("it has one of those already")
)

// Takes reports whether a weapon fits a slot. Missiles cannot be fired from inside the hull.
func (c *Chassis) Takes(slot Slot, w *Weapon) bool {
	if int(slot) >= len(c.Mounts) {
		return false
	}
	mount := &c.Mounts[slot]
	return c.stock[slot].Weapon == w ||
		w.Size <= c.MountSize(slot) && (mount.Only == nil || *mount.Only == w.Family) && (w.Family != Missile || !mount.Enclosed)
}

// With returns the build with one slot refitted, if a workshop would do that.
func (b Build) With(slot Slot, f Fitting) (Build, error) {
	after := b
	after.Loadout[slot] = f
	return b.becomes(after)
}

// Stowing returns the build with some equipment, or with nil none, in one of its places, if a workshop would do that.
func (b Build) Stowing(place int, e *Equipment) (Build, error) {
	after := b
	after.Stowage[place] = e
	return b.becomes(after)
}

// Check returns why a workshop would not make the build from a bare chassis, or nil.
func (b Build) Check() error {
	_, err := b.Chassis.Bare().becomes(b)
	return err
}

// becomes is the rule for all that a player fits. It judges only what changes, so a machine
// that was fitted under other rules can be put right one step at a time.
func (b Build) becomes(after Build) (Build, error) {
	c := b.Chassis
	for slot := range SlotCount {
		if w := after.Loadout[slot].Weapon; w != nil && w != b.Loadout[slot].Weapon && !c.Takes(slot, w) {
			return b, fmt.Errorf("%s on mount %d: %w", w.Name, slot+1, ErrTooLarge)
		}
	}
	for place, e := range after.Stowage {
		switch {
		case e == nil:
		case place >= c.Places() && e != b.Stowage[place]:
			return b, ErrNoPlace
		case slices.Index(after.Stowage[:], e) != place:
			return b, ErrTwice
		}
	}
	if after.Excess() > b.Excess() {
		return b, fmt.Errorf("%w by %v", ErrTooHeavy, after.Excess())
	}
	return after, nil
}

// Onto returns as much of the build as another chassis will take. Each gun keeps its slot if all can; otherwise
// the largest go first, each to the smallest mount that takes it. Equipment has what weight is left.
func (b Build) Onto(c *Chassis) Build {
	moved := Build{c, b.Loadout, b.Stowage}
	if moved.Check() == nil {
		return moved
	}
	moved = c.Bare()
	guns, slots := slices.DeleteFunc(b.Loadout[:], func(f Fitting) bool { return f.Weapon == nil }), make([]Slot, len(c.Mounts))
	for i := range slots {
		slots[i] = Slot(i)
	}
	slices.SortStableFunc(guns, func(a, b Fitting) int { return cmp.Compare(b.Weapon.Size, a.Weapon.Size) })
	slices.SortStableFunc(slots, func(a, b Slot) int { return cmp.Compare(c.MountSize(a), c.MountSize(b)) })
	for _, gun := range guns {
		if i := slices.IndexFunc(slots, func(s Slot) bool { return moved.Loadout[s].Weapon == nil && c.Takes(s, gun.Weapon) }); i >= 0 {
			moved, _ = moved.With(slots[i], gun) // one that is too heavy is left off
		}
	}
	for _, e := range b.Stowage {
		moved, _ = moved.Stowing(slices.Index(moved.Stowage[:], nil), e)
	}
	return moved
}
