package model

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// testKit has sound and faulty paints and recipes, and a font whose only letter is an L.
func testKit(tb testing.TB) *Kit {
	tb.Helper()
	font, err := render.ParseFont(2, []string{"L\n#.\n##"})
	if err != nil {
		tb.Fatal(err)
	}
	return &Kit{
		Paints: map[string]*Paint{
			"grey":     {Ramp: render.Steel, Tone: 1},
			"red":      {Ramp: render.Red, Tone: 1, Panel: 1, Grain: .2},
			"lamp":     {Ramp: render.Fire, Tone: .5, Glows: true},
			"numbered": {Ramp: 200},
			"loop":     {Decals: []Decal{{Paint: "loop"}}},
		},
		Shared: map[string]*Recipe{
			"cube": {Parts: []Node{{Box: &[3]float32{1, 1, 1}}}},
			"loop": {Parts: []Node{{Use: "loop"}}},
		},
		Stencil: font,
	}
}

// recipeText puts parts under a grey root, at 100 game units to the unit.
func recipeText(parts string) string {
	return fmt.Sprintf("scale = 100\ntexel = 5\npart = [{ paint = 'grey', parts = [%s] }]", parts)
}

func parse(tb testing.TB, text string) *Recipe {
	tb.Helper()
	var r Recipe
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&r); err != nil {
		tb.Fatal(err)
	}
	return &r
}

func build(tb testing.TB, parts string) Model {
	tb.Helper()
	model, err := testKit(tb).Build(parse(tb, recipeText(parts)))
	if err != nil {
		tb.Fatal(err)
	}
	return model
}

func TestPlacing(t *testing.T) {
	for _, c := range []struct {
		name, parts string
		want        []geom.Vec // the middle of each solid
	}{
		{"yaw turns the nose right", "{ yaw = 90, parts = [{ at = [0, 1, 0], use = 'cube' }] }", []geom.Vec{{X: 100}}},
		{"pitch raises the nose", "{ pitch = 90, parts = [{ at = [0, 1, 0], use = 'cube' }] }", []geom.Vec{{Z: 100}}},
		{"roll raises the right side", "{ roll = 90, parts = [{ at = [1, 0, 0], use = 'cube' }] }", []geom.Vec{{Z: 100}}},
		{"a node moves before it turns", "{ at = [0, 1, 0], yaw = 90, use = 'cube' }", []geom.Vec{{Y: 100}}},
		{"scale and stretch multiply", "{ scale = 2, stretch = [1, 3, 1], parts = [{ at = [1, 1, 0], use = 'cube' }] }", []geom.Vec{{X: 200, Y: 600}}},
		{"a mirror reflects X", "{ mirror = true, at = [1, 2, 3], use = 'cube' }", []geom.Vec{{X: 100, Y: 200, Z: 300}, {X: -100, Y: 200, Z: 300}}},
		{"a repeat steps and then spins", "{ repeat = 3, step = [0, 1, 0], spin = 90, use = 'cube' }", []geom.Vec{{}, {Y: 100}, {X: 100, Y: 100}}},
	} {
		parts := build(t, c.parts)[0].Mesh.Parts
		if len(parts) != len(c.want) {
			t.Fatalf("%s: got %d solids, want %d", c.name, len(parts), len(c.want))
		}
		for i, want := range c.want {
			if got := parts[i].Centre; got.Sub(want).Len() > .01 {
				t.Errorf("%s: solid %d is at %v, want %v", c.name, i, got, want)
			}
		}
	}
}

func TestNamesPassDownAndAMirrorSwapsSides(t *testing.T) {
	var got []string
	for _, p := range build(t, `{ mirror = true, bone = 'right-shin', section = 'right-foot', parts = [
		{ use = 'cube' }, { show = 'stump', use = 'cube' }, { use = 'cube' }] }`) {
		got = append(got, fmt.Sprintf("%s/%s/%s/%d", p.Bone, p.Section, p.Show, len(p.Mesh.Parts)))
	}
	const want = "right-shin/right-foot//2 right-shin/right-foot/stump/1 left-shin/left-foot//2 left-shin/left-foot/stump/1"
	if got := strings.Join(got, " "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestALampIsPlacedAndScaledWithItsNode(t *testing.T) {
	got := build(t, "{ at = [0, 0, 1], scale = 2, lamp = { ramp = 'fire', radius = 0.5 } }")[0].Glares
	if want := (Glare{geom.Vec{Z: 100}, 100, render.Fire}); len(got) != 1 || got[0] != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

var faultyRecipes = []struct{ text, want string }{
	{recipeText("{}, { box = [1, 1, 1], tube = [[0, 1], [1, 1]] }"), "part 1: part 2: it has more than one"},
	{recipeText("{ loft = [[0, 1, 1]] }"), "sections, not 1"},
	{recipeText("{ loft = [[0, 1], [1, 1]] }"), "two sizes above 0"},
	{recipeText("{ box = [1, 0, 1] }"), "two sizes above 0"},
	{recipeText("{ tube = [[0, 1], [1, 1]], sides = 2 }"), "sides is 2"},
	{recipeText("{ rod = [[0, 0, 0], [0, 0, 1]] }"), "radius must be above 0"},
	{recipeText("{ use = 'cube', paint = 'puce' }"), `no paint is called "puce"`},
	{recipeText("{ use = 'cube', paint = 'loop' }"), "decals go more than"},
	{recipeText("{ box = [1, 1, 1], decals = [{ paint = 'red', text = 'L' }] }"), "needs y and z spans"},
	{recipeText("{ use = 'sphere' }"), `no kit is called "sphere"`},
	{recipeText("{ use = 'loop' }"), "nest more than"},
	{recipeText("{ repeat = 100, parts = [{ repeat = 100 }] }"), "more than 4000 parts"},
	{recipeText("{ use = 'cube', stretch = [1, 0, 1] }"), "leaves no solid"},
	{recipeText("{ use = 'cube', at = [0, 0, 3000] }"), "from the origin"},
	{recipeText("{ use = 'cube', at = [0, 0, nan] }"), "from the origin"},
	{recipeText("{ loft = [[0, 1, 1], [1, 1, 1, nan]] }"), "from the origin"},
	{recipeText("{ box = [200, 200, 200] }"), "raise its texel size"},
	{recipeText("{ lamp = { radius = nan } }"), "a lamp needs a radius"},
	{recipeText("{ lamp = { radius = 1 }, at = [inf, 0, 0] }"), "a lamp needs a radius"},
	{recipeText("{ lamp = { radius = 1, ramp = 200 } }"), "a ramp's name"},
	{recipeText("{ use = 'cube', paint = 'numbered' }"), "its ramp must be a name, not 200"},
	{"scale = -1", "scale is -1"},
	{"texel = nan", "texel is NaN"},
	{"texel = 1e-30", "texel is 1e-30"},
}

func TestBuildAndOutlineRefuseTheSameFaults(t *testing.T) {
	k := testKit(t)
	for _, c := range faultyRecipes {
		for name, build := range map[string]func(*Recipe) (Model, error){"Build": k.Build, "Outline": k.Outline} {
			if _, err := build(parse(t, c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s of %s: got %v, want %q", name, c.text, err, c.want)
			}
		}
	}
}

// FuzzRecipe holds that whatever Outline accepts can be baked and drawn.
func FuzzRecipe(f *testing.F) {
	for _, c := range faultyRecipes {
		f.Add(c.text)
	}
	f.Add(recipeText("{ mirror = true, roll = 20, chamfer = 0.4, paint = 'red', hull = [[0, 1, 2], [2, 1, 1, 0.5]] }"))
	f.Add(recipeText("{ column = [[0, 1], [1, 0.5]], rough = 0.8, seed = 3, decals = [{ paint = 'lamp', spokes = 6, stripes = 0.5, mottle = 0.5 }] }"))
	f.Add(recipeText("{ box = [1, 1, 1], decals = [{ paint = 'red', text = 'L', y = [0, 0], z = [-1, 1] }, { paint = 'red', ring = [0, 1], grid = 0.5 }] }"))
	f.Add(recipeText("{ rod = [[0, 0, 0], [0, 0, 0]], radius = 0.5, repeat = 2 }"))
	k, stage, frame := testKit(f), render.NewStage(), new(render.Frame)
	f.Fuzz(func(t *testing.T, text string) {
		var r Recipe
		if toml.Unmarshal([]byte(text), &r) != nil {
			return
		}
		if _, err := k.Outline(&r); err != nil {
			return
		}
		model, err := k.Build(&r)
		if err != nil {
			t.Fatalf("Outline passed what Build refuses: %v", err)
		}
		camera := render.Camera{Eye: geom.Vec{Y: -500, Z: 150}, Focal: 256, CentreX: 160, Horizon: 60}
		stage.Begin(camera, &render.Lighting{Shadow: geom.Vec{Z: 1}, Gain: .6}, render.Height)
		for _, piece := range model {
			stage.Add(&piece.Mesh, geom.Identity(), render.Finish{})
			stage.CastShadow(&piece.Mesh, geom.Identity())
		}
		stage.Shade(frame)
	})
}
