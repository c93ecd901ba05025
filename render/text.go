package render

import (
	"image"
	"strings"
)

// Align is where a line sits between the sides of its box.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Pen is a way of writing. All text is written into a box, and none leaves it,
// except that an accent may take one row above or below its line.
type Pen struct {
	Font   *Font
	Ink    Ink
	Align  Align
	Shadow bool // lifts it off a busy ground
	Edged  bool // on every side, for a ground that may be as bright as the ink
}

// In returns the pen with another ink.
func (p Pen) In(ink Ink) Pen {
	p.Ink = ink
	return p
}

// Aligned returns the pen with another alignment.
func (p Pen) Aligned(align Align) Pen {
	p.Align = align
	return p
}

// Leading is the distance from one line of a paragraph to the next.
func (ft *Font) Leading() int { return ft.height + 2 }

// Write draws one line in the box that starts at x, y and is width across.
func (f *Frame) Write(p Pen, x, y, width int, text string) {
	line := text
	if p.Font.Width(line) > width || !p.Font.Draws(line) {
		f.Misfit = strings.Clone(text) // the copy lets callers' strings stay on the stack
		line = p.Font.Cut(line, width)
	}
	x += (width - p.Font.Width(line)) * int(p.Align) / 2
	if p.Shadow {
		f.glyphs(p.Font, x, y+1, line, p.Ink.Ramp().At(.06))
	}
	for i := 0; p.Edged && i < 9; i++ {
		f.glyphs(p.Font, x+i%3-1, y+i/3-1, line, Steel.At(.08))
	}
	f.glyphs(p.Font, x, y, line, p.Ink)
}

// Wrap draws text in as many lines as it needs and the box allows, and returns the row below the last.
func (f *Frame) Wrap(p Pen, box image.Rectangle, text string) int {
	y := box.Min.Y
	for rest := text; rest != ""; y += p.Font.Leading() {
		if y+p.Font.height > box.Max.Y {
			f.Misfit = strings.Clone(text)
			break
		}
		var line string
		line, rest = p.Font.Break(rest, box.Dx())
		f.Write(p, box.Min.X, y, box.Dx(), line)
	}
	return y
}

// Lines counts the lines that text takes when wrapped to a width.
func (ft *Font) Lines(text string, width int) (lines int) {
	for ; text != ""; lines++ {
		_, text = ft.Break(text, width)
	}
	return lines
}

// Cut returns as much of the start of a line as fits.
func (ft *Font) Cut(line string, width int) string {
	var spare glyph
	used := -1
	for i := 0; i < len(line); {
		g, size := ft.next(line[i:], &spare)
		used += g.width + 1
		if used > width {
			return line[:i]
		}
		i += size
	}
	return line
}

func (f *Frame) glyphs(ft *Font, x, y int, line string, ink Ink) {
	var spare glyph
	for line != "" {
		g, size := ft.next(line, &spare)
		for j, row := range g.rows[:ft.height+2*margin] {
			for i := 0; row != 0; i, row = i+1, row>>1 {
				if row&1 != 0 {
					f.Set(x+i, y+j-margin, ink)
				}
			}
		}
		x, line = x+g.width+1, line[size:]
	}
}
