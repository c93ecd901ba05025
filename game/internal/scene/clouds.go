package scene

import (
	"scrapsiege/internal/geom"
	"scrapsiege/internal/noise"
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
	radius, shape, depth := geom.Clamp(p.pixels(), .5, 1e4), puffFor(p.seed), p.depth()
	box, per := s.around(p.spot.X, p.spot.Y, radius), 1/radius
	// Columns of the puff are counted in 65536ths.
	const half = puffSize / 2 << 16
	step := int(half * per)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy := (float32(y) + .5 - p.spot.Y) * render.Aspect * per
		if dy*dy >= 1 {
			continue
		}
		left, right := columnsWithin(p.spot.X, geom.Sqrt(1-dy*dy)*radius)
		row, texels, line := &s.frame.Pix[y], &shape[int((dy+1)*(puffSize/2))&(puffSize-1)], s.stage.Scanline(y, depth)
		u := half + int((float32(left)+.5-p.spot.X)*per*half)
		for x := left; x < right; x, u = x+1, u+step {
			if texel := texels[u>>16&(puffSize-1)]; texel.opacity > 0 && line.Shows(x) {
				row[x] = tones[texel.tone].Mix(row[x], int(texel.opacity)*strength>>8, x, y)
			}
		}
	}
}

// fireball paints a ball that burns white, then orange, and goes out from its edge inward, leaving soot.
func (s *Scene) fireball(p *sprite) {
	radius, shape, depth := geom.Clamp(p.pixels(), 1, 1.3*largestSprite), puffFor(p.seed), p.depth()
	box, per := s.around(p.spot.X, p.spot.Y, radius), 1/radius
	u, v := float32(p.seed*13&63), float32(p.seed*29&63)+p.age*7
	blur := geom.Sat(radius/26-.6) * .5 // hides the corners of magnified billows
	soot, warmth := int(geom.Smooth(1, .55, p.age)*s.clearness(p)*256), .6-p.age*1.35
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy := (float32(y) + .5 - p.spot.Y) * render.Aspect * per
		if dy*dy >= 1 {
			continue
		}
		left, right := columnsWithin(p.spot.X, geom.Sqrt(1-dy*dy)*radius)
		row, texels, line := &s.frame.Pix[y], &shape[int((dy+1)*(puffSize/2))&(puffSize-1)], s.stage.Scanline(y, depth)
		for x := left; x < right; x++ {
			dx := (float32(x) + .5 - p.spot.X) * per
			jitter := blur * float32((x+y)&1)
			texel := texels[int((dx+1)*(puffSize/2))&(puffSize-1)]
			if texel.opacity == 0 || !line.Shows(x) {
				continue
			}
			// The hollows between the lobes burn longest.
			heat := warmth + (1-dx*dx-dy*dy)*.55 + (.45-billow(u+dx*13+jitter, v+dy*13+jitter))*.6 - float32(texel.tone)*p.age*.35
			if heat > .08 {
				row[x] = render.Fire.At(geom.Clamp(heat, 0, p.strength))
			} else {
				row[x] = s.inks.smoke[texel.tone].Mix(row[x], min(2*int(texel.opacity), 256)*soot>>8, x, y)
			}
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
