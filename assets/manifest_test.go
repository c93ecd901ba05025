package assets

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAModIsOfTheFirstFormatUnlessItsManifestSaysOtherwise(t *testing.T) {
	for want, files := range map[ModFormat]map[string]string{
		1: {"panels/tube.toml": ""},
		2: {"panels/tube.toml": "", "Mod.TOML": "\ufeffformat = 2\r\n"},
	} {
		s := modSource(files)
		if got := s.file("panels", "tube").format(); got != want || len(s.problems) > 0 {
			t.Errorf("the format is %d, with the problems %v; want %d", got, s.sorted(), want)
		}
		if got := s.file(".", "rules").format(); got != CurrentModFormat {
			t.Errorf("a built-in file's format is %d", got)
		}
	}
}

func TestANewerOrFaultyManifestIsTheOnlyProblemReported(t *testing.T) {
	for text, want := range map[string]string{
		"author = 'A'\nformat = 3\nexported = 5": "mod.toml: the mod is for a newer version of the game (format 3, against 2)",
		"format = 0":                             "format is 0; it must be from 1 to 2",
		"":                                       "format is 0; it must be from 1 to 2",
		"format = ":                              "mod.toml: line 1",
	} {
		l := assemble(modSource(map[string]string{"mod.toml": text, "rules.toml": "later = 1", "weather/fog.toml": ""}))
		l.addWarnings()
		if got := l.source.sorted(); len(got) != 1 || !strings.Contains(got[0].String(), want) {
			t.Errorf("%q gave %v; want only %s", text, []Problem(got), want)
		}
	}
}

// earlierExport is a folder that a release with other data exported, and in which one file has been edited since.
func earlierExport() map[string]string {
	const old = "# As it was.\n"
	manifest := "format = 2\n[exported]\n"
	for _, key := range []string{"panels/tube", "panels/retired", "rules"} {
		manifest += fmt.Sprintf("%q = %q\n", key, fingerprint(key, []byte(old)))
	}
	return map[string]string{"mod.toml": manifest, "panels/Tube.toml": "\ufeff# As it was.\r\n", "panels/retired.toml": old, "rules.toml": old + "# Mine.\n"}
}

func TestAnUneditedFileGivesWayToABuiltInOneIfThereIsOne(t *testing.T) {
	s := modSource(earlierExport())
	if s.fromMod("panels", "tube") || !s.fromMod("panels", "retired") || !s.fromMod(".", "rules") {
		t.Errorf("the mod supplies %v", s.layers[0].paths)
	}
}

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		if err := writeWhole(filepath.Join(folder, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestExportingAgainUpdatesOnlyUneditedFilesAndClearsAKilledRun(t *testing.T) {
	files := earlierExport()
	files[".scrapsiege-writing-123456/content"], files["rules.toml2"] = "cut sh", "a copy"
	folder := folderOf(t, files)
	written, differing, err := Export(folder)
	if err != nil || written != len(builtInFiles())-1 || len(differing) != 1 {
		t.Fatalf("wrote %d and kept %v, %v", written, differing, err)
	}
	for name, want := range map[string]string{
		"panels/Tube.toml": builtInText(t, "panels/tube.toml"), "panels/retired.toml": files["panels/retired.toml"],
		"rules.toml": files["rules.toml"], "rules.toml2": "a copy", ".scrapsiege-writing-123456/content": "",
	} {
		got, _ := os.ReadFile(filepath.Join(folder, name))
		if strings.ReplaceAll(string(got), "\r\n", "\n") != want {
			t.Errorf("%s holds %.40q; want %.40q", name, got, want)
		}
	}
	if s := newSource(os.DirFS(folder), folder); len(s.layers[0].paths) != 2 || s.sorted().Err() != nil {
		t.Errorf("the mod supplies %v, with the problems %v", s.layers[0].paths, s.sorted())
	}
}

func TestExportRaisesTheFormatOnlyOfAFolderWithNoFilesOfItsOwn(t *testing.T) {
	for want, files := range map[ModFormat]map[string]string{FirstModFormat: {"panels/mine.toml": ""}, CurrentModFormat: {}} {
		folder := folderOf(t, files)
		if _, _, err := Export(folder); err != nil {
			t.Fatal(err)
		}
		if l, err := Load(folder); err != nil || l.Mods[0].Format != want || l.ModOf(".", "campaign") != nil {
			t.Errorf("want format %d, and the built-in campaign; the error is %v", want, err)
		}
	}
}

func TestExportLeavesANewerModAlone(t *testing.T) {
	folder := folderOf(t, map[string]string{"mod.toml": "format = 3"})
	_, _, err := Export(folder)
	if entries, _ := fs.ReadDir(os.DirFS(folder), "."); err == nil || !strings.Contains(err.Error(), "newer") || len(entries) != 1 {
		t.Errorf("the answer is %v, and the folder holds %d files", err, len(entries))
	}
}
