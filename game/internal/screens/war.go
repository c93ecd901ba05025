package screens

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"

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

// save writes the autosave. If that fails the player is told, and App.unsaved says why.
func (w *war) save(a *App) {
	if !w.choosing {
		_ = a.store(w.autosave, w.snapshot())
	}
}

// savedGames lists the slots, the newest first. It reads them only after a change.
func (a *App) savedGames() []*campaign.Entry {
	if a.saves == nil {
		a.finishSaving()
		// A store that cannot be listed cannot be written either, and that is reported.
		entries, _ := campaign.List(a.host.Store)
		a.saves = append([]*campaign.Entry{}, entries...)
	}
	return a.saves
}

// Continue opens the newest save, if there is one.
func (a *App) Continue() {
	a.saves = nil
	if entries := a.savedGames(); len(entries) > 0 {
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
		a.ask("Newer save", text+" Update the game to open it.", ui.Item{Label: "Back"})
		return
	}
	if entry.Save == nil {
		a.ask("Damaged save", text+" It has no backup.", ui.Item{Label: "Back"})
		return
	}
	a.ask("Damaged save", text+" Its backup is from "+timeOf(entry)+".",
		ui.Item{Label: "Open the backup", Choose: func() { a.open(entry) }}, ui.Item{Label: "Back"})
}

func timeOf(entry *campaign.Entry) string { return entry.SavedAt.Local().Format("2 Jan 15:04") }

func (a *App) open(entry *campaign.Entry) {
	save := entry.Save
	var w *war
	if save.Campaign != nil {
		opened, err := campaign.Open(a.lib, *save.Campaign)
		if err != nil {
			a.report(fmt.Errorf("%s cannot be opened: %w", entry.File(), err))
			return
		}
		w = &war{Campaign: opened, autosave: a.autosaveFor(entry)}
	}
	a.popTo(a.stack[0])
	a.unsaved = nil
	if save.Suspended != "" {
		a.resume(w, entry)
	} else {
		a.push(newWarRoom(a, w))
	}
}

// autosaveFor returns where a campaign opened from a slot saves itself. A slot that the player named is never
// written again, and nor is any autosave that holds something else: a new one is begun beside it.
func (a *App) autosaveFor(slot *campaign.Entry) *campaign.Entry {
	if slot.Label == "" {
		return slot
	}
	for _, entry := range a.savedGames() {
		if entry.Fault == nil && entry.Label == "" && entry.Suspended == "" && reflect.DeepEqual(entry.Campaign, slot.Campaign) {
			return entry
		}
	}
	return campaign.NewEntry(a.host.Store)
}

func (a *App) exportSave(save campaign.Save) {
	now := a.host.Now()
	if save.SavedAt.IsZero() {
		save.SavedAt = now.UTC()
	}
	if file, err := save.Encode(); !a.report(err) {
		a.export(now.Format("scrapsiege-20060102-150405.json"), file)
	}
}

// importSave stores a save in a slot of its own, and offers to open it.
func (a *App) importSave(file []byte) error {
	save, err := campaign.Decode(file)
	if err != nil {
		return err
	}
	entry := campaign.NewEntry(a.host.Store)
	save.SavedAt, save.Behind, a.saves = a.host.Now().UTC(), false, nil
	a.finishSaving()
	err = entry.Write(save)
	open := ui.Item{Label: "Open it", Choose: func() { a.open(entry) }}
	switch inFlight := a.flight() != nil; {
	case err != nil && inFlight:
		return err
	case err != nil:
		entry.Save = save
		a.ask("Not stored", fmt.Sprintf("%s. It cannot be stored here: %v. You can still play it, and export it again.", a.describe(entry), err), open, ui.Item{Label: "Back"})
	case inFlight:
		a.ask("Imported", "It is among your saved games.", ui.Item{Label: "Go on"})
	default:
		a.ask("Imported", a.describe(entry), open, ui.Item{Label: "Later"})
	}
	return nil
}

// describe says in a line what a slot holds.
func (a *App) describe(entry *campaign.Entry) string { return a.descriptions(entry)[0] }

// descriptions lists ways to say what a slot holds, from the fullest to the shortest.
func (a *App) descriptions(entry *campaign.Entry) []string {
	switch {
	case errors.Is(entry.Fault, saves.ErrNewer):
		return []string{entry.File() + " is from a newer version", "From a newer version"}
	case entry.Fault != nil:
		return []string{entry.File() + " is damaged", "Damaged"}
	case entry.Campaign == nil:
		header := entry.Mission()
		name, clock := a.elided(cmp.Or(header.Name, "A mission"), 150), ui.Clock(header.Updates)
		return []string{name + ", left at " + clock, name + ", " + clock, name}
	}
	c := entry.Campaign
	pilot, mission := ui.Legible(c.Pilot), fmt.Sprint("mission ", len(c.Results)+1)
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
func (a *App) elided(name string, width int) string {
	return ui.Elide(ui.Legible(name), a.lib.Small, width)
}
