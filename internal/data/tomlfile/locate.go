package tomlfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"scrapsiege/internal/data/validate"
)

// Locate gives lines to the faults that were found in the decoded value. A fault goes to the value
// that it complains of, or else to the nearest key or table that its path leads to. Locate drops
// repeats, and what may only follow from a value that could not be decoded.
func (d *Document) Locate(faults validate.Faults) (problems []Problem) {
	type claim struct {
		*node
		cause string
	}
	claimed := map[claim]bool{}
	for _, fault := range faults {
		cause := fault.Cause.Error()
		at, spare := d.root.follow(fault.Path)
		suspects := at.suspects(fault.Values, spare)
		// Where the same wrong value is written twice, there is a fault for each.
		if i := slices.IndexFunc(suspects, func(n *node) bool { return !claimed[claim{n, cause}] }); len(suspects) > 0 {
			at = suspects[max(i, 0)]
		}
		if doubtful := d.spoiled && (len(suspects) == 0 || at.holdsSpoiled()); !doubtful && !claimed[claim{at, cause}] {
			problem := Problem{at.line, fault.Error()}
			if len(suspects) == 0 && len(spare) == 1 && at.kind == table && slices.Equal(fault.Values, []string{"0"}) {
				problem.Cause += " (the key is missing)"
			}
			problems = append(problems, problem)
		}
		claimed[claim{at, cause}] = true
	}
	return problems
}

func (n *node) holdsSpoiled() bool { return !n.walk(func(m *node) bool { return !m.spoiled }) }

// follow goes where the words of a path lead, and returns also those since the last that led anywhere.
func (n *node) follow(path []string) (_ *node, spare []string) {
	for _, word := range strings.FieldsFunc(strings.Join(path, " "), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`.,:"`, r) }) {
		word = strings.TrimSuffix(word, "'s")
		if next := n.member(word); next != nil {
			n, spare = next, nil
		} else {
			spare = append(spare, word)
		}
	}
	return n, spare
}

// member returns what a word picks: of a table, that key or its plural; of a list, the item with that number or id.
func (n *node) member(word string) *node {
	if n.kind == table {
		if member := n.named[word]; member != nil {
			return member
		}
		return n.named[word+"s"]
	}
	if number, err := strconv.Atoi(word); err == nil && number >= 1 && number <= len(n.members) {
		return n.members[number-1]
	}
	for _, item := range n.members {
		if id := item.named["id"]; id != nil && id.text == word {
			return item
		}
	}
	return nil
}

// suspects returns the nodes that hold one of some values: within n, or else beside the tables
// round it, from which it may have inherited. Those whose keys are among some words come first.
func (n *node) suspects(values, words []string) []*node {
	var keyed, others []*node
	for _, value := range slices.Backward(values) {
		// A number, or nothing, is too common to go by unless the key agrees.
		_, err := strconv.ParseFloat(value, 64)
		telling := err != nil && value != ""
		for m := range n.all {
			switch {
			case !m.is(value):
			case m == n || slices.Contains(words, m.name()):
				keyed = append(keyed, m)
			case telling || value != "0" && value != "" && (n.parent != nil || m.parent.kind == list):
				others = append(others, m)
			}
		}
		for outer := n.parent; outer != nil && telling && len(keyed)+len(others) == 0; outer = outer.parent {
			if i := slices.IndexFunc(outer.members, func(m *node) bool { return m.key != "id" && m.is(value) }); i >= 0 {
				others = append(others, outer.members[i])
			}
		}
		if len(keyed)+len(others) > 0 {
			break
		}
	}
	if len(keyed) > 0 {
		return keyed
	}
	return others
}
