package screens

import (
	"fmt"
	"image"

	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/render"
)

var sizeNames = [herc.MaxSize + 1]string{"light", "light", "medium", "heavy", "siege"}

// describeWeapon says what a gun's figures do not.
func describeWeapon(w *herc.Weapon) string {
	habit := map[herc.Family]string{
		herc.Cannon: "Shells; it draws no power.", herc.Laser: "Hits at once.", herc.ELF: "Spins up, then lashes without pause.",
		herc.EMP: "A slow bolt, for shields.", herc.Particle: "One heavy blow, on a full charge.", herc.Missile: "Needs a lock; few rounds.",
	}[w.Family]
	if w.Family == herc.ECM {
		return w.Name + ": jams missiles that are locked on you."
	}
	return fmt.Sprintf("%s, a %s gun. %s", w.Name, sizeNames[w.Size], habit)
}

// seekers are those that a rack can be given.
var seekers = []herc.Seeker{herc.RadarSeeker, herc.HeatSeeker, herc.EmissionSeeker, herc.ManualSeeker}

var seekerHints = [herc.SeekerCount]string{
	herc.RadarSeeker: "Locks only while your radar is on.", herc.HeatSeeker: "Locks unaided.",
	herc.EmissionSeeker: "Locks on a radar or a jammer, and cannot be jammed.", herc.ManualSeeker: "Follows your reticle while you hold the trigger.",
	herc.HeavyRadarSeeker: "Locks only while your radar is on.",
}

// mountItem is a mount's line on the first page, where its fill can be stepped without opening it.
func (s *fitting) mountItem(slot herc.Slot) fitItem {
	machine := s.shop.machine()
	gun, size := machine.Loadout[slot], sizeNames[machine.Chassis.MountSize(slot)]
	item := fitItem{Item: ui.Item{Label: "Empty", Value: size, Ink: s.kit.Good.At(.5), Hint: fmt.Sprintf("A %s mount, with nothing on it.", size)}}
	switch {
	case hasMagazine(gun):
		item = s.fillItem(gun.Weapon.Name, slot)
		item.Repeats = true
	case gun.Weapon != nil:
		item = fitItem{Item: ui.Item{Label: gun.Weapon.Name, Hint: describeWeapon(gun.Weapon)}}
	}
	item.Label, item.Choose = fmt.Sprint(slot+1, " ", item.Label), func() { s.openMount(slot) }
	item.mass, item.sections = gun.Mass(), []herc.Section{slot.Section()}
	return item
}

// fillItem steps how much ammunition a gun carries, and says what that weighs and costs.
func (s *fitting) fillItem(label string, slot herc.Slot) fitItem {
	machine := s.shop.machine()
	gun := machine.Loadout[slot]
	hint := fmt.Sprintf("%d shots last %d s and weigh %v.", gun.Rounds()/gun.Weapon.Full, s.figures.of(s.lib, machine).Dry[slot], ammunitionMass(gun))
	if _, counted := s.shop.purse(); counted {
		hint += fmt.Sprintf(" To fire them all costs %s.", ui.FormatInt(s.shop.shellPrice(ammunitionPrice(gun))))
	}
	more := machine.Build
	if more.Loadout[slot] = refilled(gun, 1); more.Excess() > machine.Excess() {
		hint += fmt.Sprintf(" More would be %v over.", more.Excess())
	}
	return fitItem{mass: ammunitionMass(gun), Item: ui.Item{Label: label, Value: fmt.Sprint(gun.Fill.Percent(), "%"), Hint: hint, Adjust: func(step int) {
		if to := refilled(gun, step); to != gun {
			s.afterJob(s.shop.setFill(slot, to.Fill))
		}
	}}}
}

func (s *fitting) openMount(slot herc.Slot) {
	title := fmt.Sprintf("Mount %d: %s", slot+1, sizeNames[s.shop.machine().Chassis.MountSize(slot)])
	s.open(title, gunFigureRows, func() []fitItem { return s.gunsFor(slot) })
}

// gunsFor is the page of what one mount could carry.
func (s *fitting) gunsFor(slot herc.Slot) []fitItem {
	fitted := s.shop.machine().Loadout[slot].Weapon
	items := s.fittedGunItems(slot)
	_, counted := s.shop.purse()
	section := ""
	for _, offer := range s.shop.guns(slot) {
		heading := "Fit instead"
		switch {
		case offer.spares > 0:
			heading = "From the rack"
		case counted:
			heading = "Make new"
		case fitted == nil:
			heading = "Fit"
		}
		if heading != section {
			section, items = heading, append(items, fitHeading(heading))
		}
		items = append(items, s.offerItem(slot, offer))
	}
	items = append(items, s.backItem("Back"))
	for i := range items {
		gun := s.previewed(items[i]).Loadout[slot].Weapon
		items[i].sections = []herc.Section{slot.Section()}
		items[i].foot = func(f *render.Frame, box image.Rectangle) { drawGunFigures(s.lib, s.kit, f, box, gun, fitted) }
	}
	return items
}

// fittedGunItems are the jobs on the gun that a mount has, if it has one.
func (s *fitting) fittedGunItems(slot herc.Slot) (items []fitItem) {
	machine := s.shop.machine()
	gun, bare := machine.Loadout[slot], machine.Build
	if gun.Weapon == nil {
		return nil
	}
	if hasMagazine(gun) {
		items = append(items, s.fillItem("Ammunition", slot))
	}
	if gun.Weapon.Family == herc.Missile {
		items = append(items, fitItem{Item: ui.Item{Label: "Seeker", Value: gun.Seeker.String(), Hint: seekerHints[gun.Seeker], Adjust: func(step int) {
			s.afterJob(s.shop.setSeeker(slot, next(seekers, gun.Seeker, step)))
		}}})
	}
	bare.Loadout[slot] = herc.Fitting{}
	return append(items, fitItem{after: new(rebuilt(machine, bare, 0)), Item: ui.Item{
		Label: "Strip " + gun.Weapon.Name, Hint: "A lighter machine is a faster one.", Choose: s.finishing(func() error { return s.shop.strip(slot) }),
	}})
}

// offerItem fits a gun. One that is too heavy with a whole magazine comes with as much as the machine can carry.
func (s *fitting) offerItem(slot herc.Slot, offer gunOffer) fitItem {
	machine, gun := s.shop.machine(), offer.gun
	want, job, hint := machine.Build, offer.fit, describeWeapon(gun.Weapon)
	want.Loadout[slot] = gun
	if want.Excess() > machine.Excess() && offer.first && machine.Loadout[slot].Weapon != gun.Weapon {
		light := want
		for light.Excess() > 0 && refilled(light.Loadout[slot], -1) != light.Loadout[slot] {
			light.Loadout[slot] = refilled(light.Loadout[slot], -1)
		}
		if light.Check() == nil {
			hint = fmt.Sprintf("Fully loaded it would be %v overweight, so it comes with %d%% of its ammunition.", want.Excess(), light.Loadout[slot].Fill.Percent())
			want, job = light, func() error { return s.shop.refit(light) }
		}
	}
	item := fitItem{
		mass: want.Loadout[slot].Mass(), after: new(rebuilt(machine, want, offer.condition)),
		Item: ui.Item{Label: gun.Weapon.Name, Hint: hint, Choose: s.finishing(job)},
	}
	if want.Loadout[slot] != gun {
		item.Ink = ui.Money
	}
	if offer.spares > 0 {
		item.Value = fmt.Sprint("x", offer.spares)
		if offer.condition < herc.Perfect {
			item.Value += fmt.Sprintf(" %d%%", offer.condition)
		}
	} else {
		s.priced(&item, offer.price)
	}
	s.weighed(&item)
	return item
}
