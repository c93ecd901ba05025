package screenshots

import (
	"strings"
	"testing"

	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/internal/testutil/golden"
	"scrapsiege/render"
)

func TestEveryPictureDrawsWithNoTextMisfitAndCockpitsAndMenusMatchTheirGoldens(t *testing.T) {
	lib := fixture.Library(t)
	lib.World.KeepBaked()
	g := New(lib)
	for _, id := range g.IDs() {
		t.Run(id, func(t *testing.T) {
			f, err := g.Draw(id)
			if err != nil {
				t.Fatal(err)
			}
			if f.Misfit != "" {
				t.Errorf("the text %q does not fit", f.Misfit)
			}
			if kind, _, _ := strings.Cut(id, "-"); kind == "cockpit" || kind == "mfd" || kind == "screen" {
				golden.Check(t, id, f)
			}
			const fewestInks = 16
			inks := map[render.Ink]bool{}
			for y := range f.Pix {
				for _, ink := range &f.Pix[y] {
					inks[ink] = true
				}
			}
			if len(inks) < fewestInks || f.Palette == nil {
				t.Errorf("the picture has only %d inks, or no palette", len(inks))
			}
		})
	}
}

func TestAnUnknownPictureIsNamedInTheError(t *testing.T) {
	if _, err := New(fixture.Library(t)).Draw("nowhere"); err == nil || !strings.Contains(err.Error(), `"nowhere"`) {
		t.Errorf("got %v", err)
	}
}
