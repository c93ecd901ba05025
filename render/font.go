package render

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"scrapsiege/internal/data/validate"
)

// Font is a bitmap face of capitals, figures and marks. Glyphs may differ in width.
type Font struct {
	height  int
	drawn   map[letter]glyph
	accents map[rune]accent
	ascii   [utf8.RuneSelf]glyph // ready to draw, since nearly all text is these
}

const (
	maxGlyphSize = 16
	// margin is the rows above and below a line that accents may use. Lines are two rows apart, so one stays clear.
	margin = 1
)

type glyph struct {
	width   int
	rows    [maxGlyphSize + 2*margin]uint16 // from the top of the margin; bit x is the pixel in column x
	lacking bool                            // it only stands in for a letter that the font cannot draw
}

// ParseFont reads a font drawn as text. Each block is one line of characters
// and then one line for each pixel row, in which '#' is ink, '.' is paper and
// spaces part the glyphs. Blank lines are ignored.
func ParseFont(height int, blocks []string) (*Font, error) {
	var faults validate.List
	if !validate.Range(&faults, "height", height, 1, maxGlyphSize) {
		return nil, faults.Err()
	}
	font := &Font{height: height, drawn: map[letter]glyph{{' '}: {width: (height - 1) / 2}}, accents: map[rune]accent{}}
	for i, block := range blocks {
		faults.Part(fmt.Sprint("block ", i+1), font.addBlock(block))
	}
	font.prepareASCII()
	return font, faults.Err()
}

func (ft *Font) prepareASCII() {
	for c := range ft.ascii {
		ft.ascii[c] = ft.compose(letter{rune(c)})
	}
}

// Borrow takes from another font the characters and accents that this one lacks, stretched to its own height.
func (ft *Font) Borrow(from *Font) {
	for l, g := range from.drawn {
		if _, own := ft.drawn[l]; own {
			continue
		}
		stretched := glyph{width: g.width}
		for y := range ft.height {
			stretched.rows[margin+y] = g.rows[margin+(2*y+1)*from.height/(2*ft.height)]
		}
		ft.drawn[l] = stretched
	}
	for mark, a := range from.accents {
		if _, own := ft.accents[mark]; !own {
			ft.accents[mark] = a
		}
	}
	ft.prepareASCII()
}

func (ft *Font) addBlock(block string) error {
	var lines [][]string
	for line := range strings.Lines(block) {
		if fields := strings.Fields(line); len(fields) > 0 {
			lines = append(lines, fields)
		}
	}
	if len(lines) != ft.height+1 {
		return fmt.Errorf("has %d lines; it needs one of characters and %d of pixels", len(lines), ft.height)
	}
	var characters []letter
	for rest := strings.Join(lines[0], ""); rest != ""; {
		l, size := firstLetter(rest)
		characters, rest = append(characters, l), rest[size:]
	}
	for y, row := range lines[1:] {
		if len(row) != len(characters) {
			return fmt.Errorf("row %d draws %d glyphs for %d characters", y+1, len(row), len(characters))
		}
		for i, c := range characters {
			if len(row[i]) > maxGlyphSize {
				return fmt.Errorf("%q must be at most %d pixels wide", c[0], maxGlyphSize)
			}
			g := ft.drawn[c]
			g.width = max(g.width, len(row[i]))
			g.rows[margin+y] |= inkOf(row[i])
			ft.drawn[c] = g
		}
	}
	return nil
}

// inkOf reads a row of pixels.
func inkOf(pixels string) (row uint16) {
	for x, pixel := range pixels {
		if pixel == '#' {
			row |= 1 << x
		}
	}
	return row
}

// Height is the height of a line's glyphs, in pixels.
func (ft *Font) Height() int { return ft.height }

// Draws reports whether the font has every letter of a line. Each that it lacks is drawn as a pattern of its own.
func (ft *Font) Draws(text string) bool {
	var spare glyph
	for text != "" {
		g, size := ft.next(text, &spare)
		if g.lacking {
			return false
		}
		text = text[size:]
	}
	return true
}

// Lacking returns the letters of some text that the font cannot draw, each with its accents.
func (ft *Font) Lacking(text string) (letters []string) {
	var spare glyph
	for text != "" {
		g, size := ft.next(text, &spare)
		if g.lacking {
			letters = append(letters, text[:size])
		}
		text = text[size:]
	}
	return letters
}

// next returns the glyph that some text starts with, and the bytes that it stands for. It may be made in spare.
func (ft *Font) next(text string, spare *glyph) (g *glyph, size int) {
	if text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return &ft.ascii[text[0]], 1
	}
	l, size := firstLetter(text)
	*spare = ft.compose(l)
	return spare, size
}

// Width is the width of a line of text, in pixels.
func (ft *Font) Width(text string) int {
	var spare glyph
	width := 0
	for text != "" {
		g, size := ft.next(text, &spare)
		width, text = width+g.width+1, text[size:]
	}
	return max(width-1, 0)
}

// Break splits off a line: up to the next newline, or as many whole words as fit in width pixels, and at least one.
func (ft *Font) Break(text string, width int) (line, rest string) {
	var spare glyph
	used, space := -1, -1
	for i := 0; i < len(text); {
		switch text[i] {
		case '\n':
			return text[:i], text[i+1:]
		case ' ':
			space = i
		}
		g, size := ft.next(text[i:], &spare)
		used += g.width + 1
		if used > width && space >= 0 {
			return text[:space], text[space+1:]
		}
		i += size
	}
	return text, ""
}
