package render

// standIn returns the glyph for a letter that the font lacks: a pattern over a solid line. In a font of
// three rows or more, no two characters outside the last private plane have the same pattern.
func (ft *Font) standIn(l letter) glyph {
	const (
		codeBits   = 20
		mask       = 1<<codeBits - 1
		leastWidth = 5
	)
	code := uint32(l[0])
	for i, mark := range l[1:] {
		code += uint32(mark) * (0x9e37 << i)
	}
	// Each step can be undone, so codes stay distinct, while neighbours come to differ in many pixels.
	for range 2 {
		code = code * 0x9e377 & mask
		code ^= code >> (codeBits / 2)
	}
	rows := max(ft.height-1, 1)
	g := glyph{width: min(max((codeBits+rows-1)/rows, leastWidth), maxGlyphSize), lacking: true}
	g.rows[margin+ft.height-1] = 1<<g.width - 1
	for i := range rows * g.width {
		g.rows[margin+i/g.width] ^= uint16(code>>(i%codeBits)&1) << (i % g.width)
	}
	return g
}
