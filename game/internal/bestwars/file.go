package bestwars

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"scrapsiege/saves"
)

// Format is that of the table's file.
var Format = saves.Format{Name: "scrapsiege-best-wars", Version: 1}

const stem = "best-wars"

// Load returns the table. If its file cannot be used the error says why, and the table is the backup's, or else empty.
func Load(store saves.Store) (Table, error) { return load(Format.Slot(store, stem)) }

func load(slot *saves.Slot) (Table, error) {
	table, err := parse(slot.Read())
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return table, nil
	}
	table, _ = parse(slot.ReadBackup()) // the fault of the file itself is the one to tell
	return table, fmt.Errorf("%s cannot be read: %w", slot.Name(), err)
}

func parse(content []byte, _ int, err error) (Table, error) {
	var table Table
	if err == nil {
		err = json.Unmarshal(content, &table)
	}
	if err == nil {
		err = table.check()
	}
	if err != nil {
		return Table{}, err
	}
	return table, nil
}

// Enter adds a result, unless it is there already or is not among the best, and returns its place from 1, or 0 for none.
// A damaged file is kept under another name, and the table goes on from its backup. One from a newer version is left alone.
func Enter(store saves.Store, r Result) (place int, err error) {
	unlock, err := store.Lock()
	if err != nil {
		return 0, err
	}
	defer unlock()
	slot := Format.Slot(store, stem)
	table, fault := load(slot)
	if errors.Is(fault, saves.ErrNewer) {
		return 0, fault
	}
	if place = table.Place(r); place > 0 {
		return place, nil
	}
	table = table.with(r)
	if place = table.Place(r); place == 0 {
		return 0, nil
	}
	content, err := json.Marshal(table)
	if err != nil {
		return 0, err
	}
	file, err := Format.Seal(content)
	if err != nil {
		return 0, err
	}
	if fault == nil {
		err = slot.Write(file)
	} else {
		err = replaceDamaged(store, slot.Name(), file)
	}
	if err != nil {
		return 0, err
	}
	return place, nil
}

// replaceDamaged writes over a file only once a copy of it has a name that no other damage has taken.
func replaceDamaged(store saves.Store, name string, file []byte) error {
	damaged, err := store.Read(name)
	if err != nil {
		return fmt.Errorf("%s cannot be read: %w", name, err)
	}
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d.json", stem, n)
		kept, err := store.Read(aside)
		if errors.Is(err, fs.ErrNotExist) {
			kept, err = damaged, store.Write(aside, damaged)
		}
		if err != nil {
			return err
		}
		if bytes.Equal(kept, damaged) {
			return store.Write(name, file)
		}
	}
}
