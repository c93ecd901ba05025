package replaystore

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"strings"
	"sync"
	"testing"

	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/saves"
)

// fake returns a file that starts like a replay, and is told apart by its length in updates.
func fake(size, updates int) []byte {
	header := fmt.Sprintf(`{"rules":1,"mission":"","name":"","outcome":0,"updates":%d,"wrecks":0}`, updates)
	body := strings.Repeat("\x00\x00\x00", size/4)
	return fmt.Appendf(nil, "Scrapsiege replay 1\n%s\n%08x\n%s", header, crc32.ChecksumIEEE([]byte(header+body)), strings.Repeat("AAAA", size/4))
}

func keep(t *testing.T, store saves.Store, size int, updates ...int) {
	for _, n := range updates {
		if err := Keep(store, fake(size, n)); err != nil {
			t.Fatal(err)
		}
	}
}

func listed(store saves.Store) (updates []int32) {
	for _, e := range List(store) {
		updates = append(updates, e.Updates)
	}
	return updates
}

func TestTheLatestTenAreKeptNewestFirst(t *testing.T) {
	store := saves.Memory{}
	keep(t, store, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 5)
	fixture.Equal(t, "list", listed(store), []int32{5, 12, 11, 10, 9, 8, 7, 6, 4, 3})
}

func TestLongReplaysPushOutOlderOnes(t *testing.T) {
	store, total := saves.Memory{}, 0
	keep(t, store, MaxBytes/3, 1, 2, 3, 4)
	fixture.Equal(t, "list", listed(store), []int32{4, 3})
	for _, file := range store {
		total += len(file)
	}
	fixture.Equal(t, "files, with that of their order", len(store), 3)
	if total > MaxBytes {
		t.Errorf("the store holds %d bytes", total)
	}
}

func TestADamagedOrderLosesNoReplay(t *testing.T) {
	store := saves.Memory{}
	keep(t, store, 0, 1, 2, 3)
	store[orderFile] = []byte("../x\xff11")
	fixture.Equal(t, "list", listed(store), []int32{2, 1, 3})
}

func TestTheFirstReleasesStoreKeepsItsOrder(t *testing.T) {
	store := saves.Memory{orderFile: []byte("3210987654")}
	for n := range 10 {
		store[fmt.Sprintf("recording-%d.replay", n)] = fake(0, n)
	}
	fixture.Equal(t, "list", listed(store), []int32{3, 2, 1, 0, 9, 8, 7, 6, 5, 4})
	keep(t, store, 0, 10)
	fixture.Equal(t, "list", listed(store), []int32{10, 3, 2, 1, 0, 9, 8, 7, 6, 5})
}

// limited is a store that holds only so many bytes, and has one file that cannot be read.
type limited struct {
	saves.Memory
	room   int
	broken string
}

var errFull = errors.New("it is full")

func (l limited) Read(name string) ([]byte, error) {
	if name == l.broken {
		return nil, fs.ErrPermission
	}
	return l.Memory.Read(name)
}

func (l limited) Write(name string, content []byte) error {
	if size(l.Memory)-len(l.Memory[name])+len(content) > l.room {
		return errFull
	}
	return l.Memory.Write(name, content)
}

func size(store saves.Memory) (total int) {
	for _, file := range store {
		total += len(file)
	}
	return total
}

func TestIfTheNewReplayCannotBeWrittenNothingIsDeleted(t *testing.T) {
	store := saves.Memory{}
	keep(t, store, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
	before := maps.Clone(store)
	if err := Keep(limited{Memory: store, room: size(store)}, fake(1000, 11)); !errors.Is(err, errFull) {
		t.Errorf("it gave %v", err)
	}
	fixture.Equal(t, "store", store, before)
}

func TestInAFullStoreTheNewReplayTakesThePlaceOfTheOneThatWasToGo(t *testing.T) {
	store := saves.Memory{}
	keep(t, store, 1000, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19)
	keep(t, limited{Memory: store, room: size(store)}, 1000, 20, 21)
	fixture.Equal(t, "list", listed(store), []int32{21, 20, 19, 18, 17, 16, 15, 14, 13, 12})
}

func TestAReplayThatCannotBeReadIsNeverDeletedOrOverwritten(t *testing.T) {
	unreadable := saves.Memory{"recording-0.replay": fake(400, 98)[:300], "recording-1.replay": []byte("Scrapsiege replay 999\n{}\n"), "recording-2.replay": fake(0, 99)}
	store := limited{maps.Clone(unreadable), MaxBytes, "recording-2.replay"}
	keep(t, store, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
	fixture.Equal(t, "list", listed(store), []int32{12, 11, 10, 9, 8, 7, 6, 5, 4, 3})
	fixture.Equal(t, "count of unreadable files", Unreadable(store, List(store)), 3)
	for name, file := range unreadable {
		fixture.Equal(t, name, store.Memory[name], file)
	}
}

func TestCopiesThatKeepReplaysInTheSameInstantLoseNone(t *testing.T) {
	home := t.TempDir()
	var copies sync.WaitGroup
	for n := range MaxReplays {
		copies.Go(func() {
			if err := Keep(saves.Open(home), fake(0, n)); err != nil {
				t.Error(err)
			}
		})
	}
	copies.Wait()
	fixture.Equal(t, "count", len(List(saves.Open(home))), MaxReplays)
}
