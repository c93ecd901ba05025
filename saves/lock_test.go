//go:build !js

package saves

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"sync"
	"testing"
	"time"
)

const racers, laps = 4, 10

// race has several goroutines each add to the length of one file, which loses some unless the lock works.
func race(t *testing.T, store Store) {
	lap := func() error {
		unlock, err := store.Lock()
		if err != nil {
			return err
		}
		defer unlock()
		tally, err := store.Read("tally")
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return store.Write("tally", append(tally, '|'))
	}
	var all sync.WaitGroup
	for range racers {
		all.Go(func() {
			for range laps {
				_, unlisted := store.Names() // which needs no lock
				if err := errors.Join(unlisted, lap()); err != nil {
					t.Error(err)
				}
			}
		})
	}
	all.Wait()
}

func TestTheLockExcludesOtherGoroutinesAndOtherPrograms(t *testing.T) {
	if home := os.Getenv("SAVES_TEST_PATH"); home != "" {
		race(t, Open(home))
		return
	}
	home := t.TempDir()
	first, second := anotherCopy(t, home), anotherCopy(t, home)
	must(t, errors.Join(first.Start(), second.Start()))
	race(t, Open(home))
	must(t, errors.Join(first.Wait(), second.Wait()))
	tally, err := Open(home).Read("tally")
	if names, _ := Open(home).Names(); len(tally) != 3*racers*laps || err != nil || len(names) != 1 {
		t.Errorf("%d of %d writes were kept (error %v), in %v", len(tally), 3*racers*laps, err, names)
	}
}

func TestMemoryCanBeSharedByGoroutines(t *testing.T) {
	store := Memory{}
	race(t, store)
	if kept := len(store["tally"]); kept != racers*laps {
		t.Errorf("%d of %d writes were kept", kept, racers*laps)
	}
}

func TestALockThatIsNotLetGoIsReported(t *testing.T) {
	store := folder{path: t.TempDir()}
	unlock, err := store.Lock()
	must(t, err)
	defer unlock()
	limit, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := store.lockWithin(limit); !errors.Is(err, ErrBusy) {
		t.Errorf("it gave %v", err)
	}
}
