package screens

import (
	"errors"
	"fmt"
	"reflect"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/fixed"
)

// saver lists and writes the save slots, and tells the player when a write fails.
type saver struct {
	host    *Host
	dialogs *prompter

	entries    []*campaign.Entry // nil until they are read again
	unsaved    error             // why the last save failed, if it did
	background *backgroundSave   // nil unless one is under way
	overtaken  bool              // the ironman war in play has gone on in another copy of the game
}

// invalidate makes the next call of list read the slots again.
func (s *saver) invalidate() { s.entries = nil }

// list returns the slots, the newest first. It reads them only after a change.
func (s *saver) list() []*campaign.Entry {
	if s.entries == nil {
		s.finishBackground()
		// A store that cannot be listed cannot be written either, and that is reported.
		entries, _ := campaign.List(s.host.Store)
		s.entries = append([]*campaign.Entry{}, entries...)
	}
	return s.entries
}

// store writes a save to a slot. It returns why it could not, which the player is told of once.
func (s *saver) store(entry *campaign.Entry, save campaign.Save) error {
	s.finishBackground()
	save.SavedAt = s.host.Now().UTC()
	return s.afterSaving(entry.Write(&save))
}

// saveAs writes a campaign to a new slot, under a name.
func (s *saver) saveAs(label string, w *war) error {
	save := w.snapshot()
	save.Label, save.SavedAt, save.Behind = label, s.host.Now().UTC(), w.autosave.IsBehind()
	s.invalidate()
	return campaign.NewEntry(s.host.Store).Write(&save)
}

// atRisk reports whether the browser has refused to promise to keep the saves.
func (s *saver) atRisk() bool { return s.host.StorageAtRisk() }

// afterSaving takes in the result of a write, and returns it if the game is not saved. Play goes on after a failure.
func (s *saver) afterSaving(err error) error {
	s.invalidate()
	switch {
	case errors.Is(err, campaign.ErrMoved):
		s.dialogs.notify(err)
		err = nil
	case errors.Is(err, campaign.ErrOvertaken):
		s.overtaken, err = true, nil
	case err != nil && s.unsaved == nil:
		s.dialogs.notify(fmt.Errorf("the game cannot be saved: %w. You can play on, and export the campaign from the war room", err))
	}
	s.unsaved = err
	s.host.StorageAtRisk() // the first call asks the browser to keep it
	return err
}

// autosaveFor returns where a campaign opened from a slot saves itself. A slot that the player named is never
// written again, and nor is any autosave that holds something else: a new one is begun beside it.
func (s *saver) autosaveFor(slot *campaign.Entry) *campaign.Entry {
	if slot.Label == "" {
		return slot
	}
	for _, entry := range s.list() {
		if entry.Fault == nil && entry.Label == "" && entry.Suspended == "" && reflect.DeepEqual(entry.Campaign, slot.Campaign) {
			return entry
		}
	}
	return campaign.NewEntry(s.host.Store)
}

// suspendedAlone returns the newest slot that holds a mission by itself, or nil.
func (s *saver) suspendedAlone(id string) *campaign.Entry {
	for _, entry := range s.list() {
		if entry.Fault == nil && entry.Campaign == nil && entry.Mission().Mission == id {
			return entry
		}
	}
	return nil
}

// slotFor returns where a single mission is saved. Each has a slot of its own.
func (s *saver) slotFor(m *mission.Mission) *campaign.Entry {
	if slot := s.suspendedAlone(m.ID); slot != nil && barelyBegun(slot) {
		return slot
	}
	return campaign.NewEntry(s.host.Store)
}

// barelyBegun reports whether a slot's mission was left within a second or two, as when the game starts again for want of sound.
func barelyBegun(slot *campaign.Entry) bool { return slot.Mission().Updates < 2*fixed.UpdatesPerSecond }
