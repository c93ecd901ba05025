//go:build !js

package cli

import (
	"image"
	"image/png"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"scrapsiege/render"
)

const shortMission = "first-haul"

func requirePicture(t *testing.T, path string) {
	t.Helper()
	picture, err := png.Decode(strings.NewReader(textOf(t, path)))
	must(t, err)
	indexed, ok := picture.(*image.Paletted)
	if !ok || indexed.Rect != render.Bounds() {
		t.Fatalf("%s is a %T of %v", path, picture, picture.Bounds())
	}
	if inks := len(slices.Compact(slices.Sorted(slices.Values(indexed.Pix)))); inks < 30 {
		t.Errorf("%s has only %d colours", path, inks)
	}
}

func TestEveryCommandHasHelpAndARowInTheManual(t *testing.T) {
	overview, manual := run("--help").out, textOf(t, "../../../docs/commands.md")
	for field := range reflect.TypeFor[commandLine]().Fields() {
		if field.Anonymous {
			continue
		}
		name := strings.ToLower(field.Name)
		if !strings.Contains(overview, "  "+name+" ") || !strings.Contains(manual, "| `"+name) && !strings.Contains(manual, "| `["+name) {
			t.Errorf("%s is missing from the overview or from docs/commands.md", name)
		}
		for _, args := range [][]string{{name, "--help"}, {"-h", name}, {"help", name}} {
			o := run(args...)
			if o.code != 0 || o.err != "" || !strings.HasPrefix(o.out, "Usage: scrapsiege "+name) || !strings.Contains(o.out, "--data=DIR") {
				t.Errorf("%v: %+v", args, o)
			}
		}
	}
}

func TestJSONHasTheDocumentedKeys(t *testing.T) {
	out := t.TempDir()
	record, triangles := filepath.Join(out, "r"), fileOf(t, "320 200 1\n0 0 0 99 0 0 0 99 0 7\n")
	for _, c := range []struct {
		keys string
		args []string
	}{
		{"version", []string{"--version"}},
		{"outcome updates wrecks hull_salvage longest_stall hash", []string{"sim", "--mission", shortMission, "--record", record}},
		{"updates hash", []string{"replay", record, "--verify"}},
		{"file", []string{"shot", "--replay", record, "--update", "9", "-o", filepath.Join(out, "s.png")}},
		{"outcome missions salvage_earned hash", []string{"campaign", "--missions", "1"}},
		{"path kind ok problems", []string{"check", record}},
		{"folder written kept", []string{"export", filepath.Join(out, "mod")}},
		{"min_us median_us", []string{"bench", "--triangles", triangles}},
	} {
		requireKeys(t, decoded[map[string]any](t, 0, c.args...), c.keys)
	}
	requirePicture(t, filepath.Join(out, "s.png"))
	for list, keys := range map[string]string{"missions": "id type campaign", "chassis": "id playable legs", "weapons": "id", "scenes": "id"} {
		requireKeys(t, decoded[[]map[string]any](t, 0, "list", list)[0], keys)
	}
}

func requireKeys(t *testing.T, object map[string]any, keys string) {
	t.Helper()
	for key := range strings.FieldsSeq(keys) {
		if object[key] == nil {
			t.Errorf("%s is null or not among %v", key, slices.Sorted(maps.Keys(object)))
		}
	}
}

func TestFlagsMayComeBeforeOrAfterArguments(t *testing.T) {
	want := run("list", "weapons", "--json", "--home", "list")
	for _, line := range []string{"--json --home list list weapons", "list --home=list -json weapons", "--home list list --json -- weapons"} {
		if got := run(strings.Fields(line)...); got.code != 0 || got.out != want.out {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestAValueIsTakenAsItIsWritten(t *testing.T) {
	for _, home := range []string{"-dashed", "a,b=c", "not-utf8-\xff", "sim", "--"} {
		if s := run("--home", home, "--data", "").played; len(s) != 1 || s[0].Home != home {
			t.Errorf("%q: got %+v", home, s)
		}
	}
	want := run("campaign", "--missions=1", "--seed=-3")
	if got := run("-seed", "-3", "--missions", "1", "campaign"); got.code != 0 || got.out != want.out || got.out == run("campaign", "--missions=1").out {
		t.Errorf("with the flags first: %+v", got)
	}
}

func TestPlayingPassesOnWhatWasAsked(t *testing.T) {
	t.Setenv("SCRAPSIEGE_HOME", "from-environment")
	if s := run("--mute", "--mission", shortMission).played; len(s) != 1 || !s[0].Mute || s[0].Mission != shortMission || s[0].Home != "from-environment" {
		t.Errorf("got %+v", s)
	}
	if s := run("--home", "from-flag").played; len(s) != 1 || s[0].Home != "from-flag" {
		t.Errorf("got %+v", s)
	}
}

func TestBadUsageExits2WithOneLine(t *testing.T) {
	for line, want := range map[string]string{
		"fly":                            `no command "fly"`,
		"help fly":                       `no command "fly"`,
		"--wings":                        "-wings",
		"--mission":                      "--mission: expected",
		"--mission nowhere":              "list missions",
		"list":                           "expected \"<what>\"",
		"list ships":                     `"ships"`,
		"list weapons chassis":           "unexpected argument chassis",
		"lab now":                        "unexpected argument now",
		"sim":                            "needs --mission",
		"sim --mission x --seed many":    "-seed",
		"sim --mission x --pilot ace":    "choose from",
		"sim --mission x --difficulty 5": "from 1 to 4",
		"shot --scene screen-title":      "needs -o",
		"shot --scene nowhere -o x":      "list scenes",
		"campaign --missions -2":         "negative",
		"bench -o x":                     "goes with --triangles",
		"replay":                         "<file>",
		"check":                          "<path>",
		"export":                         "<dir>",
	} {
		refused(t, 2, want, strings.Fields(line)...)
	}
	refused(t, 2, "is empty", "export", "")
	refused(t, 2, "unknown flag", "--two\nlines")
}

func TestAPathThatCannotBeReadExits1AndIsNamed(t *testing.T) {
	folder := t.TempDir()
	for _, path := range []string{filepath.Join(folder, "missing"), fileOf(t, "\x00\xff junk")} {
		for _, line := range []string{"check", "replay --verify", "campaign --load", "bench --triangles", "shot -o x --replay", "list weapons --data", "--data"} {
			refused(t, 1, path, append(strings.Fields(line), path)...)
		}
	}
	refused(t, 1, folder, "replay", "--verify", folder)
	refused(t, 1, folder, "campaign", "--load", folder)
}

func TestAPathThatCannotBeWrittenExits1AndIsNamed(t *testing.T) {
	underAFile := filepath.Join(fileOf(t, ""), "out")
	refused(t, 1, underAFile, "export", underAFile)
	for _, path := range []string{underAFile, t.TempDir(), filepath.Join(t.TempDir(), "missing", "out")} {
		refused(t, 1, path, "shot", "--scene", "screen-controls", "-o", path)
		refused(t, 1, path, "sim", "--mission", shortMission, "--record", path)
		refused(t, 1, path, "campaign", "--missions", "1", "--save", path)
	}
}

func TestABadModGetsOneLineThatPointsToCheck(t *testing.T) {
	mod := folderOf(t, map[string]string{"rules.toml": "\ngimbal = -1"})
	for _, line := range []string{"", "list missions", "sim --mission x", "shot --scene x -o x", "campaign", "bench", "lab"} {
		refused(t, 1, "problems in all: see scrapsiege check "+mod, append(strings.Fields(line), "--data", mod)...)
	}
}
