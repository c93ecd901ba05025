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
		{"another's first write", func() { must(t, other.Write([]byte("1"))) }, true},
		{"a read", read, false},
		{"another's write", func() { must(t, other.Write([]byte("2"))) }, true},
		{"its own write", func() { read(); must(t, mine.Write([]byte("3"))) }, false},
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
	newer, err := Format{format.Name, format.Version + 1}.Seal([]byte("9"))
	must(t, err)
	store := Memory{"save-1.json": newer, "save-2.backup.json": newer}
	first, second := format.Slot(store, "save-1"), format.Slot(store, "save-2")
	if _, _, err := first.Read(); !errors.Is(err, ErrNewer) {
		t.Errorf("reading gave %v", err)
	}
	if err := first.Write([]byte("1")); !errors.Is(err, ErrNewer) || !errors.Is(err, ErrChanged) {
		t.Errorf("writing gave %v", err)
	}
	must(t, errors.Join(second.Write([]byte("1")), second.Write([]byte("2")), second.Write([]byte("3"))))
	if !bytes.Equal(store["save-1.json"], newer) || !bytes.Equal(store["save-2.backup.json"], newer) {
		t.Errorf("the store holds %q", store)
	}
}
