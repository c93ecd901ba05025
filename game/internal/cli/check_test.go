//go:build !js

package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/testutil/fixture"
)

func TestCheckTellsFilesApartByContentHoweverTheyWereSaved(t *testing.T) {
	replay, save := string(fixture.Released(t, "release-1/replays/mod-stray.replay")), filepath.Join(t.TempDir(), "save")
	decoded[map[string]any](t, 0, "campaign", "--missions", "0", "--save", save)
	for kind, text := range map[string]string{"replay": replay, "save": textOf(t, save), "settings": "{\n\"sensitivity\": 3\n}"} {
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		must(t, err)
		for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), utf16} {
			if got := decoded[checkResult](t, 0, "check", fileOf(t, saved)); got.Kind != kind || !got.OK {
				t.Errorf("a %s: got %+v", kind, got)
			}
		}
		if got := decoded[checkResult](t, 1, "check", fileOf(t, text[:len(text)*9/10])); got.Kind != kind || got.OK || len(got.Problems) != 1 {
			t.Errorf("a %s cut short: got %+v", kind, got)
		}
	}
}

func TestCheckNamesWhatIsWrongWithAFile(t *testing.T) {
	suspended, err := (&campaign.Save{Suspended: "Scrapsiege replay 1\n{"}).Encode()
	must(t, err)
	for want, text := range map[string]string{
		"it is empty":                "\n",
		"name its folder":            `name = "Stilt"`,
		"line 3: invalid character":  "{\n\"sensitivity\": 3,\n}",
		"2 problems; the first is":   `{"sensitivity": 99, "difficulty": 9}`,
		"its suspended mission: ":    string(suspended),
		"altered since it was saved": strings.Replace(string(suspended), "replay 1", "replay 2", 1),
		"larger than 48 MB":          strings.Repeat(" ", 49<<20),
	} {
		refused(t, 1, want, "check", fileOf(t, text))
	}
}

func TestCheckSaysWhichModASaveNeeds(t *testing.T) {
	_, files := tutorial(t)
	files["mymod/campaign.toml"] = strings.Replace(textOf(t, "../../../assets/campaign.toml"), "machines = [", `machines = ["stilt", `, 1)
	t.Chdir(folderOf(t, files))
	decoded[map[string]any](t, 0, "campaign", "--data", "mymod", "--missions", "0", "--save", "save")
	decoded[checkResult](t, 0, "check", "save", "--data", "mymod")
	refused(t, 1, `the chassis "stilt", from the mod "mymod"`, "check", "save")
}

func TestWarningsAloneDoNotFailCheck(t *testing.T) {
	got := decoded[checkResult](t, 0, "check", folderOf(t, map[string]string{"panels/mine.toml": "", "notes.txt": ""}))
	if got.Kind != "mod" || !got.OK || len(got.Problems) != 1 || !got.Problems[0].Warning {
		t.Errorf("got %+v", got)
	}
}
