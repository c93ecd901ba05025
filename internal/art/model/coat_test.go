package model

import (
	"image"
	"slices"
	"testing"

	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

func decalOf(t *testing.T, conditions string) layer {
	t.Helper()
	d := &parse(t, "part = [{ decals = [{ "+conditions+" }] }]").Parts[0].Decals[0]
	return layer{Decal: d, letters: func() *image.Alpha { return stencil(testKit(t).Stencil, d.Text) }}
}

func TestDecalConditions(t *testing.T) {
	for _, c := range []struct {
		conditions string
		in, out    geom.Vec
	}{
		{"x = [1, 2]", geom.Vec{X: 1.5}, geom.Vec{X: -1.5}},
		{"x = [1, 2], fold = true", geom.Vec{X: -1.5}, geom.Vec{}},
		{"y = [1, 2], z = [1, 2]", geom.Vec{Y: 1, Z: 2}, geom.Vec{Y: 1}},
		{"along = [1, 0, 1], band = [2, 3]", geom.Vec{X: 1, Z: 1.5}, geom.Vec{X: 1, Y: 1.5}},
		{"along = [0, 2, 0], stripes = 0.5", geom.Vec{Y: -.9}, geom.Vec{Y: 1.4}},
		{"spokes = 4, stripes = 0.5", geom.Vec{X: 1, Y: -.2}, geom.Vec{X: 1, Y: .2}},
		{"ring = [1, 2]", geom.Vec{X: 1, Y: 9, Z: 1}, geom.Vec{Y: 1.5}},
		{"ring = [0, 0.3], grid = 2", geom.Vec{X: 3, Z: 5}, geom.Vec{}},
		// The L's one blank corner is at its top, on the reader's right.
		{"text = 'L', y = [0, 2], z = [0, 2]", geom.Vec{X: 1, Y: .5, Z: 1.5}, geom.Vec{X: 1, Y: 1.5, Z: 1.5}},
		{"text = 'L', y = [0, 2], z = [0, 2]", geom.Vec{X: -1, Y: 1.5, Z: 1.5}, geom.Vec{X: -1, Y: .5, Z: 1.5}},
	} {
		if d := decalOf(t, c.conditions); !d.covers(c.in, false) || d.covers(c.out, false) {
			t.Errorf("%s should cover %v and not %v", c.conditions, c.in, c.out)
		}
	}
}

func TestPatternsCoverAboutTheirShare(t *testing.T) {
	const across = 60
	for _, pattern := range []string{"cells", "mottle", "splinter"} {
		d, covered := decalOf(t, pattern+" = 0.3"), 0
		for i := range across * across {
			if d.covers(geom.Vec{X: float32(i%across) * .83, Y: .4, Z: float32(i/across) * .71}, false) {
				covered++
			}
		}
		if share := float32(covered) / (across * across); geom.Abs(share-.3) > .08 {
			t.Errorf("%s = 0.3 covers %v", pattern, share)
		}
	}
}

// wallOf returns the texture levels of the first upright face of a model's first solid.
func wallOf(model Model) []render.Texture { return model[0].Mesh.Parts[0].Fine.Faces[0].Skin.Levels }

func TestTheFirstDecalThatFitsIsBaked(t *testing.T) {
	wall := wallOf(build(t, "{ box = [1, 1, 3], decals = [{ paint = 'lamp', z = [0.5, 9] }, { paint = 'red', z = [-0.5, 9] }] }"))[0]
	for third, want := range []render.Ramp{render.Fire, render.Red, render.Steel} {
		if got := wall.Texels[(2*third+1)*wall.Height/6*wall.Width]; got.Ramp != want || got.Glows != (want == render.Fire) {
			t.Errorf("third %d from the top is %+v, want %v", third, got, want)
		}
	}
}

func TestASunkenDecalIsShadedAtItsTopAndHasASillBelow(t *testing.T) {
	wall := render.Texture{Width: 1, Height: 7, Texels: slices.Repeat([]render.Texel{{Tone: 100}}, 7)}
	carve(wall, []block{plainBlock, plainBlock, sunkenBlock, sunkenBlock, sunkenBlock, plainBlock, plainBlock})
	if tone := func(y int) uint8 { return wall.Texels[y].Tone }; tone(2) >= tone(3) || tone(5) <= 100 || tone(0) != 100 || tone(6) != 100 {
		t.Errorf("from the top, the wall is %+v", wall.Texels)
	}
}

func TestJointedRockCracksIntoBlocksOfAboutItsSize(t *testing.T) {
	p, cracks := painter{coat: &coat{Paint: &Paint{Joints: 5}}}, 0
	for z := range 1000 {
		if p.blockAt(p.coat.Paint, geom.Vec{Z: float32(z) / 2}) != p.blockAt(p.coat.Paint, geom.Vec{Z: float32(z+1) / 2}) {
			cracks++
		}
	}
	if cracks < 90 || cracks > 200 {
		t.Errorf("a cliff 100 joints high has %d cracks", cracks)
	}
}

func TestALampThatTiesWithPaintOutlastsIt(t *testing.T) {
	levels := wallOf(build(t, "{ box = [0.8, 0.8, 0.8], decals = [{ paint = 'lamp', z = [-9, 0] }] }"))
	if last := levels[len(levels)-1]; len(levels) != 5 || len(last.Texels) != 1 || !last.Texels[0].Glows {
		t.Errorf("the last of %d levels is %+v; want the fifth to be one glowing texel", len(levels), last)
	}
}

func TestSeamsAreDrawnOnlyWhilePlatesAreLarge(t *testing.T) {
	p := painter{coat: &coat{Paint: &Paint{Panel: 1}}}
	for texel, want := range map[float32]bool{.1: true, .2: false} {
		wall := render.Texture{Width: 1, Height: 20, Texels: slices.Repeat([]render.Texel{{Tone: 100}}, 20)}
		p.drawSeams(wall, grid{across: geom.Vec{Y: texel}, down: geom.Vec{Z: -texel}})
		if got := slices.ContainsFunc(wall.Texels, func(t render.Texel) bool { return t.Tone < 100 }); got != want {
			t.Errorf("at %v of a plate to the texel, seams are drawn: %v", texel, got)
		}
	}
}
