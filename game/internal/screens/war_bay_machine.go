package screens

import (
	"fmt"
	"slices"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/hangar"
	"scrapsiege/herc"
)

// machine is the page of one bay.
func (b *serviceBay) machine() []bayItem {
	chassis := b.Chassis(b.bay)
	guns := len(chassis.Mounts) - b.emptyMounts(b.bay)
	fit := ui.Item{Label: fittingLabel + "...", Value: fmt.Sprintf("%d of %d guns", guns, len(chassis.Mounts)), Hint: "Change its guns, ammunition and equipment.", Choose: func() {
		b.shown = nothingShown // the two screens share the hangar
		b.routes.openBayFitting(b.war, b.bay, b.mission)
	}}
	if build := b.Member(b.bay).Build; build.Excess() > 0 {
		fit.Value, fit.Ink, fit.Hint = fmt.Sprint(build.Excess(), " over"), ui.Warning, "It "+overweightAdvice(build)
	}
	items := []bayItem{
		heading(chassis.Role),
		{gauge: new(b.Condition(b.bay)), Item: ui.Item{Label: "Repair...", Value: fmt.Sprint(b.Condition(b.bay), "%"), Hint: b.status(b.bay), Choose: func() { b.open("Repair", b.repairs) }}},
		{Item: fit},
		{Item: ui.Item{Label: "Fire groups...", Hint: "Choose which guns each trigger fires.", Choose: func() { b.openGuns("Fire groups", b.fireGroups) }}},
		{Item: ui.Item{Label: "Driver...", Value: b.driverOf(b.bay), Hint: chassis.Remark, Choose: func() { b.open("Driver", b.drivers) }}},
		{Item: ui.Item{Label: "Scrap it", Value: "+" + ui.FormatInt(b.HullScrap(b.bay)), Hint: "Break up the hull. Its guns and equipment go on the rack.", Choose: func() {
			b.afterJob(sound.Scrap, b.Scrap(b.bay))
		}}},
	}
	return append(items, b.footer("Back")...)
}

func (b *serviceBay) targetItem() bayItem {
	return bayItem{Item: ui.Item{
		Label: "Repair up to", Value: fmt.Sprint(b.target, "%"), Hint: "A lower target costs less. A part that is better already is left alone.",
		Adjust: func(step int) { b.target = next(campaign.Targets[:], b.target, -step) },
	}}
}

func anyBelow(target herc.Condition, parts []campaign.Part) bool {
	return slices.ContainsFunc(parts, func(p campaign.Part) bool { return p.Condition() < target })
}

// repairItem quotes for bringing some parts up to the target.
func (b *serviceBay) repairItem(label string, parts []campaign.Part) bayItem {
	quote := campaign.Quote(b.target, parts...)
	if !anyBelow(b.target, parts) {
		return bayItem{Item: ui.Item{Label: label, Value: "-", Hint: "Nothing to do.", Ink: b.kit.Good.At(.55)}}
	}
	return bayItem{Item: b.priced(ui.Item{
		Label: label, Ink: ui.Money, Hint: fmt.Sprintf("Up to %d%% for %s.", b.target, ui.FormatInt(quote)),
		Choose: func() { b.afterJob(sound.Repair, b.Repair(b.target, parts...)) },
	}, quote)}
}

func (b *serviceBay) repairs() []bayItem {
	parts := b.Parts(b.bay)
	items := []bayItem{b.repairItem("Every part", parts), b.targetItem()}
	for i, part := range parts {
		if i == 0 || part.Kind != parts[i-1].Kind {
			items = append(items, heading([...]string{campaign.Armour: "Armour", campaign.System: "Internals", campaign.Weapon: "Guns"}[part.Kind]))
		}
		item := b.repairItem(part.Name, parts[i:i+1])
		item.gauge, item.sections = new(part.Condition()), part.Sections
		item.Hint = fmt.Sprintf("%s is at %d%%. %s", part.Name, part.Condition(), item.Hint)
		items = append(items, item)
	}
	return append(items, b.footer("Back")...)
}

func (b *serviceBay) drivers() []bayItem {
	choice := func(label, value, hint string, move func() error) bayItem {
		return bayItem{Item: ui.Item{Label: label, Value: value, Hint: hint, Choose: func() {
			if b.afterJob(sound.Refit, move()) {
				b.closePage()
			}
		}}}
	}
	items := []bayItem{choice("You", b.Chassis(b.Company.Lead).Name, "Whoever has it now takes your machine.", func() error { return b.Drive(b.bay) })}
	for _, w := range b.Company.Crew {
		if duty, _ := b.dutyOf(w); !w.Dead {
			items = append(items, choice(ui.Printable(w.Name), duty, fmt.Sprintf("Rated %v, with %d kills.", w.Skill, w.Kills), func() error { return b.Assign(b.bay, w.Name) }))
		}
	}
	items = append(items, choice("Nobody", "", "It stays behind.", func() error { return b.Assign(b.bay, "") }))
	return append(items, bayItem{Item: ui.Item{Label: "Back", Choose: b.closePage}})
}

// designs is the page of what can be built.
func (b *serviceBay) designs() (items []bayItem) {
	for _, chassis := range playableChassis(b.lib) {
		if chassis.Supply.Chapter == 0 {
			continue
		}
		item := b.priced(ui.Item{
			Label: chassis.Name, Hint: fmt.Sprintf("%s\nMissions to build: %d. Guns included.", chassis.Remark, chassis.Supply.Missions),
			Choose: func() { b.build(chassis) },
		}, campaign.Price(chassis))
		if b.Bars(chassis) {
			item.Value, item.Disabled = "Barred", true
			item.Hint = fmt.Sprintf("A light company has no chassis over %d t, and this is %d t.", b.lib.OpenWar.LightTonnes, chassis.Tonnes())
		} else if !b.Knows(chassis.Supply) {
			item.Value, _ = b.whenKnown(chassis.Supply)
			item.Disabled = true
		}
		items = append(items, bayItem{Item: item, preview: &hangar.Exhibit{Build: chassis.Stock(), Built: 1}})
	}
	return append(items, bayItem{preview: &hangar.Exhibit{}, Item: ui.Item{Label: "Back", Choose: b.closePage}})
}

func (b *serviceBay) build(chassis *herc.Chassis) {
	if b.afterJob(sound.Build, b.Build(chassis)) {
		b.closePage()
		b.page().menu.Marked = len(b.Company.Bays) - 1
	}
}

// whenKnown says when the workshop will have a design: for a column, and for the end of a sentence.
func (w *war) whenKnown(s herc.Supply) (short, phrase string) {
	if w.Front == nil {
		return fmt.Sprint("Chapter ", s.Chapter), fmt.Sprint("from chapter ", s.Chapter)
	}
	turns := countOf(w.TurnsUntil(s), "turn")
	return "In " + turns, "in " + turns
}
