package archive

import (
	"fmt"
	"strings"
	"testing"

	"scrapsiege/internal/fixture"
	"scrapsiege/saves"
)

// keep stores files that start like replays, and are told apart by their length in updates.
func keep(t *testing.T, store saves.Store, size int, updates ...int) {
	for _, n := range updates {
		if err := Keep(store, fmt.Appendf(nil, "Scrapsiege replay 1\n{\"updates\":%d}\n%s", n, strings.Repeat("A", size))); err != nil {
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
