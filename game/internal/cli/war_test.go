//go:build !js

package cli

import (
	"os"
	"path/filepath"
	"testing"

	"scrapsiege/internal/testutil/fixture"
)

type warAnswer struct {
	Outcome, Code, Hash string
	Missions, Score     int
	Flown               []struct {
		Type, Environment, Outcome string
		Updates                    int
	}
}

func TestAWarSavedAndResumedEndsAsOnePlayedStraightThrough(t *testing.T) {
	t.Parallel()
	save := filepath.Join(t.TempDir(), "war.json")
	straight := decoded[warAnswer](t, 0, "war", "--json", "--seed", "33", "--missions", "3", "--pilot", "judge")
	decoded[warAnswer](t, 0, "war", "--json", "--code", "11", "--missions", "1", "--pilot", "judge", "--save", save)
	fixture.Equal(t, "the war", decoded[warAnswer](t, 0, "war", "--json", "--load", save, "--missions", "2", "--pilot", "judge"), straight)
	fixture.Equal(t, "its state", []any{straight.Outcome, straight.Code, straight.Missions, len(straight.Flown)}, []any{"unfinished", "000011", 3, 3})
	last := straight.Flown[2]
	fixture.Equal(t, "a flight is told in full", last.Type != "" && last.Environment != "" && last.Outcome != "" && last.Updates > 0, true)
	refused(t, 1, "which the war command plays", "campaign", "--load", save)
}

func TestABadCodeIsMisuse(t *testing.T) {
	refused(t, 2, "not a war's code", "war", "--code", "K7U")
}

func TestAGeneratedMissionReplacesOnlyAnother(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "mine.toml")
	for range 2 {
		decoded[struct{ Name string }](t, 0, "generate", "--json", "-o", path)
	}
	must(t, os.WriteFile(path, []byte(`name = "Mine"`), 0o600))
	refused(t, 1, "--force", "generate", "-o", path)
	refused(t, 1, `"nothing"`, "generate", "nothing")
}
