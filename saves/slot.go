package saves

import (
	"bytes"
	"errors"
	"io/fs"
	"strings"
)

// Slot is a sealed file and the last good copy of it.
type Slot struct {
	store  Store
	format Format
	stem   string
	seen   []byte // the good file that was last read or written; nil if there was none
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
	if err != nil {
		return nil, 0, err
	}
	if content, version, err = s.format.Unseal(file); err == nil {
		s.seen = file
	}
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

// Write replaces the content, and keeps the old as the backup. It writes only
// over the good file that it last saw, so never over damage or another's work.
func (s *Slot) Write(content []byte) error {
	file, err := s.format.Seal(content)
	if err != nil {
		return err
	}
	switch present, err := s.store.Read(s.Name()); {
	case errors.Is(err, fs.ErrNotExist):
	case errors.Is(err, ErrTooLarge), err == nil && (s.seen == nil || !bytes.Equal(present, s.seen)):
		return ErrChanged
	case err != nil:
		return err
	default:
		if err := s.store.Write(s.backupName(), present); err != nil {
			return err
		}
	}
	if err := s.store.Write(s.Name(), file); err != nil {
		return err
	}
	s.seen = file
	return nil
}

// Remove deletes the file and its backup.
func (s *Slot) Remove() error {
	return errors.Join(s.store.Remove(s.backupName()), s.store.Remove(s.Name()))
}
