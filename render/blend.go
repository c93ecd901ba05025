package render

import (
	"cmp"
	"slices"
	"sort"

	"scrapsiege/internal/geom"
	"scrapsiege/internal/pageyield"
)

// BlendSteps is the number of strengths in a Blend beyond "unchanged".
const BlendSteps = 16

// Blend is translucency for an indexed picture: for each strength and each
// ink, the ink that results. Baking one takes about a millisecond,
// so recent ones are shared: never change one.
type Blend struct {
	// The first set holds the nearest inks. Where those are poor, the second errs the
	// other way, so that a checkerboard of the two shows a colour that the palette lacks.
	inks [2][BlendSteps + 1][256]Ink
}

// clearAir changes nothing at strength 0, which is all that is asked of it.
var clearAir = func() (b Blend) {
	for ink := range b.Step(0) {
		b.inks[0][0][ink], b.inks[1][0][ink] = Ink(ink), Ink(ink)
	}
	return b
}()

var blendDither = NewDither(.9)

// Step returns the nearest ink that each ink becomes at one strength, from 0 to BlendSteps.
func (b *Blend) Step(strength int) *[256]Ink { return &b.inks[0][strength] }

// Apply blends the ink of the pixel at x, y by an amount from 0 to 1.
func (b *Blend) Apply(ink Ink, amount float32, x, y int) Ink {
	return b.inks[(x^y)&1][geom.Within((int(amount*(BlendSteps<<8))+int(blendDither[y&3][x&3]))>>8, BlendSteps)][ink]
}

// Mix is Apply for inner loops. Its amount runs from 0 to 256, and no further.
func (b *Blend) Mix(ink Ink, amount, x, y int) Ink {
	return b.inks[(x^y)&1][(amount*BlendSteps+int(blendDither[y&3][x&3]))>>8][ink]
}

// Tint bakes a blend that covers with a colour: haze, smoke, glass.
func (p *Palette) Tint(c Colour) *Blend {
	return p.blend(tint, c, func(under geom.Vec, amount float32) geom.Vec { return under.Mix(c.vec(), amount) })
}

// Glow bakes a blend that adds a colour: light seen in the air.
func (p *Palette) Glow(c Colour) *Blend {
	return p.blend(glow, c, func(under geom.Vec, amount float32) geom.Vec { return under.Add(c.vec().Mul(amount)) })
}

// Lamplight bakes a blend that lights a surface in a colour. Unlike Glow it
// gives pale things more than dark ones, so that their detail survives.
func (p *Palette) Lamplight(c Colour) *Blend {
	return p.blend(lamplight, c, func(under geom.Vec, amount float32) geom.Vec {
		returned := geom.Clamp(.12+under.Dot(luma)/90, 0, .8)
		return under.Mul(1 + amount*.5).Add(c.vec().Mul(amount * returned))
	})
}

func (p *Palette) blend(kind blendKind, c Colour, mix func(under geom.Vec, amount float32) geom.Vec) *Blend {
	return blends.get(blendKey{*p, kind, c}, func() *Blend { return p.bake(mix) })
}

func (p *Palette) bake(mix func(under geom.Vec, amount float32) geom.Vec) *Blend {
	var b Blend
	search := newInkSearch(p)
	for i, under := range p {
		pageyield.Yield()
		b.inks[0][0][i], b.inks[1][0][i] = Ink(i), Ink(i)
		for step := 1; step <= BlendSteps; step++ {
			b.inks[0][step][i], b.inks[1][step][i] = search.pair(colourOf(mix(under.vec(), float32(step)/BlendSteps)))
		}
	}
	return &b
}

// inkSearch holds a palette, darkest first, in a space where distance is visible difference.
type inkSearch struct {
	palette *Palette
	places  [256]geom.Vec
	inks    [256]Ink
	from    [256]int // for each brightness, the first place that has it or more
}

func newInkSearch(p *Palette) *inkSearch {
	s := inkSearch{palette: p}
	for i := range s.inks {
		s.inks[i] = Ink(i)
	}
	slices.SortStableFunc(s.inks[:], func(a, b Ink) int { return cmp.Compare(p[a].Brightness(), p[b].Brightness()) })
	for i, ink := range s.inks {
		s.places[i] = perceived(p[ink])
	}
	for brightness := range s.from {
		s.from[brightness] = sort.Search(len(s.places), func(i int) bool { return s.places[i].X >= float32(brightness) })
	}
	return &s
}

// perceived splits a colour into brightness and two axes of hue.
func perceived(c Colour) geom.Vec {
	v := c.vec()
	y := v.Dot(luma)
	return geom.Vec{X: y, Y: (v.X - y) * .95, Z: (v.Z - y) * .72}
}

// pair returns the nearest ink to a colour, and the one to alternate it with, which may be the same.
func (s *inkSearch) pair(c Colour) (nearest, other Ink) {
	const (
		nearEnough = 7  // as a perceived distance
		grain      = .2 // what the difference between the two counts for, against the error of their mean
	)
	nearest = s.nearest(c)
	want, first := perceived(c), perceived(s.palette[nearest])
	miss := first.Sub(want).Len()
	if miss < nearEnough {
		return nearest, nearest
	}
	other = s.nearest(s.palette[nearest].Mix(c, 2))
	if second := perceived(s.palette[other]); first.Mix(second, .5).Sub(want).Len()+grain*second.Sub(first).Len() > miss*1.2 {
		return nearest, nearest
	}
	return nearest, other
}

// nearest works outward from the colour's brightness, until brightness alone puts an ink too far away.
func (s *inkSearch) nearest(c Colour) Ink {
	want, best, least := perceived(c), 0, float32(1e9)
	start := s.from[uint8(want.X)]
	for _, step := range [2]int{1, -1} {
		for i := start + min(step, 0); uint(i) < uint(len(s.places)); i += step {
			d := s.places[i].Sub(want)
			if d.X*d.X > least+1 {
				break
			}
			if distance := d.Dot(d); distance < least || distance == least && s.inks[i] < s.inks[best] {
				best, least = i, distance
			}
		}
	}
	return s.inks[best]
}
