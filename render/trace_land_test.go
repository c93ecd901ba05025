package render

import (
	"testing"

	"scrapsiege/internal/geom"
)

func rollingMap() *HeightMap {
	const size, turn = 256, 2 * 3.14159265 / 256
	return NewHeightMap(size, 1024, -1500, func(x, y int) float32 {
		return 2500*geom.Sin(float32(x)*5*turn)*geom.Cos(float32(y)*3*turn) + 1200*geom.Sin(float32(x+2*y)*4*turn)
	})
}

// plainDepth walks a pixel's ray in small steps until it is under the land.
func plainDepth(m *HeightMap, c *Camera, x, y int, furthest float32) float32 {
	right, ahead := c.Axes()
	ray := c.ray(float32(x)+.5, float32(y)+.5)
	step := ahead.Add(right.Mul(ray.X)).Add(geom.Vec{Z: ray.Z})
	depth := float32(nearPlane)
	for ; depth < furthest; depth *= 1.002 {
		if p := c.Eye.Add(step.Mul(depth)); p.Z < m.At(p)-sunk {
			break
		}
	}
	return depth
}

func TestTheTracedLandIsWhereAPlainWalkFindsIt(t *testing.T) {
	const furthest = 150_000
	m, s, light := rollingMap(), NewStage(), &Lighting{Shadow: geom.Vec{Z: 1}}
	for i := range 4 {
		eye := geom.Vec{X: float32(i) * 17_000, Y: float32(i) * -9000}
		eye.Z = m.At(eye) + 500 + 2000*float32(i)
		s.BeginOn(m, Centred(256, 60+20*float32(i)).Along(eye, float32(i)*1.9, 0), light, Height)
		var tried, wrong int
		for y := 0; y < Height; y += 3 {
			for x := 0; x < Width; x += 7 {
				want := plainDepth(m, &s.Camera, x, y, furthest)
				if want >= furthest {
					continue
				}
				tried++
				if geom.Abs(s.Depth(x, y)-want) > want*.03 {
					wrong++ // as a pixel on a crest may be
				}
			}
		}
		if tried < 500 || wrong > tried/100 {
			t.Errorf("from %v, %d of %d pixels are more than 3%% out", eye, wrong, tried)
		}
	}
}

func TestTheLandHasNoCracksFromAnyEye(t *testing.T) {
	m, s, light := rollingMap(), NewStage(), &Lighting{Shadow: geom.Vec{Z: 1}}
	for i, height := range []float32{-9000, 0, 100, 4000, 40_000} {
		for _, slope := range []float32{-3, -.3, 0, .5} {
			s.BeginOn(m, Centred(80+200*float32(i), 100).Along(geom.Vec{Z: height}, 1, slope), light, Height)
			for x, top := range s.Skyline() {
				for y := range Height {
					if isLand := s.raster.cells[y][x] > 0; isLand != (y >= top) {
						t.Fatalf("from a height of %v at a slope of %v, pixel %d, %d is land: %v; the skyline is at %d", height, slope, x, y, isLand, top)
					}
				}
			}
		}
	}
}
