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
type savedList struct {
	lib      *assets.Library
	nav      *navigator
	dialogs  *prompter
	backdrop *menuBackdrop
	saver    *saver
	loader   *loader
	importer *importer
	exporter *exporter

	menu ui.Menu
}

func newSavedList(
	lib *assets.Library, nav *navigator, dialogs *prompter, backdrop *menuBackdrop, saver *saver, loader *loader, importer *importer, exporter *exporter,
) *savedList {
	saver.invalidate()
	return &savedList{
		lib: lib, nav: nav, dialogs: dialogs, backdrop: backdrop, saver: saver, loader: loader, importer: importer, exporter: exporter,
		menu: ui.Menu{Area: ui.Tube},
	}
}

func (l *savedList) items(ctx *frameContext) (items []ui.Item) {
	const labelRoom = 112 // pixels, for the widest label that can be typed
	for _, entry := range l.saver.list() {
		item := ui.Item{Ink: ui.Warning, Hint: fmt.Sprint(entry.Fault), Choose: func() { l.offerSlot(ctx, entry) }}
		if entry.Fault == nil {
			item.Ink, item.Hint = 0, ""
			item.Value = elided(ctx.kit, cmp.Or(entry.Label, "Auto"), labelRoom)
		}
		item.Label = describeSlotWithin(ctx.kit, entry, l.menu.Area.Dx()-ctx.kit.Small.Font.Width(item.Value)-14)
		items = append(items, item)
	}
	return append(items, ui.Item{Label: "Import...", Ink: ui.Money, Hint: "Bring in a save from another computer, or from the browser.", Choose: l.importer.askForFile}, l.nav.backItem())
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

func (l *savedList) offerSlot(ctx *frameContext, entry *campaign.Entry) {
	answers := []ui.Item{{Label: "Open", Choose: func() { l.loader.load(entry) }}}
	if entry.Fault == nil {
		answers = append(answers, ui.Item{Label: "Export", Choose: func() { l.exporter.exportSave(*entry.Save) }})
	}
	remove := func() {
		l.dialogs.ask("Delete?", entry.File()+" and its backup will be gone for good.", ui.Item{Label: "Keep it"},
			ui.Item{Label: "Delete", Ink: ui.Warning, Choose: func() { l.dialogs.report(entry.Remove()); l.saver.invalidate() }}, ui.Item{Label: "Back"})
	}
	l.dialogs.ask("Saved game", describeSlot(ctx.kit, entry), append(answers, ui.Item{Label: "Delete", Choose: remove}, ui.Item{Label: "Back"})...)
}

func (l *savedList) step(ctx *frameContext) { ctx.menus.stepOrBack(&l.menu, l.items(ctx)) }

func (l *savedList) draw(ctx *frameContext, f *render.Frame) {
	items := l.items(ctx)
	hint := l.menu.Current(items).Hint
	var marked *campaign.Entry
	if entries := l.saver.list(); l.menu.Marked < len(entries) && entries[l.menu.Marked].Fault == nil {
		marked = entries[l.menu.Marked]
	}
	if chassis := leadOf(l.lib, marked); chassis != nil {
		l.backdrop.drawInWindow(f, stock(l.lib.FirstMission(), chassis), ctx.seconds())
	} else {
		drawNoSignal(ctx.kit, f, "")
	}
	ctx.kit.Console(f, "Saved games", "")
	l.menu.Draw(f, ctx.kit, items)
	if marked != nil {
		drawSlot(ctx.kit, f, marked)
		return
	}
	const roomFor = 5 // lines, if every one were full
	hint = ui.Breakable(elided(ctx.kit, hint, roomFor*ui.Desk.Dx()), ctx.kit.Small.Font, ui.Desk.Dx())
	f.Wrap(ctx.kit.Small.In(ui.Plain), ui.Desk, hint)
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
		stage, fought := fmt.Sprint("Chapter ", c.Chapter+1), fmt.Sprint(len(c.Results), " fought")
		if c.Front != nil {
			stage = elided(kit, "War "+c.Front.Code.String(), desk.Dx()-kit.Small.Font.Width(fought)-2)
		}
		kit.Row(f, &desk, pen, stage, fought)
		kit.Row(f, &desk, pen, "Salvage", ui.FormatInt(c.Company.Salvage))
		kit.Row(f, &desk, pen, "Towns standing", fmt.Sprint(c.Towns))
		kit.Row(f, &desk, pen, difficultyNames[c.Difficulty-combat.Easiest], map[bool]string{true: "Ironman"}[c.Ironman])
	}
	if entry.Suspended != "" {
		kit.Row(f, &desk, kit.Small.In(ui.Friend), "Opens in the cockpit", "")
	}
}
