// Package archive keeps the player's latest replays in a store.
package archive

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"scrapsiege/combat/replay"
	"scrapsiege/saves"
)

// Limits on the archive. The oldest replays give way, and the newest is always kept.
const (
	MaxReplays = 10
	// MaxBytes leaves room for the saves in the 5 MB of a browser, even one that takes two bytes for a letter.
	MaxBytes = 1_500_000
)

// orderFile holds the digits of the slots, newest first.
const orderFile = "replays.txt"

// slot is one of the archive's files, as its digit.
type slot byte

func (s slot) file() string { return fmt.Sprintf("recording-%c.replay", s) }

// Entry is a replay in the archive.
type Entry struct {
	replay.Header
	File []byte
	slot slot
}

// slots returns every slot, newest first. If the order has been lost, no replay is.
func slots(store saves.Store) (order []slot) {
	listed, _ := store.Read(orderFile) // there is none before the first replay
	for _, digit := range append(listed, "0123456789"[:MaxReplays]...) {
		if digit >= '0' && digit < '0'+MaxReplays && !slices.Contains(order, slot(digit)) {
			order = append(order, slot(digit))
		}
	}
	return order
}

// List returns the replays, newest first. What does not start like one is left out.
func List(store saves.Store) (entries []Entry) {
	for _, s := range slots(store) {
		if file, err := store.Read(s.file()); err == nil {
			if header, err := replay.ReadHeader(file); err == nil {
				entries = append(entries, Entry{header, file, s})
			}
		}
	}
	return entries
}

// Keep adds a replay as the newest. If the very same is there already, it only moves up.
func Keep(store saves.Store, file []byte) error {
	var order []byte
	total := len(file)
	for _, e := range List(store) {
		if len(order) < MaxReplays-1 && total+len(e.File) <= MaxBytes && !bytes.Equal(e.File, file) {
			order, total = append(order, byte(e.slot)), total+len(e.File)
		} else if err := store.Remove(e.slot.file()); err != nil {
			return err
		}
	}
	free := slot('0')
	for slices.Contains(order, byte(free)) {
		free++
	}
	return errors.Join(store.Write(free.file(), file), store.Write(orderFile, append([]byte{byte(free)}, order...)))
}
