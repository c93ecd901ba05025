package screens

import (
	"cmp"
	"errors"
	"fmt"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/saves"
)

// war is a campaign in play, and the slot that it saves itself to.
type war struct {
	*campaign.Campaign
	autosave *campaign.Entry
	// choosing is set while the player decides whether a loss stands. The slot holds the lost mission until then.
	choosing bool
}

func (w *war) snapshot() campaign.Save { return campaign.Save{Campaign: new(w.Clone())} }

// save writes the autosave. If that fails the player is told, and saver.unsaved says why.
func (w *war) save(s *saver) {
	if !w.choosing {
		_ = s.store(w.autosave, w.snapshot())
	}
}

// Continue opens the newest save, if there is one.
func (a *App) Continue() {
	a.saver.invalidate()
	if entries := a.saver.list(); len(entries) > 0 {
		a.load(entries[0])
	}
}

// load opens a slot. If it is damaged, it says so and offers the backup.
func (a *App) load(entry *campaign.Entry) {
	if entry.Fault == nil {
		a.open(entry)
		return
	}
	text := fmt.Sprintf("%s cannot be opened: %v. It will be left as it is.", entry.File(), entry.Fault)
	if errors.Is(entry.Fault, saves.ErrNewer) {
		a.dialogs.ask("Newer save", text+" Update the game to open it.", ui.Item{Label: "Back"})
		return
	}
	if entry.Save == nil {
		a.dialogs.ask("Damaged save", text+" It has no backup.", ui.Item{Label: "Back"})
		return
	}
	a.dialogs.ask("Damaged save", text+" Its backup is from "+timeOf(entry)+".",
		ui.Item{Label: "Open the backup", Choose: func() { a.open(entry) }}, ui.Item{Label: "Back"})
}

func timeOf(entry *campaign.Entry) string { return entry.SavedAt.Local().Format("2 Jan 15:04") }

func (a *App) open(entry *campaign.Entry) {
	save := entry.Save
	var w *war
	if save.Campaign != nil {
		opened, err := campaign.Open(a.lib.Catalogue, *save.Campaign)
		if err != nil {
			a.dialogs.report(fmt.Errorf("%s cannot be opened: %w", entry.File(), err))
			return
		}
		w = &war{Campaign: opened, autosave: a.saver.autosaveFor(entry)}
	}
	a.nav.popToTitle()
	a.saver.unsaved = nil
	if save.Suspended != "" {
		a.resume(w, entry)
	} else {
		a.nav.push(newWarRoom(a.warMap(), w))
	}
}

// importSave stores a save in a slot of its own, and offers to open it.
func (a *App) importSave(file []byte) error {
	save, err := campaign.Decode(file)
	if err != nil {
		return err
	}
	entry := campaign.NewEntry(a.host.Store)
	save.SavedAt, save.Behind = a.host.Now().UTC(), false
	a.saver.invalidate()
	a.saver.finishBackground()
	err = entry.Write(save)
	open := ui.Item{Label: "Open it", Choose: func() { a.open(entry) }}
	switch inSortie := a.nav.sortie() != nil; {
	case err != nil && inSortie:
		return err
	case err != nil:
		entry.Save = save
		a.dialogs.ask("Not stored", fmt.Sprintf("%s. It cannot be stored here: %v. You can still play it, and export it again.", describeSlot(a.kit, entry), err), open, ui.Item{Label: "Back"})
	case inSortie:
		a.dialogs.ask("Imported", "It is among your saved games.", ui.Item{Label: "Go on"})
	default:
		a.dialogs.ask("Imported", describeSlot(a.kit, entry), open, ui.Item{Label: "Later"})
	}
	return nil
}

// describeSlot says in a line what a slot holds.
func describeSlot(kit *ui.Kit, entry *campaign.Entry) string { return slotDescriptions(kit, entry)[0] }

// slotDescriptions lists ways to say what a slot holds, from the fullest to the shortest.
func slotDescriptions(kit *ui.Kit, entry *campaign.Entry) []string {
	switch {
	case errors.Is(entry.Fault, saves.ErrNewer):
		return []string{entry.File() + " is from a newer version", "From a newer version"}
	case entry.Fault != nil:
		return []string{entry.File() + " is damaged", "Damaged"}
	case entry.Campaign == nil:
		header := entry.Mission()
		name, clock := elided(kit, cmp.Or(header.Name, "A mission"), 150), ui.Clock(header.Updates)
		return []string{name + ", left at " + clock, name + ", " + clock, name}
	}
	c := entry.Campaign
	pilot, mission := ui.Printable(c.Pilot), fmt.Sprint("mission ", len(c.Results)+1)
	if c.Ending != "" {
		return []string{pilot + ": the war is over", pilot + ": ended", pilot}
	}
	ways := []string{fmt.Sprintf("%s: chapter %d, %s", pilot, c.Chapter+1, mission), pilot + ": " + mission, pilot}
	if entry.Suspended != "" {
		return []string{ways[0] + ", in the cockpit", pilot + ": in " + mission, pilot}
	}
	return ways
}

// elided returns a name from a player or a file, with an ellipsis if it is too long for width pixels of the small font.
func elided(kit *ui.Kit, name string, width int) string {
	return ui.Elide(ui.Printable(name), kit.Small.Font, width)
}
