package terrain

import (
	"math/bits"

	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// tile is a baked Sheet.
type tile struct {
	mips  []mip    // each half as fine as the last, down to one texel
	u, v  geom.Vec // the sheet's axes in the world
	texel float32  // game units across a texel of mips[0]
}

func newTile(finest mip, unitsPerTexel, turn float32) tile {
	axes := geom.Identity().Yawed(turn)
	t := tile{[]mip{finest}, axes.X, axes.Y, unitsPerTexel}
	for last := finest; last.size > 1; {
		last = last.halved()
		t.mips = append(t.mips, last)
	}
	return t
}

// strip is the ground that one row of the screen shows.
type strip struct {
	first  geom.Vec // under the middle of the leftmost pixel
	across geom.Vec // from one pixel to the next
	ahead  geom.Vec // the view's direction, of length 1
	length float32  // from the row's near edge to its far edge
}

const (
	// A pixel of ground is many times longer than it is wide. Averaging up to
	// maxTaps samples along it allows a mip that much sharper with no shimmer.
	maxTaps      = 3
	texelsPerTap = 1.6
	// maxStride is the most pixels between samples of a magnified mip. It divides the screen's width.
	maxStride = 16
)

// mipFor returns the finest mip that a strip can show steadily, and the size of its texels.
func (t *tile) mipFor(s *strip) (m *mip, size float32) {
	least := max(s.length/(maxTaps*texelsPerTap), s.across.Len()/texelsPerTap)
	level, size := 0, t.texel
	for level < len(t.mips)-1 && size < least {
		level, size = level+1, size*2
	}
	return &t.mips[level], size
}

// addRow adds the tile's filtered texels along a strip to a row of sums.
func (t *tile) addRow(sums *[render.Width]texel, s *strip) {
	m, size := t.mipFor(s)
	stride := 1
	for stride < maxStride && (float32(2*stride)*s.across.Len() <= size*1.2 || m.size == 1) {
		stride *= 2
	}
	fixed := func(p geom.Vec) (u, v int) {
		return int(int64(p.Dot(t.u) / size * (1 << 16))), int(int64(p.Dot(t.v) / size * (1 << 16)))
	}
	var buffer [render.Width + 1]texel
	samples := buffer[:render.Width/stride+1]
	du, dv := fixed(s.across.Mul(float32(stride)))
	taps := min(int(s.length/(size*texelsPerTap))+1, maxTaps)
	for tap := range taps {
		const halfTexel = 1 << 15
		u, v := fixed(s.first.Add(s.ahead.Mul(s.length * ((float32(tap)+.5)/float32(taps) - .5))))
		m.addLine(samples, u-halfTexel, v-halfTexel, du, dv)
	}
	spread(sums, samples, taps, stride)
}

// tapWeights averages the sum of so many taps. Three weights of 85 fall short of 256, which would darken the bias itself.
var tapWeights = func() (all [maxTaps + 1]struct{ weight, rounding texel }) {
	for taps := 1; taps <= maxTaps; taps++ {
		all[taps].weight, all[taps].rounding = texel(256/taps), texel(128+256%taps*texelBias)*laneOnes
	}
	return all
}()

func averageOf(sum texel, taps int) texel {
	return (sum*tapWeights[taps].weight + tapWeights[taps].rounding) >> 8 & laneMask
}

// spread averages samples that each hold several taps and lie stride pixels apart, and adds the line through them to sums.
func spread(sums *[render.Width]texel, samples []texel, taps, stride int) {
	weight, rounding := tapWeights[taps].weight, tapWeights[taps].rounding
	average := func(sum texel) texel { return (sum*weight + rounding) >> 8 & laneMask }
	if stride == 1 {
		for x := 0; x < render.Width; x += 4 {
			to, from := (*[4]texel)(sums[x:]), (*[4]texel)(samples[x:])
			to[0], to[1], to[2], to[3] = to[0]+average(from[0]), to[1]+average(from[1]), to[2]+average(from[2]), to[3]+average(from[3])
		}
		return
	}
	for i, sum := range samples {
		samples[i] = average(sum)
	}
	shift, share := bits.TrailingZeros(uint(stride))&7, texel(256/stride)
	for x := 0; x < render.Width-1; x += 2 {
		from := samples[x>>shift]
		step := (samples[x>>shift+1] - from) * share
		value := from<<8 + 128*laneOnes + step*texel(x&(stride-1))
		sums[x] += value >> 8 & laneMask
		sums[x+1] += (value + step) >> 8 & laneMask
	}
}

// texelAt returns the tile's texel at a place, from the finest mip whose texels are of some size or more.
func (t *tile) texelAt(p geom.Vec, size float32) texel {
	level, scale := geom.Within(octave(2*size/t.texel), len(t.mips)-1), 256/t.texel
	return t.mips[level].sample(int(p.Dot(t.u)*scale)>>level-128, int(p.Dot(t.v)*scale)>>level-128)
}

// levelAt returns the level that the tile adds at a place.
func (t *tile) levelAt(p geom.Vec) float32 {
	return (float32(t.texelAt(p, t.texel/2)&0xffff) - texelBias) / 256
}
