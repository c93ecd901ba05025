package render

import (
	"image"
	"image/color"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// A Font is a font.Face, for text that goes into an image and not into a Frame. Its
// baseline is the bottom of its capitals, and every glyph is followed by a blank column.
var _ font.Face = (*Font)(nil)

// Close does nothing.
func (ft *Font) Close() error { return nil }

// Kern is always zero.
func (ft *Font) Kern(_, _ rune) fixed.Int26_6 { return 0 }

// Metrics leaves out the rows that accents may take above and below a line.
func (ft *Font) Metrics() font.Metrics {
	height := fixed.I(ft.height)
	return font.Metrics{Height: fixed.I(ft.Leading()), Ascent: height, XHeight: height, CapHeight: height, CaretSlope: image.Pt(0, 1)}
}

// GlyphAdvance returns the distance from one glyph to the next.
func (ft *Font) GlyphAdvance(r rune) (advance fixed.Int26_6, ok bool) {
	_, advance, ok = ft.GlyphBounds(r)
	return advance, ok
}

// GlyphBounds returns a glyph's box, which includes the rows for accents.
func (ft *Font) GlyphBounds(r rune) (bounds fixed.Rectangle26_6, advance fixed.Int26_6, ok bool) {
	box, _, _, advance, ok := ft.Glyph(fixed.Point26_6{}, r)
	return fixed.R(box.Min.X, box.Min.Y, box.Max.X, box.Max.Y), advance, ok
}

// Glyph returns the mask of a character. One that the font lacks has its stand-in's, and is not ok.
func (ft *Font) Glyph(dot fixed.Point26_6, r rune) (box image.Rectangle, mask image.Image, maskAt image.Point, advance fixed.Int26_6, ok bool) {
	g, _ := ft.next(string(r), new(glyph))
	ink := image.NewAlpha(Box(0, 0, g.width, ft.height+2*margin))
	for y := range ink.Rect.Dy() {
		for x := range g.width {
			if g.rows[y]>>x&1 != 0 {
				ink.Set(x, y, color.Opaque)
			}
		}
	}
	corner := image.Pt(dot.X.Round(), dot.Y.Round()-ft.height-margin)
	return ink.Rect.Add(corner), ink, image.Point{}, fixed.I(g.width + 1), !g.lacking
}
