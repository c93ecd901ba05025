package render

import "scrapsiege/internal/geom"

// HeightMap is ground with hills: a square of posts, with the origin at post 0, 0, that repeats on both axes.
type HeightMap struct {
	size    int // a power of two
	spacing float32
	// heights has its first column again after its last, and likewise its first row, so that a sample need not wrap.
	heights []float32
	// Floor is the level of any water. No ground is drawn below it.
	Floor float32
}

// NewHeightMap asks for the height of each post. The size is a power of two.
func NewHeightMap(size int, spacing, floor float32, at func(x, y int) float32) *HeightMap {
	m := &HeightMap{size: size, spacing: spacing, heights: make([]float32, (size+1)*(size+1)), Floor: floor}
	for i := range m.heights {
		m.heights[i] = at(i%(size+1)%size, i/(size+1)%size)
	}
	return m
}

// Bed returns the height of the ground at a place, under any water.
func (m *HeightMap) Bed(x, y float32) float32 { return m.sample(m.toPosts(x), m.toPosts(y)) }

// At returns the height of what shows at a place: the ground or the water. That of a nil map is 0.
func (m *HeightMap) At(p geom.Vec) float32 {
	if m == nil {
		return 0
	}
	return max(m.Bed(p.X, p.Y), m.Floor)
}

// toPosts converts a distance to 65,536ths of the spacing.
func (m *HeightMap) toPosts(v float32) int { return int(v / m.spacing * (1 << 16)) }

func (m *HeightMap) sample(u, v int) float32 {
	mask, pitch := m.size-1, m.size+1
	posts := m.heights[v>>16&mask*pitch+u>>16&mask:]
	north, across := posts[pitch:pitch+2], float32(u&0xffff)*(1.0/(1<<16))
	low, high := posts[0]+(posts[1]-posts[0])*across, north[0]+(north[1]-north[0])*across
	return low + (high-low)*(float32(v&0xffff)*(1.0/(1<<16)))
}

// Slope returns the rise over run to the east and to the north, taken over some reach each way from a place.
func (m *HeightMap) Slope(p geom.Vec, reach float32) geom.Vec {
	rise := func(step geom.Vec) float32 { return (m.At(p.Add(step)) - m.At(p.Sub(step))) / (2 * reach) }
	return geom.Vec{X: rise(geom.Vec{X: reach}), Y: rise(geom.Vec{Y: reach})}
}
