package settings

import (
	"bytes"
	"fmt"

	"scrapsiege/internal/data/enum"
)

// UnknownKey is a key that means nothing to the game: a slip, or a later release's. It stays in the file.
type UnknownKey struct {
	Path    string // such as "volumes.musik"
	Line    int    // from 1
	Nearest string // the key that may have been meant, or ""
}

func (k UnknownKey) String() string {
	text := fmt.Sprintf("the key %.60q is unknown", k.Path)
	if k.Nearest != "" {
		text += fmt.Sprintf(" (did you mean %q?)", k.Nearest)
	}
	return text
}

// unknownKeys lists those of a file, in its order.
func unknownKeys(text []byte, file *node) (unknown []UnknownKey) {
	const most = 200 // so that nonsense costs little
	var search func(prefix string, known, given *node)
	search = func(prefix string, known, given *node) {
		for _, member := range given.members {
			match := known.member(member.key)
			switch {
			case match == nil && len(unknown) < most:
				line := 1 + bytes.Count(text[:member.offset], []byte("\n"))
				unknown = append(unknown, UnknownKey{prefix + member.key, line, enum.Nearest(member.key, known.keys())})
			case match != nil && match.isObject():
				search(prefix+member.key+".", match, member)
			}
		}
	}
	search("", treeOf(Default()), file)
	return unknown
}
