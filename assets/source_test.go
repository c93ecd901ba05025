package assets

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/kit"
)

// modSource lays files, by name, over the built-in data.
func modSource(files map[string]string) source {
	mod := fstest.MapFS{}
	for name, text := range files {
		mod[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return source{{mod, "mod"}, {builtIn, "assets"}}
}

type note struct {
	Text string `toml:"text"`
}

func TestAModSavedWithBOMAndCRLFReadsLikeACleanOne(t *testing.T) {
	windows := fstest.MapFS{}
	err := fs.WalkDir(builtIn, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := builtIn.ReadFile(name)
		windows[name] = &fstest.MapFile{Data: append([]byte("\ufeff"), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...)}
		return err
	})
	folder := t.TempDir()
	if err == nil {
		err = os.CopyFS(folder, windows)
	}
	if err != nil {
		t.Fatal(err)
	}
	var contents [2]map[string]any
	for i, mod := range []string{"", folder} {
		l, err := Load(mod)
		if err != nil {
			t.Fatal(err)
		}
		recipes, err := readAll[kit.Recipe](l.source, "models", nil)
		if err != nil {
			t.Fatal(err)
		}
		contents[i] = map[string]any{
			"palette": l.Palette, "fonts": []any{l.Small, l.Large}, "cockpits": l.Cockpits, "panels": l.Panels,
			"rules": l.Rules, "weapons": l.Weapons, "chassis": l.Chassis, "scenery": l.Scenery, "missions": l.Missions,
			"kit": l.kit, "models": recipes, "terrains": l.environments,
		}
	}
	for name, clean := range contents[0] {
		if !reflect.DeepEqual(clean, contents[1][name]) {
			t.Errorf("the %s differ", name)
		}
	}
}

func TestAModReplacesAndAddsFiles(t *testing.T) {
	s := modSource(map[string]string{
		"fonts/small.toml": `text = "mine"`, "fonts/huge.toml": "", "fonts/notes.txt": "", "fonts/._huge.toml": "",
	})
	if ids, err := s.ids("fonts"); err != nil || !slices.Equal(ids, []string{"huge", "large", "small"}) {
		t.Errorf("got the ids %v, %v", ids, err)
	}
	if n, err := read[note](s, "fonts", "small"); err != nil || n.Text != "mine" {
		t.Errorf("got %+v, %v; want the mod's file", n, err)
	}
}

func TestAFaultyFileIsNamedWithItsCause(t *testing.T) {
	for want, text := range map[string]string{
		"is larger than":             strings.Repeat("#", maxFileBytes+1),
		"is not UTF-8":               "\xff\xfet\x00",
		"nests brackets more than":   "text = " + strings.Repeat("[", maxBrackets+1),
		`line 2: unknown key "txet"`: "\r\ntxet = 1",
		"line 3: ":                   "\ufeff\n\ntext = 'open",
		"line 1: ":                   "text = 1",
	} {
		_, err := readAll[note](modSource(map[string]string{"notes/a.toml": text}), "notes", nil)
		if want = filepath.FromSlash("mod/notes/a.toml: ") + want; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhatIsJustWithinTheLimitsIsRead(t *testing.T) {
	files := map[string]string{
		"notes/large.toml": strings.Repeat("#", maxFileBytes),
		"notes/deep.toml":  "#" + strings.Repeat("[", maxBrackets),
	}
	for len(files) < maxFolderFiles {
		files[fmt.Sprintf("notes/%d.toml", len(files))] = ""
	}
	if notes, err := readAll[note](modSource(files), "notes", nil); err != nil || len(notes) != maxFolderFiles {
		t.Errorf("read %d files, %v", len(notes), err)
	}
	files["notes/straw.toml"] = ""
	if _, err := readAll[note](modSource(files), "notes", nil); err == nil || !strings.Contains(err.Error(), "notes: holds more than") {
		t.Errorf("with one file more, got %v", err)
	}
}

// FuzzDecode holds that no text panics the reader, and that line ends and a BOM never change its verdict.
func FuzzDecode(f *testing.F) {
	for _, folder := range []string{"chassis", "models", "missions"} {
		entries, err := builtIn.ReadDir(folder)
		if err != nil {
			f.Fatal(err)
		}
		text, err := builtIn.ReadFile(folder + "/" + entries[0].Name())
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Add("[[part]]\nbox = [1, 2, 3, 4]\n[[part.parts]]\nlamp.ramp = 'fire'")
	f.Add("kind = 200\n[shield]\nradius = 1e99")
	accepted := func(text string) [3]bool {
		data := []byte(text)
		return [3]bool{decode(data, new(herc.Chassis)) == nil, decode(data, new(kit.Recipe)) == nil, decode(data, new(mission.Mission)) == nil}
	}
	f.Fuzz(func(t *testing.T, text string) {
		clean := accepted(text)
		if strings.ContainsAny(text, "\r\ufeff") || len(text) > maxFileBytes/4 {
			return
		}
		if windows := accepted("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")); windows != clean {
			t.Errorf("as a chassis, a model and a mission it is accepted: %v clean, and %v with a BOM and CRLF", clean, windows)
		}
	})
}

func TestCRLFStaysOutOfMultilineStrings(t *testing.T) {
	var n note
	if err := decode([]byte("text = '''\r\none\r\ntwo'''\r\n"), &n); err != nil || n.Text != "one\ntwo" {
		t.Errorf("got %q, %v", n.Text, err)
	}
}

func TestABOMDoesNotHideThatAFileWasCutShort(t *testing.T) {
	s := modSource(map[string]string{"a.toml": "\ufeff" + strings.Repeat("#", 2*maxFileBytes)})
	if _, err := read[note](s, ".", "a"); err == nil || !strings.Contains(err.Error(), "is larger than") {
		t.Errorf("got %v", err)
	}
}

func TestANumberIsNotAName(t *testing.T) {
	for _, text := range []string{"kind = 200", "[[section]]\nid = 200", "section = [{ parent = 200 }]"} {
		_, err := read[herc.Chassis](modSource(map[string]string{"a.toml": text}), ".", "a")
		if err == nil || !strings.Contains(err.Error(), "is 200; it must be a name") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
