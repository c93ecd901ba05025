package terrain

import (
	"scrapsiege/internal/geom"
	"scrapsiege/internal/pageyield"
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

// mip is a square of texels that repeats. It stores its first row again after
// its last, and each texel with the one to its right in its spare bytes, so
// that two loads fetch four neighbours with no wrapping.
type mip struct {
	size  int // a power of two
	pairs []uint32
}

func newMip(size int, at func(x, y int) texel) mip {
	m := mip{size, make([]uint32, (size+1)*size)}
	for y := range size {
		pageyield.Yield()
		row := m.pairs[y*size:][:size]
		for x := range row {
			t := uint32(at(x, y))
			row[x] |= t
			row[(x-1)&(size-1)] |= t << 8
		}
	}
	copy(m.pairs[size*size:], m.pairs)
	return m
}

func (m *mip) at(x, y int) texel { return texel(m.pairs[y*m.size+x]) & laneMask }

func (m *mip) halved() mip {
	return newMip(m.size/2, func(x, y int) texel {
		sum := m.at(2*x, 2*y) + m.at(2*x+1, 2*y) + m.at(2*x, 2*y+1) + m.at(2*x+1, 2*y+1)
		// Rounding up and down by turns keeps the mean from creeping, mip after mip.
		return (sum + texel(1+(x+y)&1)*laneOnes) >> 2 & laneMask
	})
}

// addLine adds evenly spaced, interpolated samples to sums. Places and steps are in 65536ths of a texel.
func (m *mip) addLine(sums []texel, u, v, du, dv int) {
	const pairMask, pairHalf = laneMask<<32 | laneMask, 128 * (laneOnes<<32 | laneOnes)
	pairs, pitch, mask := m.pairs, m.size, m.size-1
	for i := range sums {
		// A texel and the one to its right are spread over a word, and mixed with the row below at once.
		corner := v>>16&mask*pitch + u>>16&mask
		upper, lower := uint64(pairs[corner]), uint64(pairs[corner+pitch])
		upper, lower = (upper|upper<<24)&pairMask, (lower|lower<<24)&pairMask
		pair := (upper<<8 + (lower-upper)*uint64(v>>8&255) + pairHalf) >> 8 & pairMask
		left, right := texel(pair), texel(pair>>32)
		sums[i] += (left<<8 + (right-left)*texel(u>>8&255) + 128*laneOnes) >> 8 & laneMask
		u, v = u+du, v+dv
	}
}

// sample returns one interpolated texel. Its place is in 256ths of a texel.
func (m *mip) sample(u, v int) texel {
	const pairMask, pairHalf = laneMask<<32 | laneMask, 128 * (laneOnes<<32 | laneOnes)
	corner := v>>8&(m.size-1)*m.size + u>>8&(m.size-1)
	upper, lower := uint64(m.pairs[corner]), uint64(m.pairs[corner+m.size])
	upper, lower = (upper|upper<<24)&pairMask, (lower|lower<<24)&pairMask
	pair := (upper<<8 + (lower-upper)*uint64(v&255) + pairHalf) >> 8 & pairMask
	return (texel(pair)<<8 + (texel(pair>>32)-texel(pair))*texel(u&255) + 128*laneOnes) >> 8 & laneMask
}
