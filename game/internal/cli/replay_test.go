//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/sound"
	"scrapsiege/internal/testutil/fixture"
)

// replayBench runs commands on files in a folder of its own.
type replayBench struct {
	*testing.T
	watched *replay.Replay
}

func (b *replayBench) run(wantCode int, args ...string) string {
	b.Helper()
	var out bytes.Buffer
	program := Program{Out: &out, Err: &out, Play: func(s Session) error { b.watched = s.Replay; return nil }}
	if code := program.Run(args); code != wantCode {
		b.Fatalf("%v: exit %d, want %d: %s", args, code, wantCode, &out)
	}
	return out.String()
}

func (b *replayBench) read(path string) []byte {
	content, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	return content
}

func (b *replayBench) write(name string, content []byte) string {
	path := filepath.Join(b.TempDir(), name)
	if err := os.WriteFile(path, content, 0o666); err != nil {
		b.Fatal(err)
	}
	return path
}

func TestARecordedSimVerifiesToTheSameHash(t *testing.T) {
	b, file := &replayBench{T: t}, filepath.Join(t.TempDir(), "a.replay")
	var results [2]struct {
		Updates int32
		Hash    string
	}
	for i, args := range [][]string{{"sim", "--mission", fixture.Library(t).FirstMission().ID, "--record", file}, {"replay", file, "--verify"}} {
		if err := json.Unmarshal([]byte(b.run(0, append(args, "--json")...)), &results[i]); err != nil {
			t.Fatal(err)
		}
	}
	fixture.Equal(t, "result", results[1], results[0])
	b.run(0, "replay", file)
	if b.watched == nil || b.watched.Updates != results[0].Updates {
		t.Error("the viewer was not given the replay")
	}
}

func TestAReplayGivesPicturesAndSoundOrSaysWhyNot(t *testing.T) {
	b, lib := &replayBench{T: t}, fixture.Library(t)
	recorder := replay.Record(lib.Start(lib.FirstMission(), mission.Options{Difficulty: combat.Normal}))
	record := func(name string) string {
		for range 30 {
			recorder.Sortie.Update(mission.Input{Command: combat.Command{Throttle: 100, Fire: 1}})
			recorder.Note()
		}
		content, err := recorder.Bytes()
		if err != nil {
			t.Fatal(err)
		}
		return b.write(name, content)
	}
	good, out := record("good.replay"), filepath.Join(t.TempDir(), "out")
	recorder.Sortie.Player.Shield.Balance++
	astray := record("astray.replay")

	b.run(0, "shot", "--replay", good, "--update", "30", "-o", out)
	if size, err := png.DecodeConfig(bytes.NewReader(b.read(out))); err != nil || size.Width != 320 {
		t.Error(size, err)
	}
	b.run(0, "replay", good, "--wav", out, "--force")
	if wav := b.read(out); len(wav) != 44+30*sound.UpdateBytes || bytes.Count(wav, []byte{0}) > len(wav)*3/4 {
		t.Errorf("the sound is %d bytes, or silent", len(wav))
	}
	b.run(0, "shot", "--replay", astray, "--update", "50", "-o", out+".png")
	b.run(0, "replay", astray, "--wav", out)
	for want, message := range map[string]string{
		"from 0 to 30":            b.run(2, "shot", "--replay", good, "--update", "31", "-o", out, "--force"),
		"at update 31":            b.run(1, "replay", astray, "--verify"),
		"cut.replay: it is cut":   b.run(1, "replay", b.write("cut.replay", b.read(good)[:900])),
		"not a Scrapsiege replay": b.run(1, "replay", out, "--verify"),
	} {
		if !strings.Contains(message, want) {
			t.Errorf("%q lacks %q", message, want)
		}
	}
}
