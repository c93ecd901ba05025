package screens

import (
	"errors"
	"fmt"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
)

// war is a campaign in play, and the slot that it saves itself to.
type war struct {
	*campaign.Campaign
	autosave *campaign.Entry
}

// store writes a save to a slot, and reports whether it was kept. A failure is shown once, and play goes on.
func (a *App) store(entry *campaign.Entry, save campaign.Save) bool {
	save.SavedAt = a.host.Now().UTC()
	err := entry.Write(&save)
	a.saves = nil
	switch {
	case errors.Is(err, campaign.ErrMoved):
		a.notify(err)
	case err != nil:
		if !a.unsaved {
			a.notify(fmt.Errorf("the game cannot be saved: %w. You can play on, and export the campaign from the war room", err))
		}
		a.unsaved = true
		return false
	}
	a.unsaved = false
	return true
}

func (w *war) snapshot() campaign.Save { return campaign.Save{Campaign: new(w.Clone())} }

func (w *war) save(a *App) { a.store(w.autosave, w.snapshot()) }

// savedGames lists the slots, the newest first. It reads them only after a change.
func (a *App) savedGames() []*campaign.Entry {
	if a.saves == nil {
		// A store that cannot be listed cannot be written either, and that is reported.
		entries, _ := campaign.List(a.host.Store)
		a.saves = append([]*campaign.Entry{}, entries...)
	}
	return a.saves
}

// load opens a slot. If it is damaged, it says so and offers the backup.
func (a *App) load(entry *campaign.Entry) {
	if entry.Fault == nil {
		a.open(entry)
		return
	}
	text := fmt.Sprintf("%s cannot be opened: %v. It will be left as it is.", entry.File(), entry.Fault)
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
		w = &war{opened, a.autosaveFor(entry)}
	}
	if a.popTo(a.stack[0]); w != nil {
		a.push(newWarRoom(a, w))
	}
	if save.Suspended != "" {
		a.resumeSuspended(w, entry)
	}
}

// autosaveFor returns where a campaign opened from a slot saves itself. A slot that the player named is never written again.
func (a *App) autosaveFor(opened *campaign.Entry) *campaign.Entry {
	if opened.Label == "" {
		return opened
	}
	for _, entry := range a.savedGames() {
		// An autosave that has got further is left alone too.
		if entry.Fault == nil && entry.Label == "" && entry.Campaign != nil && entry.Campaign.Seed == opened.Campaign.Seed &&
			entry.Campaign.Pilot == opened.Campaign.Pilot && len(entry.Campaign.Results) <= len(opened.Campaign.Results) && entry.Suspended == "" {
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
	if !a.store(entry, *save) {
		entry.Save = save
	}
	if a.flight() != nil {
		a.ask("Imported", "It is among your saved games.", ui.Item{Label: "Go on"})
		return nil
	}
	a.ask("Imported", a.describe(entry), ui.Item{Label: "Open it", Choose: func() { a.open(entry) }}, ui.Item{Label: "Later"})
	return nil
}

// describe says in a line what a slot holds.
func (a *App) describe(entry *campaign.Entry) string {
	switch {
	case entry.Fault != nil:
		return entry.File() + " is damaged"
	case entry.Campaign == nil:
		return "A mission that was left unfinished"
	}
	c := entry.Campaign
	stage := fmt.Sprintf("chapter %d, mission %d", c.Chapter+1, len(c.Results)+1)
	if c.Ending != "" {
		stage = "the war is over"
	} else if entry.Suspended != "" {
		stage += ", in the cockpit"
	}
	return ui.Legible(c.Pilot) + ": " + stage
}
