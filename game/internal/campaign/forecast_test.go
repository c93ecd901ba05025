package campaign

import (
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

func TestFirepowerFallsAtEachGunsRangeAndFollowsTheFill(t *testing.T) {
	build := herc.Build{Chassis: fixture.Samson(t), Loadout: fixture.Loadout(t, "atc-20", "elf")}
	measure := func() Firepower {
		m := Assemble(mission.Member{Build: build}, fixture.Library(t).Rules)
		before, p := m.State, Measure(m)
		fixture.Equal(t, "the machine afterwards", m.State, before)
		return p
	}
	cannon, arc, whole := build.Loadout[0].Weapon, build.Loadout[1].Weapon, measure()
	rate := herc.RateOfFire(build.Chassis, cannon)
	fixture.Equal(t, "damage beyond the arc", whole.At(arc.Range).Armour, cannon.Payload.Armour*herc.Damage(rate)/60)
	fixture.Equal(t, "damage beyond the cannon", whole.At(cannon.Range), Band{})
	if whole.At(0).Armour <= whole.At(arc.Range).Armour {
		t.Errorf("the arc adds nothing: %v", whole.Bands)
	}
	fixture.Equal(t, "seconds of fire", whole.Ammunition(), int(cannon.Magazine/cannon.Full)*60/rate)
	build.Loadout[0].Fill = 50
	fixture.Equal(t, "seconds of fire at half the fill", measure().Dry[0], whole.Dry[0]/2)
}
