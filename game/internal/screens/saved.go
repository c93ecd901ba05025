package screens

import (
	"cmp"
	"fmt"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// savedList shows every slot.
type savedList struct{ menu ui.Menu }

func newSavedList(s *saver) screen {
	s.invalidate()
	return &savedList{ui.Menu{Area: ui.Tube}}
}

func (l *savedList) items(a *App) (items []ui.Item) {
	const labelRoom = 112 // pixels, for the widest label that can be typed
	for _, entry := range a.saver.list() {
		item := ui.Item{Ink: ui.Warning, Hint: fmt.Sprint(entry.Fault), Choose: func() { offerSlot(a, entry) }}
		if entry.Fault == nil {
			item.Ink, item.Hint = 0, ""
			item.Value = elided(a.kit, cmp.Or(entry.Label, "Auto"), labelRoom)
		}
		item.Label = describeSlotWithin(a.kit, entry, l.menu.Area.Dx()-a.lib.Small.Width(item.Value)-14)
		items = append(items, item)
	}
	return append(items, ui.Item{Label: "Import...", Ink: ui.Money, Hint: "Bring in a save from another computer, or from the browser.", Choose: a.askForFile}, a.nav.backItem())
}

// describeSlotWithin returns the fullest description of a slot that fits in width pixels.
func describeSlotWithin(kit *ui.Kit, entry *campaign.Entry, width int) string {
	ways := slotDescriptions(kit, entry)
	for _, way := range ways {
		if kit.Small.Font.Width(way) <= width {
			return way
		}
	}
	return elided(kit, ways[len(ways)-1], width)
}

func offerSlot(a *App, entry *campaign.Entry) {
	answers := []ui.Item{{Label: "Open", Choose: func() { a.load(entry) }}}
	if entry.Fault == nil {
		answers = append(answers, ui.Item{Label: "Export", Choose: func() { a.exporter.exportSave(*entry.Save) }})
	}
	remove := func() {
		a.dialogs.ask("Delete?", entry.File()+" and its backup will be gone for good.", ui.Item{Label: "Keep it"},
			ui.Item{Label: "Delete", Ink: ui.Warning, Choose: func() { a.dialogs.report(entry.Remove()); a.saver.invalidate() }}, ui.Item{Label: "Back"})
	}
	a.dialogs.ask("Saved game", describeSlot(a.kit, entry), append(answers, ui.Item{Label: "Delete", Choose: remove}, ui.Item{Label: "Back"})...)
}

func (l *savedList) step(a *App) { a.menus.stepOrBack(&l.menu, l.items(a)) }

func (l *savedList) draw(a *App, f *render.Frame) {
	items := l.items(a)
	hint := l.menu.Current(items).Hint
	var marked *campaign.Entry
	if entries := a.saver.list(); l.menu.Marked < len(entries) && entries[l.menu.Marked].Fault == nil {
		marked = entries[l.menu.Marked]
	}
	if chassis := leadOf(a.lib, marked); chassis != nil {
		a.backdrop.drawInWindow(f, stock(a.lib.FirstMission(), chassis), a.seconds())
	} else {
		drawNoSignal(a.kit, f, "")
	}
	a.kit.Console(f, "Saved games", "")
	l.menu.Draw(f, a.kit, items)
	if marked != nil {
		drawSlot(a.kit, f, marked)
		return
	}
	const roomFor = 5 // lines, if every one were full
	hint = ui.Breakable(elided(a.kit, hint, roomFor*ui.Desk.Dx()), a.lib.Small, ui.Desk.Dx())
	f.Wrap(a.kit.Small.In(ui.Plain), ui.Desk, hint)
}

// leadOf returns the player's chassis in a slot, or nil if there is no slot, no campaign or no such chassis.
func leadOf(lib *assets.Library, entry *campaign.Entry) *herc.Chassis {
	if entry == nil || entry.Campaign == nil {
		return nil
	}
	company := &entry.Campaign.Company
	return lib.Chassis[company.Bays[company.Lead].Chassis]
}

// drawSlot says on the desk what a sound slot holds.
func drawSlot(kit *ui.Kit, f *render.Frame, entry *campaign.Entry) {
	desk, pen := ui.Desk, kit.Small.In(ui.Plain)
	kit.Row(f, &desk, kit.Small.In(ui.Money), elided(kit, cmp.Or(entry.Label, "Autosave"), desk.Dx()), "")
	kit.Row(f, &desk, kit.Dim(), elided(kit, entry.File(), desk.Dx()/2), timeOf(entry))
	desk.Min.Y += 2
	if c := entry.Campaign; c != nil {
		kit.Row(f, &desk, kit.Small.In(ui.Bright), elided(kit, c.Pilot, desk.Dx()), "")
		kit.Row(f, &desk, pen, fmt.Sprint("Chapter ", c.Chapter+1), fmt.Sprint(len(c.Results), " fought"))
		kit.Row(f, &desk, pen, "Salvage", ui.FormatInt(c.Company.Salvage))
		kit.Row(f, &desk, pen, "Towns standing", fmt.Sprint(c.Towns))
		kit.Row(f, &desk, pen, difficulties[c.Difficulty-combat.Easiest].name, map[bool]string{true: "Ironman"}[c.Ironman])
	}
	if entry.Suspended != "" {
		kit.Row(f, &desk, kit.Small.In(ui.Friend), "Opens in the cockpit", "")
	}
}
