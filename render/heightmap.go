package render

import "scrapsiege/internal/geom"

// HeightMap is ground with hills: a square of posts, with the origin at post 0, 0, that repeats on both axes.
type HeightMap struct {
	size    int // a power of two
	spacing float32
	// heights has its first column again after its last, and likewise its first row, so that a sample need not wrap.
	heights []float32
	highest float32
	// Floor is the level of any water. No ground is drawn below it.
	Floor float32
}

// NewHeightMap asks for the height of each post. The size is a power of two.
func NewHeightMap(size int, spacing, floor float32, at func(x, y int) float32) *HeightMap {
	m := &HeightMap{size: size, spacing: spacing, heights: make([]float32, (size+1)*(size+1)), highest: max(floor, 0), Floor: floor}
	for i := range m.heights {
		m.heights[i] = at(i%(size+1)%size, i/(size+1)%size)
		m.highest = max(m.highest, m.heights[i])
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

// How the land is traced. Distances are from the eye, over the ground.
const (
	firstStep, stepGrowth = 450, 1.034
	// From sinksFrom the land sinks to the plane Z=0, which it meets at landEnds. So it has no edge that could come into view.
	sinksFrom, landEnds = 250_000, 340_000
	// A step that uncovers more than coarseRows is taken again in fineSteps, or cliffs would crawl as the eye moves.
	coarseRows, fineSteps = 3, 4
	horizonDepth          = 4e6
)

// station is one distance at which every column samples the land.
type station struct {
	distance, perDistance float32
	kept                  float32 // the share of its height that the land has there
	whole                 int     // the distance again, as a whole number
}

var stations = func() (all []station) {
	for d := float32(nearPlane); d < landEnds; d = max(d+firstStep, d*stepGrowth) {
		all = append(all, station{d, 1 / d, geom.Smooth(landEnds, sinksFrom, d), int(d)})
	}
	return append(all, station{landEnds, 1.0 / landEnds, 0, landEnds}, station{horizonDepth, 1 / horizonDepth, 0, landEnds})
}()

// column is the tracing of one column of the screen, from the bottom up.
type column struct {
	cells *[Height][Width]cell
	x     int
	top   int // the first row that is filled
	// The last sample, whether it showed or not: its height on the screen, and the reciprocal of its distance.
	y, perDistance float32
	toCell         float32 // from that reciprocal to a cell's nearness
}

// reach fills the rows that the land covers between the last sample and one at a height on the screen.
func (c *column) reach(y, perDistance float32) {
	if top := max(int(y+.5), 0); top < c.top {
		// The reciprocal of distance varies linearly up the screen, as long as the land between is a plane.
		perRow := (perDistance - c.perDistance) / (y - c.y)
		value, step := int64((perDistance+(float32(top)+.5-y)*perRow)*c.toCell)<<tagBits, int64(perRow*c.toCell)<<tagBits
		for row := top; row < c.top && row < Height; row++ {
			c.cells[row][c.x], value = cell(value), value+step
		}
		c.top = top
	}
	c.y, c.perDistance = y, perDistance
}

// traceLand fills the raster with the nearness of the land. The camera is level, so each column of the screen is a vertical slice.
func (s *Stage) traceLand() {
	clear(s.raster.cells[:s.raster.rows])
	right, ahead := s.Camera.Axes()
	for x := range Width {
		ray := ahead.Add(right.Mul((float32(x) + .5 - s.Camera.CentreX) / s.Camera.Focal))
		s.skyline[x] = s.traceColumn(x, ray)
	}
}

// traceColumn returns the first row of a column that shows land. The ray is level, and of depth 1.
func (s *Stage) traceColumn(x int, ray geom.Vec) int {
	m, cam, length := s.land, &s.Camera, ray.Len()
	u, v := m.toPosts(cam.Eye.X), m.toPosts(cam.Eye.Y)
	du, dv := int64(m.toPosts(ray.X/length*256)), int64(m.toPosts(ray.Y/length*256))
	eye, floor, horizon, rowsPerRise := cam.Eye.Z+sunk, m.Floor, cam.Horizon, cam.Focal/Aspect*length
	rowOf := func(at *station) float32 {
		height := m.sample(u+int(du*int64(at.whole)>>8), v+int(dv*int64(at.whole)>>8))
		if height < floor {
			height = floor
		}
		return horizon + (eye-height*at.kept)*at.perDistance*rowsPerRise
	}
	c := column{cells: &s.raster.cells, x: x, top: s.raster.rows, y: 1e6, perDistance: 2.0 / nearPlane, toCell: nearPlane * nearnessUnit * length}
	// Nothing further off can show above the highest post.
	summit := max(m.highest-eye, 0) * rowsPerRise
	for i := range stations {
		at := &stations[i]
		y := rowOf(at)
		if uncovered := float32(c.top) - y; uncovered < .5 {
			c.y, c.perDistance = y, at.perDistance
			if float32(c.top)+.5 < horizon-summit*at.perDistance || c.top == 0 {
				break
			}
			continue
		} else if uncovered > coarseRows && i > 0 && at.kept == 1 {
			for part := range fineSteps - 1 {
				d := geom.Mix(stations[i-1].distance, at.distance, float32(part+1)/fineSteps)
				c.reach(rowOf(&station{d, 1 / d, 1, int(d)}), 1/d)
			}
		}
		c.reach(y, at.perDistance)
	}
	return c.top
}

// Skyline returns the first row of each column that shows land, in a picture that has a height map.
func (s *Stage) Skyline() *[Width]int { return &s.skyline }

// Depth returns that of what a pixel shows. The sky's is beyond any land.
func (s *Stage) Depth(x, y int) float32 {
	const least = 1 << 20 << tagBits // of nearness, so that the sky does not divide by zero
	return (s.raster.cells[y][x] + least).depth()
}

// Depths fills in the Depth of each pixel of a row.
func (s *Stage) Depths(y int, into *[Width]float32) {
	for x := range into {
		into[x] = s.Depth(x, y)
	}
}
