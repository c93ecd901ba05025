// Package noise gives repeatable randomness for art: the same arguments always
// give the same value, and no battle's random stream is touched.
package noise

import "scrapsiege/internal/geom"

// Hash returns a value in [0,1) that is unrelated to its neighbours'.
func Hash(x, y, z int) float32 {
	h := uint32(x)*374761393 + uint32(y)*668265263 + uint32(z)*2246822519
	h = (h ^ h>>13) * 1274126177
	h = (h ^ h>>16) * 2654435761
	return float32(h>>8) / (1 << 24)
}

// Value returns smooth noise in [0,1), with features about one unit across.
func Value(x, y, z float32) float32 {
	i, j, k := geom.Floor(x), geom.Floor(y), geom.Floor(z)
	u, v, w := ease(x-float32(i)), ease(y-float32(j)), ease(z-float32(k))
	return geom.Mix(layer(i, j, k, u, v), layer(i, j, k+1, u, v), w)
}

// Flat is Value on the plane z=seed, at half the cost.
func Flat(x, y float32, seed int) float32 {
	i, j := geom.Floor(x), geom.Floor(y)
	return layer(i, j, seed, ease(x-float32(i)), ease(y-float32(j)))
}

// Fractal sums three octaves of Flat, giving a value in [0,1).
func Fractal(x, y float32, seed int) float32 {
	return Flat(x, y, seed)*.55 + Flat(x*2.1+7, y*2.1, seed+1)*.3 + Flat(x*4.3, y*4.3+3, seed+2)*.15
}

func layer(i, j, k int, u, v float32) float32 {
	return geom.Mix(geom.Mix(Hash(i, j, k), Hash(i+1, j, k), u), geom.Mix(Hash(i, j+1, k), Hash(i+1, j+1, k), u), v)
}

func ease(t float32) float32 { return t * t * (3 - 2*t) }
