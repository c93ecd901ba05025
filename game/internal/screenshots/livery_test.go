package screenshots

import (
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func TestOnlyTheTallysWalkersArePaintedRedOrChitin(t *testing.T) {
	const most = 100 // pixels of a portrait with no guns
	lib := fixture.Library(t)
	gallery := New(lib)
	for _, chassis := range lib.ChassisList() {
		if chassis.Kind != herc.Walker {
			continue
		}
		f := new(render.Frame)
		if err := gallery.portrait("desert-day", new(mission.Mission), chassis.Bare(), render.Bounds())(f); err != nil {
			t.Fatal(err)
		}
		pixels := 0
		for _, row := range f.Pix {
			for _, ink := range row {
				if ramp := ink.Ramp(); ramp == render.Red || ramp == render.Chitin {
					pixels++
				}
			}
		}
		if chassis.Playable != (pixels < most) {
			t.Errorf("%s shows %d pixels in the Tally's colours", chassis.ID, pixels)
		}
	}
}
