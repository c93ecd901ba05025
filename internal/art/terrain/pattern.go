package terrain

import (
	"math"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/pageyield"
)

// patterns fill a field with values of about 0 to 1. Each may use spare as it likes.
var patterns = map[string]func(out, spare field, l *Layer, seed int){
	"noise":   func(out, _ field, l *Layer, seed int) { out.fillFractal(l.Count, seed) },
	"waves":   waves,
	"cracks":  cracks,
	"craters": craters,
	"spots":   spots,
	"plots":   plots,
	"grid":    grid,
	"dashes":  dashes,
	"track":   track,
}

// warped fills out from a function of place, measured in the layer's cells and
// pushed about by noise. The function must repeat every Count cells.
func warped(out, warp field, l *Layer, seed int, value func(x, y float32) float32) {
	if l.Warp > 0 {
		features := min(max(l.Count[0], l.Count[1], 3), 9)
		warp.fillFractal([2]int{features, features}, seed+5)
	}
	perX, perY := float32(l.Count[0])/float32(out.size), float32(l.Count[1])/float32(out.size)
	for y := range out.size {
		pageyield.Yield()
		row := out.row(y)
		for x := range row {
			// The same noise, read half a field away, serves the second axis.
			pushX, pushY := *warp.at(x, y)-.5, *warp.at(x+out.size/2, y+out.size/3)-.5
			row[x] = value(float32(x)*perX+pushX*l.Warp, float32(y)*perY+pushY*l.Warp)
		}
	}
}

// waves are dunes and ripples: a long windward slope and a short lee.
func waves(out, spare field, l *Layer, seed int) {
	warped(out, spare, l, seed, func(x, y float32) float32 {
		const crest = .68
		phase := geom.Frac(x + y)
		return geom.Smooth(0, 1, geom.Clamp(phase/crest, 0, (1-phase)/(1-crest)))
	})
}

// wrap returns i modulo n, never negative.
func wrap(i, n int) int {
	i %= n
	if i < 0 {
		i += n
	}
	return i
}

// fromLine returns how far v is from the nearest whole number.
func fromLine(v float32) float32 { return .5 - geom.Abs(geom.Frac(v)-.5) }

// cracks are the borders between the territories of scattered points.
func cracks(out, spare field, l *Layer, seed int) {
	var sites [9][2]float32
	cellX, cellY := math.MinInt, 0
	warped(out, spare, l, seed, func(x, y float32) float32 {
		if i, j := geom.Floor(x), geom.Floor(y); i != cellX || j != cellY {
			cellX, cellY = i, j
			for k := range sites {
				i, j := cellX+k%3-1, cellY+k/3-1
				a, b := wrap(i, l.Count[0]), wrap(j, l.Count[1])
				sites[k] = [2]float32{float32(i) + noise.Hash(a, b, seed), float32(j) + noise.Hash(a, b, seed+1)}
			}
		}
		var nearest, second float32 = 9, 9
		for _, site := range &sites {
			switch d := (site[0]-x)*(site[0]-x) + (site[1]-y)*(site[1]-y); {
			case d < nearest:
				nearest, second = d, nearest
			case d < second:
				second = d
			}
		}
		return geom.Smooth(l.Width, 0, geom.Sqrt(second)-geom.Sqrt(nearest))
	})
}

// stamp adds a round mark somewhere in each cell. Its profile goes from the centre at 0 to the edge at 1.
func stamp(out field, l *Layer, seed int, profile func(out float32) float32) {
	clear(out.values)
	cellX, cellY := float32(out.size)/float32(l.Count[0]), float32(out.size)/float32(l.Count[1])
	for i := range l.Count[0] * l.Count[1] {
		centreX := (float32(i%l.Count[0]) + noise.Hash(i, 0, seed)) * cellX
		centreY := (float32(i/l.Count[0]) + noise.Hash(i, 1, seed)) * cellY
		size := noise.Hash(i, 2, seed)
		radius := max(l.Width*min(cellX, cellY)*(.2+.3*size*size), .6)
		for y := geom.Floor(centreY - radius); y <= geom.Floor(centreY+radius)+1; y++ {
			for x := geom.Floor(centreX - radius); x <= geom.Floor(centreX+radius)+1; x++ {
				ragged := 1 + .25*noise.Flat(float32(x)*3/radius, float32(y)*3/radius, seed)
				if d := geom.Hypot(float32(x)-centreX, float32(y)-centreY) / radius * ragged; d < 1 {
					*out.at(x, y) += profile(d)
				}
			}
		}
	}
}

// craters are 1 in the bowl and negative on the lip.
func craters(out, _ field, l *Layer, seed int) {
	stamp(out, l, seed, func(d float32) float32 { return 1.4*geom.Smooth(.68, .3, d) - .4*geom.Smooth(1, .68, d) })
}

func spots(out, _ field, l *Layer, seed int) {
	stamp(out, l, seed, func(d float32) float32 { return geom.Smooth(1, .5, d) })
}

// plots give each cell a value of its own.
func plots(out, spare field, l *Layer, seed int) {
	warped(out, spare, l, 0, func(x, y float32) float32 {
		return noise.Hash(wrap(geom.Floor(x), l.Count[0]), wrap(geom.Floor(y), l.Count[1]), seed)
	})
}

// grid draws the borders of the cells. It and plots ignore the seed when they
// warp, so that layers with the same count and warp line up.
func grid(out, spare field, l *Layer, _ int) {
	texel := float32(l.Count[0]) / float32(out.size)
	warped(out, spare, l, 0, func(x, y float32) float32 {
		return geom.Sat((l.Width/2-min(fromLine(x), fromLine(y)))/texel + .5)
	})
}

// dashes are broken lines down the middle of a grid's, which stop short of the crossings.
func dashes(out, spare field, l *Layer, _ int) {
	const perCell, crossing = 8, .17
	texel := float32(l.Count[0]) / float32(out.size)
	warped(out, spare, l, 0, func(x, y float32) float32 {
		across, along := min(fromLine(x), fromLine(y)), max(fromLine(x), fromLine(y))
		if along < crossing || fromLine(along*perCell) > .28 {
			return 0
		}
		return geom.Sat((l.Width/2-across)/texel + .5)
	})
}

// track is pairs of ruts, Width apart, that wind along Y.
func track(out, _ field, l *Layer, seed int) {
	perX := float32(l.Count[0]) / float32(out.size)
	for y := range out.size {
		pageyield.Yield()
		bend := loopNoise(float32(y)/float32(out.size), l.Count[1], 0, seed) * l.Warp
		row := out.row(y)
		for x := range row {
			aside := fromLine(float32(x)*perX+bend) / l.Width
			row[x] = geom.Smooth(.3, .08, geom.Abs(aside-.5)) - .35*geom.Smooth(1.4, .9, aside)
		}
	}
}
