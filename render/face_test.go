package render_test

import (
	"image"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func TestAFontDrawsTheSameAsAFaceAndIntoAFrame(t *testing.T) {
	const text, x, y = "Zoë's Ç-17, Ж", 3, 5
	for _, face := range []*render.Font{fixture.Library(t).Small, fixture.Library(t).Large} {
		frame, mask := new(render.Frame), image.NewAlpha(render.Bounds())
		frame.Write(render.Pen{Font: face, Ink: 1}, x, y, render.Width, text)
		drawer := font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(x, y+face.Metrics().Ascent.Round())}
		fixture.Equal(t, "the width", drawer.MeasureString(text).Round()-1, face.Width(text))
		drawer.DrawString(text)
		for i, alpha := range mask.Pix {
			if x, y := i%render.Width, i/render.Width; (alpha != 0) != (frame.Pix[y][x] != 0) {
				t.Fatalf("they differ at %d, %d", x, y)
			}
		}
	}
}
