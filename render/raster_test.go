package render

import (
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"scrapsiege/internal/testutil/proptest"
)

// plainFill is the rasterizer's reference: every pixel's centre against every triangle.
// It returns each pixel's tag, and whether rounding could fairly give another.
func plainFill(triangles [][3]Vertex) (tags [Height][Width]Tag, doubtful [Height][Width]bool) {
	for y := range Height {
		for x := range Width {
			nearest := 0.0
			for i, t := range triangles {
				side := func(a, b Vertex) (area, length float64) {
					dx, dy := float64(b.X-a.X), float64(b.Y-a.Y)
					return dx*(float64(y)+.5-float64(a.Y)) - dy*(float64(x)+.5-float64(a.X)), math.Hypot(dx, dy)
				}
				var areas [3]float64
				for k := range 3 {
					area, length := side(t[(k+1)%3], t[(k+2)%3])
					areas[k], doubtful[y][x] = area, doubtful[y][x] || math.Abs(area) <= length*.01
				}
				whole, nearness, inside := areas[0]+areas[1]+areas[2], 0.0, true
				for k, area := range areas {
					nearness, inside = nearness+area/whole*float64(t[k].Nearness), inside && area/whole > 0
				}
				doubtful[y][x] = doubtful[y][x] || inside && math.Abs(nearness-nearest) < 1e-5
				if inside && nearness > nearest {
					tags[y][x], nearest = Tag(i+1), nearness
				}
			}
		}
	}
	return tags, doubtful
}

func randomTriangles(random *rand.Rand, count int, size float32) (triangles [][3]Vertex) {
	for range count {
		x, y := random.Float32()*Width, random.Float32()*Height
		var t [3]Vertex
		for i := range t {
			t[i] = Vertex{x + (random.Float32()-.5)*size, y + (random.Float32()-.5)*size, .01 + random.Float32()*.98}
		}
		triangles = append(triangles, t)
	}
	return triangles
}

func fillAll(r *Raster, triangles [][3]Vertex) {
	r.Clear()
	for i, t := range triangles {
		r.Triangle(t[0], t[1], t[2], Tag(i+1))
	}
}

func TestTrianglesFillAsThePlainReferenceDoes(t *testing.T) {
	raster := new(Raster)
	for seed, size := range []float32{4, 30, 200, 3000} {
		triangles := randomTriangles(rand.New(rand.NewPCG(uint64(seed), 1)), 24, size)
		fillAll(raster, triangles)
		want, doubtful := plainFill(triangles)
		for y := range Height {
			for x := range Width {
				if got := raster.Tag(x, y); got != want[y][x] && !doubtful[y][x] {
					t.Fatalf("with triangles %v across, pixel %d,%d has tag %d, want %d", size, x, y, got, want[y][x])
				}
			}
		}
	}
}

func TestTrianglesThatShareEdgesLeaveNoCracks(t *testing.T) {
	raster := new(Raster)
	proptest.Check(t, func(t *rapid.T) {
		// Quarter pixels put many edges exactly through pixels' centres.
		hub := Vertex{float32(rapid.IntRange(0, 4*Width).Draw(t, "x")) / 4, float32(rapid.IntRange(0, 4*Height).Draw(t, "y")) / 4, .5}
		rim := []Vertex{{-9.5, -7.5, .5}, {160.5, -50, .5}, {329.5, -7.5, .5}, {400, 100.5, .5}, {329.5, 207.5, .5}, {-9.5, 207.5, .5}}
		raster.Clear()
		for i := range rim {
			raster.Triangle(hub, rim[i], rim[(i+1)%len(rim)], 1)
		}
		for y := range Height {
			for x := range Width {
				if raster.Tag(x, y) == 0 {
					t.Fatalf("pixel %d,%d is in a crack", x, y)
				}
			}
		}
	})
}

func BenchmarkTriangles(b *testing.B) {
	raster, triangles := new(Raster), randomTriangles(rand.New(rand.NewPCG(1, 1)), 3000, 20)
	for b.Loop() {
		fillAll(raster, triangles)
	}
}
