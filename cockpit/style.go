package cockpit

import (
	"fmt"
	"image"
	"strings"

	"scrapsiege/herc"
	"scrapsiege/render"
)

// good is the ramp of the screens, and of all that is well. With the usual
// green, the commonest colour blindness loses the step to yellow and red.
func (c *Cockpit) good() render.Ramp {
	if c.Preferences.ColourBlind {
		return render.Cyan
	}
	return render.Green
}

// health returns the ink for a part in a condition. Worse is also darker, so it does not rest on hue alone.
func (c *Cockpit) health(condition herc.Condition) (render.Ramp, float32) {
	return healthIn(c.good(), condition)
}

func healthIn(good render.Ramp, condition herc.Condition) (render.Ramp, float32) {
	switch bandOf(condition) {
	case 0:
		return good, .72
	case 1:
		return render.Yellow, .98
	case 2:
		return render.Fire, .55
	case 3:
		return render.Red, .62
	}
	return render.Steel, .36
}

func (c *Cockpit) healthInk(condition herc.Condition) render.Ink {
	ramp, level := c.health(condition)
	return ramp.At(level)
}

func (c *Cockpit) glow(r render.Ramp) *render.Blend {
	switch r {
	case render.Green:
		return c.glows.green
	case render.Cyan:
		return c.glows.blue
	case render.Red:
		return c.glows.red
	default:
		return c.glows.amber
	}
}

func (c *Cockpit) pen(ink render.Ink) render.Pen { return render.Pen{Font: c.Small, Ink: ink} }

// blink is on for half of each half second, or always if flicker is reduced.
func (c *Cockpit) blink() bool { return c.Preferences.ReduceFlicker || c.now%30 < 18 }

// key draws a lettered key or lamp. A lit one spills light on the metal round it.
func (c *Cockpit) key(f *render.Frame, r image.Rectangle, text string, ramp render.Ramp, lit bool) {
	level, lettering := float32(.2), float32(.6)
	if lit {
		level, lettering = .78, .08
		middle := centre(r)
		f.Glow(float32(middle.X), float32(middle.Y), float32(r.Dx())*.9, 9, c.glow(ramp), .5)
	}
	f.Fill(r.Inset(-1), render.Steel.At(0))
	f.Fill(r, ramp.At(level))
	f.Rect(r.Min.X, r.Min.Y, r.Dx(), 1, ramp.At(level+.16))
	f.Rect(r.Min.X, r.Max.Y-1, r.Dx(), 1, ramp.At(level-.14))
	f.Write(c.pen(ramp.At(lettering)).Aligned(render.Centre), r.Min.X, r.Min.Y+1, r.Dx(), text)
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
