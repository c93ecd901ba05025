package scene

import (
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

const billowSize = 64

// billows is a tile of lumpy noise, from 0 to 1, that roughens smoke and fire.
var billows = func() (tile [billowSize][billowSize]float32) {
	at := func(x, y int) float32 { return noise.Fractal(float32(x)/7, float32(y)/7, 3) - .5 }
	for y := range billowSize {
		for x := range billowSize {
			// Fading each edge into its opposite makes the tile repeat; the division restores the contrast that this loses.
			u, v := float32(x)/billowSize, float32(y)/billowSize
			mixed := geom.Mix(geom.Mix(at(x, y), at(x-billowSize, y), u), geom.Mix(at(x, y-billowSize), at(x-billowSize, y-billowSize), u), v)
			tile[y][x] = geom.Sat(.5 + 1.5*mixed/(geom.Hypot(u, 1-u)*geom.Hypot(v, 1-v)))
		}
	}
	return tile
}()

// billow samples the tile. u and v must be above -1,000.
func billow(u, v float32) float32 {
	return billows[int(v+1024)&(billowSize-1)][int(u+1024)&(billowSize-1)]
}

// largestSprite is the most pixels of radius that a glow or a flame is given.
const largestSprite = 52

// thinning returns how much is left of smoke as it comes close. It would blind the pilot, and cost a whole frame.
func thinning(p *sprite) float32 {
	const (
		usual       = 2000   // the radius of a machine's smoke; a building's may fill more of the view
		from, gone  = .1, .2 // radius over depth
		mostOfAZoom = 150    // pixels
	)
	size := p.radius / p.spot.Depth / geom.Sqrt(geom.Clamp(p.radius/usual, 1, 3))
	return geom.Smooth(gone, from, size) * geom.Smooth(mostOfAZoom, mostOfAZoom*.6, p.pixels())
}

// cloud paints a lumpy, translucent ball.
func (s *Scene) cloud(p *sprite, tones *tones) {
	strength := int(geom.Sat(p.strength*s.clearness(p)*thinning(p)) * 256)
	if strength < 256/render.BlendSteps/2 {
		return
	}
	b := s.ballOf(p, geom.Clamp(p.pixels(), .5, 1e4))
	for y := b.top; y < b.bottom; y++ {
		row := s.rowOf(&b, y)
		row.smoke(tones, strength)
	}
}

// ball is a puff laid on the screen.
type ball struct {
	shape               *puff
	x, y, radius, depth float32
	per                 float32 // 1 over the radius
	top, bottom         int
}

func (s *Scene) ballOf(p *sprite, radius float32) ball {
	box := s.around(p.spot.X, p.spot.Y, radius)
	return ball{puffFor(p.seed), p.spot.X, p.spot.Y, radius, p.depth(), 1 / radius, box.Min.Y, box.Max.Y}
}

// ballRow is where a row of the picture crosses a ball. Places on the puff are in 65536ths of a texel.
type ballRow struct {
	shape          *puff
	pixels         *[render.Width]render.Ink
	line           render.Scanline
	y, left, right int
	u, v, step     int // at the left, and from one pixel to the next
	blur           int // by which alternate pixels are offset, to hide the corners of magnified texels
}

func (s *Scene) rowOf(b *ball, y int) ballRow {
	const half = puffSize / 2 << 16
	dy := (float32(y) + .5 - b.y) * render.Aspect * b.per
	span := b.shape.spans[geom.Within(int((dy+1)*(puffSize/2)), puffSize-1)]
	left, right := columnsWithin(b.x+(span.left+span.right)/2*b.radius, (span.right-span.left)/2*b.radius)
	step := int(half * b.per)
	return ballRow{
		shape: b.shape, pixels: &s.frame.Pix[y], line: s.stage.Scanline(y, b.depth), y: y, left: left, right: right,
		u: half + int((float32(left)+.5-b.x)*b.per*half), v: half + int(dy*half), step: step, blur: max(1<<16-step, 0),
	}
}

// at returns the place on the puff of the pixel in a column.
func (r *ballRow) at(x int) (u, v int) {
	blur := r.blur & -((x ^ r.y) & 1)
	return r.u + (x-r.left)*r.step + blur, r.v + blur
}

func (p *puff) at(u, v int) puffTexel { return p.texels[v>>16&(puffSize-1)][u>>16&(puffSize-1)] }

// smoke tints a row by a strength from 0 to 256.
func (r *ballRow) smoke(tones *tones, strength int) {
	// It is the busiest loop of the effects. Copies stay in registers, where the row's fields would be read again after each pixel is written.
	shape, pixels, line, y, u, v, step, blur := r.shape, r.pixels, r.line, r.y, r.u, r.v, r.step, r.blur
	for x, right := r.left, r.right; x < right; x, u = x+1, u+step {
		offset := blur & -((x ^ y) & 1)
		if texel := shape.at(u+offset, v+offset); texel.opacity != 0 && line.Shows(x) {
			pixels[x] = tones[texel.tone].Mix(pixels[x], int(texel.opacity)*strength>>8, x, y)
		}
	}
}

// burning is the state of a fireball.
type burning struct {
	warmth, hottest float32 // levels of the fire ramp: what is added to every pixel, and the most
	u, v            int     // where it starts in the tile of billows, in 65536ths
	soot            int     // opacity of what has gone out, from 0 to 256
	smoke           *tones
}

var fireDither = render.NewDither(.8)

// fireball paints a heap of lobes that burn white, then orange, and go out from their edges inward, leaving soot.
func (s *Scene) fireball(p *sprite) {
	b := s.ballOf(p, geom.Clamp(p.pixels(), 1, 1.3*largestSprite))
	fire := burning{
		warmth: .62 - p.age*1.45, hottest: p.strength, u: p.seed * 13 & 63 << 16, v: p.seed*29&63<<16 + int(p.age*(9<<16)),
		soot: int(geom.Smooth(1, .6, p.age) * s.clearness(p) * 256), smoke: &s.inks.smoke,
	}
	for y := b.top; y < b.bottom; y++ {
		row := s.rowOf(&b, y)
		row.burn(&fire)
	}
}

func (r *ballRow) burn(fire *burning) {
	const out = .1 // the heat below which fire is soot
	for x := r.left; x < r.right; x++ {
		u, v := r.at(x)
		texel := r.shape.at(u, v)
		if int(texel.opacity)*r.line.Share(x) == 0 {
			continue
		}
		rough := billows[(fire.v+v*5>>3)>>16&(billowSize-1)][(fire.u+u*5>>3)>>16&(billowSize-1)]
		if heat := fire.warmth + float32(texel.heart)*(.85/255) - rough*.7 + .12; heat > out {
			// A fire that may not be white is dimmed, and not cut off flat.
			level := geom.Limit(heat) * (1 - (1-fire.hottest)*geom.Limit(heat))
			r.pixels[x] = fireDither.Ink(render.Fire.Shade(level), x, r.y)
		} else {
			r.pixels[x] = fire.smoke[texel.tone].Mix(r.pixels[x], geom.Within(3*int(texel.opacity), 256)*fire.soot>>8, x, r.y)
		}
	}
}

// flame paints tongues of fire that stand on a point.
func (s *Scene) flame(p *sprite) {
	const tall = 2.3
	width := geom.Clamp(p.pixels(), .8, largestSprite)
	height, depth := width*tall, p.depth()
	s.halo(p.spot.X, p.spot.Y-height*.25, width*2.6, depth, s.inks.fire, .45)
	// A wide fire has more tongues, not fatter ones.
	grain := 8 * geom.Sqrt(geom.Clamp(p.radius/500, 1, 4))
	box, per := s.around(p.spot.X, p.spot.Y-height*.45, height*.72*render.Aspect), 1/width
	u, rise := float32(p.seed*13&63), geom.Frac(s.now*.5)*billowSize
	for y := box.Min.Y; y < box.Max.Y; y++ {
		up, row, line := (p.spot.Y-float32(y))/height, &s.frame.Pix[y], s.stage.Scanline(y, depth)
		core := 1 - geom.Abs(up)*.85 - geom.Sat(-up)*3
		left, right := columnsWithin(p.spot.X-up*.25*width, geom.Sqrt(geom.Sat(core)/.8)*width)
		for x := left; x < right; x++ {
			across := (float32(x)+.5-p.spot.X)*per + up*.25
			if heat := core - across*across*.8 + (billow(u+across*grain, rise-up*grain*1.2)-.58)*.95; heat > .22 && line.Shows(x) {
				row[x] = render.Fire.At(heat * .9)
			}
		}
	}
}
