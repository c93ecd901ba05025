package terrain

import (
	"fmt"

	"scrapsiege/internal/geom"
	"scrapsiege/internal/pageyield"
)

// Sheet is one repeating picture of the ground. A terrain adds up several of
// different sizes, so that the repeats never line up.
type Sheet struct {
	Texels int     `toml:"texels"` // along a side
	Span   float32 `toml:"span"`   // game units along a side
	Turn   float32 `toml:"turn"`   // degrees clockwise
	Layers []Layer `toml:"layers"`
}

// Layer is a pattern, and what it does to the ground where its value is 1.
type Layer struct {
	Pattern string      `toml:"pattern" refers:"lower"` // a key of patterns
	Count   [2]int      `toml:"count"`                  // features along each side of the sheet
	Width   float32     `toml:"width"`                  // of lines and marks, as a share of their spacing
	Warp    float32     `toml:"warp"`                   // how far it wanders, in the same measure
	Cut     *[2]float32 `toml:"cut"`                    // the values that are stretched to 0 and 1
	Patchy  float32     `toml:"patchy"`                 // share of the sheet that it leaves alone
	Erase   bool        `toml:"erase"`                  // it wipes out the layers before it

	Height float32 `toml:"height"` // game units of relief, which catch the light
	Tone   float32 `toml:"tone"`   // level added
	Rock   float32 `toml:"rock"`   // the ground takes the rock ramp where these add up to a half
}

func (s *Sheet) check(c *checker) {
	c.note("texels", s.Texels == 128 || s.Texels == 256 || s.Texels == 512, "texels is %d; it must be 128, 256 or 512", s.Texels)
	c.within("span", s.Span, 2000, 900_000)
	c.within("turn", s.Turn, -180, 180)
	c.count("layers", len(s.Layers), 1, maxLayers)
	sheet := c.place
	for i := range s.Layers {
		c.place = fmt.Sprint(sheet, ", layer ", i+1)
		s.Layers[i].check(c, s.Texels)
	}
}

func (l *Layer) check(c *checker, texels int) {
	oneOf(c, "pattern", l.Pattern, patterns)
	for _, count := range l.Count {
		c.within("count", float32(count), 1, float32(texels/2))
	}
	if _, known := patterns[l.Pattern]; l.Width != 0 || known && l.Pattern != "noise" && l.Pattern != "waves" && l.Pattern != "plots" {
		c.within("width", l.Width, .001, 1)
	}
	c.within("warp", l.Warp, 0, 20)
	if l.Cut != nil {
		c.within("cut", l.Cut[0], 0, 1)
		c.within("cut", l.Cut[1], 0, 1)
		c.note("cut", l.Cut[0] != l.Cut[1], "cut needs two different values")
	}
	c.within("patchy", l.Patchy, 0, 1)
	c.within("height", l.Height, -50_000, 50_000)
	c.within("tone", l.Tone, -1, 1)
	c.within("rock", l.Rock, -2, 2)
}

// relief is a sheet before it is lit.
type relief struct{ height, tone, rock field }

func (s *Sheet) relief(seed int) relief {
	r := relief{newField(s.Texels), newField(s.Texels), newField(s.Texels)}
	pattern, spare := newField(s.Texels), newField(s.Texels)
	for i := range s.Layers {
		layer, seed := &s.Layers[i], seed+i*16
		patterns[layer.Pattern](pattern, spare, layer, seed)
		if layer.Patchy > 0 {
			spare.fillFractal([2]int{5, 5}, seed+8)
		}
		r.add(layer, pattern.values, spare.values)
	}
	return r
}

func (r *relief) add(l *Layer, pattern, patches []float32) {
	pageyield.Yield()
	// Fractal noise keeps mostly between 0.25 and 0.75.
	bare := geom.Mix(.25, .75, l.Patchy)
	for i, value := range pattern {
		if l.Cut != nil {
			value = geom.Smooth(l.Cut[0], l.Cut[1], value)
		}
		if l.Patchy > 0 {
			value *= geom.Smooth(bare-.07, bare+.07, patches[i])
		}
		kept := float32(1)
		if l.Erase {
			kept = geom.Sat(1 - value)
		}
		r.height.values[i] = r.height.values[i]*kept + value*l.Height
		r.tone.values[i] = r.tone.values[i]*kept + value*l.Tone
		r.rock.values[i] = r.rock.values[i]*kept + value*l.Rock
	}
}

// bake lights the sheet from the sun's bearing. Its levels are taken about their
// mean, so that adding a layer leaves the ground as a whole no lighter or darker.
func (s *Sheet) bake(t *Time, seed int) tile {
	const mostShade, mostLight = .22, .18 // levels that a slope can lose and gain
	r := s.relief(seed)
	var mean float32
	for _, tone := range r.tone.values {
		mean += tone / float32(len(r.tone.values))
	}
	unitsPerTexel := s.Span / float32(s.Texels)
	sun := toward(t.Sun.Bearing-s.Turn, 0).Mul(t.Light.Relief / (2 * unitsPerTexel))
	finest := newMip(s.Texels, func(x, y int) texel {
		lit := (*r.height.at(x-1, y)-*r.height.at(x+1, y))*sun.X + (*r.height.at(x, y-1)-*r.height.at(x, y+1))*sun.Y
		return newTexel(*r.tone.at(x, y)-mean+geom.Clamp(lit, -mostShade, mostLight), *r.rock.at(x, y))
	})
	return newTile(finest, unitsPerTexel, geom.Radians(s.Turn))
}
