package herc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"scrapsiege/internal/data/validate"
)

// ReadBuild arms a chassis from a list by slot, as data files give it: "WEAPON", "RACK:SEEKER", either with
// "@PERCENT" of its magazine, or "" for an empty slot.
// A nil list gives the stock build. An author, unlike a player, may hang any weapon on any mount.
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
	text, percent, filled := strings.Cut(text, "@")
	f, err := readWeapon(armoury, text)
	if err != nil || !filled {
		return f, err
	}
	i := slices.IndexFunc(Fills[:], func(fill Fill) bool { return strconv.Itoa(int(fill.Percent())) == percent })
	if i < 0 || f.Weapon == nil || f.Weapon.Magazine == 0 {
		return Fitting{}, fmt.Errorf("%q cannot be loaded to %.10q percent; a weapon with a magazine takes 25, 50, 75, 100, 150 or 200", text, percent)
	}
	f.Fill = Fills[i]
	return f, nil
}

func readWeapon(armoury Armoury, text string) (Fitting, error) {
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
	return Fitting{Weapon: weapon, Seeker: *seeker}, nil
}

// Stores finds equipment by its id, or returns nil.
type Stores func(id string) *Equipment

// ReadStowage returns the build with equipment from a list of ids by place, in which "" leaves one empty.
func (b Build) ReadStowage(ids []string, stores Stores) (Build, error) {
	var faults validate.List
	at := faults.At("equipment")
	if at.That(len(ids) <= b.Chassis.Places(), "it has %d pieces of equipment for %d places", len(ids), b.Chassis.Places()) {
		for place, id := range ids {
			b.Stowage[place] = stores(id)
			at.Finds(id == "" || b.Stowage[place] != nil, "equipment", id)
		}
	}
	return b, faults.Err()
}

// Lists returns the build as ReadBuild and ReadStowage take it.
func (b Build) Lists() (weapons, equipment []string) {
	weapons = make([]string, len(b.Chassis.Mounts))
	for slot := range weapons {
		weapons[slot] = b.Loadout[slot].String()
	}
	for _, e := range b.Stowage {
		if e != nil {
			equipment = append(equipment, e.ID)
		}
	}
	return weapons, equipment
}

// String returns the fitting as data files give it.
func (f Fitting) String() (text string) {
	if f.Weapon == nil {
		return ""
	}
	text = f.Weapon.ID
	if f.Weapon.Family == Missile && f.Seeker != f.Weapon.Seeker {
		text += ":" + f.Seeker.String()
	}
	if f.Fill != 0 {
		text += fmt.Sprint("@", int32(f.Fill))
	}
	return text
}
