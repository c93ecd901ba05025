package herc_test

import (
	"fmt"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func TestTheDefaultGroupsFireTheCannonWithoutTheLasers(t *testing.T) {
	for want, ids := range map[herc.Groups][]string{
		{0b011, 0b010, 0b100}: {"laser-100", "atc-20", "missile-6", "ecm"},
		{0b11, 0b10, 0b01}:    {"emp", "atc-50"},
		{0b01, 0b01, 0b10}:    {"laser-100", "missile-6"},
		{0b1, 0, 0b1}:         {"missile-6"},
	} {
		fixture.Equal(t, fmt.Sprint(ids), herc.DefaultGroups(new(fixture.Loadout(t, ids...))), want)
	}
}

func TestEveryChoiceOfGroupsSurvivesBeingStored(t *testing.T) {
	for bits := range herc.Slots(1 << herc.GroupCount) {
		want := herc.Groups{bits & 1, bits >> 1 & 1, bits >> 2}
		text, err := want.Of(0).MarshalText()
		var read herc.Triggers
		if err != nil || read.UnmarshalText(text) != nil {
			t.Fatalf("%v as %q: %v", want, text, err)
		}
		got := herc.Groups{1, 0, 1}
		got.Set(0, read)
		fixture.Equal(t, string(text), got, want)
	}
}

func TestRateOfFireIsSetByTheRefireTimeOrTheChargingWhicheverIsSlower(t *testing.T) {
	lib := fixture.Library(t)
	cannon, laser := *lib.Weapons["atc-20"], *lib.Weapons["laser-100"]
	cannon.Refire, laser.Refire = 5*fixed.Update, fixed.Update
	fixture.Equal(t, "a cannon", herc.RateOfFire(lib.Chassis["samson"], &cannon), 120)
	fixture.Equal(t, "a jammer", herc.RateOfFire(lib.Chassis["samson"], lib.Weapons["ecm"]), 0)
	if rate := herc.RateOfFire(lib.Chassis["samson"], &laser); rate == 0 || rate >= 600 {
		t.Errorf("a laser that cools in one update fires %d a minute, want its capacitor to slow it", rate)
	}
}
