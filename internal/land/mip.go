package land

import "scrapsiege/internal/geom"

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

// mip is a square of texels that repeats. It stores its first row and column
// again after its last, so that a texel's neighbours need no wrapping.
type mip struct {
	size   int // a power of two
	texels []texel
}

func newMip(size int, at func(x, y int) texel) mip {
	m := mip{size, make([]texel, 0, (size+1)*(size+1))}
	for y := range size + 1 {
		for x := range size + 1 {
			m.texels = append(m.texels, at(x&(size-1), y&(size-1)))
		}
	}
	return m
}

func (m *mip) at(x, y int) texel { return m.texels[y*(m.size+1)+x] }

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
	texels, pitch, mask := m.texels, m.size+1, m.size-1
	for i := range sums {
		// A texel and the one to its right share a word, and are mixed with the row below at once.
		corner := v>>16&mask*pitch + u>>16&mask
		upper := uint64(texels[corner]) | uint64(texels[corner+1])<<32
		lower := uint64(texels[corner+pitch]) | uint64(texels[corner+pitch+1])<<32
		pair := (upper<<8 + (lower-upper)*uint64(v>>8&255) + pairHalf) >> 8 & pairMask
		left, right := texel(pair), texel(pair>>32)
		sums[i] += (left<<8 + (right-left)*texel(u>>8&255) + 128*laneOnes) >> 8 & laneMask
		u, v = u+du, v+dv
	}
}
