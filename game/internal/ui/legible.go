package ui

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"scrapsiege/render"
)

// Letters that are not a plain one with an accent, and marks that editors put in.
var lookalikes = strings.NewReplacer(
	"ß", "ss", "Æ", "AE", "æ", "ae", "Œ", "OE", "œ", "oe", "Ø", "O", "ø", "o", "Ł", "L", "ł", "l", "Đ", "D", "đ", "d", "ð", "d", "Þ", "Th", "þ", "th",
	"ı", "i", "‘", "'", "’", "'", "“", `"`, "”", `"`, "–", "-", "—", "-", "\t", " ",
)

// Legible returns text from a player or a file in the characters that our fonts have.
func Legible(text string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case unicode.Is(unicode.Mn, c):
			return -1
		case c > '~' || c < ' ' && c != '\n':
			return '?'
		}
		return c
	}, norm.NFD.String(lookalikes.Replace(text)))
}

// Breakable puts a space into each word that is too wide for a line, such as a path.
func Breakable(text string, font *render.Font, width int) string {
	var out strings.Builder
	word := ""
	for _, c := range text {
		if word += string(c); c == ' ' || c == '\n' {
			word = ""
		} else if font.Width(word) > width {
			out.WriteByte(' ')
			word = string(c)
		}
		out.WriteRune(c)
	}
	return out.String()
}
