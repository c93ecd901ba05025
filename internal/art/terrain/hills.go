package terrain

import (
	"math"

	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// rowSet is what is known of the row of hills being drawn.
type rowSet struct {
	depths   [3][render.Width]float32 // of three rows in turn
	mirrored [render.Width]int        // the row that each column's water last reflected
	flooded  [render.Width]int        // and the last row that had water
	glare    [render.Width]int32
	rays     [render.Width]geom.Vec // level, of depth 1
}

// Draw paints the sky and the land, on a stage that has just begun on the landscape's heights.
func (l *Landscape) Draw(f *render.Frame, s *render.Stage, seconds float32) {
	cam, r, skyline := &s.Camera, &l.rows, s.Skyline()
	first, last := s.Rows(), 0
	right, ahead := cam.Axes()
	for x, top := range skyline {
		first, last, r.flooded[x] = min(first, top), max(last, top), render.Height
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
			for ; left < right; left = left&^(longestPatch-1) + longestPatch {
				row.draw(left, min(left&^(longestPatch-1)+longestPatch, right))
			}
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

// draw paints a stretch of the row as one patch, or by halves if the land bends or breaks within it.
func (r *landRow) draw(left, right int) {
	if !r.isStraight(left, right) {
		r.draw(left, (left+right)/2)
		r.draw((left+right)/2, right)
		return
	}
	p := r.patchOf(left, right)
	r.light.addPatch(&p, 1)
	const someRock, solidRock = texelBias + rockUnit/4, texelBias + rockUnit
	first, middle, last := p.sums[0]>>16, p.sums[p.count/2]>>16, p.sums[p.count-1]>>16
	if min(first, middle, last) < solidRock {
		for i := range r.detail {
			r.detail[i].addPatch(&p, 2)
		}
	}
	r.paint(&p, max(first, middle, last) > someRock)
	if r.water != nil && min(r.heightAt(left), r.heightAt(right-1)) < r.Heights.Floor+shoreMargin {
		r.flood(&p)
	}
	r.haze(&p)
}

// lengthAt returns how far a pixel reaches along the line of sight: the step in depth to the nearer
// of its neighbours above and below, since the other may be across a crest.
func (r *landRow) lengthAt(x int) float32 {
	up, down := geom.Abs(r.above[x]-r.here[x]), geom.Abs(r.below[x]-r.here[x])
	if up < down {
		return up
	}
	return down
}

// isStraight reports whether the depth changes evenly along a stretch, to within a part of a pixel.
func (r *landRow) isStraight(left, right int) bool {
	const shareOfPixel = .4
	last := right - 1
	if last == left {
		return true
	}
	first, perPixel := r.here[left], (r.here[last]-r.here[left])/float32(last-left)
	leeway := shareOfPixel*r.lengthAt(left) + first*(1.0/256)
	if last-left == 1 {
		return geom.Abs(perPixel) < 16*leeway
	}
	for _, x := range [...]int{(left + last) / 2, (3*left + last) / 4, (left + 3*last) / 4} {
		if geom.Abs(r.here[x]-first-perPixel*float32(x-left)) > leeway {
			return false
		}
	}
	return true
}

func (r *landRow) placeAt(x int) geom.Vec {
	return geom.Vec{X: r.cam.Eye.X + r.rows.rays[x].X*r.here[x], Y: r.cam.Eye.Y + r.rows.rays[x].Y*r.here[x]}
}

func (r *landRow) patchOf(left, right int) patch {
	middle := (left + right) / 2
	p := patch{left: left, count: right - left, first: r.placeAt(left), width: r.here[middle] / r.cam.Focal, length: r.lengthAt(middle), ahead: r.rows.rays[middle]}
	if p.count > 1 {
		p.across = r.placeAt(right - 1).Sub(p.first).Mul(1 / float32(p.count-1))
		p.width = (geom.Abs(p.across.X) + geom.Abs(p.across.Y)) * .8
	}
	return p
}

// paint inks a patch from the sums of its texels. Rock shows its beds where the land is steep, and is plain paving elsewhere.
func (r *landRow) paint(p *patch, steep bool) {
	const (
		levelsPerTexel = levelUnit / 256
		// A crest is lit along its top, so that one slope reads against the next.
		crestLift, crestGap = levelUnit * 7 / 100, 1.22
	)
	out, depth := &r.frame.Pix[r.y], r.here[p.left+p.count/2]
	base := r.env.ground.levels[depthIndex(depth)] - p.bias*levelsPerTexel
	crest, rockFrom := depth*crestGap+2*p.length, texel(p.bias)
	soil, rock, dither, rockDithers := scaleOf(render.Ground), scaleOf(render.Rock), &backdropDither[r.y&3], &rockDither[(r.y+1)&3]
	for i, sum := range p.sums[:p.count] {
		x := p.left + i
		level := base + int32(sum&0xffff)*levelsPerTexel + r.rows.glare[x]
		if r.above[x] > crest {
			level += crestLift
		}
		ramp := soil
		if sum>>16 > rockFrom+texel(rockDithers[x&3])*rockUnit>>8 {
			ramp = rock
			if steep {
				level += r.rockFace(p, i)
			}
		}
		out[x] = render.Ink((ramp.shade(level) + dither[x&3]) >> 8)
	}
}

// haze fades a patch with distance. Mist lies in the low ground, so each ridge stands out from the foot of the next.
func (r *landRow) haze(p *patch) {
	const mistPerUnit, mostMist = 1.0 / 14_000, .45
	middle := p.left + p.count/2
	amount := r.env.ground.hazes[depthIndex(r.here[middle])]
	if amount == 0 {
		return
	}
	mist := geom.Limit((r.cam.Eye.Z-r.heightAt(middle))*mistPerUnit+.5) * mostMist
	strength, blend := int((amount+(amount-amount*amount)*mist)*(render.BlendSteps<<8)), r.env.Lighting.Haze
	out, dither := &r.frame.Pix[r.y], &backdropDither[r.y&3]
	for x := p.left; x < p.left+p.count; x++ {
		out[x] = blend.Step((strength + int(dither[(x+1)&3])) >> 8)[out[x]]
	}
}

// octave returns the whole part of the logarithm to base 2 of a positive number.
func octave(v float32) int { return int(math.Float32bits(v)>>23) - 127 }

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
