package synth

import (
	"maps"
	"slices"
	"strings"

	"scrapsiege/internal/data/enum"
)

// respell writes each mention of a section, a part or a phrase as the score spells it where it is defined.
func (s *Score) respell() {
	sections, phrases := indexOfKeys(s.Sections), indexOfKeys(s.Phrases)
	entries := indexOfKeys(s.Parts)
	entries.Add(chordsEntry)
	entries.Add(likeEntry)

	order := strings.Fields(s.Order)
	for i, name := range order {
		order[i] = sections.Spelling(name)
	}
	s.Order = strings.Join(order, " ")
	for _, section := range s.Sections {
		for _, written := range slices.Sorted(maps.Keys(section)) {
			entry, line := entries.Spelling(written), section[written]
			if _, taken := section[entry]; taken {
				entry = written
			}
			if phrase, called := strings.CutPrefix(line, "@"); entry == likeEntry {
				line = sections.Spelling(line)
			} else if called {
				line = "@" + phrases.Spelling(phrase)
			}
			delete(section, written)
			section[entry] = line
		}
	}
}

func indexOfKeys[T any](table map[string]T) enum.Index {
	return enum.IndexOf(slices.Sorted(maps.Keys(table))...)
}
