package herc_test

import (
	"fmt"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

const firstSlot, firstTwoSlots herc.Slots = 0b1, 0b11

// hold keeps slot 0's trigger down, with no recharging, and returns the updates in which it fired.
func hold(m *herc.Machine, updates int) (fired []int) {
	for i := range updates {
		if m.Trigger(firstSlot, false).Fired.Has(0) {
			fired = append(fired, i)
		}
	}
	return fired
}

func TestTheSettingStartsAt961AndStepsBy80WithinItsRange(t *testing.T) {
	m := samsonWith(t, "emp", "atc-20")
	fixture.Equal(t, "at first", m.Mounts[0], herc.Mount{Charge: 961, Setting: 961})
	for _, step := range []struct {
		change herc.Tuning
		times  int
		want   herc.Energy
	}{{herc.RaiseSetting, 1, 1041}, {herc.RaiseSetting, 2, 1200}, {herc.LowerSetting, 1, 1120}, {herc.PresetSetting, 1, 820}, {herc.LowerSetting, 11, 0}} {
		for range step.times {
			m.Tune(0, step.change)
		}
		fixture.Equal(t, "setting", m.Mounts[0].Setting, step.want)
	}
	m.Tune(1, herc.ToggleFastCharge)
	fixture.Equal(t, "a cannon, which has no capacitor", m.Mounts[1], herc.Mount{Rounds: 1000})
}

func TestARefireOf1200IsFiveUpdates(t *testing.T) {
	fixture.Equal(t, "shots", hold(samsonWith(t, "atc-20"), 12), []int{0, 5, 10})
}

func TestWhatAShotCostsAndCarries(t *testing.T) {
	for id, want := range map[string]struct{ power, charge, rounds herc.Energy }{
		"atc-50": {0, 0, 995}, "missile-6": {0, 0, 5}, "laser-200": {100, 861, 0},
		"elf": {1200, 891, 0}, "emp": {961, 0, 0}, "particle-beam": {961, 0, 0},
	} {
		t.Run(id, func(t *testing.T) {
			m := samsonWith(t, id)
			m.Mounts[0].Spin = m.Loadout[0].Weapon.SpinUp
			fixture.Equal(t, "salvo", m.Trigger(firstSlot, false), herc.Salvo{Fired: firstSlot, Power: [herc.SlotCount]herc.Energy{want.power}})
			fixture.Equal(t, "charge left", m.Mounts[0].Charge, want.charge)
			fixture.Equal(t, "rounds left", m.Mounts[0].Rounds, want.rounds)
		})
	}
}

func TestOnlyAPulseWeaponWaitsForItsSetting(t *testing.T) {
	for _, c := range []struct {
		id              string
		setting, needed herc.Energy
	}{{"emp", 961, 961}, {"emp", 80, 350}, {"particle-beam", 0, 300}, {"laser-300", 961, 120}, {"elf", 961, 400}} {
		m := samsonWith(t, c.id)
		for _, charge := range []herc.Energy{c.needed - 1, c.needed} {
			m.Mounts[0] = herc.Mount{Setting: c.setting, Charge: charge}
			fixture.Equal(t, fmt.Sprint(c.id, " set to ", c.setting, " is ready at ", charge), m.Ready(0), charge == c.needed)
		}
	}
}

func TestARackStopsWhenItIsEmpty(t *testing.T) {
	fixture.Equal(t, "shots", len(hold(samsonWith(t, "missile-6"), 100)), 6)
}

func TestLostWeaponsEmptySlotsAndECMNeverFire(t *testing.T) {
	m := samsonWith(t, "laser-100", "ecm", "", "laser-100")
	hit(m, herc.Slot(0).Section(), overkill)
	fixture.Equal(t, "fired", m.Trigger(^herc.Slots(0), false).Fired, 0b1000)
}

func TestELFSpinsUpThenFiresEveryUpdateWhileReady(t *testing.T) {
	m := samsonWith(t, "elf")
	m.Mounts[0].Charge = 400 + 2*70
	spin := int(m.Loadout[0].Weapon.SpinUp / fixed.Update)
	fixture.Equal(t, "shots", hold(m, 50), []int{spin, spin + 1, spin + 2})
}

func TestELFSpinsOnlyWhileReadyAndReleaseResetsIt(t *testing.T) {
	m := samsonWith(t, "elf")
	hold(m, 1)
	m.Mounts[0].Charge = 399
	hold(m, 5)
	fixture.Equal(t, "spin while short of charge", m.Mounts[0].Spin, fixed.Update)
	m.Trigger(0, false)
	fixture.Equal(t, "spin after release", m.Mounts[0].Spin, 0)
}

func TestLinkedTwinsFireTogetherOrNotAtAll(t *testing.T) {
	cases := map[string]struct {
		twin    string
		link    bool
		prepare func(*herc.Machine)
		want    herc.Slots
	}{
		"both ready":       {"laser-100", true, func(*herc.Machine) {}, firstTwoSlots},
		"not linked":       {"laser-100", false, func(*herc.Machine) {}, firstSlot},
		"unlike weapons":   {"laser-200", true, func(*herc.Machine) {}, firstSlot},
		"one not ready":    {"laser-100", true, func(m *herc.Machine) { m.Mounts[1].Charge = 0 }, 0},
		"one shot to bits": {"laser-100", true, func(m *herc.Machine) { hit(m, herc.Slot(1).Section(), overkill) }, firstSlot},
	}
	for name, c := range cases {
		m := samsonWith(t, "laser-100", c.twin)
		c.prepare(m)
		fixture.Equal(t, name, m.Trigger(firstSlot, c.link).Fired, c.want)
	}
}

func TestAPayloadIsItsCoefficientsScaledByPower(t *testing.T) {
	for id, c := range map[string][3]herc.Energy{ // power, shield, armour
		"atc-20": {0, 60, 360}, "missile-6": {0, 400, 1600}, "laser-100": {80, 117, 47}, "laser-200": {100, 176, 94},
		"laser-300": {120, 234, 141}, "elf": {1200, 176, 234}, "emp": {1200, 2344, 469}, "particle-beam": {1200, 1172, 1172},
	} {
		got := fixture.Library(t).Weapons[id].PayloadAt(c[0])
		fixture.Equal(t, id, [3]herc.Energy{c[0], got.Shield, herc.Energy(got.Armour)}, c)
	}
}

func TestPowerZeroLeavesABulletUnscaledAndABeamHarmless(t *testing.T) {
	weapons := fixture.Library(t).Weapons
	fixture.Equal(t, "a bolt", weapons["emp"].PayloadAt(0), herc.Payload{Shield: 2000, Armour: 400})
	fixture.Equal(t, "a beam", weapons["particle-beam"].PayloadAt(0), herc.Payload{})
}

func TestBothRangeBoundsAreStrict(t *testing.T) {
	elf := fixture.Library(t).Weapons["elf"]
	for distance, want := range map[fixed.Length]bool{0: false, 1: true, 14_999: true, 15_000: false} {
		fixture.Equal(t, fmt.Sprint("at ", distance), elf.InRange(distance), want)
	}
}
