package land_test

import (
	"fmt"
	"hash/fnv"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"pgregory.net/rapid"

	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
	"scrapsiege/internal/testutil/proptest"
)

const extent = 60_000

func read(text string) (*land.Spec, error) {
	spec := new(land.Spec)
	if err := toml.Unmarshal([]byte(text), spec); err != nil {
		return nil, err
	}
	return spec, spec.Check(extent)
}

func build(t testing.TB, text string, pads ...land.Pad) *land.Field {
	t.Helper()
	spec, err := read(text)
	if err != nil {
		t.Fatal(err)
	}
	return spec.Build(extent, pads)
}

func at(x, y fixed.Length) fixed.Vec { return fixed.Vec{X: x, Y: y} }

const everyShape = `seed = 7
water = -2000
shapes = [
  { shape = "noise", radius = 20000, height = 3000 },
  { shape = "dunes", radius = 9000, height = 900, heading = 40 },
  { shape = "hill", at = [-30000, 30000], radius = 20000, height = 5000 },
  { shape = "ridge", path = [[0, 0], [20000, 10000], [30000, 40000]], radius = 10000, height = 3000 },
  { shape = "valley", path = [[-50000, 0], [-10000, -10000]], radius = 10000, height = 2000 },
  { shape = "plateau", at = [30000, -30000], radius = 10000, height = 12000 },
  { shape = "crater", at = [0, 30000], radius = 8000, height = 2000 },
  { shape = "river", path = [[-60000, -40000], [0, -50000]], radius = 4000, height = 3500 },
  { shape = "road", path = [[-30000, -20000], [-30000, -58000]], radius = 3000 },
]`

// Replays and suspended missions carry shapes, not heights. If this fails, give the new form a new name.
func TestShapesGiveTheSameHeightsInEveryRelease(t *testing.T) {
	f, sum := build(t, everyShape, land.Pad{At: at(-20_000, 20_000), Radius: 3000}), fnv.New64a()
	for north := -f.Posts(); north <= f.Posts(); north++ {
		for east := -f.Posts(); east <= f.Posts(); east++ {
			height, _ := f.Post(east, north)
			sum.Write([]byte{byte(height), byte(height >> 8)})
		}
	}
	if got := fmt.Sprintf("%x", sum.Sum64()); got != "b7b4770601d5979e" {
		t.Errorf("the heights hash to %s", got)
	}
}

func TestEachShapeHasItsHeightAndKeepsWithinItsReach(t *testing.T) {
	for kind, want := range map[string]fixed.Length{"hill": 4000, "ridge": 4000, "valley": -4000, "plateau": 4000, "crater": -4000, "river": -4000} {
		text := fmt.Sprintf(`shapes = [{ shape = %q, radius = 12000, height = 4000 }]`, kind)
		spec, _ := read(text)
		f := build(t, text)
		if got := f.Elevation(at(0, 0)); fixed.Abs(got-want) > 800 {
			t.Errorf("the middle of a %s is at %d, want about %d", kind, got, want)
		}
		for degrees := int32(0); degrees < 360; degrees += 10 {
			// A step here would show that the shape was cut off.
			if got := f.Elevation(fixed.Direction(fixed.Degrees(degrees), 0).Times(spec.Shapes[0].Reach() - 1500)); fixed.Abs(got) > 150 {
				t.Errorf("a %s is still %d high at its reach", kind, got)
			}
		}
	}
}

func TestNoShapesIsTheFlatPlane(t *testing.T) {
	f := build(t, "seed = 3")
	if f != nil || f.Elevation(at(5, 5)) != 0 || f.Flyway(at(5, 5)) != 0 || !f.Clear(at(0, 0), at(9000, 0)) {
		t.Error("it is not flat")
	}
}

func barredNear(f *land.Field, place fixed.Vec, within fixed.Length) bool {
	for middle := range f.Barriers {
		if middle.Sub(place).Length() < within {
			return true
		}
	}
	return false
}

func TestAPlateauIsWalledUnlessARoadClimbsIt(t *testing.T) {
	const plateau = `shapes = [{ shape = "plateau", radius = 12000, height = 8000 }`
	crossesAWall := func(f *land.Field) bool {
		for y := fixed.Length(0); y < 40_000; y += 500 {
			if barredNear(f, at(0, y), 1500) {
				return true
			}
		}
		return false
	}
	if !crossesAWall(build(t, plateau+"]")) {
		t.Error("the cliff can be walked")
	}
	if crossesAWall(build(t, plateau+`, { shape = "road", path = [[0, 40000], [0, 4000]], radius = 4000 }]`)) {
		t.Error("the road cannot be walked")
	}
}

func TestDeepWaterBarsTheWayUnlessItIsFrozen(t *testing.T) {
	const river = "\nshapes = [{ shape = 'river', path = [[-60000, 0], [60000, 0]], radius = 6000, height = 3000 }]"
	for text, want := range map[string]bool{"water = -1000": true, "water = -2500": false, "water = -1000\nfrozen = true": false} {
		if got := barredNear(build(t, text+river), at(0, 0), 2000); got != want {
			t.Errorf("with %q the river is barred: %v", text, got)
		}
	}
	if got := build(t, "water = -1000\nfrozen = true"+river).Elevation(at(0, 0)); got != -1000 {
		t.Errorf("the ice is at %d", got)
	}
}

func TestAPadIsLevel(t *testing.T) {
	middle := at(-20_000, 30_000)
	f := build(t, everyShape, land.Pad{At: middle, Radius: 3000})
	for degrees := int32(0); degrees < 360; degrees += 30 {
		if rim := f.Elevation(middle.Add(fixed.Direction(fixed.Degrees(degrees), 0).Times(2500))); rim != f.Elevation(middle) {
			t.Errorf("its rim is at %d, and its middle at %d", rim, f.Elevation(middle))
		}
	}
}

func drawPlace(r *rapid.T) fixed.Vec {
	within := rapid.Int32Range(-extent-9000, extent+9000)
	return at(fixed.Length(within.Draw(r, "x")), fixed.Length(within.Draw(r, "y")))
}

func TestARayStopsWhereAPlainWalkAlongItDoes(t *testing.T) {
	const step, graze = 16, 150 // a ray may pass a crest that it enters by less
	f := build(t, everyShape)
	proptest.Check(t, func(r *rapid.T) {
		from := f.Under(drawPlace(r)).Add(fixed.Vec{Z: fixed.Length(rapid.Int32Range(50, 6000).Draw(r, "height"))})
		direction := fixed.Direction(fixed.Angle(rapid.Int16().Draw(r, "heading")), fixed.Angle(rapid.Int16Range(-3000, 1500).Draw(r, "elevation")))
		depth := func(along fixed.Length) fixed.Length {
			p := from.Add(direction.Times(along))
			return f.Elevation(p) - p.Z
		}
		stop := f.Raycast(from, direction, extent)
		for along := fixed.Length(0); along < stop; along += step {
			if depth(along) > graze {
				r.Fatalf("it went %d under the ground at %d, and on to %d", depth(along), along, stop)
			}
		}
		if stop < extent && fixed.Abs(depth(stop)) > graze {
			r.Fatalf("it stopped %d from the ground", depth(stop))
		}
	})
}

func TestTheFlywayIsNeverUnderTheGround(t *testing.T) {
	f := build(t, everyShape)
	proptest.Check(t, func(r *rapid.T) {
		if p := drawPlace(r); f.Flyway(p) < f.Elevation(p) {
			r.Fatalf("it is at %d, and the ground at %d", f.Flyway(p), f.Elevation(p))
		}
	})
}

func TestAnImpossibleGroundSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"frozen = true": "no water", "water = 0": "no shapes",
		"shapes = [{ shape = 'hil' }]":                                           "hill",
		"shapes = [{ radius = 0, height = 10 }]":                                 "radius is 0",
		"shapes = [{ radius = 9000, height = 90000 }]":                           "height is 90000",
		"shapes = [{ shape = 'road', radius = 9000 }]":                           "two points",
		"shapes = [{ shape = 'noise', at = [1, 1], radius = 9000, height = 9 }]": "whole map",
		"shapes = [{ at = [900000, 0], radius = 9000, height = 9 }]":             "off the map",
		"shapes = [" + strings.Repeat("{},", 101) + "]":                          "101",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gave %v, want %q", text, err, want)
		}
	}
}

func FuzzGround(f *testing.F) {
	f.Add(everyShape)
	f.Add("shapes = [{ shape = 'river', path = [[800000, 800000], [-800000, -800000]], radius = 1024, height = 30000, edge = 1 }]")
	f.Fuzz(func(t *testing.T, text string) {
		if spec, err := read(text); err == nil {
			if height := spec.Build(8000, nil).Elevation(at(100, 100)); fixed.Abs(height) > 30_000 {
				t.Errorf("the ground is at %d", height)
			}
		}
	})
}

func BenchmarkBuild(b *testing.B) {
	spec, _ := read(everyShape)
	for b.Loop() {
		spec.Build(200_000, nil)
	}
}
