package screens

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/settings"
	"scrapsiege/herc"
)

// refitPlan is as much of a wanted build as a workshop can give its machine.
type refitPlan struct {
	build   herc.Build
	price   herc.Salvage
	leftOff []omission
	refusal error // why none of it can be done
}

// omission is a part that is left off, and why.
type omission struct{ part, why string }

// planRefit moves a build onto the workshop's machine, and leaves off what cannot be had.
func planRefit(shop workshop, want herc.Build) (p refitPlan) {
	// What cannot be had goes first, and the rest is moved again, so that it takes no room from what can.
	for {
		p.build = shop.rationed(want).Onto(shop.machine().Chassis)
		if p.price, p.refusal = shop.quote(p.build); !errors.Is(p.refusal, campaign.ErrUnknown) {
			break
		}
		part := takeOutUnobtainable(shop, p.build, &want)
		if part == "" {
			return p
		}
		p.leftOff = append(p.leftOff, omission{part, "none to be had"})
	}
	kept := partsOf(p.build)
	for _, part := range partsOf(want) {
		if i := slices.Index(kept, part); i >= 0 {
			kept = slices.Delete(kept, i, i+1)
		} else {
			p.leftOff = append(p.leftOff, omission{part, "no room, or too heavy"})
		}
	}
	if errors.Is(p.refusal, campaign.ErrNoMount) {
		for slot, gun := range p.build.Loadout {
			alone := p.build.Chassis.Bare()
			alone.Loadout[slot] = gun
			if _, err := shop.quote(alone); errors.Is(err, campaign.ErrNoMount) {
				p.build.Loadout[slot], p.leftOff = herc.Fitting{}, append(p.leftOff, omission{gun.Weapon.Name, "its mount needs repair"})
			}
		}
		p.price, p.refusal = shop.quote(p.build)
	}
	return p
}

// takeOutUnobtainable finds a part of a moved build that the workshop has too few of and cannot make,
// takes one like it out of the build wanted, and returns its name.
func takeOutUnobtainable(shop workshop, moved herc.Build, want *herc.Build) string {
	lacks := func(b herc.Build) bool {
		_, err := shop.quote(b)
		return errors.Is(err, campaign.ErrUnknown)
	}
	for slot, gun := range slices.Backward(want.Loadout[:]) {
		alike := moved.Chassis.Bare()
		for i, other := range moved.Loadout {
			if other.Weapon == gun.Weapon {
				alike.Loadout[i] = other
			}
		}
		if gun.Weapon != nil && lacks(alike) {
			want.Loadout[slot] = herc.Fitting{}
			return gun.Weapon.Name
		}
	}
	for place, e := range want.Stowage {
		if e != nil && lacks(herc.Build{Chassis: moved.Chassis, Stowage: herc.Stowage{e}}) {
			want.Stowage[place] = nil
			return e.Name
		}
	}
	return ""
}

// partsOf names a build's guns and equipment.
func partsOf(b herc.Build) (names []string) {
	for _, gun := range b.Loadout {
		if gun.Weapon != nil {
			names = append(names, gun.Weapon.Name)
		}
	}
	for _, e := range b.Stowage {
		if e != nil {
			names = append(names, e.Name)
		}
	}
	return names
}

// readFit returns a stored fit's parts on a chassis that may not take them, and those that the data lacks.
// It reads them one by one, so that a missing mod costs only its own.
func readFit(lib *assets.Library, fit settings.Fit, c *herc.Chassis) (want herc.Build, missing []omission) {
	const why = "its mod is missing"
	want = c.Bare()
	for slot, text := range fit.Weapons {
		one, err := herc.ReadBuild(c, []string{text}, lib.Weapon)
		if want.Loadout[slot] = one.Loadout[0]; err != nil {
			id, _, _ := strings.Cut(strings.ReplaceAll(text, "@", ":"), ":")
			missing = append(missing, omission{id, why})
		}
	}
	for place, id := range fit.Equipment {
		if want.Stowage[place] = lib.Piece(id); want.Stowage[place] == nil && id != "" {
			missing = append(missing, omission{id, why})
		}
	}
	return want, missing
}

func filled(gun herc.Fitting, fill herc.Fill) herc.Fitting {
	gun.Fill = fill
	return gun
}

func hasMagazine(gun herc.Fitting) bool { return gun.Weapon != nil && gun.Weapon.Magazine > 0 }

// refilled returns a gun with the next fill up or down, or as it is if there is none.
func refilled(gun herc.Fitting, step int) herc.Fitting {
	if i := slices.Index(herc.Fills[:], gun.Fill) + step; hasMagazine(gun) && i >= 0 && i < len(herc.Fills) {
		gun.Fill = herc.Fills[i]
	}
	return gun
}

// trimmed returns a build within its payload. It lowers fills, and takes off only as many guns as it must.
func trimmed(b herc.Build) herc.Build {
	for {
		light := unloaded(b)
		if light.Excess() == 0 {
			return light
		}
		// The lightest gun that is enough by itself goes, or else the heaviest.
		masses := make([]herc.Mass, len(light.Loadout))
		for slot, gun := range light.Loadout {
			masses[slot] = gun.Mass()
		}
		chosen := slices.Max(masses)
		for _, mass := range masses {
			if mass >= light.Excess() {
				chosen = min(chosen, mass)
			}
		}
		if chosen == 0 {
			return b.Chassis.Bare()
		}
		b.Loadout[slices.Index(masses, chosen)] = herc.Fitting{}
	}
}

// describeTrim says what trimming does to a build.
func describeTrim(from, to herc.Build) string {
	var stripped, lowered []string
	for slot, gun := range from.Loadout {
		switch after := to.Loadout[slot]; {
		case after == gun:
		case after.Weapon == nil:
			stripped = append(stripped, gun.Weapon.Name)
		default:
			lowered = append(lowered, fmt.Sprintf("%s to %d%%", gun.Weapon.Name, after.Fill.Percent()))
		}
	}
	var text []string
	if len(stripped) > 0 {
		text = append(text, "Strips "+countedList(stripped)+".")
	}
	if len(lowered) > 0 {
		text = append(text, "Lowers ammunition: "+countedList(lowered)+".")
	}
	return strings.Join(text, " ")
}

// unloaded lowers the fullest magazine, a step at a time, until the build is within its payload or none can go lower.
func unloaded(b herc.Build) herc.Build {
	for b.Excess() > 0 {
		var fullest *herc.Fitting
		for slot := range b.Loadout {
			gun := &b.Loadout[slot]
			if refilled(*gun, -1) != *gun && (fullest == nil || cmp.Or(cmp.Compare(gun.Fill.Percent(), fullest.Fill.Percent()), cmp.Compare(gun.Mass(), fullest.Mass())) > 0) {
				fullest = gun
			}
		}
		if fullest == nil {
			break
		}
		*fullest = refilled(*fullest, -1)
	}
	return b
}
