package assets

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"scrapsiege/internal/art/model"
	"scrapsiege/internal/data/limits"
)

// modSource lays files, by name, over the built-in data.
func modSource(files map[string]string) source {
	mod := fstest.MapFS{}
	for name, text := range files {
		mod[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return newSource(mod, "mod")
}

func builtInText(t testing.TB, name string) string {
	t.Helper()
	text, err := builtIn.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// This also holds the two decoders to the same results, and the built-in data to all that a mod is held to.
func TestTheWholeGameSavedOnWindowsIsAFaultlessModThatChangesNothing(t *testing.T) {
	files := map[string]string{}
	for i, name := range builtInFiles() {
		text := "\ufeff" + strings.ReplaceAll(builtInText(t, name)+"\n# Edited, or it would be passed over.\n", "\n", "\r\n")
		if i%2 == 0 {
			var err error
			if text, err = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(text); err != nil {
				t.Fatal(err)
			}
		}
		files[strings.ToUpper(name)] = text
	}
	clean, windows := assemble(newSource(nil, "")), assemble(modSource(files))
	windows.addWarnings()
	for _, p := range slices.Concat(clean.source.sorted(), windows.source.sorted()) {
		t.Error(p)
	}
	contents := func(l *loader) map[string]any {
		return map[string]any{
			"palette": l.Palette, "fonts": []any{l.Small, l.Large}, "cockpits": l.Cockpits, "panels": l.Panels,
			"rules": l.Rules, "weapons": l.Weapons, "chassis": l.Chassis, "scenery": l.Scenery, "missions": l.Missions,
			"kit": l.World.Models.kit, "terrains": l.World.Environments.recipes, "sounds": l.Sounds, "story": []any{l.Story.Tableaux, l.Story.Sprites, l.Story.Continent, l.Story.portraits}, "plot": l.Plot,
			"models": loadAll(l.source, "models", func(string, *model.Recipe) error { return nil }),
		}
	}
	got := contents(windows)
	for name, want := range contents(clean) {
		if !reflect.DeepEqual(got[name], want) {
			t.Errorf("the %s differ", name)
		}
	}
}

func TestAModReplacesAndAddsFiles(t *testing.T) {
	s := modSource(map[string]string{"panels/tube.toml": "", "Panels/Mine.TOML": "", "panels/README.md": "", "panels/._mine.toml": ""})
	if ids := s.ids("panels"); !slices.Contains(ids, "mine") || len(ids) != len(newSource(nil, "").ids("panels"))+1 || len(s.problems) > 0 {
		t.Errorf("got the ids %v and the problems %v", ids, s.sorted())
	}
	if r := read[Panel](s.file("panels", "tube")); len(r.slips)+len(r.value.Castings) > 0 {
		t.Errorf("got %+v; want the mod's empty file", r)
	}
}

func TestAnIDNeverBecomesAPath(t *testing.T) {
	l := assemble(modSource(map[string]string{"_aside/secret.toml": ""}))
	for _, id := range []string{"../_aside/secret", "../models/rocket", "./rocket", "/etc/passwd", `..\rules`, ""} {
		if _, err := l.World.Models.Model(id); err == nil || !strings.Contains(err.Error(), "does not exist") {
			t.Errorf("the model %q: got %v", id, err)
		}
	}
}

func TestAModPastALimitIsRefused(t *testing.T) {
	many := func(count int, text string) map[string]string {
		files := map[string]string{}
		for i := range count {
			files[fmt.Sprintf("panels/%d.toml", i)] = text
		}
		return files
	}
	megabyte := strings.Repeat("#", 1<<20)
	for _, c := range []struct {
		files map[string]string
		want  string
	}{
		{many(limits.FolderFiles, ""), "<nil>"},
		{many(limits.FolderFiles+1, ""), "panels: it holds more than 1000 files"},
		{many(limits.ModBytes>>20, megabyte), "<nil>"},
		{many(limits.ModBytes>>20+1, megabyte), "mod: its data files come to more than 16 MB"},
	} {
		if got := fmt.Sprint(modSource(c.files).sorted().Err()); !strings.HasSuffix(got, c.want) {
			t.Errorf("%d files: got %s, want %s", len(c.files), got, c.want)
		}
	}
}

func TestExportFillsGapsAndKeepsEdits(t *testing.T) {
	folder := t.TempDir()
	edited, resaved := filepath.Join(folder, "rules.toml"), filepath.Join(folder, "palette.toml")
	for name, text := range map[string]string{edited: "mine", resaved: "\ufeff" + builtInText(t, "palette.toml")} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, want := range []int{len(builtInFiles()) - 2, 0} {
		if written, differing, err := Export(folder); err != nil || written != want || !slices.Equal(differing, []string{edited}) {
			t.Errorf("wrote %d and kept %v, %v; want %d and the rules", written, differing, err, want)
		}
	}
	if text, err := os.ReadFile(edited); err != nil || !bytes.Equal(text, []byte("mine")) {
		t.Errorf("the edited file holds %q, %v", text, err)
	}
}
