// Package tomlfile reads TOML that people wrote, with one strict decode by the TOML
// library. An index of the file's keys and lines serves to report every slip and not just
// the first, and to find the line of each fault that validation later sees in the decoded value.
package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"scrapsiege/internal/data/limits"
	"scrapsiege/internal/data/textfile"
)

// Limits on a file, past which it is refused.
const (
	MaxBytes    = 1 << 20
	maxBrackets = 64           // depth of nested lists and tables
	maxEntries  = 20_000       // "=" and "[" together; the TOML library takes quadratic time over a table's keys
	maxDepth    = limits.Depth // of values within values, by brackets or by dotted keys
	maxProblems = 200          // that are reported
)

// Problem is something wrong with a file.
type Problem struct {
	Line  int // from 1
	Cause string
}

// Document is a file that is well-formed TOML.
type Document struct {
	root     *node
	problems []Problem
	// spoiled is set once a value has been left out because it could not be decoded.
	spoiled bool
	// rewrite is set if the TOML library cannot be given the text as it stands.
	rewrite bool
}

// Decode fills *into from a file that is known to be sound, and stops at the first error.
func Decode[T any](file []byte, into *T) error {
	return toml.NewDecoder(bytes.NewReader(textfile.Text(file))).DisallowUnknownFields().Decode(into)
}

// Examine is Decode for a file from anyone, and takes about three times as long. It fills *into with as much
// as makes sense. A misspelt key is a problem, but its value still goes where it was meant to.
// The document is nil if the file is not TOML at all, or passes a limit.
func Examine[T any](file []byte, into *T) (*Document, []Problem) {
	text := textfile.Text(file)
	root, problem := indexWithinLimits(text, len(file))
	if problem != nil {
		return nil, []Problem{*problem}
	}
	d := &Document{root: root}
	d.check(root, reflect.TypeFor[T]())
	sound, err := d.withoutSlips(text)
	if err == nil {
		err = Decode(sound, into)
	}
	if err != nil {
		return nil, []Problem{syntaxProblem(text, err)}
	}
	return d, d.problems
}

// Index returns the document of a file that Decode has read.
func Index(file []byte) *Document { return &Document{root: parse(textfile.Text(file))} }

// withoutSlips returns the text, or if it has slips a text of all the rest, so that validation can go on to that.
func (d *Document) withoutSlips(text []byte) ([]byte, error) {
	if !d.rewrite {
		return text, nil
	}
	if err := toml.Unmarshal(text, new(map[string]any)); err != nil {
		return nil, err
	}
	return toml.Marshal(d.root.repaired())
}

// indexWithinLimits returns the index of a text, whose file was of a size in bytes, unless it passes a limit.
func indexWithinLimits(text []byte, size int) (*node, *Problem) {
	if size > MaxBytes {
		return nil, &Problem{1, fmt.Sprintf("it is larger than %d bytes", MaxBytes)}
	}
	if line := firstGarbledLine(text); line > 0 {
		return nil, &Problem{line, "it is not UTF-8 text; save it again with that encoding"}
	}
	if bracketDepth(text) > maxBrackets {
		return nil, &Problem{1, fmt.Sprintf("it nests brackets more than %d deep", maxBrackets)}
	}
	if bytes.Count(text, []byte("="))+bytes.Count(text, []byte("[")) > maxEntries {
		return nil, &Problem{1, fmt.Sprintf("it has more than %d keys, lists and tables", maxEntries)}
	}
	root := parse(text)
	if deep := root.below(maxDepth); deep != nil {
		return nil, &Problem{deep.line, fmt.Sprintf("it nests keys more than %d deep", maxDepth)}
	}
	return root, nil
}

// syntaxProblem gives a line and plain words to an error of the TOML library.
func syntaxProblem(text []byte, err error) Problem {
	problem := Problem{1, strings.TrimPrefix(err.Error(), "toml: ")}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		var column int
		problem.Line, column = malformed.Position()
		// The library shows only the first byte of a curled quote or a hard space.
		if c := runeAt(text, problem.Line, column); c >= utf8.RuneSelf {
			problem.Cause = fmt.Sprintf("%q (%[1]U) cannot stand here; type plain quotes, spaces and hyphens", c)
		}
	}
	return problem
}

// runeAt returns the character at a line and a column of bytes, both from 1, or 0 if there is none.
func runeAt(text []byte, line, column int) rune {
	for rest := range bytes.Lines(text) {
		line--
		if line == 0 && column >= 1 && column <= len(rest) {
			c, _ := utf8.DecodeRune(rest[column-1:])
			return c
		}
	}
	return 0
}

func firstGarbledLine(text []byte) (number int) {
	for line := range bytes.Lines(text) {
		number++
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return number
		}
	}
	return 0
}

// bracketDepth counts brackets wherever they stand, in strings too: it is a bound, not a parse.
func bracketDepth(text []byte) (deepest int) {
	depth := 0
	for _, c := range text {
		switch c {
		case '[', '{':
			depth++
			deepest = max(deepest, depth)
		case ']', '}':
			depth = max(depth-1, 0)
		}
	}
	return deepest
}

// Text is a string in a file.
type Text struct {
	Line  int
	Keys  string // that lead to it, joined by dots, without the places in lists
	Value string
}

// Texts returns every string in the file.
func (d *Document) Texts() (texts []Text) {
	for n := range d.root.all {
		if n.kind == quoted {
			texts = append(texts, Text{n.line, n.path(), n.text})
		}
	}
	return texts
}
