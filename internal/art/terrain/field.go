package terrain

import (
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/pageyield"
)

// loopNoise is smooth noise in [0,1) that has a whole number of features to each
// unit of x, and so joins up round a panorama.
func loopNoise(x float32, features int, y float32, seed int) float32 {
	x = geom.Frac(x) * float32(features)
	i, j := geom.Floor(x), geom.Floor(y)
	u, v := geom.Smooth(0, 1, x-float32(i)), geom.Smooth(0, 1, y-float32(j))
	next := i + 1
	if next >= features {
		next = 0
	}
	return geom.Mix(
		geom.Mix(noise.Hash(i, j, seed), noise.Hash(next, j, seed), u),
		geom.Mix(noise.Hash(i, j+1, seed), noise.Hash(next, j+1, seed), u), v)
}

// field is a square of values that repeats on both axes.
type field struct {
	size   int // a power of two
	values []float32
}

func newField(size int) field { return field{size, make([]float32, size*size)} }

func (f field) at(x, y int) *float32 { return &f.values[y&(f.size-1)*f.size+x&(f.size-1)] }

func (f field) row(y int) []float32 { return f.values[y*f.size:][:f.size] }

// fillFractal sets the field to three octaves of smooth noise in [0,1), with the
// given number of features along each axis.
func (f field) fillFractal(count [2]int, seed int) {
	clear(f.values)
	f.addNoise(count[0], count[1], seed, .55)
	f.addNoise(count[0]*2+1, count[1]*2+1, seed+1, .3)
	f.addNoise(count[0]*4+3, count[1]*4+1, seed+2, .15)
}

// addNoise adds one octave. It interpolates each axis in turn, which is many
// times faster than asking for noise point by point.
func (f field) addNoise(across, down, seed int, weight float32) {
	pageyield.Yield()
	across, down = min(across, f.size), min(down, f.size)
	line := func(j int, out []float32) {
		for x := range out {
			i := x * across / f.size
			t := geom.Smooth(0, 1, float32(x*across-i*f.size)/float32(f.size))
			out[x] = weight * geom.Mix(noise.Hash(i, j%down, seed), noise.Hash((i+1)%across, j%down, seed), t)
		}
	}
	upper, lower, band := make([]float32, f.size), make([]float32, f.size), -1
	line(0, lower)
	for y := range f.size {
		if y*down/f.size > band {
			band++
			upper, lower = lower, upper
			line(band+1, lower)
		}
		t := geom.Smooth(0, 1, float32(y*down-band*f.size)/float32(f.size))
		row := f.row(y)
		for x := range row {
			row[x] += geom.Mix(upper[x], lower[x], t)
		}
	}
}
