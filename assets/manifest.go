package assets

import (
	"fmt"
	"io/fs"
	"strings"

	"scrapsiege/internal/data/validate"
)

// ModFormat is the version of the rules by which a mod's files are read.
type ModFormat int

// The formats.
const (
	FirstModFormat   ModFormat = 1 // that of a mod with no manifest
	CurrentModFormat ModFormat = 2
)

// Mod is a folder that lies over the built-in data.
type Mod struct {
	Name   string // the folder's
	Format ModFormat
}

// format returns that in which the file is written. A built-in file's is the current one.
func (f file) format() ModFormat {
	if f.layer == nil || f.mod == nil {
		return CurrentModFormat
	}
	return f.mod.Format
}

const manifestID = "mod"

// manifest is what a mod says of itself.
type manifest struct {
	Format ModFormat `toml:"format"`
	// Exported holds the fingerprint of each file as Export wrote it, by "folder/id".
	Exported map[string]string `toml:"exported"`
}

func (m *manifest) check() error {
	var faults validate.List
	validate.Range(&faults, "format", m.Format, FirstModFormat, CurrentModFormat)
	return faults.Err()
}

// readManifest returns a mod's manifest, or the one that a mod without any is taken to have.
// If it is faulty or newer, nothing can be said of the mod's other files.
func readManifest(mod *layer) (*manifest, Problems) {
	name := manifestName(mod.files)
	info, err := fs.Stat(mod.files, name)
	if err != nil || !info.Mode().IsRegular() { // the survey reports what is there but cannot be read
		return &manifest{Format: FirstModFormat}, nil
	}
	alone := *mod
	alone.paths = map[string]string{manifestID: name}
	r := read[manifest](file{&alone, ".", manifestID})
	if r.value != nil && r.value.Format > CurrentModFormat {
		cause := fmt.Sprintf("the mod is for a newer version of the game (format %d, against %d)", r.value.Format, CurrentModFormat)
		return nil, Problems{{File: r.name(), Cause: cause}}
	}
	found := newFindings()
	m := r.judge(found, (*manifest).check)
	return m, found.sorted()
}

// manifestName returns the name of a folder's manifest, in whatever capitals it has.
func manifestName(folder fs.FS) string {
	entries, _ := fs.ReadDir(folder, ".") // the survey reports a folder that cannot be read
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), manifestID+extension) {
			return entry.Name()
		}
	}
	return manifestID + extension
}
