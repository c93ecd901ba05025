package saves

import (
	"bytes"
	"errors"
	"testing"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestASlotKnowsWhenItsFileHasChanged(t *testing.T) {
	store := Memory{}
	mine, other := format.Slot(store, "save-1"), format.Slot(store, "save-1")
	read := func() { _, _, _ = mine.Read() }
	for _, step := range []struct {
		name    string
		do      func()
		changed bool
	}{
		{"nothing", func() {}, false},
		{"another's first write", func() { must(t, writeSealed(other, "1")) }, true},
		{"a read", read, false},
		{"another's write", func() { must(t, writeSealed(other, "2")) }, true},
		{"its own write", func() { read(); must(t, writeSealed(mine, "3")) }, false},
		{"damage", func() { store["save-1.json"] = nil }, true},
		{"a read of the damage", read, false},
		{"another's removal", func() { must(t, other.Remove()) }, true},
		{"its own removal", func() { must(t, mine.Remove()) }, false},
	} {
		step.do()
		if changed, err := mine.Changed(); changed != step.changed || err != nil {
			t.Errorf("after %s it gave %v, %v", step.name, changed, err)
		}
	}
}

func TestAFileFromANewerReleaseIsNeverWrittenOver(t *testing.T) {
	newer, err := Format{Name: format.Name, Version: format.Version + 1}.Seal([]byte("9"))
	must(t, err)
	store := Memory{"save-1.json": newer, "save-2.backup.json": newer}
	first, second := format.Slot(store, "save-1"), format.Slot(store, "save-2")
	if _, _, err := first.Read(); !errors.Is(err, ErrNewer) {
		t.Errorf("reading gave %v", err)
	}
	if err := writeSealed(first, "1"); !errors.Is(err, ErrNewer) || !errors.Is(err, ErrChanged) {
		t.Errorf("writing gave %v", err)
	}
	must(t, errors.Join(writeSealed(second, "1"), writeSealed(second, "2"), writeSealed(second, "3")))
	if !bytes.Equal(store["save-1.json"], newer) || !bytes.Equal(store["save-2.backup.json"], newer) {
		t.Errorf("the store holds %q", store)
	}
}

func writeSealed(s *Slot, content string) error {
	file, err := s.format.Seal([]byte(content))
	if err != nil {
		return err
	}
	return s.Write(file)
}
