package screens

import (
	"fmt"
	"slices"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
)

func (b *serviceBay) openGuns(title string, items func() []bayItem) *bayPage {
	page := b.open(title, items)
	page.guns, page.menu.Area.Max.Y = true, ui.SideTube.Max.Y-gunFigureRows
	return page
}

func (b *serviceBay) openWithForecast(title string, items func() []bayItem) {
	page := b.openGuns(title, items)
	page.power = true
	page.menu.Area.Max.Y -= forecastRows
}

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

// mounts is the page of a machine's hardpoints.
func (b *serviceBay) mounts() (items []bayItem) {
	chassis := b.Chassis(b.bay)
	for slot := range herc.Slot(len(chassis.Mounts)) {
		item := bayItem{sections: []herc.Section{slot.Section()}, Item: ui.Item{
			Label: fmt.Sprint(slot+1, " Empty"), Value: sizeNames[chassis.MountSize(slot)], Ink: ui.Warning, Hint: "Nothing is fitted here.",
			Choose: func() { b.openMount(slot) },
		}}
		if gun := b.Company.Bays[b.bay].Guns[slot]; gun.Weapon != "" {
			w := b.lib.Weapons[gun.Weapon]
			item.Label, item.Ink, item.Hint, item.gauge = fmt.Sprint(slot+1, " ", w.Label), 0, describeWeapon(w), &gun.Condition
			item.gun = w
		}
		items = append(items, item)
	}
	return append(items, b.footer("Back")...)
}

func (b *serviceBay) openMount(slot herc.Slot) {
	b.openWithForecast(fmt.Sprint("Mount ", slot+1), func() []bayItem { return b.gunsFor(slot) })
}

// gunsFor is the page of what one mount could carry.
func (b *serviceBay) gunsFor(slot herc.Slot) (items []bayItem) {
	lib, chassis, fitted := b.lib, b.Chassis(b.bay), b.Company.Bays[b.bay].Guns[slot]
	offer := func(item ui.Item, w *herc.Weapon, condition herc.Condition, fit func() error) bayItem {
		preview := b.exhibit(b.bay)
		preview.Loadout[slot], preview.Record.Weapons[slot] = herc.Fitting{Weapon: w}, condition
		item.Choose = func() {
			if b.afterJob(sound.Refit, fit()) {
				b.closePage()
			}
		}
		return bayItem{Item: item, gun: w, replaced: lib.Weapons[fitted.Weapon], preview: &preview, sections: []herc.Section{slot.Section()}}
	}
	if w := lib.Weapons[fitted.Weapon]; w != nil {
		if w.Family == herc.Missile {
			items = append(items, bayItem{gun: w, Item: ui.Item{Label: "Seeker", Value: fitted.Seeker.String(), Hint: seekerHints[fitted.Seeker], Adjust: func(step int) {
				b.afterJob(sound.Refit, b.SetSeeker(b.bay, slot, next(seekers, fitted.Seeker, step)))
			}}})
		}
		items = append(items, offer(ui.Item{Label: "Strip " + w.Name, Hint: "It goes on the rack."}, nil, 0, func() error { return b.Strip(b.bay, slot) }))
	}
	var stocked, makeable []bayItem
	for index, gun := range b.Company.Stock {
		// The best of each kind comes first, and is the only one worth offering.
		if w := lib.Weapons[gun.Weapon]; chassis.Takes(slot, w) && (index == 0 || b.Company.Stock[index-1].Weapon != gun.Weapon) {
			item := ui.Item{Label: w.Name, Value: fmt.Sprintf("x%d  %d%%", b.inStock(gun.Weapon), gun.Condition), Hint: describeWeapon(w)}
			stocked = append(stocked, offer(item, w, gun.Condition, func() error { return b.Fit(b.bay, slot, index) }))
		}
	}
	for _, w := range lib.WeaponList() {
		if chassis.Takes(slot, w) && b.Knows(w.Supply) {
			item := b.priced(ui.Item{Label: w.Name, Hint: describeWeapon(w)}, w.Supply.Price)
			makeable = append(makeable, offer(item, w, herc.Perfect, func() error { return b.Make(b.bay, slot, w) }))
		}
	}
	return slices.Concat(items, headed("From the rack", stocked), headed("Make new", makeable), []bayItem{{Item: ui.Item{Label: "Back", Choose: b.closePage}}})
}

// headed puts a heading over some items, if there are any.
func headed(label string, items []bayItem) []bayItem {
	if len(items) == 0 {
		return nil
	}
	return append([]bayItem{heading(label)}, items...)
}

func (b *serviceBay) inStock(weapon string) int {
	return len(slices.DeleteFunc(slices.Clone(b.Company.Stock), func(g campaign.Gun) bool { return g.Weapon != weapon }))
}

// rack is the page of loose guns.
func (b *serviceBay) rack() []bayItem {
	var guns []bayItem
	for index, gun := range b.Company.Stock {
		w := b.lib.Weapons[gun.Weapon]
		guns = append(guns, bayItem{gauge: &gun.Condition, gun: w, Item: ui.Item{
			Label: w.Label, Value: "+" + ui.FormatInt(b.GunScrap(gun)), Hint: describeWeapon(w), Choose: func() { b.afterJob(sound.Scrap, b.ScrapGun(index)) },
		}})
	}
	kept, scrap := b.Surplus()
	surplus := bayItem{Item: ui.Item{
		Label: "Scrap surplus", Value: "+" + ui.FormatInt(scrap), Hint: "Keep the best two guns of each kind, and scrap the rest.",
		Disabled: len(kept) == len(guns), Choose: func() { b.afterJob(sound.Scrap, b.ScrapSurplus()) },
	}}
	return slices.Concat([]bayItem{surplus}, headed("Or choose one to scrap", guns), b.footer("Back"))
}
