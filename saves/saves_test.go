package saves

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var format = Format{Name: "test", Version: 2}

const content = `{"pilot":"Zoë <b>&","salvage":[1,2]}`

func sealed(t testing.TB) []byte {
	file, err := format.Seal([]byte(content))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestABOMAndOtherLineEndsDoNoHarm(t *testing.T) {
	file := append([]byte("\ufeff\r\n"), bytes.ReplaceAll(sealed(t), []byte("\n"), []byte("\r\n\r\n\t"))...)
	got, version, err := format.Unseal(file)
	if err != nil || version != 2 || !bytes.Contains(got, []byte("Zoë <b>&")) {
		t.Errorf("got %s, version %d, error %v", got, version, err)
	}
}

func TestEachKindOfBadFileHasItsOwnMessage(t *testing.T) {
	good := string(sealed(t))
	for file, want := range map[string]error{
		"": ErrCut, "\x00\x00\x00": ErrCut, "PNG": ErrForeign, "[1]": ErrForeign, `{"format":"other"}`: ErrForeign,
		strings.Replace(good, "Zoë", "Zoe", 1):                   ErrAltered,
		strings.Replace(good, `"version": 2`, `"version": 0`, 1): ErrAltered,
		strings.Replace(good, `"version": 2`, `"version": 3`, 1): ErrNewer,
		good + strings.Repeat(" ", MaxSize):                      ErrTooLarge,
		`{"content":` + strings.Repeat("[", 1_000_000):           ErrCut,
	} {
		if _, _, err := format.Unseal([]byte(file)); !errors.Is(err, want) {
			t.Errorf("%.40q gave %v, want %v", file, err, want)
		}
	}
	for length := range len(good) - 1 {
		if _, _, err := format.Unseal([]byte(good[:length])); !errors.Is(err, ErrCut) {
			t.Fatalf("cut to %d bytes, it gave %v", length, err)
		}
	}
}

func FuzzUnseal(f *testing.F) {
	f.Add(sealed(f))
	f.Fuzz(func(t *testing.T, file []byte) {
		got, _, err := format.Unseal(file)
		if err != nil {
			return
		}
		if again, err := format.Seal(got); err != nil {
			t.Fatal(err)
		} else if _, _, err := format.Unseal(again); err != nil {
			t.Fatal(err)
		}
	})
}

func holds(t *testing.T, read func() ([]byte, int, error), want string) {
	t.Helper()
	if got, _, err := read(); string(got) != want || err != nil {
		t.Errorf("it holds %s (error %v), want %s", got, err, want)
	}
}

func TestAWriteKeepsThePreviousCopy(t *testing.T) {
	slot := format.Slot(Open(t.TempDir()), "save-1")
	for _, content := range []string{"1", "2", "3"} {
		if err := writeSealed(slot, content); err != nil {
			t.Fatal(err)
		}
	}
	holds(t, slot.Read, "3")
	holds(t, slot.ReadBackup, "2")
}

func TestADamagedFileIsNeverOverwritten(t *testing.T) {
	store := Memory{"save-1.json": []byte("{")}
	slot := format.Slot(store, "save-1")
	if _, _, err := slot.Read(); !errors.Is(err, ErrCut) {
		t.Fatal(err)
	}
	if err := writeSealed(slot, "1"); !errors.Is(err, ErrChanged) || string(store["save-1.json"]) != "{" || len(store) != 1 {
		t.Errorf("writing gave %v, and left %q", err, store)
	}
}

func TestTwoCopiesOfTheGameDoNotOverwriteEachOther(t *testing.T) {
	store := Memory{}
	first, second := format.Slot(store, "save-1"), format.Slot(store, "save-1")
	if err := writeSealed(first, "1"); err != nil {
		t.Fatal(err)
	}
	holds(t, second.Read, "1")
	if err := errors.Join(writeSealed(first, "2"), writeSealed(second, "3")); !errors.Is(err, ErrChanged) {
		t.Errorf("the second write gave %v", err)
	}
	holds(t, first.Read, "2")
}

var errFull = errors.New("no space left")

// failing is a store whose nth write fails.
type failing struct {
	Memory
	n *int
}

func (f failing) Write(name string, content []byte) error {
	*f.n--
	if *f.n == 0 {
		return errFull
	}
	return f.Memory.Write(name, content)
}

func TestAFailureAtEitherWriteOfASlotLosesNothingAndCanBeRetried(t *testing.T) {
	for step := range 2 {
		slot := format.Slot(failing{Memory{}, new(2 + step)}, "save-1")
		if err := errors.Join(writeSealed(slot, "1"), writeSealed(slot, "2")); !errors.Is(err, errFull) {
			t.Fatalf("step %d gave %v", step, err)
		}
		holds(t, slot.Read, "1")
		if err := writeSealed(slot, "3"); err != nil {
			t.Fatal(err)
		}
		holds(t, slot.ReadBackup, "1")
	}
}

func TestOnlyTheGamesOwnNamesBecomeFiles(t *testing.T) {
	home := filepath.Join(t.TempDir(), "new", "home")
	store := Open(home)
	for _, name := range []string{"", "../x", "a/b", `a\b`, "Zoë", ".hidden", "C:x", strings.Repeat("a", 65)} {
		if store.Write(name, nil) == nil {
			t.Errorf("%q was written", name)
		}
	}
	if _, err := store.Read("a.json"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("reading a missing file gave %v", err)
	}
	err := errors.Join(store.Write("b.json", nil), store.Write("a.json", nil), store.Write("c.json", nil), store.Remove("c.json"), store.Remove("d.json"))
	if names, _ := store.Names(); err != nil || !slices.Equal(names, []string{"a.json", "b.json"}) {
		t.Errorf("the store holds %v, with error %v", names, err)
	}
}
