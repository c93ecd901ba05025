package missiongen

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// A phrase is text in which {this|that} is a choice and {name} or {name argument} is a slot. They may be nested.

// Phrases is the words that any phrase may use, as read from data.
type Phrases struct {
	Words  []Word   `toml:"words"`
	Places []Places `toml:"places"`
}

// Places is the names of some in one terrain.
type Places struct {
	Terrain string   `toml:"terrain" refers:"lower"`
	Names   []string `toml:"names"`
}

// Word fills the slot with its name. One for the mission's terrain goes before one for none.
type Word struct {
	Name    string `toml:"name" refers:"lower"`
	Terrain string `toml:"terrain" refers:"lower"`
	Text    string `toml:"text"` // a phrase with no slots
}

// Check reports what is missing or impossible.
func (p *Phrases) Check() error {
	var faults validate.List
	validate.Range(&faults, "its count of words", len(p.Words), 0, 500)
	validate.Range(&faults, "its count of places", len(p.Places), 1, 16)
	for i, places := range p.Places {
		faults.At(fmt.Sprint("places ", i+1)).That(len(places.Names) > 0 && !slices.Contains(places.Names, ""), "it needs names, and no empty one")
	}
	for i, w := range p.Words {
		_, err := Fill(w.Text, new(fixed.Stream), noSlots)
		faults.Part(fmt.Sprint("words ", i+1), err)
		faults.At(fmt.Sprint("words ", i+1)).That(p.word(w.Name, "") != nil, "%q needs a text that names no terrain", w.Name)
	}
	return faults.Err()
}

func (p *Phrases) word(name, terrain string) *Word {
	if p == nil {
		return nil
	}
	for _, wanted := range [...]string{terrain, ""} {
		if i := slices.IndexFunc(p.Words, func(w Word) bool { return w.Name == name && w.Terrain == wanted }); i >= 0 {
			return &p.Words[i]
		}
	}
	return nil
}

// Slots gives the text for a slot, and reports whether there is such a one. That text is never read as a phrase.
type Slots func(name, argument string) (string, bool)

const (
	maxPhrase  = 2000 // bytes
	maxNesting = 8
)

// Fill makes a phrase's choices and fills its slots. It finds the faults of every choice, taken or not.
func Fill(phrase string, random *fixed.Stream, slots Slots) (string, error) {
	if len(phrase) > maxPhrase {
		return "", fmt.Errorf("a phrase may have %d bytes, and %.30q has %d", maxPhrase, phrase, len(phrase))
	}
	open := [][]string{{""}} // the choices so far within each open brace
	add := func(text string) {
		choices := open[len(open)-1]
		choices[len(choices)-1] += text
	}
	for rest := phrase; ; {
		i := strings.IndexAny(rest, "{|}")
		if i < 0 && len(open) == 1 {
			return open[0][0] + rest, nil
		}
		if i < 0 || rest[i] != '{' && len(open) == 1 || len(open) > maxNesting+1 {
			return "", fmt.Errorf("the braces of %.40q do not match, or are more than %d deep", phrase, maxNesting)
		}
		add(rest[:i])
		switch top := len(open) - 1; rest[i] {
		case '{':
			open = append(open, []string{""})
		case '|':
			open[top] = append(open[top], "")
		default:
			text, err := resolve(open[top], random, slots)
			if err != nil {
				return "", err
			}
			open = open[:top]
			add(text)
		}
		rest = rest[i+1:]
	}
}

func resolve(choices []string, random *fixed.Stream, slots Slots) (string, error) {
	if len(choices) > 1 {
		return Draw(random, choices), nil
	}
	name, argument, _ := strings.Cut(strings.ToLower(choices[0]), " ")
	if text, found := slots(name, argument); found {
		return text, nil
	}
	return "", validate.Unknown{Kind: "slot", Name: choices[0]}
}

var sentenceStart = regexp.MustCompile(`(^|[.!?] )\pL`)

// Sentences begins each with a capital, since a slot does not know where it will stand.
func Sentences(text string) string {
	return sentenceStart.ReplaceAllStringFunc(text, func(start string) string {
		letter, size := utf8.DecodeLastRuneInString(start)
		return start[:len(start)-size] + string(unicode.ToUpper(letter))
	})
}

// Number spells out a small one.
func Number(n int) string {
	words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}
	if n >= 0 && n < len(words) {
		return words[n]
	}
	return fmt.Sprint(n)
}

// counted gives "a Tick", "an Escrow" or "two Ticks".
func counted(n int, name string) string {
	switch {
	case n > 1 && strings.HasSuffix(name, "y") && !strings.HasSuffix(name, "ay"):
		return Number(n) + " " + strings.TrimSuffix(name, "y") + "ies"
	case n > 1:
		return Number(n) + " " + name + "s"
	case strings.IndexAny(name, "AEIOU") == 0:
		return "an " + name
	}
	return "a " + name
}

// listed gives "a", "a and b" or "a, b and c".
func listed(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

func compass(bearing fixed.Angle) string {
	const eighth = 1 << 13
	return [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}[(uint16(bearing)+eighth/2)/eighth]
}
