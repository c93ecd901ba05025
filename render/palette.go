package render

import (
	"fmt"
	"strconv"

	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/geom"
)

// Ink is an index into the palette.
type Ink uint8

// Ramp names a run of palette entries from dark to light. Every palette keeps
// the ramps in the same places, so art baked once suits any of them.
type Ramp uint8

// The ramps. An environment recolours Sky, Haze, Ground and Rock.
const (
	Steel Ramp = iota
	Cast
	Sky
	Haze
	Ground
	Rock
	Olive
	Khaki
	Blue
	Chitin
	Red
	Yellow
	Fire
	Green
	Cyan
	RampCount
)

var rampNames = []string{
	"steel", "cast", "sky", "haze", "ground", "rock", "olive", "khaki",
	"blue", "chitin", "red", "yellow", "fire", "green", "cyan",
}

// rampStart holds each ramp's first entry; the next ramp's start ends it.
var rampStart = [RampCount + 1]int{0, 20, 40, 72, 88, 108, 120, 136, 152, 168, 184, 196, 208, 224, 240, 256}

// rampSpans is rampStart for inner loops. It has an entry for any byte, to spare them a bounds check.
var rampSpans = func() (spans [256]struct{ first, last Ink }) {
	for r := range RampCount {
		spans[r].first, spans[r].last = Ink(rampStart[r]), Ink(rampStart[r+1]-1)
	}
	return spans
}()

var rampOfInk = func() (table [256]Ramp) {
	for r := range RampCount {
		for ink := rampStart[r]; ink < rampStart[r+1]; ink++ {
			table[ink] = r
		}
	}
	return table
}()

// String returns the name that data files use.
func (r Ramp) String() string { return rampNames[r] }

// UnmarshalText reads a ramp's name.
func (r *Ramp) UnmarshalText(text []byte) error { return enum.Parse(r, "ramp", rampNames, text) }

// At returns the entry nearest to a level from 0 (darkest) to 1.
func (r Ramp) At(level float32) Ink { return Ink((r.Shade(level) + 128) >> 8) }

// Shade returns the exact place in the palette of a level from 0 to 1.
func (r Ramp) Shade(level float32) Shade {
	span := &rampSpans[r]
	last := int(span.last-span.first) << 8
	return Shade(int(span.first)<<8 + geom.Within(int(level*float32(last)), last))
}

// Ramp returns the ramp that holds the ink.
func (i Ink) Ramp() Ramp { return rampOfInk[i] }

// Shifted returns the ink some steps lighter (or, if negative, darker) on its own ramp.
func (i Ink) Shifted(steps int) Ink {
	span := &rampSpans[rampOfInk[i]]
	return Ink(max(int(span.first), min(int(span.last), int(i)+steps)))
}

// Shade is a place in the palette between two inks, in 256ths of an entry.
type Shade uint16

// Dither is an ordered pattern of offsets, each under 256, that rounds a Shade
// to an Ink. It is indexed [y&3][x&3].
type Dither [4][4]Shade

// NewDither returns a pattern that mixes neighbouring inks everywhere at
// strength 1, only near the edges of bands at 0.3, and never at 0.
func NewDither(strength float32) *Dither {
	order := [16]float32{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5}
	var d Dither
	for i, rank := range order {
		d[i/4][i%4] = Shade(128 + (rank-7.5)*16*strength)
	}
	return &d
}

// Ink rounds a shade for the pixel at x, y.
func (d *Dither) Ink(s Shade, x, y int) Ink { return Ink((s + d[y&3][x&3]) >> 8) }

// Colour is red, green and blue. Data files write it as "#rrggbb".
type Colour struct{ R, G, B uint8 }

// UnmarshalText reads "#rrggbb".
func (c *Colour) UnmarshalText(text []byte) error {
	if len(text) == len("#rrggbb") && text[0] == '#' {
		if v, err := strconv.ParseUint(string(text[1:]), 16, 24); err == nil {
			*c = Colour{uint8(v >> 16), uint8(v >> 8), uint8(v)}
			return nil
		}
	}
	return fmt.Errorf("%q is not a colour such as \"#ff8020\"", text)
}

// Mix returns the colour a fraction t of the way from c to d.
func (c Colour) Mix(d Colour, t float32) Colour { return colourOf(c.vec().Mix(d.vec(), t)) }

// Brightness is how light the colour looks, from 0 to 1.
func (c Colour) Brightness() float32 { return c.vec().Dot(luma) / 255 }

var luma = geom.Vec{X: .3, Y: .55, Z: .15}

func (c Colour) vec() geom.Vec { return geom.Vec{X: float32(c.R), Y: float32(c.G), Z: float32(c.B)} }

func colourOf(v geom.Vec) Colour {
	channel := func(v float32) uint8 { return uint8(geom.Clamp(v+.5, 0, 255)) }
	return Colour{channel(v.X), channel(v.Y), channel(v.Z)}
}

// Palette gives each ink its colour.
type Palette [256]Colour

// SetRamp spreads a ramp evenly through two or more key colours, at the six
// bits a channel of a VGA card.
func (p *Palette) SetRamp(r Ramp, keys []Colour) {
	entries := p[rampStart[r]:rampStart[r+1]]
	sixBit := func(v uint8) uint8 { return uint8((int(v)*63 + 127) / 255 * 255 / 63) }
	for i := range entries {
		place := float32(i*(len(keys)-1)) / float32(len(entries)-1)
		k := min(int(place), len(keys)-2)
		c := keys[k].Mix(keys[k+1], place-float32(k))
		entries[i] = Colour{sixBit(c.R), sixBit(c.G), sixBit(c.B)}
	}
}
