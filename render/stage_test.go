package render

import (
	"math"
	"math/rand/v2"
	"testing"

	"scrapsiege/internal/geom"
)

// cube returns a mesh that reaches a distance from the origin along each axis, in one plain paint.
func cube(reach float32) *Mesh {
	var solid Solid
	for i := range 8 {
		solid.Points = append(solid.Points, geom.Vec{X: float32(i&1*2 - 1), Y: float32(i&2 - 1), Z: float32(i&4/2 - 1)}.Mul(reach))
	}
	skin := &Skin{Texel: reach, Levels: []Texture{{1, 1, []Texel{{Ramp: Olive, Tone: ToneUnit}}}}}
	for _, corners := range [][]uint16{{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}} {
		normal := solid.Points[corners[0]].Add(solid.Points[corners[2]]).Unit()
		solid.Faces = append(solid.Faces, Face{Normal: normal, Offset: reach, Corners: corners, Skin: skin})
	}
	solid.FindEdges()
	return &Mesh{Radius: reach * 1.74, Parts: []Part{{Radius: reach * 1.74, Fine: solid, Coarse: solid}}}
}

func stageWith(mesh *Mesh, place geom.Transform) (*Stage, *Frame) {
	s, f := NewStage(), new(Frame)
	light := &Lighting{Key: geom.Vec{Z: 1}, Shadow: geom.Vec{Z: 1}, Ambient: .3, Gain: .6}
	s.Begin(Camera{Eye: geom.Vec{Z: 3000}, Focal: 256, CentreX: 160, Horizon: 70}, light, Height)
	s.Add(mesh, place, Finish{})
	s.Shade(f)
	return s, f
}

// plainEntry is the reference for meshes: the depth at which a ray enters a cube, or 0 if it misses.
func plainEntry(from, ray geom.Vec, reach float32) float32 {
	enter, leave := float32(math.Inf(-1)), float32(math.Inf(1))
	for _, axis := range [][2]float32{{from.X, ray.X}, {from.Y, ray.Y}, {from.Z, ray.Z}} {
		a, b := (-reach-axis[0])/axis[1], (reach-axis[0])/axis[1]
		enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
	}
	if enter > leave {
		return 0
	}
	return enter
}

func TestAMeshIsPaintedWhereRaysMeetItEvenAcrossTheNearPlane(t *testing.T) {
	const reach = 500
	for _, at := range []geom.Vec{{X: 300, Y: 4000, Z: 2800}, {X: 620, Y: 550, Z: 3100}, {X: -720, Y: 150, Z: 2900}} {
		place := geom.Identity().Moved(at).Yawed(.1).Pitched(.2)
		s, f := stageWith(cube(reach), place)
		inverse, covered, wrong := place.Inverse(), 0, 0
		for y := range Height {
			for x := range Width {
				depth := plainEntry(inverse.Point(s.Camera.Eye), inverse.Dir(s.Camera.ray(float32(x)+.5, float32(y)+.5)), reach)
				painted := f.Pix[y][x].Ramp() == Olive
				if painted {
					covered++
				}
				if painted != (depth >= nearPlane) || painted && (s.Shows(x, y, depth*1.01) || !s.Shows(x, y, depth*.99)) {
					wrong++
				}
			}
		}
		// Rounding may settle a pixel on the outline either way.
		if covered < 1000 || wrong > 4 {
			t.Errorf("at %v the cube covers %d pixels, and %d disagree with their rays", at, covered, wrong)
		}
	}
}

func TestAShadowLiesWhereAMeshHidesTheLightEvenAcrossTheNearPlane(t *testing.T) {
	const reach = 1500
	light := &Lighting{Shadow: geom.Vec{X: .5, Y: -.6, Z: .6}.Unit()}
	for _, at := range []geom.Vec{{X: 900, Y: 6000, Z: 2800}, {X: 2000, Y: -1500, Z: 3100}} {
		s, place := NewStage(), geom.Identity().Moved(at).Yawed(.4).Pitched(.3)
		s.Begin(Camera{Eye: geom.Vec{Z: 1000}, Focal: 256, CentreX: 160, Horizon: 50}, light, Height)
		s.CastShadow(cube(reach), place)
		inverse, covered, wrong := place.Inverse(), 0, 0
		for y := int(s.Camera.Horizon); y < Height; y++ {
			for x := range Width {
				ground := s.Camera.Eye.Add(s.Camera.ray(float32(x)+.5, float32(y)+.5).Mul(s.Camera.GroundDepth(float32(y) + .5)))
				dark := s.raster.Tag(x, y) == shadowTag
				if dark {
					covered++
				}
				if dark != (plainEntry(inverse.Point(ground), inverse.Dir(light.Shadow), reach) > 0) {
					wrong++
				}
			}
		}
		if covered < 1000 || wrong > 4 {
			t.Errorf("at %v the shadow covers %d pixels, and %d disagree with their rays", at, covered, wrong)
		}
	}
}

func TestAScanlineAgreesWithShows(t *testing.T) {
	s, _ := stageWith(cube(900), geom.Identity().Moved(geom.Vec{Y: 7000, Z: 900}).Yawed(.6))
	for _, depth := range []float32{-50, 0, 300, 6301, 9001, 1e6} {
		for y := range Height {
			for x := range Width {
				if line, want := s.Scanline(y, depth), s.Shows(x, y, depth); line.Shows(x) != want || (line.Share(x) == 1) != want {
					t.Fatalf("they differ at pixel %d,%d and depth %v", x, y, depth)
				}
			}
		}
	}
}

func TestALampLightsTheGroundAsThePlainReferenceDoes(t *testing.T) {
	var steps Blend // each ink becomes the strength that it was given
	for step := range BlendSteps + 1 {
		steps.inks[0][step][0], steps.inks[1][step][0] = Ink(step), Ink(step)
	}
	for _, at := range []geom.Vec{{Y: 12_000, Z: 500}, {X: 6000, Y: 9000, Z: 2000}, {X: -900, Y: 3000, Z: 900}} {
		s, f := stageWith(&Mesh{}, geom.Identity())
		lamp := Lamp{At: at, Reach: 6000, Strength: .9, Blend: &steps}
		s.Light(f, lamp)
		for y := int(s.Camera.Horizon) + 1; y < Height; y++ {
			for x := range Width {
				ground := s.Camera.Eye.Add(s.Camera.ray(float32(x)+.5, float32(y)+.5).Mul(s.Camera.GroundDepth(float32(y) + .5)))
				off := ground.Sub(at).Len() / lamp.Reach
				near := geom.Sat(1 - off*off)
				if want := lamp.Strength * near * near * near * BlendSteps; geom.Abs(float32(f.Pix[y][x])-want) > 1.2 {
					t.Fatalf("a lamp at %v gives pixel %d,%d step %d, want %v", at, x, y, f.Pix[y][x], want)
				}
			}
		}
	}
}

func TestHiddenByMatchesThePlainComparison(t *testing.T) {
	part, limit := tagRange{first: 5, count: 3}, cellAt(1000)
	for _, depth := range []float32{500, 2000} {
		for tag := range Tag(12) {
			other := cellAt(depth) | cell(tag)
			if got, want := part.hiddenBy(other, limit) == 1, depth < 1000 && (tag < 5 || tag > 7); got != want {
				t.Errorf("tag %d at depth %v hides the part: %v, want %v", tag, depth, got, want)
			}
		}
	}
}

func TestHazeFollowsTheExponential(t *testing.T) {
	light := Lighting{Haze: new(Blend), HazeStart: 1000, HazeDepth: 5000, HazeMost: .9}
	for depth := light.HazeStart; depth < 4e6; depth *= 1.1 {
		if got, want := light.HazeAt(depth), .9*(1-geom.Exp((1000-depth)/5000)); geom.Abs(got-want) > .01 {
			t.Errorf("the haze at %v is %v, want %v", depth, got, want)
		}
	}
}

func TestTheNearestInkIsTheOneThatAPlainSearchFinds(t *testing.T) {
	palette, random := greys(), rand.New(rand.NewPCG(1, 1))
	search := newInkSearch(palette)
	for range 2000 {
		c := Colour{uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32())}
		got := perceived(palette[search.nearest(c)]).Sub(perceived(c)).Len()
		for _, other := range palette {
			if perceived(other).Sub(perceived(c)).Len() < got-.001 {
				t.Fatalf("%v is nearer to %v than the ink that was found", other, c)
			}
		}
	}
}
