package enum

import (
	"cmp"
	"strings"
)

// Index finds names that are written in any letter case. Two names may differ only by
// case, and then each is found by its own spelling.
type Index map[string]string

// IndexOf returns an index of some names.
func IndexOf(names ...string) Index {
	index := Index{}
	for _, name := range names {
		index.Add(name)
	}
	return index
}

// Add puts a name in the index.
func (x Index) Add(name string) {
	lower := strings.ToLower(name)
	x[lower] = cmp.Or(x[lower], name)
	x[name] = name
}

// Spelling returns the name that a word stands for, or else the word itself.
func (x Index) Spelling(word string) string { return cmp.Or(x[word], x[strings.ToLower(word)], word) }
