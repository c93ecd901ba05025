package render

import (
	"bytes"
	"image"
	"image/draw"
	"testing"

	"pgregory.net/rapid"

	"scrapsiege/internal/testutil/proptest"
)

func greys() *Palette {
	p := new(Palette)
	for r := range RampCount {
		p.SetRamp(r, []Colour{{uint8(r) * 8, 0, 0}, {255, 255, 255 - uint8(r)*8}})
	}
	return p
}

func TestRGBAMatchesTheStandardLibrarysConversion(t *testing.T) {
	f := &Frame{Palette: greys()}
	for y := range Height {
		for x := range Width {
			f.Pix[y][x] = Ink(x*7 + y*13)
		}
	}
	want, got := image.NewRGBA(Bounds()), make([]byte, 4*Width*Height)
	draw.Draw(want, Bounds(), f.Image(), image.Point{}, draw.Src)
	f.RGBA(got)
	if !bytes.Equal(got, want.Pix) {
		t.Error("the pixels differ")
	}
}

func TestShiftingAndDarkeningStayOnTheRamp(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		ink, f := Ink(rapid.Uint8().Draw(t, "ink")), new(Frame)
		f.Rect(0, 0, 2, 1, ink)
		f.Shift(0, 0, rapid.IntRange(-300, 300).Draw(t, "steps"))
		f.Darken(Box(1, 0, 1, 1), rapid.Float32Range(0, 1).Draw(t, "share"))
		if f.Pix[0][0].Ramp() != ink.Ramp() || f.Pix[0][1].Ramp() != ink.Ramp() || f.Pix[0][1] > ink {
			t.Fatalf("ink %d became %v", ink, f.Pix[0][:2])
		}
	})
}

func TestATintRunsFromNoChangeToItsColour(t *testing.T) {
	p := greys()
	tint := p.Tint(p[200])
	for ink := range 256 {
		if none, all := tint.Apply(Ink(ink), 0, ink, 0), tint.Apply(Ink(ink), 1, ink, 0); none != Ink(ink) || p[all] != p[200] {
			t.Fatalf("ink %d becomes %d with none of the tint, and %d with all", ink, none, all)
		}
	}
}

const testFont = "A ?\n.#. ##\n### .#\n#.# #."

func TestTextNeverLeavesItsBoxAndSaysWhenItIsCut(t *testing.T) {
	font, err := ParseFont(3, []string{testFont})
	if err != nil {
		t.Fatal(err)
	}
	proptest.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("aA \né"))).Draw(t, "text")
		box, f := Box(20, 20, rapid.IntRange(1, 60).Draw(t, "width"), rapid.IntRange(0, 30).Draw(t, "height")), new(Frame)
		f.Wrap(Pen{Font: font, Ink: 9, Align: Align(rapid.IntRange(0, 2).Draw(t, "align"))}, box, text)
		inked := 0
		for y := range 60 {
			for x := range Width {
				if f.Pix[y][x] != 0 && !image.Pt(x, y).In(box) {
					t.Fatalf("ink at %d,%d is outside %v", x, y, box)
				}
				inked += int(f.Pix[y][x] / 9)
			}
		}
		if letters := bytes.Count(bytes.ToUpper([]byte(text)), []byte("A")); f.Misfit == "" && inked != 6*letters {
			t.Fatalf("%d pixels were inked for %d letters, and no misfit was reported", inked, letters)
		}
	})
}

func FuzzParseFont(f *testing.F) {
	f.Add(3, testFont)
	f.Fuzz(func(t *testing.T, height int, block string) {
		if font, err := ParseFont(height, []string{block}); err == nil {
			if new(Frame).Wrap(Pen{Font: font}, Bounds(), block) > Height+font.Leading() {
				t.Error("text ran off its box")
			}
		}
	})
}

func TestAlternatingInksComeNearerToAColourThanOneInkCan(t *testing.T) {
	var p Palette
	red, orange := Colour{200, 40, 40}, Colour{200, 120, 40}
	p[1], p[2] = red, orange
	search := newInkSearch(&p)
	if a, b := search.pair(red.Mix(orange, .45)); a != 1 || b != 2 {
		t.Errorf("a colour between two inks takes %d and %d", a, b)
	}
	if a, b := search.pair(red.Mix(orange, .05)); a != 1 || b != 1 {
		t.Errorf("a colour close to one ink takes %d and %d", a, b)
	}
}
