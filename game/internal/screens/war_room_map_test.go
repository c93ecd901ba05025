package screens

import (
	"image"
	"testing"

	"scrapsiege/internal/testutil/fixture"
)

func TestNoNameOnTheCampaignMapHidesAnOffer(t *testing.T) {
	lib := fixture.Library(t)
	for _, chapter := range lib.Plot.Chapters {
		for _, step := range chapter.Steps {
			for _, named := range step.Offers {
				plate := nameplate(image.Pt(named.At[0], named.At[1]), lib.Small.Width(lib.Missions[named.Mission].Name), step.Offers)
				for _, other := range step.Offers {
					if image.Pt(other.At[0], other.At[1]).In(plate.Inset(-4)) {
						t.Errorf("the name of %s hides %s", named.Mission, other.Mission)
					}
				}
			}
		}
	}
}
