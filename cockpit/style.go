package cockpit

import (
	"fmt"
	"image"
	"strings"

	"scrapsiege/herc"
	"scrapsiege/render"
)

// style is the fonts, colours and light that the instruments share.
type style struct {
	*Fittings
	preferences *Preferences
	glows       glows
}

// glows are the blends for light in the cockpit.
type glows struct {
	green, blue, amber, red, lattice *render.Blend
	smoked                           [256]render.Ink // the world behind a caption
}

func newGlows(palette *render.Palette) glows {
	return glows{
		green: palette.Glow(render.Colour{R: 32, G: 160, B: 80}), blue: palette.Glow(render.Colour{R: 40, G: 150, B: 230}),
		amber: palette.Glow(render.Colour{R: 230, G: 130, B: 30}), red: palette.Glow(render.Colour{R: 230, G: 30, B: 20}),
		lattice: palette.Tint(palette[render.Cyan.At(.75)]),
		smoked:  *palette.Tint(render.Colour{R: 6, G: 8, B: 14}).Step(11),
	}
}

// good is the ramp of the screens, and of all that is well. With the usual
// green, the commonest colour blindness loses the step to yellow and red.
func (s *style) good() render.Ramp {
	if s.preferences.ColourBlind {
		return render.Cyan
	}
	return render.Green
}

// health returns the ink for a part in a condition. Worse is also darker, so it does not rest on hue alone.
func (s *style) health(condition herc.Condition) (render.Ramp, float32) {
	return healthIn(s.good(), condition)
}

func healthIn(good render.Ramp, condition herc.Condition) (render.Ramp, float32) {
	return DamageRamp(condition, good, render.Steel), [...]float32{.72, .98, .55, .62, .36}[condition.Band()]
}

// DamageRamp returns the colour of a condition, given those of the two ends of the scale.
func DamageRamp(condition herc.Condition, good, destroyed render.Ramp) render.Ramp {
	return [...]render.Ramp{good, render.Yellow, render.Fire, render.Red, destroyed}[condition.Band()]
}

func (s *style) healthInk(condition herc.Condition) render.Ink {
	ramp, level := s.health(condition)
	return ramp.At(level)
}

func (s *style) glow(r render.Ramp) *render.Blend {
	switch r {
	case render.Green:
		return s.glows.green
	case render.Cyan:
		return s.glows.blue
	case render.Red:
		return s.glows.red
	default:
		return s.glows.amber
	}
}

func (s *style) pen(ink render.Ink) render.Pen { return render.Pen{Font: s.Small, Ink: ink} }

// key draws a lettered key or lamp. A lit one spills light on the metal round it.
func (s *style) key(f *render.Frame, r image.Rectangle, text string, ramp render.Ramp, lit bool) {
	level, lettering := float32(.2), float32(.6)
	if lit {
		level, lettering = .78, .08
		middle := centre(r)
		f.Glow(float32(middle.X), float32(middle.Y), float32(r.Dx())*.9, 9, s.glow(ramp), .5)
	}
	f.Fill(r.Inset(-1), render.Steel.At(0))
	f.Fill(r, ramp.At(level))
	f.Rect(r.Min.X, r.Min.Y, r.Dx(), 1, ramp.At(level+.16))
	f.Rect(r.Min.X, r.Max.Y-1, r.Dx(), 1, ramp.At(level-.14))
	f.Write(s.pen(ramp.At(lettering)).Aligned(render.Centre), r.Min.X, r.Min.Y+1, r.Dx(), text)
}

// evenWidth narrows a width for as long as a text needs no more lines, so that no word is left on a line by itself.
func (s *style) evenWidth(text string, width int) int {
	const step, least = 8, 64
	for lines := s.Small.Lines(text, width); lines > 1 && width > least && s.Small.Lines(text, width-step) == lines; {
		width -= step
	}
	return width
}

// bar draws a row of segments, lit up to a share from 0 to 1.
func bar(f *render.Frame, r image.Rectangle, share float32, ramp render.Ramp) {
	for i := range r.Dx() {
		along, level := float32(i)/float32(r.Dx()), float32(.2)
		if along < share {
			level = .55 + .25*along
		}
		if i%2 == 1 {
			level *= .5
		}
		f.Rect(r.Min.X+i, r.Min.Y, 1, r.Dy(), ramp.At(level))
	}
}

// ratio returns part over whole, and 0 of nothing.
func ratio[T ~int16 | ~int32](part, whole T) float32 {
	if whole == 0 {
		return 0
	}
	return float32(part) / float32(whole)
}

const mostNumeral = 9999

// numerals is every number up to mostNumeral in four places, so that figures can be drawn without allocating.
var numerals = func() string {
	var all strings.Builder
	for n := range mostNumeral + 1 {
		fmt.Fprintf(&all, "%4d", n)
	}
	return all.String()
}()

func numeral[T ~int | ~int32 | ~uint8](n T) string {
	at := 4 * max(0, min(int(n), mostNumeral))
	return strings.TrimLeft(numerals[at:at+4], " ")
}
