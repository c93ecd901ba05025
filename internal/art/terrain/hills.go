package terrain

import (
	"math"

	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// rowSet is what is known of the row of hills being drawn. Each pass over it is a
// small loop of its own, since as WebAssembly a long one with many variables is slow.
type rowSet struct {
	depths   [3][render.Width]float32 // of three rows in turn
	pixels   [render.Width + 1]landPixel
	sums     [render.Width + 1]texel
	mirrored [render.Width]int // the row that each column's water last reflected
	glare    [render.Width]int32
	rays     [render.Width]geom.Vec // level, of depth 1
}

// landPixel is the patch of land that one pixel shows.
type landPixel struct {
	x, y   float32
	dx, dy float32 // a quarter of its length, which lies along the line of sight
	blur   float32 // the least size of texel that it can show steadily
}

// Draw paints the sky and the land, on a stage that has just begun on the landscape's heights.
func (l *Landscape) Draw(f *render.Frame, s *render.Stage, seconds float32) {
	cam, r, skyline := &s.Camera, &l.rows, s.Skyline()
	first, last := s.Rows(), 0
	right, ahead := cam.Axes()
	for x, top := range skyline {
		first, last, r.mirrored[x] = min(first, top), max(last, top), min(top, s.Rows()-1)
		r.rays[x] = ahead.Add(right.Mul((float32(x) + .5 - cam.CentreX) / cam.Focal))
	}
	l.env.ground.glareFor(cam, &r.glare)
	l.env.sky.draw(f, cam, last, skyline, seconds)
	if first == s.Rows() {
		return
	}
	above, here, below := &r.depths[0], &r.depths[1], &r.depths[2]
	s.Depths(max(first-1, 0), here)
	s.Depths(first, below)
	for y := first; y < s.Rows(); y++ {
		above, here, below = here, below, above
		s.Depths(min(y+1, s.Rows()-1), below)
		row := landRow{l, f, s, cam, y, above, here, below, seconds}
		if y == 0 {
			row.above = below
		}
		if y == s.Rows()-1 {
			row.below = above
		}
		for left, right := nextRun(skyline, y, 0); left < right; left, right = nextRun(skyline, y, right) {
			row.draw(left, right)
		}
	}
}

// nextRun returns the first stretch of land in a row, from a column onward.
func nextRun(skyline *[render.Width]int, y, from int) (left, right int) {
	for left = from; left < render.Width && skyline[left] > y; {
		left++
	}
	for right = left; right < render.Width && skyline[right] <= y; {
		right++
	}
	return left, right
}

// landRow is one row of a picture of hills, with the depths of it and its neighbours.
type landRow struct {
	*Landscape
	frame              *render.Frame
	stage              *render.Stage
	cam                *render.Camera
	y                  int
	above, here, below *[render.Width]float32
	seconds            float32
}

func (r *landRow) draw(left, right int) {
	r.locate(left, right)
	pixels, sums := r.rows.pixels[left:right], r.rows.sums[left:right]
	clear(sums)
	r.light.addPixels(sums, pixels, false)
	for i := range r.detail {
		r.detail[i].addPixels(sums, pixels, true)
	}
	r.paint(left, right)
	if r.water != nil {
		r.flood(left, right)
	}
	r.haze(left, right)
}

// locate finds the patch of land under each pixel. Its length is the step in depth to the nearer of its neighbours, since the other may be across a crest.
func (r *landRow) locate(left, right int) {
	const texelsAlong = 2 * texelsPerTap
	eye, width := r.cam.Eye, 1/(r.cam.Focal*texelsPerTap)
	for x := left; x < right; x++ {
		depth, ray := r.here[x], &r.rows.rays[x]
		up, down := geom.Abs(r.above[x]-depth), geom.Abs(r.below[x]-depth)
		length := least(up, down)
		r.rows.pixels[x] = landPixel{
			eye.X + ray.X*depth, eye.Y + ray.Y*depth, ray.X * length * .25, ray.Y * length * .25,
			-least(-length*(1/texelsAlong), -depth*width),
		}
	}
}

// least is min without its care for NaN, which is slow.
func least(a, b float32) float32 { return (a + b - geom.Abs(a-b)) * .5 }

// octave returns the whole part of the logarithm to base 2 of a positive number.
func octave(v float32) int { return int(math.Float32bits(v)>>23) - 127 }

// addPixels adds the tile's filtered texels to the sums of some pixels.
func (t *tile) addPixels(sums []texel, pixels []landPixel, twoTaps bool) {
	perTexel, last := 2/t.texel, len(t.mips)-1
	ux, uy, vx, vy := t.u.X/t.texel*256, t.u.Y/t.texel*256, t.v.X/t.texel*256, t.v.Y/t.texel*256
	for i := range pixels {
		p := &pixels[i]
		level := geom.Within(octave(p.blur*perTexel), last)
		m, u, v := &t.mips[level], int(p.x*ux+p.y*uy)+128, int(p.x*vx+p.y*vy)+128
		if !twoTaps || p.blur*perTexel < .6 {
			sums[i] += m.sample(u>>level-128, v>>level-128)
			continue
		}
		du, dv := int(p.dx*ux+p.dy*uy), int(p.dx*vx+p.dy*vy)
		sums[i] += (m.sample((u+du)>>level-128, (v+dv)>>level-128) + m.sample((u-du)>>level-128, (v-dv)>>level-128)) >> 1 & laneMask
	}
}

// paint inks a stretch of the row from the sums of its texels.
func (r *landRow) paint(left, right int) {
	const (
		levelsPerTexel = levelUnit / 256
		// A crest is lit along its top, and what lies just behind it is dimmed, so that one slope reads against the next.
		crestLift, crestGap = levelUnit * 7 / 100, 1.22
	)
	g, out := r.env.ground, &r.frame.Pix[r.y]
	bias := int32((1 + len(r.detail)) * texelBias)
	soil, dither, rockDithers := scaleOf(render.Ground), &backdropDither[r.y&3], &rockDither[(r.y+1)&3]
	for x := left; x < right; x++ {
		sum, depth := r.rows.sums[x], r.here[x]
		tone := int32(sum&0xffff) - bias
		level := g.levels[depthIndex(depth)] + tone*levelsPerTexel + r.rows.glare[x]
		if r.above[x] > depth*crestGap && r.below[x]*crestGap > depth {
			level += crestLift
		}
		if rock := int32(sum>>16) - bias; rock > rockUnit/4 {
			if ink, shows := r.rockFace(x, rock-int32(rockDithers[x&3])*rockUnit>>9, level); shows {
				out[x] = ink
				continue
			}
		}
		out[x] = render.Ink((soil.shade(level) + dither[x&3]) >> 8)
	}
}

// heightAt returns the height of the land that a pixel of the row shows.
func (r *landRow) heightAt(x int) float32 {
	return r.cam.Eye.Z + (r.cam.Horizon-float32(r.y)-.5)*render.Aspect/r.cam.Focal*r.here[x]
}

// depthIndex sorts depths into 32 steps to each doubling, from 128 up.
func depthIndex(depth float32) int {
	return geom.Within(int(math.Float32bits(depth)>>18)-(127+7)<<5, depthSteps-1)
}

const depthSteps = 512

// depthAt returns the least depth that has an index.
func depthAt(index int) float32 { return math.Float32frombits(uint32(index+(127+7)<<5) << 18) }

// haze fades a stretch of the row with distance. Mist lies in the low ground, so each ridge stands out from the foot of the next.
func (r *landRow) haze(left, right int) {
	const mistPerUnit, mostMist = 1.0 / 14_000, .45
	g, out, blend := r.env.ground, &r.frame.Pix[r.y], r.env.Lighting.Haze
	fall := (float32(r.y) + .5 - r.cam.Horizon) * render.Aspect / r.cam.Focal * mistPerUnit
	for x := left; x < right; x++ {
		depth := r.here[x]
		if amount := g.hazes[depthIndex(depth)]; amount > 0 {
			mist := geom.Limit(fall*depth+.5) * mostMist
			step := (int((amount+(amount-amount*amount)*mist)*(render.BlendSteps<<8)) + int(backdropDither[r.y&3][(x+1)&3])) >> 8
			out[x] = blend.Step(step)[out[x]]
		}
	}
}
