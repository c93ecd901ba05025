package assets

import (
	"crypto/sha256"
	_ "embed" // for the list of fingerprints
	"encoding/hex"
	"path"
	"strings"

	"scrapsiege/internal/data/textfile"
)

// firstExport is the fingerprint of each file that the first release exported, which wrote no manifest.
//
//go:embed first-export.txt
var firstExport string

// fingerprint identifies a file's "folder/id" and its text, however an editor has saved it.
func fingerprint(key string, content []byte) string {
	const length = 6 // bytes: an edit goes unnoticed once in 2^48
	sum := sha256.Sum256(append([]byte(key+"\n"), textfile.Text(content)...))
	return hex.EncodeToString(sum[:length])
}

// unedited reports whether a mod's file is as some release exported it.
func (m *manifest) unedited(f file) bool {
	content, err := f.content()
	if err != nil {
		return false
	}
	present := fingerprint(f.key(), content)
	return present == m.Exported[f.key()] || strings.Contains(firstExport, present)
}

// at returns the layer's file with a "folder/id".
func (l *layer) at(key string) file { return file{l, path.Dir(key), path.Base(key)} }

// passOverUnedited takes out of a mod each exported file that would only hide one below it.
// One that has nothing below it stays, since the mod's own files may refer to it.
func (l *layer) passOverUnedited(m *manifest, below source) {
	for key := range l.paths {
		if below.file(path.Dir(key), path.Base(key)).layer != nil && m.unedited(l.at(key)) {
			delete(l.paths, key)
			l.unedited++
		}
	}
}
