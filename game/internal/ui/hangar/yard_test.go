package hangar

import (
	"slices"
	"testing"
	"time"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func newYard(t *testing.T, chassis *herc.Chassis, condition herc.Condition, count int) *Yard {
	t.Helper()
	member := mission.Member{Build: chassis.Stock(), Record: new(herc.UniformRecord(condition))}
	y, err := NewYard(fixture.Library(t).World, &fixture.Library(t).Story, fixture.Library(t).Catalogue, slices.Repeat([]mission.Member{member}, count))
	if err != nil {
		t.Fatal(err)
	}
	return y
}

func TestAFullYardOfAnyChassisStaysInItsPlaces(t *testing.T) {
	const margin, apart = 40, 70 // columns
	for _, chassis := range fixture.Library(t).ChassisList() {
		if !chassis.Playable {
			continue
		}
		y := newYard(t, chassis, 30, YardPlaces+1)
		y.Play(10 * time.Second)
		fixture.Equal(t, "machines parked", len(y.squad), YardPlaces)
		least := margin
		for place := range YardPlaces {
			if column := y.Column(place); column < least || column > render.Width-margin {
				t.Errorf("%s %d stands at column %d", chassis.Name, place+1, column)
			}
			least = y.Column(place) + apart
		}
	}
}

func TestTheYardShowsDamage(t *testing.T) {
	lib := fixture.Library(t)
	var sound, worn render.Frame
	newYard(t, lib.Chassis[lib.Plot.Machines[0]], herc.Perfect, 1).Draw(&sound, render.Height)
	newYard(t, lib.Chassis[lib.Plot.Machines[0]], 40, 1).Draw(&worn, render.Height)
	if _, pixels := difference(&sound, &worn); pixels < 100 {
		t.Errorf("a worn machine differs from a sound one in only %d pixels", pixels)
	}
}
