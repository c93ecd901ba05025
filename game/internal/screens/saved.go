package screens

import (
	"cmp"
	"fmt"
	"image"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// savedList shows every slot.
type savedList struct{ menu ui.Menu }

func (a *App) newSavedList() screen {
	a.saves = nil
	return &savedList{ui.Menu{Area: image.Rect(11, 23, 309, 175)}}
}

func (l *savedList) items(a *App) (items []ui.Item) {
	for _, entry := range a.savedGames() {
		item := ui.Item{Label: a.describe(entry), Ink: ui.Warning, Hint: fmt.Sprint(entry.Fault), Choose: func() { a.offerSlot(entry) }}
		if entry.Fault == nil {
			item.Ink, item.Hint = 0, entry.File()
			item.Value = cmp.Or(ui.Legible(entry.Label), "Autosave") + "  " + timeOf(entry)
			// Two names of nothing but the widest letters would collide.
			item.Label = a.shortened(item.Label, l.menu.Area.Dx()-a.lib.Small.Width(item.Value)-16)
		}
		item.Hint = a.shortened(item.Hint, ui.Wide.Dx())
		items = append(items, item)
	}
	return append(items, ui.Item{Label: "Import...", Ink: ui.Money, Hint: "Bring in a save from another computer, or from the browser", Choose: a.askForFile}, a.back())
}

func (a *App) offerSlot(entry *campaign.Entry) {
	answers := []ui.Item{{Label: "Open", Choose: func() { a.load(entry) }}}
	if entry.Fault == nil {
		answers = append(answers, ui.Item{Label: "Export", Choose: func() { a.exportSave(*entry.Save) }})
	}
	remove := func() {
		a.ask("Delete?", entry.File()+" and its backup will be gone for good.", ui.Item{Label: "Keep it"},
			ui.Item{Label: "Delete", Ink: ui.Warning, Choose: func() { a.report(entry.Remove()); a.saves = nil }}, ui.Item{Label: "Back"})
	}
	a.ask("Saved game", a.describe(entry), append(answers, ui.Item{Label: "Delete", Choose: remove}, ui.Item{Label: "Back"})...)
}

func (l *savedList) step(a *App) { a.run(&l.menu, l.items(a)) }

func (l *savedList) draw(a *App, f *render.Frame) {
	items := l.items(a)
	a.kit.WideConsole(f, "Saved games", "")
	l.menu.Draw(f, a.kit, items)
	a.kit.Rule(f, ui.Wide, l.menu.Area.Max.Y+3)
	f.Wrap(a.kit.Small.In(ui.Plain), footOf(ui.Wide, 9), l.menu.Current(items).Hint)
}
