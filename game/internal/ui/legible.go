package ui

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"scrapsiege/render"
)

// Printable returns text from a player or a file with its accents composed, and with no control characters but newlines.
func Printable(text string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c == '\t':
			return ' '
		case c != '\n' && unicode.In(c, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			return '?'
		}
		return c
	}, norm.NFC.String(text))
}

// Elide returns a line whole if it fits in width pixels, or else its start and an ellipsis.
func Elide(line string, font *render.Font, width int) string {
	const ellipsis = "..."
	if font.Width(line) <= width {
		return line
	}
	return strings.TrimRight(font.Cut(line, width-font.Width(ellipsis)-1), " ,:") + ellipsis
}

// Breakable puts a space into each word that is too wide for a line, such as a path.
func Breakable(text string, font *render.Font, width int) string {
	var out strings.Builder
	word := ""
	for _, c := range text {
		word += string(c)
		if c == ' ' || c == '\n' {
			word = ""
		} else if font.Width(word) > width {
			out.WriteByte(' ')
			word = string(c)
		}
		out.WriteRune(c)
	}
	return out.String()
}
