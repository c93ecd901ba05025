package campaignmap

import (
	"image"
	"testing"

	"scrapsiege/internal/geom"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func TestEachChapterHasLandRoundItOfItsOwnKind(t *testing.T) {
	const reach = 26
	a := New(fixture.Library(t).Story.Continent, &fixture.Library(t).Palette)
	for place, want := range map[image.Point]render.Ramp{
		{48, 144}: sand, {104, 160}: sand, {50, 84}: grass, {100, 38}: snow, {142, 112}: render.Steel, {160, 70}: render.Steel,
	} {
		var all, matching int
		for y := place.Y - reach; y <= place.Y+reach; y++ {
			for x := place.X - reach; x <= place.X+reach; x++ {
				if geom.Hypot(float32(x-place.X), float32(y-place.Y)) > reach {
					continue
				}
				if a.inland[y][x] <= 0 {
					t.Fatalf("%d, %d, near %v, is at sea", x, y, place)
				}
				all++
				if a.picture[y][x].Ramp() == want {
					matching++
				}
			}
		}
		if matching < all/2 {
			t.Errorf("near %v, only %d of %d pixels are on the ramp %v", place, matching, all, want)
		}
	}
}

func TestOnlyTheSeaAndTheEmbersMove(t *testing.T) {
	a, moved := New(fixture.Library(t).Story.Continent, &fixture.Library(t).Palette), 0
	var first, later render.Frame
	a.Draw(&first, 0)
	a.Draw(&later, 3)
	for y, row := range later.Pix {
		for x, ink := range row {
			switch {
			case x >= width && ink != 0:
				t.Fatalf("%d, %d is beyond the map, but was drawn", x, y)
			case ink == first.Pix[y][x]:
			case a.inland[y][x] > 0 && ink.Ramp() != render.Fire:
				t.Fatalf("the land at %d, %d changed", x, y)
			default:
				moved++
			}
		}
	}
	if moved == 0 || later.Palette == nil {
		t.Errorf("%d pixels moved, and the palette is %p", moved, later.Palette)
	}
}

func BenchmarkNew(b *testing.B) {
	lib := fixture.Library(b)
	for b.Loop() {
		New(lib.Story.Continent, &lib.Palette)
	}
}

func BenchmarkDraw(b *testing.B) {
	a, f := New(fixture.Library(b).Story.Continent, &fixture.Library(b).Palette), new(render.Frame)
	for b.Loop() {
		a.Draw(f, 1)
	}
}
