package terrain

import (
	"math"

	"scrapsiege/internal/geom"
	"scrapsiege/internal/pageyield"
	"scrapsiege/render"
)

// The inner loops hold a level from 0 to 1 as an integer from 0 to levelUnit.
const (
	levelBits = 12
	levelUnit = 1 << levelBits
)

// backdropDither mixes inks over most of each band, which suits long gradients.
var backdropDither = render.NewDither(.7)

// rampScale turns integer levels into shades of one ramp.
type rampScale struct{ first, span int32 }

func scaleOf(r render.Ramp) rampScale {
	return rampScale{int32(r.Shade(0)), int32(r.Shade(1) - r.Shade(0))}
}

func (r rampScale) shade(level int32) render.Shade {
	return render.Shade(r.first + max(0, min(level, levelUnit))*r.span>>levelBits)
}

// panorama is a field of levels on a cylinder round the viewer. A place on it is
// a bearing, in turns, and a rise: the tangent of its elevation.
type panorama struct {
	columns, rows int // columns is a power of two, and rows is under mostRows
	rowsPerRise   float32
	levels        []int16 // column by column, from the horizon up
}

// mostRows lets a byte index a column, which spares the inner loop its bounds checks.
const mostRows = 256

// newPanorama samples level from the horizon to a rise of top.
func newPanorama(columns, rows int, top float32, level func(bearing, rise float32) float32) *panorama {
	p := &panorama{columns, rows, float32(rows-1) / top, make([]int16, 0, columns*rows+mostRows)}
	for column := range columns {
		pageyield.Yield()
		for row := range rows {
			value := level(float32(column)/float32(columns), float32(row)/p.rowsPerRise)
			p.levels = append(p.levels, int16(geom.Clamp(value, -4, 4)*levelUnit))
		}
	}
	return p
}

// sample fills out with interpolated levels down one bearing, starting at a rise
// and falling by drop each time. Past the top and bottom the edge repeats.
func (p *panorama) sample(out []int32, bearing, rise, drop float32) {
	place := geom.Floor(bearing * float32(p.columns) * 256)
	column, across := place>>8, int32(place&255)
	left := (*[mostRows]int16)(p.levels[column&(p.columns-1)*p.rows:][:mostRows])
	right := (*[mostRows]int16)(p.levels[(column+1)&(p.columns-1)*p.rows:][:mostRows])
	at, step, highest := int(rise*p.rowsPerRise*(1<<16)), int(drop*p.rowsPerRise*(1<<16)), (p.rows-1)<<16-1
	for i := range out {
		held := geom.Within(at, highest)
		row, up := uint8(held>>16), int32(held>>8&255)
		low := int32(left[row])*(256-across) + int32(right[row])*across
		high := int32(left[row+1])*(256-across) + int32(right[row+1])*across
		out[i] = (low + (high-low)>>8*up) >> 8
		at -= step
	}
}

// sightline is one column of the screen, as it crosses the panoramas.
type sightline struct {
	x       int
	bearing float32 // in turns
	drop    float32 // rise lost from one row to the next
	horizon float32
}

func sightlineAt(cam *render.Camera, x int) sightline {
	aside := (float32(x) + .5 - cam.CentreX) / cam.Focal
	bearing := geom.Frac((cam.Yaw + geom.Atan2(aside, 1)) / (2 * math.Pi))
	return sightline{x, bearing, render.Aspect / cam.Focal / geom.Hypot(aside, 1), cam.Horizon}
}

// rise returns the rise of the centre of a row.
func (s *sightline) rise(y int) float32 { return (s.horizon - float32(y) - .5) * s.drop }

// paint inks the column from row top down, one pixel for each level.
func (s *sightline) paint(f *render.Frame, top int, levels []int32, ramp rampScale) {
	x, rows := s.x, f.Pix[top:][:len(levels)]
	if uint(x) >= render.Width {
		return
	}
	for i, level := range levels {
		rows[i][x] = backdropDither.Ink(ramp.shade(level), x, top+i)
	}
}

// radiansBetween returns the signed angle from one bearing in turns to another, the short way round.
func radiansBetween(from, to float32) float32 { return (geom.Frac(to-from+.5) - .5) * 2 * math.Pi }
