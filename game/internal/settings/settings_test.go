package settings

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"scrapsiege/cockpit"
	"scrapsiege/game/internal/input"
	"scrapsiege/saves"
)

// versionOne is what testdata/version-1.json holds.
func versionOne() *Settings {
	s := Default()
	s.Difficulty, s.Sensitivity, s.InvertMouse, s.Fullscreen, s.SquarePixels = 3, 13, true, true, true
	s.Volumes = Volumes{Effects: 1, Music: 2, Radio: 3}
	s.Preferences = cockpit.Preferences{ReduceFlash: true, ReduceFlicker: true, ReduceShake: true, ColourBlind: true}
	s.Bindings.Bind(input.Stop, "key:Backquote")
	s.Bindings.Axes[input.Lever] = input.AxisBinding{Control: "joy-0badf00d:axis 3", Invert: true, DeadZone: 5}
	return s
}

func TestAVersion1FileOpensWholeHoweverItWasSaved(t *testing.T) {
	clean, err := os.ReadFile("testdata/version-1.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, content := range [][]byte{clean, append([]byte("\ufeff\r\n"), bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n\r\n"))...)} {
		file, err := Load(saves.Memory{fileName: content})
		if diff := cmp.Diff(versionOne(), file.Settings); diff != "" || err != nil {
			t.Errorf("error %v; the settings differ (-want +got):\n%s", err, diff)
		}
	}
}

func TestEverySettingPersists(t *testing.T) {
	store := saves.Memory{}
	change(t, load(t, store), func(s *Settings) { *s = *versionOne() })
	file, err := Load(store)
	if diff := cmp.Diff(versionOne(), file.Settings); diff != "" || err != nil {
		t.Errorf("error %v; the settings differ (-want +got):\n%s", err, diff)
	}
}

func TestADamagedFileGivesDefaultsAndIsKeptAside(t *testing.T) {
	for content, cause := range map[string]string{
		``: "unexpected end", `{"sensitivity": 3,`: "unexpected end", `{"sensitivity": 99}`: "sensitivity", `{"fullscreen": "yes"}`: "fullscreen",
		`{"version": 0}`: "version", `[]`: "array", `{"bindings": {"buttons": {"stop": 1}}}`: "number", `{"bindings": {"axes": null}}`: "missing",
	} {
		store := saves.Memory{fileName: []byte(content), "settings-damaged-1.json": []byte("older")}
		file, err := Load(store)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), fileName) {
			t.Errorf("for %s the notice is %v, want one about %q", content, err, cause)
		}
		if !cmp.Equal(file.Settings, Default()) || string(store["settings-damaged-2.json"]) != content || string(store["settings-damaged-1.json"]) != "older" {
			t.Errorf("for %s the defaults do not apply, or a file was lost", content)
		}
	}
}

type fullDisk struct{ saves.Memory }

func (fullDisk) Write(string, []byte) error { return errors.New("no space left") }

func TestADamagedFileIsReplacedOnlyOnceItIsKeptAside(t *testing.T) {
	store := saves.Memory{fileName: []byte("{")}
	file, _ := Load(fullDisk{store})
	if err := file.Save(); err == nil || string(store[fileName]) != "{" {
		t.Errorf("saving gave %v, and left %q", err, store[fileName])
	}
	file.store = store // space is freed
	if err := file.Save(); err != nil || string(store["settings-damaged-1.json"]) != "{" {
		t.Errorf("saving gave %v, and left %q", err, store)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(`{"version": 1, "bindings": {"buttons": {"stop": ["key:X"]}, "axes": {"steer": {"dead_zone": 60}}}}`))
	f.Fuzz(func(t *testing.T, content []byte) {
		want, unknown, err := Parse(content)
		if err != nil {
			return
		}
		store := saves.Memory{fileName: content}
		file, _ := Load(store)
		change(t, file, func(s *Settings) { s.Fullscreen = !s.Fullscreen })
		want.Fullscreen = !want.Fullscreen
		got, kept, err := Parse(store[fileName])
		if err != nil || !cmp.Equal(got, want) || len(kept) != len(unknown) {
			t.Errorf("once saved it gives %v and holds %s", err, store[fileName])
		}
	})
}
