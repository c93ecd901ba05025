package replay_test

import (
	"embed"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/internal/fixture"
)

var rerecord = flag.Bool("rerecord", false, "record the stored replays again, after a deliberate change to the rules")

//go:embed testdata/*.replay testdata/hashes.txt
var stored embed.FS

// TestReplaysThatAreStoredEndOnTheirHashes reads neither the game's data nor its AI. It also runs as WebAssembly.
func TestReplaysThatAreStoredEndOnTheirHashes(t *testing.T) {
	if *rerecord {
		recordStored(t)
		t.Skip("recorded; run the test again")
	}
	for line := range strings.Lines(string(must(stored.ReadFile("testdata/hashes.txt")))) {
		name, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		r, err := replay.Read(must(stored.ReadFile("testdata/" + name)))
		if err != nil {
			t.Fatalf("%s no longer opens: %v", name, err)
		}
		hash, err := r.Verify()
		if got := string(must(hash.MarshalText())); err != nil || got != want {
			t.Errorf("%s ends on %s, want %s: %v. If the rules were meant to change, see docs/replays.md.", name, got, want, err)
		}
	}
}

func recordStored(t *testing.T) {
	lib, hashes := fixture.Library(t), ""
	for _, take := range []struct {
		name    string
		sortie  *mission.Sortie
		updates int32
	}{
		{"v1-mission.replay", mission.Start(lib.FirstMission(), lib.Rules, mission.Options{Seed: 1, Difficulty: combat.Normal}), 1500},
		{"v1-skirmish.replay", skirmish(t, 9, 5), 1200},
	} {
		recorder := replay.Record(take.sortie)
		play(recorder, take.updates)
		hashes += fmt.Sprintf("%s %s\n", take.name, must(take.sortie.Hash().MarshalText()))
		if err := os.WriteFile("testdata/"+take.name, must(recorder.Bytes()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile("testdata/hashes.txt", []byte(hashes), 0o666); err != nil {
		t.Fatal(err)
	}
}
