package assets_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"scrapsiege/assets"
	"scrapsiege/internal/testutil/fixture"
)

func TestTheReleasedModLoadsAsTheFirstFormat(t *testing.T) {
	lib, err := assets.Load(fixture.ReleasedFolder(t, "release-1/mod"))
	if err != nil {
		t.Fatal(err)
	}
	fixture.Equal(t, "the campaign's mod", lib.ModOf(".", "campaign"), &assets.Mod{Name: "mod", Format: assets.FirstModFormat})
	fixture.Equal(t, "the id of its own step", lib.Plot.Chapters[1].Steps[0].ID, "stray")
}

func TestTheReleasedExportHidesNoBuiltInFileAndCanBeBroughtUpToDate(t *testing.T) {
	packed, folder := fixture.Released(t, "release-1/export.zip"), t.TempDir()
	files, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err == nil {
		err = os.CopyFS(folder, files)
	}
	if err != nil {
		t.Fatal(err)
	}
	problems, err := assets.Check(folder)
	if err != nil || len(problems) > 0 {
		t.Fatal(problems, err)
	}
	lib, err := assets.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range files.File {
		_, retired := fs.Stat(os.DirFS("."), f.Name)
		if retired == nil && lib.ModOf(path.Dir(f.Name), strings.TrimSuffix(path.Base(f.Name), ".toml")) != nil {
			t.Errorf("%s hides the built-in file", f.Name)
		}
	}
	if written, differing, err := assets.Export(folder); err != nil || written == 0 || len(differing) > 0 {
		t.Errorf("exporting again wrote %d and kept %v, %v", written, differing, err)
	}
}

func TestAModOfTheSecondFormatLoads(t *testing.T) {
	lib, err := assets.Load(fixture.ReleasedFolder(t, "formats-2/mod"))
	if err != nil {
		t.Fatal(err)
	}
	fixture.Equal(t, "its edited figure", lib.Rules.Rebound, 80)
}

func TestAModsRulesTakeTheTablesThatTheyLackFromTheGame(t *testing.T) {
	lib, err := assets.Load(fixture.ReleasedFolder(t, "release-1/mod"))
	if err != nil {
		t.Fatal(err)
	}
	want := *fixture.Library(t).Rules
	want.Rebound = 80
	fixture.Equal(t, "the rules", *lib.Rules, want)
}
