// Package replaystore keeps the player's latest replays in a store.
package replaystore

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"scrapsiege/combat/replay"
	"scrapsiege/saves"
)

// Limits on the archive. The oldest replays give way, and the newest is always kept.
// Files that cannot be read count towards neither.
const (
	MaxReplays = 10
	// MaxBytes leaves room for the saves in the 5 MB of a browser, even one that takes two bytes for a letter.
	MaxBytes = 1_500_000
)

// orderFile holds the marks of the slots, newest first.
const orderFile = "replays.txt"

// marks name the slots. Those beyond MaxReplays hold a new replay while the
// oldest is still there, and stand in for slots whose files cannot be read.
const marks = "0123456789abcdefghijklmnopqrstuvwxyz"

// slot is one of the archive's files, as its mark.
type slot byte

func (s slot) file() string { return fmt.Sprintf("recording-%c.replay", s) }

// Entry is a replay in the archive.
type Entry struct {
	replay.Header
	File []byte
	slot slot
}

// contents is what an archive holds.
type contents struct {
	taken   []slot  // those that have a file, newest first
	entries []Entry // those that can be read, likewise
}

// scan reads every slot. Those that the order omits come last, so if the order has been lost, no replay is.
func scan(store saves.Store, order []byte) (c contents) {
	var seen []byte
	for _, mark := range append(order, marks...) {
		if strings.IndexByte(marks, mark) < 0 || slices.Contains(seen, mark) {
			continue
		}
		seen = append(seen, mark)
		file, err := store.Read(slot(mark).file())
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		c.taken = append(c.taken, slot(mark))
		if err != nil {
			continue
		}
		header, err := replay.ReadHeader(file)
		if err == nil {
			c.entries = append(c.entries, Entry{header, file, slot(mark)})
		}
	}
	return c
}

// List returns the replays, newest first. What does not start like one is left out.
func List(store saves.Store) []Entry {
	order, _ := store.Read(orderFile) // without it they are only out of order
	return scan(store, order).entries
}

// Unreadable counts the archive's files that are not in a list from List: they are damaged, or from a newer release.
func Unreadable(store saves.Store, listed []Entry) (count int) {
	names, _ := store.Names() // a store that is blocked has no files to speak of
	for _, s := range []slot(marks) {
		if slices.Contains(names, s.file()) && !slices.ContainsFunc(listed, func(e Entry) bool { return e.slot == s }) {
			count++
		}
	}
	return count
}

// Keep adds a replay as the newest. If the very same is there already, it only moves up.
// No replay is deleted until the new one is stored, and never one that cannot be read. It takes the store's lock.
func Keep(store saves.Store, file []byte) error {
	unlock, err := store.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	order, err := store.Read(orderFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err // without the order, the oldest cannot be told
	}
	c := scan(store, order)
	leaving := c.displacedBy(file)
	newest, err := c.place(store, file, leaving)
	if err != nil {
		return err
	}
	order = []byte{byte(newest)}
	for _, s := range c.taken {
		if s != newest && !slices.ContainsFunc(leaving, func(e Entry) bool { return e.slot == s }) {
			order = append(order, byte(s))
		}
	}
	if err := store.Write(orderFile, order); err != nil {
		return err
	}
	for _, e := range leaving {
		if e.slot != newest {
			_ = store.Remove(e.slot.file()) // the new one is kept all the same, and the next Keep tries again
		}
	}
	return nil
}

// displacedBy returns the replays that give way to a new one: those past the limits, and any that is the same.
func (c contents) displacedBy(file []byte) (leaving []Entry) {
	count, total := 1, len(file)
	for _, e := range c.entries {
		if count < MaxReplays && total+len(e.File) <= MaxBytes && !bytes.Equal(e.File, file) {
			count, total = count+1, total+len(e.File)
		} else {
			leaving = append(leaving, e)
		}
	}
	return leaving
}

// place stores a replay, unless it is there already, and returns its slot.
func (c contents) place(store saves.Store, file []byte, leaving []Entry) (slot, error) {
	for _, e := range leaving {
		if bytes.Equal(e.File, file) {
			return e.slot, nil
		}
	}
	err := errors.New("the store is full of replays that cannot be read")
	free := slices.IndexFunc([]slot(marks), func(s slot) bool { return !slices.Contains(c.taken, s) })
	if free >= 0 {
		err = store.Write(slot(marks[free]).file(), file)
		if err == nil {
			return slot(marks[free]), nil
		}
	}
	if len(leaving) == 0 {
		return 0, err
	}
	// A full store may have room for the new replay in place of one that is about to go.
	// A write is whole or does not happen, so if this fails too, the old one is still there.
	largest := slices.MaxFunc(leaving, func(a, b Entry) int { return cmp.Compare(len(a.File), len(b.File)) })
	return largest.slot, store.Write(largest.slot.file(), file)
}
