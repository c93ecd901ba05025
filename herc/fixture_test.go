package herc_test

import (
	"slices"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// overkill destroys any of the Samson's sections, and all behind it.
const overkill herc.Damage = 10_000

// build stands a chassis at the origin, facing along Y, in its stock loadout.
func build(c *herc.Chassis) *herc.Machine {
	return herc.New(c.Stock(), fixed.Vec{}, 0, herc.MaxReserve)
}

func samson(t *testing.T) *herc.Machine {
	t.Helper()
	return build(fixture.Samson(t))
}

// samsonWith carries only the weapons named, from slot 0. Slots 0 and 1 are twins.
func samsonWith(t *testing.T, weapons ...string) *herc.Machine {
	t.Helper()
	return herc.New(herc.Build{Chassis: fixture.Samson(t), Loadout: fixture.Loadout(t, weapons...)}, fixed.Vec{}, 0, herc.MaxReserve)
}

// samsonDraft returns a copy of the Samson's data, to be changed and prepared again.
func samsonDraft(t *testing.T) *herc.Chassis {
	t.Helper()
	c := *fixture.Samson(t)
	c.Legs, c.Internals, c.Sections, c.Mounts = slices.Clone(c.Legs), slices.Clone(c.Internals), slices.Clone(c.Sections), slices.Clone(c.Mounts)
	return &c
}

// quadruped is a Samson with a second pair of legs.
func quadruped(t *testing.T) *herc.Machine {
	t.Helper()
	c := samsonDraft(t)
	c.Legs = append(c.Legs, c.Legs[0])
	c.Internals = append(c.Internals, herc.InternalSpec{ID: herc.RearRightLeg, Capacity: 2500})
	if err := c.Prepare(fixture.Armoury(t)); err != nil {
		t.Fatal(err)
	}
	return build(c)
}

// hit deals damage whose outcome does not depend on the draws.
func hit(m *herc.Machine, s herc.Section, amount herc.Damage) *herc.Wound {
	return new(m.Hit(s, amount, new(fixed.NewStream(1))))
}

// drive holds the controls for some updates, as a battle does on open ground.
func drive(m *herc.Machine, request herc.Rate, steer fixed.Q10, updates int) {
	for range updates {
		m.Steer(request, steer)
		m.Stride()
		m.Repose()
	}
}

// eachHERC runs a subtest for every chassis that has legs.
func eachHERC(t *testing.T, test func(*testing.T, *herc.Chassis)) {
	t.Helper()
	for _, c := range fixture.Library(t).ChassisList() {
		if c.LegCount() > 0 {
			t.Run(c.ID, func(t *testing.T) { test(t, c) })
		}
	}
}
