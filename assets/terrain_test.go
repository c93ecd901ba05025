package assets

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"scrapsiege/internal/art/terrain"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// terrainLibrary loads the built-in data with some terrain files laid on top.
func terrainLibrary(tb testing.TB, files map[string]string) (*Library, error) {
	tb.Helper()
	mod := tb.TempDir()
	if err := os.Mkdir(filepath.Join(mod, "terrains"), 0o700); err != nil {
		tb.Fatal(err)
	}
	for id, text := range files {
		if err := os.WriteFile(filepath.Join(mod, "terrains", id+extension), []byte(text), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	return Load(mod)
}

func builtInTerrains(tb testing.TB) *Library {
	tb.Helper()
	l, err := Load("")
	if err != nil {
		tb.Fatal(err)
	}
	return l
}

func bakeEnvironment(tb testing.TB, l *Library, id string) *terrain.Environment {
	tb.Helper()
	e, err := l.World.Environments.Get(id)
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

// landscape draws the view from a cockpit that walks and turns.
type landscape struct {
	frame render.Frame
	stage *render.Stage
	step  float32
}

func (l *landscape) draw(e *terrain.Environment) {
	const rows = 140
	l.step++
	camera := render.Camera{Eye: geom.Vec{X: l.step * 50, Y: l.step * 40, Z: 3400}, Yaw: l.step * .05, Focal: 256, CentreX: 160, Horizon: 76}
	l.stage.Begin(camera, &e.Lighting, rows)
	e.Backdrop(&l.frame, &camera, rows, l.step/60)
	e.Scatter(l.stage)
	l.stage.Shade(&l.frame)
	e.Weather(&l.frame, l.stage, l.step/60)
}

func TestEveryEnvironmentDrawsAndKeepsTheSharedRamps(t *testing.T) {
	l := builtInTerrains(t)
	view := landscape{stage: render.NewStage()}
	for _, id := range l.World.Environments.IDs() {
		e := bakeEnvironment(t, l, id)
		if n := testing.AllocsPerRun(3, func() { view.draw(e) }); n != 0 {
			t.Errorf("%s: a frame allocates %v times", id, n)
		}
		for i, colour := range e.Palette {
			if ramp := render.Ink(i).Ramp(); colour != l.Palette[i] && (ramp < render.Sky || ramp > render.Rock) {
				t.Fatalf("%s recolours the %v ramp", id, ramp)
			}
		}
		if poor, _ := l.World.Environments.PoorVisibility(id); poor != (e.Lighting.HazeAt(45_000) > .85) {
			t.Errorf("%s: PoorVisibility is %v, but the haze at 45,000 is %v", id, poor, e.Lighting.HazeAt(45_000))
		}
	}
}

func TestOnlyTheLastTwoEnvironmentsAreKept(t *testing.T) {
	l := builtInTerrains(t)
	day, dusk := bakeEnvironment(t, l, "desert-day"), bakeEnvironment(t, l, "desert-dusk")
	bakeEnvironment(t, l, "desert-day")
	bakeEnvironment(t, l, "desert-night")
	if bakeEnvironment(t, l, "desert-day") != day {
		t.Error("the environment in use was baked again")
	}
	if bakeEnvironment(t, l, "desert-dusk") == dusk {
		t.Error("a third environment was kept")
	}
}

func TestUnknownEnvironment(t *testing.T) {
	l := builtInTerrains(t)
	if _, exists := l.World.Environments.PoorVisibility("desert-dusk-snow"); exists {
		t.Error("PoorVisibility knows of snow in the desert")
	}
	if _, err := l.World.Environments.Get("desert-dusk-snow"); err == nil || !strings.Contains(err.Error(), "desert-dusk-dust") {
		t.Errorf("got %v, want an error that lists the environments", err)
	}
}

func TestFaultyTerrainsAreRefused(t *testing.T) {
	desert, err := builtIn.ReadFile("terrains/desert.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ id, old, new, want string }{
		{"salt-flat", "", "", "no hyphen"},
		{"salt", string(desert), "", "there are 0 times"},
		{"salt", `"peaks"`, `"pikes"`, `ridge 1: shape is "pikes"`},
		{"salt", `"waves"`, `"wives"`, `sheet 2, layer 2: pattern is "wives"`},
		{"salt", "texels = 128", "texels = 100", "sheet 1: texels is 100"},
		{"salt", "count = [9, 9]", "count = [0, 9]", "sheet 1, layer 1: count is 0"},
		{"salt", "spacing = 2000", "spacing = 500", "scatter 1: reach is"},
		{"salt", "gain = 0.64", "gain = nan", "gain is nan"},
		{"salt", "[times.dusk]", "[times.half-light]", "one word"},
		{"salt", `name = "dust"`, "", `weather: name is ""`},
		{"salt", `"pebble"`, `"pibble"`, "pibble.toml"},
	} {
		l, err := terrainLibrary(t, map[string]string{c.id: strings.Replace(string(desert), c.old, c.new, 1)})
		if err == nil {
			_, err = l.World.Environments.Get(c.id + "-day")
		}
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), c.id+extension) {
			t.Errorf("got %v, want an error with the file's name and %q", err, c.want)
		}
	}
}

var benchmarkedEnvironments = []string{
	"desert-dusk", "desert-dusk-dust", "ice-night", "ice-night-snow",
	"temperate-day", "temperate-day-rain", "city-dusk", "city-dusk-smog",
}

func BenchmarkEnvironmentBake(b *testing.B) {
	l := builtInTerrains(b)
	for _, id := range benchmarkedEnvironments {
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				l.World.Environments.baked = nil
				bakeEnvironment(b, l, id)
			}
		})
	}
}

// BenchmarkEnvironmentFrame includes the stage's own Begin and Shade.
func BenchmarkEnvironmentFrame(b *testing.B) {
	l := builtInTerrains(b)
	for _, id := range benchmarkedEnvironments {
		b.Run(id, func(b *testing.B) {
			e, view := bakeEnvironment(b, l, id), landscape{stage: render.NewStage()}
			for b.Loop() {
				view.draw(e)
			}
		})
	}
}
