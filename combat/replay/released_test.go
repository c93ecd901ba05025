package replay_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func standing(s *mission.Sortie) fixture.Battle {
	haul, at := s.Haul(), s.Player.Position
	b := fixture.Battle{
		Mission: s.Mission.ID, Outcome: s.Outcome.String(), Updates: s.Updates, Wrecks: len(haul.Wrecks), HullSalvage: haul.Hull,
		Down: []int{}, PlayerAt: [2]fixed.Length{at.X, at.Y},
	}
	for _, id := range fallen(s) {
		b.Down = append(b.Down, int(id))
	}
	return b
}

// The tests in this file read neither the game's data nor its AI. They also run as WebAssembly.

func TestReleasedReplays(t *testing.T) {
	for _, stored := range fixture.Replays(t) {
		t.Run(stored.Name, func(t *testing.T) {
			t.Parallel()
			r := must(replay.Read(stored.File))
			p := must(r.Play())
			stopped := p.Seek(stored.Want.Updates)
			t.Run("ends as it did", func(t *testing.T) {
				fixture.Equal(t, "the error", stopped, nil)
				fixture.Equal(t, "the end", standing(p.Sortie), stored.Want)
			})
			t.Run("is exact", func(t *testing.T) {
				if err := cmp.Or(r.Fault, p.Differs); err != nil {
					t.Errorf("%v. To change a rule, see docs/replays.md.", err)
				}
			})
		})
	}
}

func TestReleasedSuspendedMissionsResumeWhereTheyWereLeft(t *testing.T) {
	for _, stored := range fixture.Saves(t) {
		if stored.Want.Suspended == nil {
			continue
		}
		t.Run(stored.Name, func(t *testing.T) {
			var save struct{ Content struct{ Suspended string } }
			fixture.Equal(t, "the error", json.Unmarshal(stored.File, &save), nil)
			recorder := must(must(replay.Read([]byte(save.Content.Suspended))).Resume())
			fixture.Equal(t, "the battle", standing(recorder.Sortie), *stored.Want.Suspended)
			for range 50 {
				recorder.Sortie.Update()
				recorder.Note()
			}
			fixture.Equal(t, "saved again", must(reread(recorder).Resume()).Sortie.Hash(), recorder.Sortie.Hash())
		})
	}
}

func TestAFileThatHasBeenMailedOrReformattedReads(t *testing.T) {
	recorder := replay.Record(skirmish(t, 1, 1))
	play(recorder, 20)
	for _, file := range [][]byte{must(recorder.Bytes()), fixture.Released(t, "release-1/replays/mod-stray.replay")} {
		lines := bytes.SplitN(file, []byte("\n"), 3)
		var header map[string]json.RawMessage
		fixture.Equal(t, "the error", json.Unmarshal(lines[1], &header), nil)
		sorted := must(json.MarshalIndent(header, "", "  "))
		for name, variant := range map[string][]byte{
			"a BOM and CRLF":     append([]byte("\ufeff"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...),
			"trailing spaces":    bytes.ReplaceAll(file, []byte("\n"), []byte(" \t\n")),
			"blank lines":        append([]byte("\n\n"), bytes.ReplaceAll(file, []byte("\n"), []byte("\n\n"))...),
			"reordered keys":     bytes.Join([][]byte{lines[0], sorted, lines[2]}, []byte("\n")),
			"a body in one line": bytes.Join([][]byte{lines[0], lines[1], bytes.ReplaceAll(lines[2], []byte("\n"), nil)}, []byte("\n")),
		} {
			r, err := replay.Read(variant)
			if err != nil || !replay.Is(variant) {
				t.Fatalf("with %s: %v", name, err)
			}
			fixture.Equal(t, name, verified(t, r), verified(t, must(replay.Read(file))))
		}
	}
}
