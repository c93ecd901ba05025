package herc_test

import (
	"fmt"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

const noSlot = herc.SlotCount

// drained has three lasers at a charge of 100, and an energy budget for the next update.
func drained(t *testing.T, budget herc.Energy) *herc.Machine {
	t.Helper()
	m := samsonWith(t, "laser-100", "laser-100", "laser-100")
	for slot := range 3 {
		m.Mounts[slot].Charge = 100
	}
	m.Reserve = budget + 1500 - 15
	return m
}

func charges(m *herc.Machine) []herc.Energy {
	return []herc.Energy{m.Mounts[0].Charge, m.Mounts[1].Charge, m.Mounts[2].Charge}
}

func TestCapacitorsCharge(t *testing.T) {
	cases := map[string]struct {
		budget   herc.Energy
		selected herc.Slot
		prepare  func(*herc.Machine)
		want     []herc.Energy
	}{
		"by at most 20":             {1000, noSlot, nil, []herc.Energy{120, 120, 120}},
		"lower slot first on a tie": {25, noSlot, nil, []herc.Energy{120, 105, 100}},
		"selected slot first":       {25, 2, nil, []herc.Energy{105, 100, 120}},
		"higher setting first":      {25, noSlot, func(m *herc.Machine) { m.Tune(1, herc.RaiseSetting) }, []herc.Energy{105, 120, 100}},
		"only up to the setting":    {1000, noSlot, func(m *herc.Machine) { m.Mounts[0].Setting = 107 }, []herc.Energy{107, 120, 120}},
		"down to a lower setting":   {1000, noSlot, func(m *herc.Machine) { m.Mounts[0].Setting = 40 }, []herc.Energy{40, 120, 120}},
		"backward on a deficit":     {-30, noSlot, nil, []herc.Energy{70, 100, 100}},
		"as fast when damaged":      {1000, noSlot, func(m *herc.Machine) { hit(m, herc.Slot(0).Section(), 900) }, []herc.Energy{120, 120, 120}},
		"not at all when lost":      {25, noSlot, func(m *herc.Machine) { hit(m, herc.Slot(0).Section(), overkill) }, []herc.Energy{100, 120, 105}},
		"by 60 on fast charge, while later ones give back 5": {
			1000, noSlot, func(m *herc.Machine) { m.Tune(2, herc.ToggleFastCharge) }, []herc.Energy{95, 95, 160},
		},
		"as usual when selected ahead of a fast charge": {
			1000, 0, func(m *herc.Machine) { m.Tune(2, herc.ToggleFastCharge) }, []herc.Energy{120, 95, 160},
		},
		"as usual once a fast charge reaches 1200": {
			1000, noSlot, func(m *herc.Machine) { m.Mounts[2].Fast, m.Mounts[2].Charge = true, 1190 }, []herc.Energy{120, 120, 1200},
		},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			m := drained(t, c.budget)
			if c.prepare != nil {
				c.prepare(m)
			}
			m.Power(c.selected)
			fixture.Equal(t, "charges", charges(m), c.want)
		})
	}
}

func TestWeaponsDrawThenTheShieldThenTheReserve(t *testing.T) {
	for budget, want := range map[herc.Energy]struct{ shield, reserve herc.Energy }{
		60: {0, 1500}, 63: {3, 1500}, 100: {4, 1536},
	} {
		m := drained(t, budget)
		m.Shield.Charge = [2]herc.Energy{}
		m.Power(noSlot)
		fixture.Equal(t, fmt.Sprint("shield on ", budget), m.Shield.Total(), want.shield)
		fixture.Equal(t, fmt.Sprint("reserve on ", budget), m.Reserve, want.reserve)
	}
}

func TestAmmunitionAndECMDrawNothingAndTheReserveStopsAtTenThousand(t *testing.T) {
	m := samsonWith(t, "atc-20", "missile-6", "ecm")
	m.Reserve = 9980
	for _, want := range []herc.Energy{9995, 10_000} {
		m.Power(0)
		fixture.Equal(t, "reserve", m.Reserve, want)
	}
	fixture.Equal(t, "the shield, which was full", m.Shield.Total(), m.Chassis.Shield.Capacity)
}

func TestADeficitDrainsTheShield(t *testing.T) {
	m := samsonWith(t)
	m.Reserve = 1000
	m.Power(noSlot)
	fixture.Equal(t, "shield", m.Shield.Total(), m.Chassis.Shield.Capacity-485)
	fixture.Equal(t, "reserve", m.Reserve, 1500)
}

func TestBalanceStartsEvenAndStepsBy102WithinItsRange(t *testing.T) {
	shield := samson(t).Shield
	fixture.Equal(t, "the front half", shield.Charge[herc.Front], shield.Charge[herc.Rear])
	for _, step := range []struct {
		by   int8
		want fixed.Q10
	}{{0, 512}, {1, 614}, {5, 1024}, {-1, 922}, {-128, 0}} {
		shield.Rebalance(step.by)
		fixture.Equal(t, fmt.Sprint("after ", step.by), shield.Balance, step.want)
	}
}

func TestChargeMovesBetweenHalvesBy65AnUpdate(t *testing.T) {
	c := samsonDraft(t)
	c.Shield.Capacity = 1024
	m := build(c)
	m.Shield.Rebalance(1)
	for _, front := range []herc.Energy{577, 614, 614} {
		m.Power(noSlot)
		fixture.Equal(t, "halves", m.Shield.Charge, [2]herc.Energy{front, 1024 - front})
	}
}

func TestTheShotsOriginPicksTheHalfAndAbeamIsRear(t *testing.T) {
	m := herc.New(fixture.Samson(t).Bare(), fixed.Vec{X: 100}, fixed.QuarterTurn, 0)
	m.Twist.Angle = fixed.QuarterTurn // the legs decide, not the torso
	for x, want := range map[fixed.Length]herc.Half{101: herc.Front, 100: herc.Rear, 99: herc.Rear} {
		fixture.Equal(t, fmt.Sprint("from x=", x), m.HalfFacing(fixed.Vec{X: x, Y: -9000}), want)
	}
}
