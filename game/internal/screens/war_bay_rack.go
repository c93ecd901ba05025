package screens

import (
	"slices"

	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
)

func (b *serviceBay) openGuns(title string, items func() []bayItem) {
	page := b.open(title, items)
	page.guns, page.menu.Area.Max.Y = true, ui.SideTube.Max.Y-gunFigureRows
}

// headed puts a heading over some items, if there are any.
func headed(label string, items []bayItem) []bayItem {
	if len(items) == 0 {
		return nil
	}
	return append([]bayItem{heading(label)}, items...)
}

// rack is the page of loose guns and spare equipment.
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
	return slices.Concat([]bayItem{surplus}, headed("Equipment to scrap", b.spares()), headed("Guns to scrap", guns), b.footer("Back"))
}

func (b *serviceBay) spares() (items []bayItem) {
	for _, id := range b.Company.Spares {
		e := b.lib.Piece(id)
		items = append(items, bayItem{Item: ui.Item{
			Label: e.Name, Value: "+" + ui.FormatInt(b.EquipmentScrap(e)), Ink: ui.Friend, Hint: e.Benefit + " " + e.Drawback,
			Choose: func() { b.afterJob(sound.Scrap, b.ScrapSpare(e)) },
		}})
	}
	return items
}
