package herc

import (
	"errors"
	"fmt"
	"strings"

	"scrapsiege/internal/data/validate"
)

// Build is a chassis and what is fitted to it: all that a Machine is made from.
type Build struct {
	Chassis *Chassis
	Loadout Loadout
}

// Loadout is what every slot carries.
type Loadout [SlotCount]Fitting

// Fitting is what one slot carries. An empty slot has no Weapon.
type Fitting struct {
	Weapon *Weapon
	Seeker Seeker
}

// Stock returns the chassis as it leaves the works.
func (c *Chassis) Stock() Build { return Build{c, c.stock} }

// Bare returns the chassis with every slot empty.
func (c *Chassis) Bare() Build { return Build{Chassis: c} }

// HasWeapons reports whether any slot carries one.
func (b Build) HasWeapons() bool { return b.Loadout != Loadout{} }

// ErrTooLarge is the refusal of a weapon that its mount does not take.
var ErrTooLarge = errors.New("that mount will not take it")

// Takes reports whether a weapon fits a slot. Missiles cannot be fired from inside the hull.
func (c *Chassis) Takes(slot Slot, w *Weapon) bool {
	return int(slot) < len(c.Mounts) && w.Size <= c.MountSize(slot) &&
		(w.Family != Missile || !c.Mounts[slot].Enclosed || c.stock[slot].Weapon == w)
}

// With returns the build with one slot refitted, if a workshop could do that. It is the rule for all that a player fits.
func (b Build) With(slot Slot, f Fitting) (Build, error) {
	if f.Weapon != nil && !b.Chassis.Takes(slot, f.Weapon) {
		return b, ErrTooLarge
	}
	b.Loadout[slot] = f
	return b, nil
}

// ReadBuild arms a chassis from a list by slot, as data files give it: "WEAPON", "RACK:SEEKER", or "" for
// an empty slot. A nil list gives the stock build. An author, unlike a player, may hang any weapon on any mount.
func ReadBuild(c *Chassis, weapons []string, armoury Armoury) (Build, error) {
	if weapons == nil {
		return c.Stock(), nil
	}
	var faults validate.List
	b := c.Bare()
	if !faults.At("weapons").That(len(weapons) <= len(c.Mounts), "it has %d weapons for %d mounts", len(weapons), len(c.Mounts)) {
		return b, faults.Err()
	}
	for slot, text := range weapons {
		var err error
		b.Loadout[slot], err = readFitting(armoury, text)
		faults.Part("weapons", err)
	}
	return b, faults.Err()
}

func readFitting(armoury Armoury, text string) (Fitting, error) {
	id, name, chosen := strings.Cut(text, ":")
	if !chosen {
		return Fit(armoury, id, nil)
	}
	var seeker Seeker
	if err := seeker.UnmarshalText([]byte(name)); err != nil {
		return Fitting{}, err
	}
	if weapon := armoury(id); weapon != nil && weapon.Family != Missile {
		return Fitting{}, fmt.Errorf("%q takes no seeker", id)
	}
	return Fit(armoury, id, &seeker)
}

// Fit looks up a weapon for a slot. An empty id leaves the slot empty, and a nil seeker is the weapon's own.
func Fit(armoury Armoury, id string, seeker *Seeker) (Fitting, error) {
	if id == "" {
		return Fitting{}, nil
	}
	weapon := armoury(id)
	if weapon == nil {
		return Fitting{}, validate.Unknown{Kind: "weapon", Name: id}
	}
	if seeker == nil {
		seeker = &weapon.Seeker
	}
	return Fitting{weapon, *seeker}, nil
}
