package campaignmap

import (
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/pageyield"
	"scrapsiege/render"
)

// field is a value for each pixel of the map.
type field [height][width]float32

// at returns the value at a pixel, or at the nearest one on the map.
func (f *field) at(x, y int) float32 { return f[max(0, min(y, height-1))][max(0, min(x, width-1))] }

func newField(value func(x, y int) float32) *field {
	f := new(field)
	for y := range height {
		pageyield.Yield()
		for x := range width {
			f[y][x] = value(x, y)
		}
	}
	return f
}

// grain is noise from -0.5 to 0.5, in features some pixels across.
func grain(x, y int, size float32, seed int) float32 {
	return noise.Fractal(float32(x)/size, float32(y)*render.Aspect/size, seed) - .5
}

// nearest returns the least distance from a point to any of some paths, by one of geom.Path's measures.
func nearest(paths []storyart.Path, measure func(geom.Path, float32, float32) float32, x, y float32) float32 {
	least := float32(width)
	for _, path := range paths {
		least = min(least, measure(geom.Path(path), x, y))
	}
	return least
}

// enclosed reports whether an odd number of closed lines surround a point.
func enclosed(paths []storyart.Path, x, y float32) (inside bool) {
	for _, path := range paths {
		inside = inside != geom.Path(path).Encloses(x, y)
	}
	return inside
}

// within returns how many pixels a point is inside the edge of some regions; outside them it is negative.
func within(regions []storyart.Region, x, y int) float32 {
	most := float32(-width)
	for _, r := range regions {
		most = max(most, r[2]-geom.Hypot(float32(x)-r[0], (float32(y)-r[1])*render.Aspect))
	}
	return most
}

// trace visits the pixels along a line that wanders by some pixels, with the share of it that is behind.
func trace(path storyart.Path, wander float32, visit func(x, y int, along float32)) {
	for i, to := range path[1:] {
		from := path[i]
		steps := int(max(geom.Abs(to[0]-from[0]), geom.Abs(to[1]-from[1]))*1.5) + 1
		for step := range steps {
			t := float32(step) / float32(steps)
			u, v := geom.Mix(from[0], to[0], t), geom.Mix(from[1], to[1], t)
			x, y := geom.Floor(u+wander*(noise.Flat(u/5, v/5, 3)-.5)), geom.Floor(v+wander*(noise.Flat(u/5, v/5, 4)-.5))
			if x >= 0 && x < width && y >= 0 && y < height {
				visit(x, y, (float32(i)+t)/float32(len(path)-1))
			}
		}
	}
}
