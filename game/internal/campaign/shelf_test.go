package campaign_test

import (
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/saves"
)

// shelve writes a war to an entry, under each label in turn.
func (w *war) shelve(e *campaign.Entry, labels ...string) {
	w.t.Helper()
	for _, label := range labels {
		save := w.save()
		save.Label = label
		w.must(e.Write(save))
	}
}

func (w *war) list(store saves.Store) []*campaign.Entry {
	w.t.Helper()
	entries, err := campaign.List(store)
	w.must(err)
	return entries
}

func TestTheShelfListsTheNewestFirstAndIgnoresOtherFiles(t *testing.T) {
	w, store := newWar(t), saves.Memory{"settings.json": nil, "save-0.json": nil}
	for _, hour := range []int{9, 11, 10} {
		save := w.save()
		save.SavedAt = time.Date(2001, 1, 1, hour, 0, 0, 0, time.UTC)
		w.must(campaign.NewEntry(store).Write(save))
	}
	var files []string
	for _, e := range w.list(store) {
		files = append(files, e.File())
	}
	fixture.Equal(t, "files", files, []string{"save-2.json", "save-3.json", "save-1.json"})
}

func TestADamagedSlotOffersItsBackupAndIsNeverOverwritten(t *testing.T) {
	for name, spoil := range map[string]func(saves.Memory){
		"cut":     func(m saves.Memory) { m["save-1.json"] = m["save-1.json"][:100] },
		"missing": func(m saves.Memory) { delete(m, "save-1.json") },
		"sealed, but impossible": func(m saves.Memory) {
			m["save-1.json"], _ = new(campaign.Save).Encode()
		},
	} {
		w, store := newWar(t), saves.Memory{}
		w.shelve(campaign.NewEntry(store), "first", "second")
		spoil(store)
		before, entry := maps.Clone(store), w.list(store)[0]
		if entry.Fault == nil || entry.Save == nil || entry.Label != "first" {
			t.Fatalf("%s: the entry is %+v", name, entry)
		}
		w.shelve(entry, "third", "fourth")
		fixture.Equal(t, name+": the file played on in", entry.File(), "save-2.json")
		w.must(entry.Remove())
		fixture.Equal(t, name+": the damaged slot", store, before)
	}
}

func TestASlotWithNothingReadableIsStillListed(t *testing.T) {
	entry := newWar(t).list(saves.Memory{"save-3.json": []byte("{"), "save-3.backup.json": nil})[0]
	if entry.Save != nil || !errors.Is(entry.Fault, saves.ErrCut) {
		t.Errorf("the entry is %+v", entry)
	}
}

func TestTwoCopiesOfTheGameKeepEachOthersWork(t *testing.T) {
	w, store := newWar(t), saves.Memory{}
	w.shelve(campaign.NewEntry(store), "shared")
	mine, theirs := w.list(store)[0], w.list(store)[0]
	w.shelve(theirs, "theirs")
	if err := mine.Write(w.save()); !errors.Is(err, campaign.ErrMoved) {
		t.Errorf("the second writer was told %v", err)
	}
	w.shelve(mine, "mine")
	w.shelve(theirs, "theirs again")
	entries := w.list(store)
	fixture.Equal(t, "labels", []string{entries[0].Label, entries[1].Label}, []string{"theirs again", "mine"})
}

func TestANameIsKeptAsTypedAndNeverBecomesAPath(t *testing.T) {
	for _, name := range []string{"Zoë Ångström", "../../CON", "éééééééééééééééé", `a"b\c<d>`} {
		w, store := newWar(t), saves.Memory{}
		entry := campaign.NewEntry(store)
		fixture.Equal(t, "the file before it is written", entry.File(), "")
		w.Pilot = name
		w.shelve(entry, name)
		fixture.Equal(t, "files", slices.Collect(maps.Keys(store)), []string{"save-1.json"})
		read := w.list(store)[0]
		fixture.Equal(t, "the pilot and the label", []string{read.Campaign.Pilot, read.Label}, []string{name, name})
	}
}

// fullDisk is a store that refuses to write while it is full.
type fullDisk struct {
	saves.Memory
	full bool
}

func (d *fullDisk) Write(name string, content []byte) error {
	if d.full {
		return errors.New("no space left")
	}
	return d.Memory.Write(name, content)
}

func TestAFullDiskLosesNothingAndTheNextSaveGoesToTheSameSlot(t *testing.T) {
	w, disk := newWar(t), &fullDisk{Memory: saves.Memory{}}
	entry := campaign.NewEntry(disk)
	w.shelve(entry, "first")
	disk.full = true
	fixture.Equal(t, "the write failed", entry.Write(w.save()) != nil, true)
	fixture.Equal(t, "the label", w.list(disk)[0].Label, "first")
	disk.full = false
	w.shelve(entry, "second")
	fixture.Equal(t, "the file", entry.File(), "save-1.json")
}
