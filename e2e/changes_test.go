//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// edit is a change to one of the project's files.
type edit struct{ file, old, new string }

// The changes that a later release might make. The campaign is rearranged by the tests of its own package.
var (
	newStateField = []edit{
		{"herc/machine.go", "type State struct {\n", "type State struct {\n\tHeat int32 `json:\"heat,omitzero\"`\n"},
		{"combat/battle.go", "type Status struct {\n", "type Status struct {\n\tMarked bool `json:\"marked,omitzero\"`\n"},
	}
	otherFigures = []edit{
		{"assets/rules.toml", "gimbal = 4096", "gimbal = 1000"},
		{"assets/rules.toml", "\nsight = 60_000", "\nsight = 90_000"},
		{"assets/weapons/atc-20.toml", "barrels = 1", "barrels = 2"},
	}
	otherPilots = []edit{
		{"combat/ai/march.go", "{X: 8000, Y: -3000}", "{X: 9500, Y: -5000}"},
		{"combat/ai/shoot.go", "firingCone fixed.Angle = 1000", "firingCone fixed.Angle = 700"},
	}
	// otherRule is made in code, with no switch in the data. Only files with snapshots can be put right after it.
	otherRule = []edit{{"herc/power.go", "shieldIntake   Energy = 4", "shieldIntake   Energy = 9"}}
)

// testChanged runs some of the project's tests on a build with changes laid over its source.
func testChanged(t *testing.T, edits []edit, run string, packages ...string) {
	t.Helper()
	t.Parallel()
	folder, changed := t.TempDir(), map[string]string{}
	for _, e := range edits {
		source, err := filepath.Abs(filepath.Join("..", e.file))
		must(t, err)
		from, again := changed[source]
		if !again {
			from, changed[source] = source, filepath.Join(folder, strings.ReplaceAll(e.file, "/", "-"))
		}
		text, err := os.ReadFile(from)
		must(t, err)
		if !strings.Contains(string(text), e.old) {
			t.Fatalf("%s no longer has %q", e.file, e.old)
		}
		must(t, os.WriteFile(changed[source], []byte(strings.Replace(string(text), e.old, e.new, 1)), 0o600))
	}
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": changed})
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, "overlay.json"), overlay, 0o600))
	must(t, goTool(append([]string{"test", "-vet=off", "-overlay", filepath.Join(folder, "overlay.json"), "-run", run}, packages...)...))
}

func TestReleasedFilesSurviveANewFieldOtherFiguresAndOtherPilots(t *testing.T) {
	testChanged(t, slices.Concat(newStateField, otherFigures, otherPilots), "Released", "./combat/replay")
}

func TestFilesWithSnapshotsSurviveAChangeToARuleInCode(t *testing.T) {
	testChanged(t, otherRule, "Released/formats-2/././ends", "./combat/replay")
}
