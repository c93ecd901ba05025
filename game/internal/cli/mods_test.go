//go:build !js

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"scrapsiege/assets"
	"scrapsiege/internal/testutil/fixture"
)

// instantWin is one that is won at once, in a chassis and with some scenery.
func instantWin(name, chassis, scenery string) string {
	return "name = \"" + name + "\"\ntype = 'raid'\nenvironment = 'desert-day'\nextent = 80000\nscenery = [" + scenery +
		"]\nextraction = { text = 'Go', at = [0, 0] }\nplayer = { chassis = '" + chassis + "', at = [0, 0] }\n"
}

// exported returns the text of some built-in files.
func exported(t *testing.T) func(name string) string {
	t.Helper()
	folder := t.TempDir()
	_, _, err := assets.Export(folder)
	must(t, err)
	return func(name string) string { return textOf(t, filepath.Join(folder, name)) }
}

func TestEveryDataFolderIsUsedAndASaveNamesThoseThatItNeeds(t *testing.T) {
	builtIn := exported(t)
	machine := folderOf(t, map[string]string{"chassis/mine.toml": builtIn("chassis/samson.toml"), "models/mine.toml": builtIn("models/samson.toml")})
	war := folderOf(t, map[string]string{
		"missions/x.toml": instantWin("X", "mine", ""),
		"campaign.toml":   strings.Replace(builtIn("campaign.toml"), "machines = [", `machines = ["mine", `, 1),
	})
	refused(t, 1, `is called "mine"`, "check", war)
	if result := decoded[checkResult](t, 0, "--data", machine, "check", war); len(result.Problems) > 0 {
		t.Errorf("on top of the mod that it needs: %v", result.Problems)
	}
	if o := run("--data", machine, "--data", war, "--mission", "x"); len(o.played) != 1 || len(o.played[0].Library.Mods) != 2 {
		t.Errorf("played %v: %s", o.played, o.err)
	}
	path := filepath.Join(t.TempDir(), "save.json")
	decoded[any](t, 0, "--data", machine, "--data", war, "campaign", "--missions", "0", "--save", path)
	save, err := readSave(path)
	must(t, err)
	var named []string
	for _, mod := range save.Campaign.Mods {
		named = append(named, mod.Name)
	}
	fixture.Equal(t, "the save's mods", named, []string{filepath.Base(machine), filepath.Base(war)})
}

func TestOnlyTheCommandsThatUseAFaultyMissionOrModelAreRefused(t *testing.T) {
	stuck := instantWin("X", "samson", "{ id = 'butte', at = [0, 0] }")
	mod := folderOf(t, map[string]string{"missions/first-haul.toml": stuck, "missions/x.toml": instantWin("X", "samson", ""), "models/tick.toml": "part = [{ use = 'nope' }]"})
	fixture.Equal(t, "the outcome", decoded[struct{ Outcome string }](t, 0, "--data", mod, "sim", "--mission", "x").Outcome, "won")
	for _, args := range [][]string{{"sim", "--mission", "first-haul"}, {"--mission", "first-haul"}, {"campaign"}} {
		refused(t, 1, "first-haul.toml: line 7: the player starts in scenery", append(args, "--data", mod)...)
	}
	refused(t, 1, `tick.toml: line 1: part 1: no kit is called "nope"`, "--data", mod, "shot", "--scene", "chassis-tick", "-o", os.DevNull)
	refused(t, 1, "has 2 problems", "check", mod)
}

func TestFlagsAndOperandsReadTheSameInAnyCase(t *testing.T) {
	mod, replay := folderOf(t, map[string]string{"missions/x.toml": instantWin("X", "samson", "")}), filepath.Join(t.TempDir(), "r")
	decoded[any](t, 0, "--data", mod, "sim", "--mission", "X", "--pilot", "Idle", "--record", replay)
	decoded[any](t, 0, "shot", "--replay", replay, "--camera", "CHASE", "-o", os.DevNull)
	decoded[any](t, 0, "shot", "--scene", "Chassis-Tick", "-o", os.DevNull)
	fixture.Equal(t, "the list", run("list", "Weapons").out, run("list", "weapons").out)
	fixture.Equal(t, "the mission", run("--mission", "First-Haul").played[0].Mission, "first-haul")
}

func TestANegativeCountIsBadUsage(t *testing.T) {
	for command, flags := range map[string][]string{"campaign": {"--missions"}, "shot": {"--update", "--machine"}} {
		for _, name := range flags {
			refused(t, 2, "it cannot be negative", command, name, "-1")
		}
	}
}

func TestAFilesTextCannotDriveTheTerminal(t *testing.T) {
	const written, meant = `A\u001b[31m\u009b\u202e\u007f\nforged\trow`, "A\x1b[31m\u009b\u202e\x7f\nforged\trow"
	mod := folderOf(t, map[string]string{"missions/x.toml": instantWin(written, "samson", "") + "[[trigger]]\nwhen = { near = [0, 0] }\nfail = \"" + written + `"`})
	settings := fileOf(t, `{"difficulty": 1, "`+written+`": 1}`)
	for _, args := range [][]string{{"list", "missions"}, {"sim", "--mission", "x"}, {"check", settings}, {"check", meant}} {
		for _, form := range []string{"--json", "--json=false"} {
			o := run(append(args, "--data", mod, form)...)
			text := o.out + o.err
			raw := strings.ContainsFunc(text, func(c rune) bool { return c != '\n' && unicode.In(c, unicode.Cc, unicode.Bidi_Control) })
			if raw || strings.Contains(text, "\nforged") || form != "--json" && !strings.Contains(text, "forged") {
				t.Errorf("%q %s printed %q", args, form, text)
			}
		}
	}
	listed := decoded[[]struct{ ID, Name string }](t, 0, "--data", mod, "list", "missions")
	fixture.Equal(t, "the name in JSON", listed[0].Name, meant)
}
