package assets

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"scrapsiege/saves"

	"github.com/pelletier/go-toml/v2"
)

// Export writes the built-in data to a folder, as a mod to start from, and returns how many data files it wrote.
// It brings up to date those that an earlier export wrote and nobody has edited. Any other that is there
// already is left alone, and returned if it differs from the built-in one.
func Export(folder string) (written int, differing []string, err error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return 0, nil, fmt.Errorf("%s: %w", folder, cause(err))
	}
	mod := modLayer(os.DirFS(folder), folder)
	old, problems := readManifest(mod)
	if old == nil {
		return 0, nil, problems
	}
	surveyMod(mod, newSource(nil, "")) // its problems are for Check to report
	next := manifest{Format: CurrentModFormat, Exported: map[string]string{}}
	maps.Copy(next.Exported, old.Exported)
	own := maps.Clone(mod.paths) // the files that do not end up as copies of today's
	for _, name := range builtInFiles() {
		key := strings.TrimSuffix(name, extension)
		content, err := builtIn.ReadFile(name)
		if err != nil {
			return written, differing, err
		}
		fresh, target := fingerprint(key, content), mod.place(name)
		_, absent := os.Lstat(target)
		present, found := mod.at(key), mod.paths[key] != ""
		if found {
			target = present.name()
		}
		switch {
		case found && present.hasFingerprint(fresh):
		case found && old.unedited(present), !found && absent != nil:
			if err := writeWhole(target, content); err != nil {
				return written, differing, err
			}
			written++
		default:
			differing = append(differing, target)
			continue
		}
		next.Exported[key] = fresh
		delete(own, key)
	}
	if len(own) > 0 { // they go on meaning what they did
		next.Format = old.Format
	}
	if next.Format == old.Format && maps.Equal(next.Exported, old.Exported) {
		return written, differing, nil
	}
	// This comes last: until the files are up to date, the old fingerprints are what tells them from edits.
	return written, differing, next.write(mod.place(manifestName(mod.files)))
}

func (f file) hasFingerprint(want string) bool {
	content, err := f.content()
	return err == nil && fingerprint(f.key(), content) == want
}

func (m *manifest) write(name string) error {
	const heading = "# Written by scrapsiege export. While a file matches its fingerprint below, the game uses its own latest version.\n"
	text := bytes.NewBufferString(heading)
	if err := toml.NewEncoder(text).Encode(m); err != nil {
		return err
	}
	return writeWhole(name, text.Bytes())
}

// writeWhole leaves the old file or the new, whenever it is stopped.
func writeWhole(name string, content []byte) error {
	err := os.MkdirAll(filepath.Dir(name), 0o777)
	if err == nil {
		err = saves.WriteFile(name, content)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, cause(err))
	}
	return nil
}
