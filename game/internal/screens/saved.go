package screens

import (
	"cmp"
	"fmt"

	"scrapsiege/combat"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// savedList shows every slot.
type savedList struct{ menu ui.Menu }

func (a *App) newSavedList() screen {
	a.saver.invalidate()
	return &savedList{ui.Menu{Area: ui.Tube}}
}

func (l *savedList) items(a *App) (items []ui.Item) {
	const labelRoom = 112 // pixels, for the widest label that can be typed
	for _, entry := range a.saver.list() {
		item := ui.Item{Ink: ui.Warning, Hint: fmt.Sprint(entry.Fault), Choose: func() { a.offerSlot(entry) }}
		if entry.Fault == nil {
			item.Ink, item.Hint = 0, ""
			item.Value = a.elided(cmp.Or(entry.Label, "Auto"), labelRoom)
		}
		item.Label = a.describeWithin(entry, l.menu.Area.Dx()-a.lib.Small.Width(item.Value)-14)
		items = append(items, item)
	}
	return append(items, ui.Item{Label: "Import...", Ink: ui.Money, Hint: "Bring in a save from another computer, or from the browser.", Choose: a.askForFile}, a.nav.backItem())
}

// describeWithin returns the fullest description of a slot that fits in width pixels.
func (a *App) describeWithin(entry *campaign.Entry, width int) string {
	ways := a.descriptions(entry)
	for _, way := range ways {
		if a.lib.Small.Width(way) <= width {
			return way
		}
	}
	return a.elided(ways[len(ways)-1], width)
}

func (a *App) offerSlot(entry *campaign.Entry) {
	answers := []ui.Item{{Label: "Open", Choose: func() { a.load(entry) }}}
	if entry.Fault == nil {
		answers = append(answers, ui.Item{Label: "Export", Choose: func() { a.exportSave(*entry.Save) }})
	}
	remove := func() {
		a.dialogs.ask("Delete?", entry.File()+" and its backup will be gone for good.", ui.Item{Label: "Keep it"},
			ui.Item{Label: "Delete", Ink: ui.Warning, Choose: func() { a.dialogs.report(entry.Remove()); a.saver.invalidate() }}, ui.Item{Label: "Back"})
	}
	a.dialogs.ask("Saved game", a.describe(entry), append(answers, ui.Item{Label: "Delete", Choose: remove}, ui.Item{Label: "Back"})...)
}

func (l *savedList) step(a *App) { a.menus.stepOrBack(&l.menu, l.items(a)) }

func (l *savedList) draw(a *App, f *render.Frame) {
	items := l.items(a)
	hint := l.menu.Current(items).Hint
	var marked *campaign.Entry
	if entries := a.saver.list(); l.menu.Marked < len(entries) && entries[l.menu.Marked].Fault == nil {
		marked = entries[l.menu.Marked]
	}
	if chassis := a.leadOf(marked); chassis != nil {
		a.backdrop.drawInWindow(f, stock(a.lib.FirstMission(), chassis), a.seconds())
	} else {
		a.drawNoSignal(f, "")
	}
	a.kit.Console(f, "Saved games", "")
	l.menu.Draw(f, a.kit, items)
	if marked != nil {
		a.drawSlot(f, marked)
		return
	}
	const roomFor = 5 // lines, if every one were full
	hint = ui.Breakable(a.elided(hint, roomFor*ui.Desk.Dx()), a.lib.Small, ui.Desk.Dx())
	f.Wrap(a.kit.Small.In(ui.Plain), ui.Desk, hint)
}

// leadOf returns the player's chassis in a slot, or nil if there is no slot, no campaign or no such chassis.
func (a *App) leadOf(entry *campaign.Entry) *herc.Chassis {
	if entry == nil || entry.Campaign == nil {
		return nil
	}
	company := &entry.Campaign.Company
	return a.lib.Chassis[company.Bays[company.Lead].Chassis]
}

// drawSlot says on the desk what a sound slot holds.
func (a *App) drawSlot(f *render.Frame, entry *campaign.Entry) {
	desk, pen := ui.Desk, a.kit.Small.In(ui.Plain)
	a.kit.Row(f, &desk, a.kit.Small.In(ui.Money), a.elided(cmp.Or(entry.Label, "Autosave"), desk.Dx()), "")
	a.kit.Row(f, &desk, a.kit.Dim(), a.elided(entry.File(), desk.Dx()/2), timeOf(entry))
	desk.Min.Y += 2
	if c := entry.Campaign; c != nil {
		a.kit.Row(f, &desk, a.kit.Small.In(ui.Bright), a.elided(c.Pilot, desk.Dx()), "")
		a.kit.Row(f, &desk, pen, fmt.Sprint("Chapter ", c.Chapter+1), fmt.Sprint(len(c.Results), " fought"))
		a.kit.Row(f, &desk, pen, "Salvage", ui.Figure(c.Company.Salvage))
		a.kit.Row(f, &desk, pen, "Towns standing", fmt.Sprint(c.Towns))
		a.kit.Row(f, &desk, pen, difficulties[c.Difficulty-combat.Easiest].name, map[bool]string{true: "Ironman"}[c.Ironman])
	}
	if entry.Suspended != "" {
		a.kit.Row(f, &desk, a.kit.Small.In(ui.Friend), "Opens in the cockpit", "")
	}
}
