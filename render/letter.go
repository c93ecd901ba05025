package render

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// letter is a character and then its combining marks, decomposed and in Unicode's order, so that
// every way of typing it gives the same value. Places that are not used hold 0.
type letter [4]rune

// firstLetter returns the letter that some text starts with, and its length in bytes.
func firstLetter(text string) (l letter, size int) {
	for count := 0; size < len(text) && count < len(l); {
		c, length := utf8.DecodeRuneInString(text[size:])
		if size > 0 && !unicode.Is(unicode.Mn, c) {
			break
		}
		parts := norm.NFD.PropertiesString(text[size:]).Decomposition()
		if parts == nil {
			l.insert(count, c)
			count++
		}
		for ; len(parts) > 0 && count < len(l); count++ {
			part, n := utf8.DecodeRune(parts)
			l.insert(count, part)
			parts = parts[n:]
		}
		size += length
	}
	return l, size
}

// insert adds a part to a letter that has count of them.
func (l *letter) insert(count int, part rune) {
	for ; count > 1 && classOf(l[count-1]) > classOf(part); count-- {
		l[count] = l[count-1]
	}
	l[count] = part
}

// combiningClass is Unicode's number for where a mark sits on its letter.
type combiningClass uint8

const (
	attachedBelow      combiningClass = 202
	attachedAboveRight combiningClass = 216
	below              combiningClass = 220
	iotaBelow          combiningClass = 240
)

func classOf(mark rune) combiningClass {
	var bytes [utf8.UTFMax]byte
	return combiningClass(norm.NFD.Properties(utf8.AppendRune(bytes[:0], mark)).CCC())
}

// twins gives the character whose glyph serves for another of the same shape.
var twins = map[rune]rune{
	// Cyrillic.
	'А': 'A', 'В': 'B', 'Е': 'E', 'К': 'K', 'М': 'M', 'Н': 'H', 'О': 'O', 'Р': 'P', 'С': 'C', 'Т': 'T', 'Х': 'X',
	'Ѕ': 'S', 'І': 'I', 'Ј': 'J', 'Ү': 'Y', 'Ӏ': 'I', 'Ӕ': 'Æ',
	// Greek.
	'Α': 'A', 'Β': 'B', 'Γ': 'Г', 'Ε': 'E', 'Ζ': 'Z', 'Η': 'H', 'Ι': 'I', 'Κ': 'K', 'Μ': 'M', 'Ν': 'N', 'Ο': 'O',
	'Π': 'П', 'Ρ': 'P', 'Τ': 'T', 'Υ': 'Y', 'Φ': 'Ф', 'Χ': 'X',
	// Latin.
	'Đ': 'Ð', 'ẞ': 'ß', 'Ə': 'Ә', 'º': '°',
	// What editors and phones put in place of plain marks.
	'‘': '\'', '’': '\'', 'ʼ': '\'', 'ʻ': '\'', '´': '\'', '“': '"', '”': '"', '„': '"', '‐': '-', '‑': '-', '–': '-', '—': '-', '−': '-',
	'\u00a0': ' ', '\u202f': ' ', '\u3000': ' ',
}
