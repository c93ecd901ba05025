package render

import "scrapsiege/internal/geom"

// How the land is traced. Distances are from the eye, over the ground.
const (
	firstStep, stepGrowth = 450, 1.034
	// From sinksFrom the land sinks to the plane Z=0, which it meets at landEnds. So it has no edge that could come into view.
	sinksFrom, landEnds = 250_000, 340_000
	horizonDepth        = 4e6
	// A step longer than fineStep that uncovers more than coarseRows is taken in fineSteps, or cliffs would crawl as the eye moves.
	fineStep, coarseRows, fineSteps = 600, 4, 3
	// The land is sampled at the edges of bands of columns, and taken to be straight across each.
	bandWidth = 4
)

// station is one distance at which every band samples the land.
type station struct {
	distance, perDistance float32
	kept                  float32 // the share of its height that the land has there
}

const maxStations = 192

var stations = func() (all []station) {
	for d := float32(nearPlane); d < landEnds; d = max(d+firstStep, d*stepGrowth) {
		all = append(all, station{d, 1 / d, geom.Smooth(landEnds, sinksFrom, d)})
	}
	return append(all, station{landEnds, 1.0 / landEnds, 0}, station{horizonDepth, 1 / horizonDepth, 0})
}()

// slice is the land under one line of sight. The camera is level, so that is one column of the screen.
type slice struct {
	land         *HeightMap
	u, v         int     // the eye, in the land's posts
	du, dv       float32 // and the change for each unit of distance
	eye, horizon float32
	length       float32 // the distance at a depth of 1
	rowsPerRise  float32
	rows         [maxStations]float32 // the height on the screen of each station
}

// cut takes the slice at some place across the screen.
func (l *slice) cut(m *HeightMap, cam *Camera, right, ahead geom.Vec, x float32) {
	ray := ahead.Add(right.Mul((x - cam.CentreX) / cam.Focal))
	l.land, l.u, l.v, l.length = m, m.toPosts(cam.Eye.X), m.toPosts(cam.Eye.Y), ray.Len()
	l.du, l.dv = ray.X/l.length/m.spacing*(1<<16), ray.Y/l.length/m.spacing*(1<<16)
	l.eye, l.horizon, l.rowsPerRise = cam.Eye.Z+sunk, cam.Horizon, cam.Focal/Aspect*l.length
	for i := range stations {
		l.rows[i] = l.rowOf(&stations[i])
	}
}

func (l *slice) rowOf(at *station) float32 {
	height := l.land.sample(l.u+int(l.du*at.distance), l.v+int(l.dv*at.distance))
	if height < l.land.Floor {
		height = l.land.Floor
	}
	return l.horizon + (l.eye-height*at.kept)*at.perDistance*l.rowsPerRise
}

// band is the tracing of a few columns, from the bottom up.
type band struct {
	cells  *[Height][Width]cell
	x      int
	tops   [bandWidth]int     // the first row of each column that is filled
	toCell [bandWidth]float32 // from the reciprocal of a distance to a cell's nearness
	lowest float32            // the greatest of tops, less a half: land that is lower on the screen is hidden
}

// sample is the land at one distance across a band: its heights on the screen at the first column and at the next band's.
type sample struct{ left, right, perDistance float32 }

// reach fills the rows that the land uncovers between one sample and the next.
func (b *band) reach(from, to sample) {
	lowest := 0
	for i := range bandWidth {
		share := float32(i) * (1.0 / bandWidth)
		y, last := to.left+(to.right-to.left)*share, b.tops[i]
		if top := max(int(y+.5), 0); top < last {
			// The reciprocal of distance varies linearly up the screen, as long as the land between is a plane.
			perRow := (to.perDistance - from.perDistance) / (y - from.left - (from.right-from.left)*share - .001)
			value, step := cell((to.perDistance+(float32(top)+.5-y)*perRow)*b.toCell[i])<<tagBits, cell(perRow*b.toCell[i])<<tagBits
			for row, x := top, b.x+i; row < last && uint(row) < Height && uint(x) < Width; row++ {
				b.cells[row][x], value = value, value+step
			}
			b.tops[i] = top
		}
		lowest = max(lowest, b.tops[i])
	}
	b.lowest = float32(lowest) - .5
}

// trace follows the land between two slices out to the horizon.
func (b *band) trace(left, right *slice) {
	last := sample{1e6, 1e6, 2.0 / nearPlane}
	for i := range stations {
		at := &stations[i]
		next := sample{left.rows[i], right.rows[i], at.perDistance}
		if next.left < b.lowest || next.right < b.lowest {
			if i > 0 && at.kept == 1 && b.lowest-next.left > coarseRows && at.distance-stations[i-1].distance > fineStep {
				for part := range fineSteps - 1 {
					d := geom.Mix(stations[i-1].distance, at.distance, float32(part+1)/fineSteps)
					between := station{d, 1 / d, 1}
					fine := sample{left.rowOf(&between), right.rowOf(&between), between.perDistance}
					b.reach(last, fine)
					last = fine
				}
			}
			b.reach(last, next)
		}
		last = next
	}
}

// traceLand fills the raster with the nearness of the land.
func (s *Stage) traceLand() {
	clear(s.raster.cells[:s.raster.rows])
	right, ahead := s.Camera.Axes()
	var slices [2]slice
	slices[0].cut(s.land, &s.Camera, right, ahead, .5)
	for n := range Width / bandWidth {
		b, first, next := band{cells: &s.raster.cells, x: n * bandWidth, lowest: float32(s.raster.rows) - .5}, &slices[n&1], &slices[n&1^1]
		next.cut(s.land, &s.Camera, right, ahead, float32(b.x+bandWidth)+.5)
		for i := range bandWidth {
			b.tops[i], b.toCell[i] = s.raster.rows, nearPlane*nearnessUnit*geom.Mix(first.length, next.length, float32(i)/bandWidth)
		}
		b.trace(first, next)
		copy(s.skyline[b.x:], b.tops[:])
	}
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
