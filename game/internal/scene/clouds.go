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

// The radii, in pixels, over which smoke thins away as it comes close. It would blind the pilot, and cost a whole frame.
const thinningFrom, thinnedAt = 26, 52

// cloud paints a lumpy, translucent ball, lit from above.
func (s *Scene) cloud(p *sprite, shaded, lit *render.Blend) {
	radius := p.pixels()
	strength := p.strength * s.clearness(p) * geom.Smooth(thinnedAt, thinningFrom, radius)
	if strength < .04 {
		return
	}
	box, per, depth := s.around(p.spot.X, p.spot.Y, radius), 1/radius, p.depth()
	u, v := float32(p.seed*13&63), float32(p.seed*29&63)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy, row := (float32(y)+.5-p.spot.Y)*render.Aspect*per, &s.frame.Pix[y]
		for x := box.Min.X; x < box.Max.X; x++ {
			dx := (float32(x) + .5 - p.spot.X) * per
			inside := 1 - dx*dx - dy*dy
			if inside <= 0 || !s.stage.Shows(x, y, depth) {
				continue
			}
			lump := billow(u+dx*9, v+dy*9)
			if body := inside - lump*.55; body > 0 {
				blend := shaded
				if dx*.5-dy*.6+lump > .72 {
					blend = lit
				}
				row[x] = blend.Apply(row[x], strength*geom.Sat(body*3.5), x, y)
			}
		}
	}
}

// fireball paints a ball that burns white, then orange, and goes out from its edge inward, leaving soot.
func (s *Scene) fireball(p *sprite) {
	radius := geom.Clamp(p.pixels(), 1, 2*thinnedAt)
	box, per, depth := s.around(p.spot.X, p.spot.Y, radius), 1/radius, p.depth()
	u, v := float32(p.seed*13&63), float32(p.seed*29&63)+p.age*7
	soot, hottest := geom.Smooth(1, .55, p.age)*s.clearness(p), float32(1)
	if s.view.Calm {
		hottest = .6
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy, row := (float32(y)+.5-p.spot.Y)*render.Aspect*per, &s.frame.Pix[y]
		for x := box.Min.X; x < box.Max.X; x++ {
			dx := (float32(x) + .5 - p.spot.X) * per
			inside := 1 - dx*dx - dy*dy
			if inside <= 0 || !s.stage.Shows(x, y, depth) {
				continue
			}
			lump := billow(u+dx*10, v+dy*10)
			body := inside - lump*.5
			switch heat := .62 + body*.65 + (.5-lump)*.5 - p.age*1.75; {
			case body <= 0:
			case heat > .08:
				row[x] = render.Fire.At(geom.Clamp(heat, 0, hottest))
			case lump-dy*.4 > .62:
				row[x] = s.inks.ash.Apply(row[x], soot*geom.Sat(body*5), x, y)
			default:
				row[x] = s.inks.soot.Apply(row[x], soot*geom.Sat(body*5), x, y)
			}
		}
	}
}

// flame paints tongues of fire that stand on a point.
func (s *Scene) flame(p *sprite) {
	const tall = 2.3
	width := geom.Clamp(p.pixels(), .8, thinnedAt)
	height, depth := width*tall, p.depth()
	s.halo(p.spot.X, p.spot.Y-height*.25, width*2.6, depth, s.inks.fire, .45)
	box := s.around(p.spot.X, p.spot.Y-height/2, height)
	u, rise := float32(p.seed*13&63), geom.Frac(s.now*.5)*billowSize
	for y := box.Min.Y; y < box.Max.Y; y++ {
		up := (p.spot.Y - float32(y)) / height
		for x := max(box.Min.X, int(p.spot.X-width*1.5)); x < min(box.Max.X, int(p.spot.X+width*1.5)+1); x++ {
			across := (float32(x)+.5-p.spot.X)/width + up*.25
			body := 1 - across*across*.8 - geom.Abs(up)*.72 - geom.Sat(-up)*3
			if heat := body + (billow(u+across*8, rise-up*11)-.58)*.95; heat > .22 && body > 0 && s.stage.Shows(x, y, depth) {
				s.frame.Pix[y][x] = render.Fire.At(heat * .9)
			}
		}
	}
}
