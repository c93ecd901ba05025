package render

import "math"

// Tag says which surface owns a pixel. 0 is the background.
type Tag uint16

// Vertex is a corner on the screen. Nearness runs from 0 (infinitely far) to 1
// and varies linearly across the screen, as the reciprocal of depth does.
type Vertex struct{ X, Y, Nearness float32 }

// cell packs a pixel's nearness above its tag, so that the depth test and both
// writes are one branch-free max.
type cell int64

const (
	tagBits      = 16
	nearnessUnit = 1 << 40 // the nearness of the near plane, in a cell
	edgeBits     = 24      // fractional bits of an edge's x
)

func (c cell) tag() Tag { return Tag(c) }

func (c cell) nearness() float32 { return float32(c>>tagBits) * (1.0 / nearnessUnit) }

func (c cell) depth() float32 { return nearPlane * nearnessUnit / float32(c>>tagBits) }

// slope gives a surface's cell at the top left pixel and its change per column
// and row. Far from the polygon the sums may wrap round; inside they are right.
type slope struct{ origin, perX, perY cell }

// newSlope converts the plane nearness = c + a·x + b·y. It fails for a surface
// so nearly edge-on that it covers nothing.
func newSlope(a, b, c float64, tag Tag) (slope, bool) {
	const steepest = 1 << 10
	if !(math.Abs(a)+math.Abs(b) < steepest) {
		return slope{}, false
	}
	fix := func(v float64) cell { return cell(v*nearnessUnit) << tagBits }
	return slope{fix(c+(a+b)/2) | cell(tag), fix(a), fix(b)}, true
}

// Raster keeps, for each pixel, the nearest surface drawn so far. It holds no
// colour: surfaces are shaded afterwards, once for each pixel that shows.
type Raster struct {
	cells [Height][Width]cell
	rows  int // rows from the top that are drawn
	// edges is the first and one-past-last column of each row of a polygon. A byte indexes it with no bounds check.
	edges [2][256]int32
}

// Clear empties the whole raster.
func (r *Raster) Clear() {
	r.rows = Height
	clear(r.cells[:])
}

// Tag returns the tag of the nearest surface at a pixel.
func (r *Raster) Tag(x, y int) Tag { return r.cells[y][x].tag() }

// Triangle fills a triangle of either winding wherever it is nearest.
func (r *Raster) Triangle(a, b, c Vertex, tag Tag) {
	bx, by, bn := float64(b.X-a.X), float64(b.Y-a.Y), float64(b.Nearness-a.Nearness)
	cx, cy, cn := float64(c.X-a.X), float64(c.Y-a.Y), float64(c.Nearness-a.Nearness)
	area := bx*cy - cx*by
	corners, order := [3]corner{newCorner(a.X, a.Y), newCorner(b.X, b.Y), newCorner(c.X, c.Y)}, &windings[math.Float64bits(area)>>63]
	top, bottom := r.trace(corners[:], order[:])
	if top >= bottom {
		return
	}
	perArea := 1 / area
	perX, perY := (bn*cy-cn*by)*perArea, (cn*bx-bn*cx)*perArea
	if s, ok := newSlope(perX, perY, float64(a.Nearness)-perX*float64(a.X)-perY*float64(a.Y), tag); ok {
		r.spans(top, bottom, s)
	}
}

// windings puts a triangle's corners anticlockwise, given the sign bit of its area.
var windings = [2][3]uint16{{0, 2, 1}, {0, 1, 2}}

// corner is a polygon's corner on the screen.
type corner struct {
	x, y        float32
	column, row int32 // the first whose centres are at or past x and y
}

func newCorner(x, y float32) corner {
	return corner{x, y, int32((int64(x*256) + 127) >> 8), int32((int64(y*256) + 127) >> 8)}
}

// toward returns the column at which the edge to a lower corner crosses a row, and its step for each further row.
func (c *corner) toward(lower *corner, row int) (x, step int64) {
	perRow := float64(lower.x-c.x) / float64(lower.y-c.y)
	start := float64(c.x) + (float64(row)+.5-float64(c.y))*perRow
	return int64((start+.5)*(1<<edgeBits)) - 1, int64(perRow * (1 << edgeBits))
}

// fallBetweenPixels reports whether a polygon of up to four corners lies between two rows of centres, or two columns.
func fallBetweenPixels(a, b, c, d *corner) bool {
	return uint64(uint32((a.row^b.row)|(a.row^c.row)|(a.row^d.row)))*uint64(uint32((a.column^b.column)|(a.column^c.column)|(a.column^d.column))) == 0
}

// trace finds the edges of a convex polygon, given the order in which its
// corners run anticlockwise as seen, and returns the rows that it covers. A
// pixel belongs to it if its centre does, so polygons that share an edge
// neither overlap nor leave a crack.
func (r *Raster) trace(corners []corner, order []uint16) (top, bottom int) {
	top = Height
	from := &corners[order[len(order)-1]]
	for _, i := range order {
		to := &corners[i]
		ends, side := [2]*corner{from, to}, uint32(to.row-from.row)>>31
		upper, lower := ends[side], ends[side^1]
		from = to
		first, end := max(int(upper.row), 0), min(int(lower.row), r.rows)
		if first >= end {
			continue
		}
		top, bottom = min(top, first), max(bottom, end)
		x, step := upper.toward(lower, first)
		// Rows go by fours, and then the rest at once, as pixels do in spans.
		columns := &r.edges[side&1]
		for ; first+4 <= end; first += 4 {
			columns[uint8(first)], columns[uint8(first+1)] = int32(x>>edgeBits), int32((x+step)>>edgeBits)
			x += 2 * step
			columns[uint8(first+2)], columns[uint8(first+3)] = int32(x>>edgeBits), int32((x+step)>>edgeBits)
			x += 2 * step
		}
		if more := end - 1 - first; more >= 0 {
			columns[uint8(first)] = int32(x >> edgeBits)
			columns[uint8(first+more>>1)] = int32((x + step*int64(more>>1)) >> edgeBits)
			columns[uint8(first+more)] = int32((x + step*int64(more)) >> edgeBits)
		}
	}
	return top, bottom
}

// spans fills the rows from top to bottom between the edges that were last traced.
//
// Most spans are a few pixels, and a loop that short ends in a mispredicted branch. So pixels go by fours,
// and the one to three left over are done as a first, a middle and a last. Doing one twice does no harm.
func (r *Raster) spans(top, bottom int, s slope) {
	rowStart := s.origin + s.perY*cell(top)
	for y := top; uint(y) < Height && y < bottom; y++ {
		row := &r.cells[y]
		left, right := int(r.edges[0][y]), min(int(r.edges[1][y]), Width)
		left &^= left >> 31
		value := rowStart + s.perX*cell(left)
		for ; left+4 <= right; left += 4 {
			run := (*[4]cell)(row[left : left+4])
			run[0], run[1] = max(run[0], value), max(run[1], value+s.perX)
			value += 2 * s.perX
			run[2], run[3] = max(run[2], value), max(run[3], value+s.perX)
			value += 2 * s.perX
		}
		if more := right - 1 - left; more >= 0 {
			row[left] = max(row[left], value)
			row[left+more>>1] = max(row[left+more>>1], value+s.perX*cell(more>>1))
			row[left+more] = max(row[left+more], value+s.perX*cell(more))
		}
		rowStart += s.perY
	}
}
