package assets

import (
	"maps"
	"slices"
	"strings"

	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/tomlfile"
)

// newVocabulary returns the names that files may refer to before any has been read.
func newVocabulary() tomlfile.Vocabulary {
	return tomlfile.Vocabulary{"group": enum.IndexOf("player", "squad")}
}

// learn lets files refer in any letter case to the keys of a table, as names of a kind.
func learn[T any](s source, kind string, table map[string]T) {
	if known := s.layers[0].known; known != nil {
		known[kind] = enum.IndexOf(slices.Sorted(maps.Keys(table))...)
	}
}

// respell brings the file's references into line with the names that have been learnt so far.
func (r *reading[T]) respell() {
	if r.value != nil && r.known != nil {
		tomlfile.Respell(r.value, r.known)
	}
}

// addLowerCaseKeys lets each value be found by its key in lower case too, as the game
// asks for it, unless that is another's key.
func addLowerCaseKeys[T any](table map[string]T) {
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if _, taken := table[strings.ToLower(key)]; !taken {
			table[strings.ToLower(key)] = table[key]
		}
	}
}
