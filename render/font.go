package render

import (
	"fmt"
	"strings"
	"unicode"

	"scrapsiege/internal/check"
)

// Font is a bitmap face of capitals, figures and marks. Glyphs may differ in width.
type Font struct {
	height int
	glyphs [128]glyph
}

const maxGlyphSize = 16

type glyph struct {
	width int
	rows  [maxGlyphSize]uint16 // bit x is the pixel in column x
}

// ParseFont reads a font drawn as text. Each block is one line of characters
// and then one line for each pixel row, in which '#' is ink, '.' is paper and
// spaces part the glyphs. Blank lines are ignored.
func ParseFont(height int, blocks []string) (*Font, error) {
	var faults check.List
	if !check.Range(&faults, "height", height, 1, maxGlyphSize) {
		return nil, faults.Err()
	}
	font := &Font{height: height}
	font.glyphs[' '].width = (height - 1) / 2
	for i, block := range blocks {
		faults.Part(fmt.Sprint("block ", i+1), font.addBlock(block))
	}
	return font, faults.Err()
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
	characters := []rune(strings.Join(lines[0], ""))
	for y, row := range lines[1:] {
		if len(row) != len(characters) {
			return fmt.Errorf("row %d draws %d glyphs for %d characters", y+1, len(row), len(characters))
		}
		for i, c := range characters {
			if c > unicode.MaxASCII || len(row[i]) > maxGlyphSize {
				return fmt.Errorf("%q must be ASCII and at most %d pixels wide", c, maxGlyphSize)
			}
			g := &ft.glyphs[c]
			g.width = max(g.width, len(row[i]))
			for x, pixel := range row[i] {
				if pixel == '#' {
					g.rows[y] |= 1 << x
				}
			}
		}
	}
	return nil
}

// Height is the height of a line's glyphs, in pixels.
func (ft *Font) Height() int { return ft.height }

// Has reports whether the font can draw c. What it cannot is drawn as '?'.
func (ft *Font) Has(c rune) bool {
	c = unicode.ToUpper(c)
	return c >= 0 && c <= unicode.MaxASCII && ft.glyphs[c].width > 0
}

func (ft *Font) glyph(c rune) *glyph {
	if !ft.Has(c) {
		c = '?'
	}
	return &ft.glyphs[unicode.ToUpper(c)]
}

// Width is the width of a line of text, in pixels.
func (ft *Font) Width(text string) int {
	width := 0
	for _, c := range text {
		width += ft.glyph(c).width + 1
	}
	return max(width-1, 0)
}

// Inked reports whether the pixel at x, y of a line of text is ink.
func (ft *Font) Inked(text string, x, y int) bool {
	if x < 0 || y < 0 || y >= ft.height {
		return false
	}
	for _, c := range text {
		g := ft.glyph(c)
		if x <= g.width {
			return g.rows[y]>>x&1 != 0
		}
		x -= g.width + 1
	}
	return false
}

// Break splits off a line: up to the next newline, or as many whole words as fit in width pixels, and at least one.
func (ft *Font) Break(text string, width int) (line, rest string) {
	used, space := -1, -1
	for i, c := range text {
		switch c {
		case '\n':
			return text[:i], text[i+1:]
		case ' ':
			space = i
		}
		if used += ft.glyph(c).width + 1; used > width && space >= 0 {
			return text[:space], text[space+1:]
		}
	}
	return text, ""
}
