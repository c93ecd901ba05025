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

	"scrapsiege/combat/replay"
	"scrapsiege/saves"
)

// Entry is one slot of the player's store. Slots are numbered, so no name that a player types becomes a path.
type Entry struct {
	// Save is what the slot holds, or if Fault is set, what its backup does. It is nil if neither can be read.
	*Save
	Fault error

	store saves.Store
	slot  *saves.Slot
	// number is the slot's. rival is that of the slot which it was saved beside, if another copy of the game took that over.
	number, rival int

	mission   replay.Header
	missionOf *Save // that mission was read from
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

// List reads every slot, the newest first. Those that are Behind come last, so that Continue never goes back.
func List(store saves.Store) (entries []*Entry, err error) {
	numbers, err := slotNumbers(store)
	for _, number := range slices.Backward(numbers) {
		e := &Entry{store: store, slot: slotAt(store, number), number: number}
		e.Save, e.Fault = parse(e.slot.Read())
		if e.Fault != nil {
			if errors.Is(e.Fault, fs.ErrNotExist) {
				e.Fault = errors.New("it is missing")
			}
			var unreadable error
			e.Save, unreadable = parse(e.slot.ReadBackup())
			if unreadable != nil {
				e.Save = nil
			}
		}
		entries = append(entries, e)
	}
	savedAt := func(e *Entry) time.Time { return cmp.Or(e.Save, new(Save)).SavedAt }
	slices.SortStableFunc(entries, func(a, b *Entry) int { return savedAt(b).Compare(savedAt(a)) })
	behind := slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return !e.IsBehind() })
	return append(slices.DeleteFunc(entries, (*Entry).IsBehind), behind...), err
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

// IsBehind reports whether the slot was last written by a copy of the game that another had overtaken.
func (e *Entry) IsBehind() bool { return e.Save != nil && e.Behind }

// Mission returns the header of the slot's suspended mission. It is empty if there is none that can be read.
func (e *Entry) Mission() replay.Header {
	if e.missionOf != e.Save {
		e.mission, e.missionOf = e.suspendedHeader(), e.Save
	}
	return e.mission
}

func (s *Save) suspendedHeader() replay.Header {
	header, err := replay.ReadHeader([]byte(s.Suspended))
	if err != nil {
		return replay.Header{}
	}
	return header
}

// What Write says when another copy of the game has written to the slot.
var (
	// ErrMoved says that the save was written, but to a new slot.
	ErrMoved = errors.New("this game has been saved beside it")
	// ErrOvertaken says that nothing was written, since an ironman war has only one save.
	ErrOvertaken = errors.New("the war has gone on in another copy of the game")
)

// IsStorageFailure reports whether an error from Write means that the store would not take the save.
func IsStorageFailure(err error) bool {
	return err != nil && !errors.Is(err, ErrMoved) && !errors.Is(err, ErrOvertaken) && !errors.Is(err, saves.ErrBusy)
}

// Write stores a save. If the slot is damaged, or has been changed from outside, it is
// left as it is and the save goes to a new one; the second case is reported with ErrMoved.
func (e *Entry) Write(s *Save) error { return e.WriteInSteps(s, func() {}) }

// WriteInSteps is Write, and calls pause between its steps, though never while it holds the store's lock.
func (e *Entry) WriteInSteps(s *Save, pause func()) error {
	if e.rival != 0 {
		s.Behind = s.isBehind(e.peek(e.rival))
	}
	pause()
	content, err := json.Marshal(s)
	if err != nil {
		return err
	}
	pause()
	file, err := Format.Seal(content)
	if err != nil {
		return err
	}
	pause()
	unlock, err := e.store.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	if e.slot == nil || e.Fault != nil {
		return e.writeAfresh(s, file)
	}
	err = e.slot.Write(file)
	if errors.Is(err, saves.ErrChanged) {
		return e.writeBeside(s, fmt.Errorf("%s: %w; %w", e.File(), err, ErrMoved))
	}
	if err == nil {
		e.Save = s
	}
	return err
}

// peek returns what a slot holds now, or nil if it cannot be read.
func (e *Entry) peek(number int) *Save {
	s, err := parse(slotAt(e.store, number).Read())
	if err != nil {
		return nil
	}
	return s
}

// writeBeside is for a slot that has been changed from outside. If all goes well it returns moved.
func (e *Entry) writeBeside(s *Save, moved error) error {
	rival, other := e.number, e.peek(e.number)
	if s.Campaign != nil && s.Campaign.Ironman && s.isOfSameGame(other) {
		return ErrOvertaken
	}
	s.Behind = s.isBehind(other)
	file, err := s.Encode()
	if err == nil {
		err = e.writeAfresh(s, file)
	}
	if err != nil {
		return err
	}
	e.rival = rival
	return moved
}

// isOfSameGame reports whether another save, which may be nil, is of the same war or the same single mission.
func (s *Save) isOfSameGame(other *Save) bool {
	switch {
	case other == nil || (s.Campaign == nil) != (other.Campaign == nil):
		return false
	case s.Campaign == nil:
		return s.suspendedHeader().Mission == other.suspendedHeader().Mission
	}
	return s.Campaign.Seed == other.Campaign.Seed && s.Campaign.Pilot == other.Campaign.Pilot
}

// isBehind reports whether another save, which may be nil, has got at least as far in the same game.
func (s *Save) isBehind(other *Save) bool {
	flown := func(s *Save) int { return len(cmp.Or(s.Campaign, new(State)).Results) }
	return s.isOfSameGame(other) &&
		cmp.Or(cmp.Compare(flown(s), flown(other)), cmp.Compare(s.suspendedHeader().Updates, other.suspendedHeader().Updates)) <= 0
}

func (e *Entry) writeAfresh(s *Save, file []byte) error {
	numbers, err := slotNumbers(e.store)
	if err != nil {
		return err
	}
	free := 1
	for slices.Contains(numbers, free) {
		free++
	}
	slot := slotAt(e.store, free)
	if err := slot.Write(file); err != nil {
		return err
	}
	e.slot, e.number, e.Fault, e.Save = slot, free, nil, s
	return nil
}

// Remove deletes the slot's file and its backup, unless another copy of the game has written to it since it was read.
func (e *Entry) Remove() error {
	if e.slot == nil {
		return nil
	}
	unlock, err := e.store.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	changed, err := e.slot.Changed()
	switch {
	case err != nil || errors.Is(e.Fault, saves.ErrTooLarge): // it cannot be compared, and the player may still want it gone
	case changed:
		return fmt.Errorf("%s has been kept: %w", e.File(), saves.ErrChanged)
	}
	return e.slot.Remove()
}

// Discard is Remove for a slot that the game has finished with. It is no fault if another copy has taken the slot over.
func (e *Entry) Discard() error {
	if err := e.Remove(); !errors.Is(err, saves.ErrChanged) {
		return err
	}
	return nil
}
