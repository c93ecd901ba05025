package terrain

import "scrapsiege/internal/geom"

// longestPatch is the most pixels in a patch. It is a power of two.
const longestPatch = 32

// patch is a stretch of a row of hills that lies straight on the ground, so that one mip of each tile serves all of it.
type patch struct {
	left, count   int
	first, across geom.Vec // the first pixel's place, and the step to the next
	ahead         geom.Vec // the line of sight
	width, length float32  // of a pixel, on the ground
	sums          [longestPatch + 1]texel
	bias          int32 // the sum of the texels' biases
}

func (p *patch) placeAt(i int) geom.Vec {
	return geom.Vec{X: p.first.X + p.across.X*float32(i), Y: p.first.Y + p.across.Y*float32(i)}
}

// addPatch is addRow for a patch, with up to some taps along each pixel.
func (t *tile) addPatch(p *patch, mostTaps int) {
	const evenBelow = 4 // texels across a mip that has nothing left to show
	least := p.length / (float32(mostTaps) * texelsPerTap)
	if wide := p.width * (1 / texelsPerTap); wide > least {
		least = wide
	}
	level := geom.Within(octave(2*least/t.texel), len(t.mips)-1)
	m, size := &t.mips[level], t.texel*float32(int(1)<<level)
	if m.size <= evenBelow && mostTaps > 1 {
		return
	}
	shift := geom.Within(octave(1.45*size/p.width), min(4, octave(float32(2*p.count-1))))
	scale, taps := (1<<16)/size, min(int(p.length/(size*texelsPerTap))+1, mostTaps)
	inTile := func(v geom.Vec) (int, int) {
		return int((v.X*t.u.X + v.Y*t.u.Y) * scale), int((v.X*t.v.X + v.Y*t.v.Y) * scale)
	}
	const halfTexel = 1 << 15
	u, v := inTile(p.first)
	du, dv := inTile(p.across)
	tapU, tapV := inTile(p.ahead.Mul(p.length / float32(taps)))
	u, v = u-halfTexel-tapU*(taps-1)/2, v-halfTexel-tapV*(taps-1)/2
	var buffer [longestPatch + 2]texel
	samples := buffer[:(p.count+1<<shift-2)>>shift+1]
	for range taps {
		m.addLine(samples, u, v, du<<shift, dv<<shift)
		u, v = u+tapU, v+tapV
	}
	if taps > 1 {
		for i, sum := range samples {
			samples[i] = averageOf(sum, taps)
		}
	}
	p.bias += texelBias
	p.spread(&buffer, shift)
}

// spread adds the line through samples that lie 1<<shift pixels apart to the patch's sums.
func (p *patch) spread(samples *[longestPatch + 2]texel, shift int) {
	sums := p.sums[:p.count]
	if shift == 0 {
		for i := range sums {
			sums[i] += samples[i]
		}
		return
	}
	for i := range sums {
		from, share := samples[i>>shift], texel(i<<(8-shift)&255)
		sums[i] += (from<<8 + (samples[i>>shift+1]-from)*share + 128*laneOnes) >> 8 & laneMask
	}
}
