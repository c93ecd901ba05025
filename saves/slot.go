package saves

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// Slot is a sealed file and the last good copy of it. Its methods leave the store's lock to the caller.
type Slot struct {
	store  Store
	format Format
	stem   string
	seen   sighting
}

// sighting is a slot's file as it was last read or written. The zero value is that there was none.
type sighting struct {
	file         []byte
	exists, good bool
	ownBackup    bool // this Slot wrote the backup, so need not read it to know that it is not newer
}

// ErrChanged is the reason for not writing over a file that is not the one that was read.
var ErrChanged = errors.New("it has been changed from outside, perhaps by another copy of the game")

// Slot returns the slot whose files' names begin with a stem. Until it is read, it is taken to be empty.
func (f Format) Slot(store Store, stem string) *Slot {
	return &Slot{store: store, format: f, stem: stem}
}

// Name returns the name of the slot's file.
func (s *Slot) Name() string { return s.stem + ".json" }

func (s *Slot) backupName() string { return BackupOf(s.Name()) }

// BackupOf returns the name under which the previous copy of a file is kept.
func BackupOf(name string) string { return strings.TrimSuffix(name, ".json") + ".backup.json" }

// Read returns the content and its version.
func (s *Slot) Read() (content []byte, version int, err error) {
	file, err := s.store.Read(s.Name())
	if errors.Is(err, fs.ErrNotExist) {
		s.seen = sighting{}
	}
	if err != nil {
		return nil, 0, err
	}
	content, version, err = s.format.Unseal(file)
	s.seen = sighting{file: file, exists: true, good: err == nil}
	return content, version, err
}

// ReadBackup returns what the slot held before its last write.
func (s *Slot) ReadBackup() (content []byte, version int, err error) {
	file, err := s.store.Read(s.backupName())
	if err != nil {
		return nil, 0, err
	}
	return s.format.Unseal(file)
}

// Changed reports whether the file is no longer the one that this Slot last read or wrote.
// A file that has appeared or gone since then has changed.
func (s *Slot) Changed() (bool, error) {
	present, err := s.store.Read(s.Name())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return s.seen.exists, nil
	case errors.Is(err, ErrTooLarge):
		return true, nil
	case err != nil:
		return false, err
	}
	return !s.seen.exists || !bytes.Equal(present, s.seen.file), nil
}

// Write replaces the file with one that the format has sealed, and keeps the old as the backup. It writes only over the good file that it
// last saw, so never over damage or another's work: that gives ErrChanged, with ErrNewer if a newer release wrote it.
func (s *Slot) Write(file []byte) error {
	present, err := s.store.Read(s.Name())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	case errors.Is(err, ErrTooLarge):
		err = ErrChanged
	case err != nil:
	case s.seen.good && bytes.Equal(present, s.seen.file):
		err = s.backUp(present)
	case s.isNewer(present):
		err = fmt.Errorf("%w: %w", ErrChanged, ErrNewer)
	default:
		err = ErrChanged
	}
	if err != nil {
		return err
	}
	if err := s.store.Write(s.Name(), file); err != nil {
		return err
	}
	s.seen.file, s.seen.exists, s.seen.good = file, true, true
	return nil
}

// backUp keeps a copy of the file, unless that would replace one from a newer release.
func (s *Slot) backUp(file []byte) error {
	if !s.seen.ownBackup {
		backup, err := s.store.Read(s.backupName())
		if err == nil && s.isNewer(backup) {
			return nil
		}
	}
	err := s.store.Write(s.backupName(), file)
	s.seen.ownBackup = err == nil
	return err
}

func (s *Slot) isNewer(file []byte) bool {
	_, _, err := s.format.Unseal(file)
	return errors.Is(err, ErrNewer)
}

// Remove deletes the file and its backup.
func (s *Slot) Remove() error {
	err := errors.Join(s.store.Remove(s.backupName()), s.store.Remove(s.Name()))
	if err == nil {
		s.seen = sighting{}
	}
	return err
}
