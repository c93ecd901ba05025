package herc_test

import (
	"fmt"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

func TestDeathFollowsThePilotOrAllOfACockpitsInternals(t *testing.T) {
	for _, c := range []struct {
		lost []herc.Internal
		dead bool
	}{
		{[]herc.Internal{herc.Pilot}, true},
		{[]herc.Internal{herc.Sensors, herc.Gyroscope}, true},
		{[]herc.Internal{herc.Sensors, herc.Engine, herc.Hydraulics, herc.LifeSupport, herc.LeftArm, herc.RightArm}, false},
		{[]herc.Internal{herc.Gyroscope}, false},
	} {
		m := samson(t)
		for _, i := range c.lost {
			m.HitInternal(i, overkill)
		}
		fixture.Equal(t, fmt.Sprintf("dead without %v", c.lost), m.Dead, c.dead)
		fixture.Equal(t, fmt.Sprintf("disabled without %v", c.lost), m.Disabled, false)
	}
}

func TestOneLostLegDisablesABipedButDoesNotKillOrLameIt(t *testing.T) {
	m := samson(t)
	hit(m, herc.RightFoot, overkill)
	fixture.Equal(t, "disabled", m.Disabled, true)
	fixture.Equal(t, "dead", m.Dead, false)
	fixture.Equal(t, "legs", m.LegState, herc.Healthy)
}

func TestAQuadrupedIsDisabledByItsSecondLostLeg(t *testing.T) {
	m := quadruped(t)
	m.HitInternal(herc.LeftLeg, overkill)
	fixture.Equal(t, "disabled by one", m.Disabled, false)
	m.HitInternal(herc.RearRightLeg, overkill)
	fixture.Equal(t, "disabled by two", m.Disabled, true)
}

func TestLegsAreLightAbove128AndHeavyFrom193Of256(t *testing.T) {
	// Of 2,500, these are the last and first amounts that come to 128, 129, 192 and 193.
	for amount, want := range map[herc.Damage]herc.Impairment{1259: herc.Healthy, 1260: herc.Light, 1884: herc.Light, 1885: herc.Heavy} {
		m := samson(t)
		m.HitInternal(herc.RightLeg, amount)
		fixture.Equal(t, fmt.Sprint("after ", amount), m.LegState, want)
	}
}

func TestLightLegDamageCanBecomeHeavyAndNeverClears(t *testing.T) {
	m := samson(t)
	m.HitInternal(herc.LeftLeg, 1300)
	m.HitInternal(herc.LeftLeg, 700)
	fixture.Equal(t, "after two hits", m.LegState, herc.Heavy)
	m.Internals[herc.LeftLeg] = 0
	m.HitInternal(herc.LeftLeg, 1)
	fixture.Equal(t, "with the damage undone", m.LegState, herc.Heavy)
}

func TestAQuadrupedsFrontAndRearLegsAreJudgedTogether(t *testing.T) {
	m := quadruped(t)
	m.HitInternal(herc.LeftLeg, 2400)
	fixture.Equal(t, "with the front leg hurt", m.LegState, herc.Healthy)
	m.HitInternal(herc.RearLeftLeg, 400)
	fixture.Equal(t, "with the rear leg hurt too", m.LegState, herc.Light)
}

func TestTheEngineKeepsItsFirstVerdictAndMakes15Or9Or3(t *testing.T) {
	for _, c := range []struct {
		hits []herc.Damage
		want herc.Energy
	}{
		{nil, 15}, {[]herc.Damage{352}, 15}, {[]herc.Damage{353}, 9}, {[]herc.Damage{527}, 9}, {[]herc.Damage{528}, 3},
		{[]herc.Damage{400, 200, 100}, 9}, {[]herc.Damage{300, 300}, 3}, {[]herc.Damage{700}, 3},
	} {
		m := samson(t)
		for _, amount := range c.hits {
			m.HitInternal(herc.Engine, amount)
		}
		fixture.Equal(t, fmt.Sprint("after ", c.hits), m.Generation(), c.want)
	}
}

func TestGyroscopeHydraulicsAndArmsDoNotAffectHandling(t *testing.T) {
	hurt, whole := samson(t), samson(t)
	for _, i := range []herc.Internal{herc.Gyroscope, herc.Hydraulics, herc.LeftArm, herc.RightArm} {
		hurt.HitInternal(i, overkill)
	}
	for _, m := range []*herc.Machine{hurt, whole} {
		m.Aim(9000, 3000)
		drive(m, 500, 300, 20)
	}
	fixture.Equal(t, "pose", hurt.Pose, whole.Pose)
}
