package land

import (
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// texel holds two bytes 16 bits apart, so that one multiplication weighs both:
// below, a level in 256ths; above, a share of rock in 96ths. Each has texelBias added.
type texel uint32

const (
	texelBias = 128
	rockUnit  = 96
	laneMask  = 0x00ff_00ff
	laneOnes  = 0x0001_0001
)

func newTexel(level, rock float32) texel {
	lane := func(v float32) texel { return texel(geom.Clamp(v+texelBias+.5, 0, 255)) }
	return lane(level*256) | lane(rock*rockUnit)<<16
}

// mix returns the texel that lies share/256 of the way from t to other.
func (t texel) mix(other, share texel) texel {
	return (t*(256-share) + other*share + 128*laneOnes) >> 8 & laneMask
}

// mip is a square of texels that repeats.
type mip struct {
	size   uint32 // a power of two
	texels []texel
}

// at interpolates at a place given in 65536ths of a texel.
func (m *mip) at(u, v uint32) texel {
	mask := m.size - 1
	left, right := u>>16&mask, (u>>16+1)&mask
	upper, lower := v>>16&mask*m.size, (v>>16+1)&mask*m.size
	across, down := texel(u>>8&255), texel(v>>8&255)
	return m.texels[upper+left].mix(m.texels[upper+right], across).
		mix(m.texels[lower+left].mix(m.texels[lower+right], across), down)
}

func (m *mip) halved() mip {
	half := mip{m.size / 2, make([]texel, 0, len(m.texels)/4)}
	for v := range half.size {
		for u := range half.size {
			half.texels = append(half.texels, m.at(u<<17+1<<15, v<<17+1<<15))
		}
	}
	return half
}

// tile is a baked Sheet.
type tile struct {
	mips  []mip    // each half as fine as the last, down to one texel
	u, v  geom.Vec // the sheet's axes in the world
	texel float32  // game units across a texel of mips[0]
}

func newTile(texels []texel, size int, unitsPerTexel, turn float32) tile {
	axes := geom.Identity().Yawed(turn)
	t := tile{[]mip{{uint32(size), texels}}, axes.X, axes.Y, unitsPerTexel}
	for last := t.mips[0]; last.size > 1; {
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
	maxTaps      = 4
	texelsPerTap = 1.4
	// maxStride is the most pixels between samples of a magnified mip.
	maxStride = 16
)

// addRow adds the tile's filtered texels along a strip to a row of sums.
func (t *tile) addRow(sums *[render.Width]texel, s *strip) {
	width := s.across.Len()
	level, size := 0, t.texel
	for level < len(t.mips)-1 && (size*maxTaps*texelsPerTap < s.length || size*1.5 < width) {
		level, size = level+1, size*2
	}
	m := &t.mips[level]
	stride, strideBits := 1, 0
	for stride < maxStride && (float32(2*stride)*width <= size || m.size == 1) {
		stride, strideBits = stride*2, strideBits+1
	}
	taps := min(int(s.length/(size*texelsPerTap))+1, maxTaps)

	// Places wrap round at 65536 texels, which is a whole number of tiles.
	fixed := func(p geom.Vec) (u, v uint32) {
		return uint32(int64(p.Dot(t.u) / size * (1 << 16))), uint32(int64(p.Dot(t.v) / size * (1 << 16)))
	}
	var buffer [render.Width + 1]texel
	samples := buffer[:render.Width/stride+1]
	du, dv := fixed(s.across.Mul(float32(stride)))
	for tap := range taps {
		u, v := fixed(s.first.Add(s.ahead.Mul(s.length * ((float32(tap)+.5)/float32(taps) - .5))))
		m.addLine(samples, u-1<<15, v-1<<15, du, dv)
	}
	// 255/taps would darken by a share of the bias, so three taps weigh 85 and are made up for.
	weight := texel(256 / taps)
	rounding := texel(128+(256-int(weight)*taps)*texelBias) * laneOnes
	for i, sum := range samples {
		samples[i] = (sum*weight + rounding) >> 8 & laneMask
	}
	for x := range sums {
		i := x >> strideBits
		sums[x] += buffer[i].mix(buffer[i+1], texel(x&(stride-1)<<8>>strideBits))
	}
}

// addLine adds evenly spaced samples to sums.
func (m *mip) addLine(sums []texel, u, v, du, dv uint32) {
	texels, size, mask := m.texels, m.size, m.size-1
	for i := range sums {
		left, right := u>>16&mask, (u>>16+1)&mask
		upper, lower := v>>16&mask*size, (v>>16+1)&mask*size
		across := texel(u >> 8 & 255)
		sums[i] += texels[upper+left].mix(texels[upper+right], across).
			mix(texels[lower+left].mix(texels[lower+right], across), texel(v>>8&255))
		u, v = u+du, v+dv
	}
}
