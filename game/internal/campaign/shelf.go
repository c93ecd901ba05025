package campaign

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"time"

	"scrapsiege/saves"
)

// Entry is one slot of the player's store. Slots are numbered, so no name that a player types becomes a path.
type Entry struct {
	// Save is what the slot holds, or if Fault is set, what its backup does. It is nil if neither can be read.
	*Save
	Fault error

	store saves.Store
	slot  *saves.Slot
}

var slotFile = regexp.MustCompile(`^save-([1-9][0-9]{0,5})(\.backup)?\.json$`)

// slotNumbers lists the slots that have a file or a backup.
func slotNumbers(store saves.Store) (numbers []int, err error) {
	names, err := store.Names()
	for _, name := range names {
		if match := slotFile.FindStringSubmatch(name); match != nil {
			number, _ := strconv.Atoi(match[1]) // the pattern allows only digits
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers), err
}

func slotAt(store saves.Store, number int) *saves.Slot {
	return Format.Slot(store, fmt.Sprint("save-", number))
}

// List reads every slot, the newest first.
func List(store saves.Store) (entries []*Entry, err error) {
	numbers, err := slotNumbers(store)
	for _, number := range slices.Backward(numbers) {
		e := &Entry{store: store, slot: slotAt(store, number)}
		if e.Save, e.Fault = parse(e.slot.Read()); e.Fault != nil {
			if errors.Is(e.Fault, fs.ErrNotExist) {
				e.Fault = errors.New("it is missing")
			}
			var unreadable error
			if e.Save, unreadable = parse(e.slot.ReadBackup()); unreadable != nil {
				e.Save = nil
			}
		}
		entries = append(entries, e)
	}
	savedAt := func(e *Entry) time.Time { return cmp.Or(e.Save, new(Save)).SavedAt }
	slices.SortStableFunc(entries, func(a, b *Entry) int { return savedAt(b).Compare(savedAt(a)) })
	return entries, err
}

// NewEntry returns an entry that takes a free slot when it is first written.
func NewEntry(store saves.Store) *Entry { return &Entry{store: store} }

// File names the slot's file: "" until a new entry has been written.
func (e *Entry) File() string {
	if e.slot == nil {
		return ""
	}
	return e.slot.Name()
}

// ErrMoved says that a save was written, but to a new slot.
var ErrMoved = errors.New("this game has been saved beside it")

// Write stores a save. If the slot is damaged, or has been changed from outside, it is left
// as it is and the save goes to a new one; the second case is reported with ErrMoved.
func (e *Entry) Write(s *Save) error {
	content, err := json.Marshal(s)
	if err != nil {
		return err
	}
	var moved error
	if e.slot != nil && e.Fault == nil {
		if err = e.slot.Write(content); errors.Is(err, saves.ErrChanged) {
			moved = fmt.Errorf("%s: %w; %w", e.File(), err, ErrMoved)
		}
	}
	if e.slot == nil || e.Fault != nil || moved != nil {
		err = e.writeAfresh(content)
	}
	if err != nil {
		return err
	}
	e.Save = s
	return moved
}

func (e *Entry) writeAfresh(content []byte) error {
	numbers, err := slotNumbers(e.store)
	if err != nil {
		return err
	}
	free := 1
	for slices.Contains(numbers, free) {
		free++
	}
	slot := slotAt(e.store, free)
	if err := slot.Write(content); err != nil {
		return err
	}
	e.slot, e.Fault = slot, nil
	return nil
}

// Remove deletes the slot's file and its backup.
func (e *Entry) Remove() error {
	if e.slot == nil {
		return nil
	}
	return e.slot.Remove()
}
