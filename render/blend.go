package render

import (
	"cmp"
	"slices"
	"sort"

	"scrapsiege/internal/geom"
)

// BlendSteps is the number of strengths in a Blend beyond "unchanged".
const BlendSteps = 16

// Blend is translucency for an indexed picture: for each strength and each
// ink, the ink that results. Baking one takes about a millisecond.
type Blend [BlendSteps + 1][256]Ink

// clearAir changes nothing at strength 0, which is all that is asked of it.
var clearAir = func() (b Blend) {
	for ink := range b[0] {
		b[0][ink] = Ink(ink)
	}
	return b
}()

var blendDither = NewDither(.9)

// Apply blends the ink of the pixel at x, y by an amount from 0 to 1.
func (b *Blend) Apply(ink Ink, amount float32, x, y int) Ink {
	step := (int(amount*(BlendSteps<<8)) + int(blendDither[y&3][x&3])) >> 8
	return b[geom.Within(step, BlendSteps)][ink]
}

// Mix is Apply for inner loops. Its amount runs from 0 to 256, and no further.
func (b *Blend) Mix(ink Ink, amount, x, y int) Ink {
	return b[(amount*BlendSteps+int(blendDither[y&3][x&3]))>>8][ink]
}

// Tint bakes a blend that covers with a colour: haze, smoke, glass.
func (p *Palette) Tint(c Colour) *Blend {
	return p.bake(func(under geom.Vec, amount float32) geom.Vec { return under.Mix(c.vec(), amount) })
}

// Glow bakes a blend that adds a colour: light seen in the air.
func (p *Palette) Glow(c Colour) *Blend {
	return p.bake(func(under geom.Vec, amount float32) geom.Vec { return under.Add(c.vec().Mul(amount)) })
}

// Lamplight bakes a blend that lights a surface in a colour. Unlike Glow it
// gives pale things more than dark ones, so that their detail survives.
func (p *Palette) Lamplight(c Colour) *Blend {
	return p.bake(func(under geom.Vec, amount float32) geom.Vec {
		returned := geom.Clamp(.12+under.Dot(luma)/90, 0, .8)
		return under.Mul(1 + amount*.5).Add(c.vec().Mul(amount * returned))
	})
}

func (p *Palette) bake(mix func(under geom.Vec, amount float32) geom.Vec) *Blend {
	var b Blend
	search := newInkSearch(p)
	for i, under := range p {
		b[0][i] = Ink(i)
		for step := 1; step <= BlendSteps; step++ {
			b[step][i] = search.nearest(colourOf(mix(under.vec(), float32(step)/BlendSteps)))
		}
	}
	return &b
}

// inkSearch holds a palette, darkest first, in a space where distance is visible difference.
type inkSearch struct {
	places [256]geom.Vec
	inks   [256]Ink
	from   [256]int // for each brightness, the first place that has it or more
}

func newInkSearch(p *Palette) *inkSearch {
	var s inkSearch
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
