// Package terminal prints text that may have come from a stranger's file. Nothing that it
// prints can move the cursor, reorder a line, or pass for another row or column.
package terminal

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"
)

// Row is one line of output, as its cells.
type Row []string

// Printer is a stream that takes only rows and JSON values. It is not an io.Writer, so that nothing can go round it.
type Printer struct{ stream io.Writer }

// To returns a printer on a stream.
func To(stream io.Writer) Printer { return Printer{stream} }

// acts reports whether a terminal acts on a character instead of showing it.
// All such characters are below U+10000, so each has a JSON escape of four digits.
func acts(c rune) bool {
	return unicode.In(c, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Line prints one line.
func (p Printer) Line(text string) error { return p.Table(Row{text}) }

// Table prints rows with their columns aligned, and a space for each character that a terminal would act on.
func (p Printer) Table(rows ...Row) error {
	blank := func(c rune) rune {
		if acts(c) {
			return ' '
		}
		return c
	}
	var text strings.Builder
	for _, row := range rows {
		for i, cell := range row {
			if i > 0 {
				text.WriteByte('\t')
			}
			text.WriteString(strings.Map(blank, cell))
		}
		text.WriteByte('\n')
	}
	const gap = 2 // spaces between columns
	aligned := tabwriter.NewWriter(p.stream, 0, 0, gap, ' ', 0)
	_, err := io.WriteString(aligned, text.String())
	return errors.Join(err, aligned.Flush())
}

// JSON prints a value on one line. Its text is kept whole, with escapes for what a terminal would act on.
func (p Printer) JSON(value any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, c := range string(encoded) {
		if acts(c) { // which can only be within a string
			fmt.Fprintf(&text, `\u%04x`, c)
		} else {
			text.WriteRune(c)
		}
	}
	_, err = fmt.Fprintln(p.stream, text.String())
	return err
}
