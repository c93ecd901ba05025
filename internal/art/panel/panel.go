package panel

import (
	"image"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/pageyield"
	"scrapsiege/render"
)

// Panel is metalwork as large as the screen. The zero Panel is all glass.
type Panel struct {
	spots [render.Height][render.Width]spot
}

type spot struct {
	height float32
	tone   float32 // 0 where there is no metal
	ramp   render.Ramp
}

// Solid reports whether there is metal at a pixel. Off the screen, the nearest pixel answers.
func (p *Panel) Solid(x, y int) bool { return p.at(x, y).tone > 0 }

func (p *Panel) at(x, y int) *spot {
	return &p.spots[max(0, min(y, render.Height-1))][max(0, min(x, render.Width-1))]
}

// Cast applies castings in turn.
func (p *Panel) Cast(castings ...Casting) {
	for i := range castings {
		c := &castings[i]
		for n := range max(c.Repeat, 1) {
			p.castAt(c, c.Step[0]*float32(n), c.Step[1]*float32(n))
		}
	}
}

func (p *Panel) castAt(c *Casting, dx, dy float32) {
	pageyield.Yield()
	area := c.bounds().Add(image.Pt(int(dx), int(dy))).Inset(-1).Intersect(render.Bounds())
	if c.Mirror {
		area.Max.X = min(area.Max.X, render.Width/2)
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if depth := c.depth(float32(x)+.5-dx, float32(y)+.5-dy); depth > 0 {
				p.shape(c, x, y, depth)
				if c.Mirror {
					p.shape(c, render.Width-1-x, y, depth)
				}
			}
		}
	}
}

func (p *Panel) shape(c *Casting, x, y int, depth float32) {
	s := &p.spots[y][x]
	switch c.Form {
	case Slab:
		s.height = c.Height - max(0, c.Bevel-depth)
	case Hose:
		s.height = c.Height + geom.Sqrt(max(0, depth*(2*c.Radius-depth)))
	case Raise:
		if s.tone == 0 {
			return
		}
		s.height += c.Height * geom.Sat(depth/(c.Bevel+1e-3))
	}
	switch {
	case c.Pattern == Hazard && (x+y)/4%2 == 0:
		s.ramp, s.tone = render.Yellow, 1.15
	case c.Pattern == Hazard:
		s.ramp, s.tone = render.Steel, .35
	case c.Pattern == Ribbed:
		s.ramp, s.tone = c.Ramp, c.Tone*(.6+.4*float32(y&1))
	case c.Tone > 0:
		s.ramp, s.tone = c.Ramp, c.Tone
	}
}

var (
	light  = geom.Vec{X: -.45, Y: -.72, Z: .52}.Unit()
	dither = render.NewDither(.35)
)

// Paint lights the metal from the top left, and leaves the frame alone where
// there is glass. exposure scales the brightness of each pixel.
func (p *Panel) Paint(f *render.Frame, exposure func(x, y float32) float32) {
	for y := range render.Height {
		pageyield.Yield()
		for x := range render.Width {
			if p.Solid(x, y) {
				ramp, level := p.shade(x, y)
				f.Pix[y][x] = dither.Ink(ramp.Shade(level*exposure(float32(x), float32(y))), x, y)
			}
		}
	}
}

func (p *Panel) shade(x, y int) (render.Ramp, float32) {
	here := &p.spots[y][x]
	rise := func(dx, dy int) float32 {
		if other := p.at(x+dx, y+dy); other.tone > 0 {
			return other.height - here.height
		}
		return -1.5
	}
	slope := func(before, after float32) float32 { return geom.Clamp((min(before, 1)-min(after, 1))/2, -1.6, 1.6) }
	left, right, up, down := rise(-1, 0), rise(1, 0), rise(0, -1), rise(0, 1)
	key := geom.Sat(geom.Vec{X: slope(left, right), Y: slope(up, down), Z: 1}.Unit().Dot(light))
	for step := 1; step < 7; step++ {
		if rise(-step/2, -step) > float32(step)*.9+.3 {
			key *= .3
			break
		}
	}
	var cavity float32
	for i := range 16 {
		cavity += geom.Sat(rise(i%4*2-3, i/4*2-3)/3) / 16
	}
	u, v, cube := float32(x), float32(y), key*key*key
	level := (.2+.46*key+.26*cube*cube*key)*(1-cavity*.8)*here.tone + (noise.Hash(x, y, 1)-.5)*.03
	level *= 1.08 - .34*geom.Smooth(.4, .85, noise.Fractal(u*.11, v*.05, 5)) // grime runs downward
	if convex := left+right+up+down < -.5; convex && here.tone > .6 && noise.Fractal(u*.3, v*.3, 9) > .6 {
		return render.Steel, level*.9 + .17 // paint chips off edges
	}
	return here.ramp, level
}

// Rivet stamps a rivet, which is too small for the height map.
func Rivet(f *render.Frame, x, y int) {
	for i, level := range [...]float32{.78, .5, .48, .28} {
		f.Set(x+i%2, y+i/2, render.Steel.At(level))
	}
	for _, shadow := range [...][3]int{{0, 2, -3}, {1, 2, -4}, {2, 1, -3}, {2, 2, -2}, {1, 3, -1}, {1, 4, -1}} {
		f.Shift(x+shadow[0], y+shadow[1], shadow[2])
	}
}
