package campaign_test

import (
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

func TestAGunThatIsRefittedTakesItsDefaultGroupsAndTheRestKeepTheirs(t *testing.T) {
	w := newWar(t)
	lead := w.Company.Lead
	usual := w.Groups(lead)
	own := usual
	own.Toggle(0, 0)
	own.Toggle(0, 1)
	w.must(w.SetGroups(lead, own))
	w.must(w.Strip(lead, 0))
	for index, gun := range w.Company.Stock {
		fixture.Equal(t, "the groups of a loose gun", gun.Groups, herc.Triggers(0))
		if gun.Weapon == w.Company.Bays[lead].Guns[1].Weapon {
			w.must(w.Fit(lead, 0, index))
			break
		}
	}
	want := usual
	want.Toggle(0, 1)
	fixture.Equal(t, "after the refit", w.Groups(lead), want)
	for range 3 {
		w.Undo()
	}
	fixture.Equal(t, "undone", w.Groups(lead), usual)
}
