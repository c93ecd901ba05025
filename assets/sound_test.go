package assets

import (
	"strings"
	"testing"
)

func soundsWith(files map[string]string) (*Sounds, error) {
	l := newLoader(modSource(files))
	l.loadSounds()
	return &l.Sounds, l.source.sorted().Err()
}

func TestAModReplacesPatchesOneByOne(t *testing.T) {
	sounds, err := soundsWith(map[string]string{"sounds/band.toml": "[patch.kick]\nlayers = [{ pitch = [60], gain = 1, decay = 1 }]"})
	if err != nil {
		t.Fatal(err)
	}
	if len(sounds.Patches["kick"].Layers) != 1 || sounds.Patches["snare"] == nil {
		t.Error("the kick is not the mod's, or the rest of its file has gone")
	}
}

func TestAFaultInASoundNamesItsFileAndCause(t *testing.T) {
	const piece = "tempo = 90\nbeats = 4\norder = 'a'\nparts.drum = { drum = 'kick', gain = 1 }\nsections.a.chords = 'C'\n"
	for want, c := range map[string]struct{ file, text string }{
		"patch beep: layer 1: it needs a pitch":   {"sounds/mine.toml", "patch.beep.layers = [{ gain = 1, decay = 1 }]"},
		`no wave is called "sin"`:                 {"sounds/mine.toml", "patch.beep.layers = [{ wave = 'sin' }]"},
		"wave is 9; it must be a name":            {"sounds/mine.toml", "patch.beep.layers = [{ wave = 9 }]"},
		`speaker Ann: no patch is called "alto"`:  {"sounds/mine.toml", "speaker.Ann.patch = 'alto'"},
		"section a: drum: bar 1 has 2 steps":      {"music/mine.toml", piece + "sections.a.drum = 'x.'"},
		`combat: no piece is called "nothing"`:    {"music/mine.toml", "combat = 'nothing'\n" + piece},
		"combat: title must have the same tempo,": {"music/mine.toml", "combat = 'title'\n" + piece},
	} {
		if _, err := soundsWith(map[string]string{c.file: c.text}); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "mine.toml") {
			t.Errorf("got %v, want mine.toml and %q", err, want)
		}
	}
}

func BenchmarkLoadSounds(b *testing.B) {
	for b.Loop() {
		newLoader(newSource(nil, "")).loadSounds()
	}
}
