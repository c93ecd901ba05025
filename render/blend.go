package render

import "scrapsiege/internal/geom"

// BlendSteps is the number of strengths in a Blend beyond "unchanged".
const BlendSteps = 16

// Blend is translucency for an indexed picture: for each strength and each
// ink, the ink that results. Baking one takes a few milliseconds.
type Blend [BlendSteps + 1][256]Ink

var blendDither = NewDither(.9)

// Apply blends the ink of the pixel at x, y by an amount from 0 to 1.
func (b *Blend) Apply(ink Ink, amount float32, x, y int) Ink {
	step := (int(amount*(BlendSteps<<8)) + int(blendDither[y&3][x&3])) >> 8
	return b[max(0, min(step, BlendSteps))][ink]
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

// inkSearch holds a palette in a space where distance is visible difference.
type inkSearch [256]geom.Vec

func newInkSearch(p *Palette) *inkSearch {
	var s inkSearch
	for i, c := range p {
		s[i] = perceived(c)
	}
	return &s
}

// perceived splits a colour into brightness and two axes of hue.
func perceived(c Colour) geom.Vec {
	v := c.vec()
	y := v.Dot(luma)
	return geom.Vec{X: y, Y: (v.X - y) * .95, Z: (v.Z - y) * .72}
}

func (s *inkSearch) nearest(c Colour) Ink {
	want, best, least := perceived(c), 0, float32(1e9)
	for i := range s {
		d := s[i].Sub(want)
		if distance := d.Dot(d); distance < least {
			best, least = i, distance
		}
	}
	return Ink(best)
}
