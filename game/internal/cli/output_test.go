//go:build !js

package cli

import (
	"os"
	"slices"
	"strings"
	"testing"

	"scrapsiege/assets"
	"scrapsiege/internal/testutil/fixture"
)

const oneTriangle = "320 200 1\n0 0 0 9 0 0 0 9 0 1\n"

// writers moves to a new folder, and gives the command line that writes each kind of file, short of its path.
func writers(t *testing.T) map[fileKind][]string {
	t.Chdir(folderOf(t, map[string]string{
		"in.replay": string(fixture.Released(t, "release-1/replays/withdrawn.replay")), "in.triangles": oneTriangle,
	}))
	return map[fileKind][]string{
		pngFile:    {"shot", "--scene", "screen-controls", "-o"},
		replayFile: {"sim", "--mission", shortMission, "--record"},
		wavFile:    {"replay", "in.replay", "--wav"},
		pgmFile:    {"bench", "--triangles", "in.triangles", "-o"},
		saveFile:   {"campaign", "--missions", "0", "--save"},
	}
}

func succeeds(t *testing.T, args ...string) {
	t.Helper()
	if o := run(args...); o.code != 0 {
		t.Errorf("%v: exit %d with %q", args, o.code, o.err)
	}
}

// leftAlone requires that a command refuses to replace a file, for a reason.
func leftAlone(t *testing.T, path, reason string, args ...string) {
	t.Helper()
	before := textOf(t, path)
	o := run(args...)
	if o.code != 1 || strings.Count(o.err, "\n") != 1 || !strings.Contains(o.err, path+" is left alone") || !strings.Contains(o.err, reason) || !strings.Contains(o.err, "--force") {
		t.Errorf("%v: exit %d with %q; want one line about %q", args, o.code, o.err, reason)
	}
	if textOf(t, path) != before {
		t.Errorf("%v changed %s", args, path)
	}
}

func TestACommandReplacesOnlyAnEmptyFileOrItsOwnKindUnlessForced(t *testing.T) {
	commands := writers(t)
	files := map[fileKind]string{otherFile: fileOf(t, "my notes"), settingsFile: fileOf(t, `{"sensitivity": 3}`)}
	for kind, command := range commands {
		files[kind] = fileOf(t, "")
		succeeds(t, append(command, files[kind])...)
		succeeds(t, append(command, files[kind])...)
	}
	for kind, command := range commands {
		for other, path := range files {
			if other != kind {
				leftAlone(t, path, "it is "+string(other), append(command, path)...)
			}
		}
		forced := fileOf(t, "my notes")
		succeeds(t, append(command, forced, "--force")...)
		fixture.Equal(t, "kind of the forced file", kindOf([]byte(textOf(t, forced))), kind)
	}
}

func TestACommandLeavesANewerDamagedOrReadOnlyFileOfItsOwnKind(t *testing.T) {
	commands, save := writers(t), string(fixture.Released(t, "release-1/saves/new.json"))
	newerSave, cutSave := fileOf(t, strings.Replace(save, `"version": 1`, `"version": 999`, 1)), fileOf(t, save[:len(save)/2])
	newerReplay, readOnly := fileOf(t, "Scrapsiege replay 999\n{}\n"), fileOf(t, save)
	must(t, os.Chmod(readOnly, 0o400))
	leftAlone(t, newerSave, "newer", append(commands[saveFile], newerSave)...)
	leftAlone(t, cutSave, "cut short", append(commands[saveFile], cutSave)...)
	leftAlone(t, readOnly, "read-only", append(commands[saveFile], readOnly)...)
	leftAlone(t, newerReplay, "newer", append(commands[replayFile], newerReplay)...)
}

func TestACommandLeavesItsOwnInputUnderAnyName(t *testing.T) {
	commands := writers(t)
	must(t, os.Link("in.replay", "alias"))
	leftAlone(t, "alias", "own input", append(commands[wavFile], "alias")...)
	leftAlone(t, "alias", "own input", "shot", "--replay", "in.replay", "-o", "alias")
	leftAlone(t, "./in.triangles", "own input", append(commands[pgmFile], "./in.triangles")...)
}

func TestASaveMayReplaceItselfButItsBackupReplacesOnlyASave(t *testing.T) {
	save := string(fixture.Released(t, "release-1/saves/new.json"))
	t.Chdir(folderOf(t, map[string]string{"a.json": save, "b.json": save, "b.backup.json": "my notes"}))
	succeeds(t, "campaign", "--missions", "0", "--load", "a.json", "--save", "a.json")
	fixture.Equal(t, "backup", textOf(t, "a.backup.json"), save)
	leftAlone(t, "a.backup.json", "own input", "campaign", "--missions", "0", "--load", "a.backup.json", "--save", "a.json")
	// One line of complaint also shows that no mission was flown first.
	leftAlone(t, "b.backup.json", "another kind", "campaign", "--missions", "1", "--save", "b.json")
	fixture.Equal(t, "save", textOf(t, "b.json"), save)
}

func TestCheckWarnsOfEachUnknownSetting(t *testing.T) {
	for text, want := range map[string][]string{
		`{"version":1,"sensitivty":15,"volumes":{"musik":0}}`: {`did you mean "sensitivity"`, `did you mean "music"`},
		`{"fulscreen":true}`: {`did you mean "fullscreen"`},
	} {
		got := decoded[checkResult](t, 0, "check", fileOf(t, text))
		if got.Kind != "settings" || !got.OK || !slices.EqualFunc(got.Problems, want, func(p assets.Problem, hint string) bool {
			return p.Warning && p.Line == 1 && strings.Contains(p.Cause, hint)
		}) {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}
