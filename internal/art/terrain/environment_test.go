package terrain

import (
	"math"
	"testing"

	"scrapsiege/internal/art/model"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// sampleTerrain uses every pattern and every shape of ridge.
func sampleTerrain() *Terrain {
	keys := []render.Colour{{R: 10, B: 30}, {R: 250, G: 220, B: 180}}
	dusk := &Time{
		Sky:    Sky{Zenith: .1, Horizon: .6, Aurora: .3, Stars: 500},
		Sun:    Sun{Bearing: 10, Elevation: 9, Radius: 2, Glow: .2, Halo: .2, Spots: .1},
		Clouds: Clouds{Cover: .5, Streak: .5, Edge: .1, Body: -.1},
		Light:  Light{Ambient: .2, Gain: .6, Shadow: 5, Ground: .5, Relief: 1},
	}
	dusk.Ramps.Sky, dusk.Ramps.Haze, dusk.Ramps.Ground, dusk.Ramps.Rock = keys, keys, keys, keys
	t := &Terrain{
		Times:   map[string]*Time{"dusk": dusk},
		Props:   []Prop{{Model: "cube", Spacing: 2500, Share: .5, Scale: [2]float32{.5, 1}, Reach: 30_000}},
		Weather: Weather{Name: "sleet", Wind: [3]float32{2000, 0, -4000}, Motes: 1500, Size: 12, Streak: .03, Flutter: 100, Opacity: .8, Banks: .4},
	}
	for _, shape := range []string{"peaks", "tables", "hills", "woods", "towers"} {
		t.Ridges = append(t.Ridges, Ridge{Shape: shape, Height: 4, Count: 30, Level: .4, Mist: .7, Contrast: .1})
	}
	var layers []Layer
	for _, pattern := range []string{"noise", "waves", "cracks", "craters", "spots", "plots", "grid", "dashes", "track"} {
		layers = append(layers, Layer{Pattern: pattern, Count: [2]int{4, 6}, Width: .2, Warp: 1, Tone: .1, Rock: .2, Height: 10})
	}
	t.Sheets = []Sheet{{Texels: 256, Span: 90_000, Turn: 20, Layers: layers}, {Texels: 256, Span: 13_000, Layers: layers}}
	return t
}

func sampleEnvironment(tb testing.TB, poor bool) *Environment {
	tb.Helper()
	terrain := sampleTerrain()
	if err := terrain.Check(); err != nil {
		tb.Fatal(err)
	}
	cube := func(string) (model.Model, error) {
		k := model.Kit{Paints: map[string]*model.Paint{"stone": {Ramp: render.Rock, Tone: 1}}}
		return k.Build(&model.Recipe{Parts: []model.Node{{Box: &[3]float32{1, 1, 1}, Paint: "stone"}}})
	}
	e, err := terrain.Bake(Conditions{Time: "dusk", Poor: poor}, render.Palette{}, cube)
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

func cockpitCamera() render.Camera {
	return render.Camera{Eye: geom.Vec{X: 1234, Y: -5678, Z: 3400}, Yaw: .3, Focal: 256, CentreX: 160, Horizon: 76}
}

func TestBackdropPaintsItsRowsAndNoOthers(t *testing.T) {
	const rows, unpainted = 140, 255
	e, stage := sampleEnvironment(t, true), render.NewStage()
	for _, horizon := range []float32{-40, 0, .5, 76.49, 76.5, 139.6, 230} {
		for _, focal := range []float32{128, 256, 900} {
			cam := render.Camera{Eye: geom.Vec{X: -250_000, Y: 250_000, Z: 900}, Yaw: -horizon, Focal: focal, CentreX: 160, Horizon: horizon}
			var f render.Frame
			f.Rect(0, 0, render.Width, render.Height, unpainted)
			stage.Begin(cam, &e.Lighting, rows)
			e.Backdrop(&f, &cam, rows, 5000)
			e.Weather(&f, stage, 5000)
			for y := range f.Pix {
				for x, ink := range &f.Pix[y] {
					if (ink == unpainted) != (y >= rows) {
						t.Fatalf("horizon %v, focal %v: pixel %d, %d has ink %d", horizon, focal, x, y, ink)
					}
				}
			}
		}
	}
}

func TestSkyIsLockedToTheWorld(t *testing.T) {
	// Moving the centre of the view and turning to match must leave the middle column as it was.
	const column, shift = 160, 4
	e, cam := sampleEnvironment(t, false), cockpitCamera()
	for yaw := float32(-7); yaw < 7; yaw += .37 {
		var before, after render.Frame
		cam.Yaw, cam.CentreX, cam.Eye.X = yaw, column+.5, 0
		e.Backdrop(&before, &cam, 76, 0)
		cam.Yaw, cam.CentreX, cam.Eye.X = yaw+geom.Atan2(shift, cam.Focal), column+.5+shift, 90_000
		e.Backdrop(&after, &cam, 76, 0)
		changed := 0
		for y := range 76 {
			if before.Pix[y][column] != after.Pix[y][column] {
				changed++
			}
		}
		if changed > 3 {
			t.Errorf("yaw %v: %d pixels of the column changed", yaw, changed)
		}
	}
}

func TestPropsGrowInSmoothly(t *testing.T) {
	const stride = 75 // a frame at the fastest walk
	props, found := sampleEnvironment(t, false).props[0], 0
	for square := range 40 {
		var last float32
		for y := -2 * props.Reach; y < 0; y += stride {
			place, _ := props.placeIn(square, 0, geom.Vec{X: float32(square) * props.Spacing, Y: y})
			if size := place.X.Len(); geom.Abs(size-last) > .03 {
				t.Fatalf("square %d: the prop jumps from scale %v to %v", square, last, size)
			}
			last = place.X.Len()
		}
		if last > 0 {
			found++
		}
	}
	if found == 0 {
		t.Error("no square has a prop")
	}
}

func TestWeatherShowsOnlyInPoorVisibility(t *testing.T) {
	for _, poor := range []bool{false, true} {
		e, stage := sampleEnvironment(t, poor), render.NewStage()
		var f render.Frame
		stage.Begin(cockpitCamera(), &e.Lighting, render.Height)
		e.Backdrop(&f, &stage.Camera, render.Height, 1)
		before := f
		e.Weather(&f, stage, 1)
		if (f != before) != poor {
			t.Errorf("poor is %v, but whether the weather drew is %v", poor, f != before)
		}
	}
}

func TestPatternsJoinUpAtTheEdges(t *testing.T) {
	const size = 128
	for name, fill := range patterns {
		f := newField(size)
		fill(f, newField(size), &Layer{Count: [2]int{3, 5}, Width: .3, Warp: 1}, 7)
		// step is the total change across the line between rows, and columns, i-1 and i.
		step := func(i int) (sum float32) {
			for j := range size {
				sum += geom.Abs(*f.at(i, j)-*f.at(i-1, j)) + geom.Abs(*f.at(j, i)-*f.at(j, i-1))
			}
			return sum
		}
		var inside float32
		for i := 1; i < size; i++ {
			inside = max(inside, step(i))
		}
		if edge := step(0); !(edge <= inside*1.5) {
			t.Errorf("%s changes by %v across the edge, and by at most %v inside", name, edge, inside)
		}
	}
}

// BenchmarkDrawing times each step of a cockpit's view apart.
func BenchmarkDrawing(b *testing.B) {
	const rows = 140
	e, stage, cam := sampleEnvironment(b, true), render.NewStage(), cockpitCamera()
	var f render.Frame
	for _, step := range []struct {
		name string
		draw func()
	}{
		{"begin", func() {}},
		{"begin+backdrop", func() { e.Backdrop(&f, &cam, rows, 1) }},
		{"begin+scatter", func() { e.Scatter(stage) }},
		{"begin+weather", func() { e.Weather(&f, stage, 1) }},
	} {
		b.Run(step.name, func(b *testing.B) {
			for b.Loop() {
				cam.Yaw = float32(math.Mod(float64(cam.Yaw)+.05, 2*math.Pi))
				stage.Begin(cam, &e.Lighting, rows)
				step.draw()
			}
		})
	}
}
