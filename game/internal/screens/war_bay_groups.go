package screens

import (
	"fmt"

	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
)

// fireGroups is the page that says which guns one trigger fires.
func (b *serviceBay) fireGroups() []bayItem {
	groups, loadout := b.Groups(b.bay), b.Member(b.bay).Loadout
	set := func(to herc.Groups) { b.afterJob(sound.Refit, b.SetGroups(b.bay, to)) }
	items := []bayItem{{Item: ui.Item{
		Label: "Group", Value: fmt.Sprint(b.group + 1), Hint: b.prompt(input.Fire1+input.Action(b.group)) + " fires this group.",
		Adjust: func(step int) { b.group = ui.Cycle(b.group, step, int(herc.GroupCount)) },
	}}}
	for slot := range herc.SlotCount {
		w := loadout[slot].Weapon
		if w == nil || w.Family == herc.ECM {
			continue
		}
		item := ui.Item{Label: fmt.Sprint(slot+1, " ", w.Name), Value: "Fires", Hint: describeWeapon(w), Adjust: func(int) {
			groups.Toggle(b.group, slot)
			set(groups)
		}}
		if !groups[b.group].Has(slot) {
			item.Value, item.Ink = "-", b.kit.Good.At(.55)
		}
		items = append(items, bayItem{Item: item, gun: w, sections: []herc.Section{slot.Section()}})
	}
	usual := herc.DefaultGroups(&loadout)
	items = append(items, bayItem{Item: ui.Item{
		Label: "Usual groups", Hint: "1: every gun. 2: cannon. 3: missiles.", Disabled: groups == usual, Choose: func() { set(usual) },
	}})
	return append(items, b.footer("Back")...)
}
