package herc_test

import (
	"fmt"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

func TestArmourIsWorthWhatIsLeftOfItUntil150Damage(t *testing.T) {
	for amount, want := range map[herc.Damage]herc.Salvage{0: 28_000, 1: 27_999, 3: 27_998, 149: 27_925, 150: 26_000, 4000: 26_000} {
		m := samson(t)
		hit(m, herc.LeftThigh, amount)
		fixture.Equal(t, fmt.Sprint("after ", amount), m.HullValue(), want)
	}
}

func TestInternalsHaveTheSameAbsoluteCutoff(t *testing.T) {
	for amount, want := range map[herc.Damage]herc.Salvage{149: 25_000 + 3000*551/700, 150: 25_000, 700: 25_000} {
		m := samson(t)
		m.HitInternal(herc.Engine, amount)
		fixture.Equal(t, fmt.Sprint("after ", amount), m.HullValue(), want)
	}
}

func TestTheChassisMultipliesTheHullsValue(t *testing.T) {
	c := samsonDraft(t)
	c.Value = 700
	fixture.Equal(t, "value", build(c).HullValue(), 19_141)
}

func TestOnlyAWhollyDestroyedFrontCockpitHalvesTheValue(t *testing.T) {
	m := samson(t)
	hit(m, herc.FrontCockpit, 4500)
	m.HitInternal(herc.Pilot, overkill)
	fixture.Equal(t, "with the pilot killed", m.HullValue(), 28_000-3000)
	hit(m, herc.FrontCockpit, overkill)
	const cockpits, shoulders, sensorsAndGyroscope = 6000, 4000, 2000
	fixture.Equal(t, "with the cockpit gone", m.HullValue(), (28_000-cockpits-shoulders-sensorsAndGyroscope)/2)
}

func TestAWeaponIsRecoveredOnlyStrictlyUnderHalfDamage(t *testing.T) {
	m := samsonWith(t, "missile-8")
	hit(m, herc.Slot(0).Section(), 999)
	fixture.Equal(t, "at 999 of 2,000", m.Recoverable(0), true)
	hit(m, herc.Slot(0).Section(), 1)
	fixture.Equal(t, "at exactly half", m.Recoverable(0), false)
	fixture.Equal(t, "an empty slot", m.Recoverable(1), false)
}

func TestTheRecordHoldsFlooredPercentagesOfGrades(t *testing.T) {
	m := samsonWith(t, "laser-100", "laser-100")
	hit(m, herc.LeftShoulder, overkill)
	hit(m, herc.Torso, 1000)
	hit(m, herc.Slot(0).Section(), 4)
	m.HitInternal(herc.Engine, 350)

	want := herc.UniformRecord(herc.Perfect)
	want.Sections[herc.LeftShoulder], want.Internals[herc.LeftArm] = 0, 0
	want.Sections[herc.Torso], want.Internals[herc.Engine] = (256-256*1350/5900)*100/256, 50
	want.Weapons = [herc.SlotCount]herc.Condition{99}
	fixture.Equal(t, "record", m.Record(), want)
	fixture.Equal(t, "parts kept", [2]int{len(want.Sections), len(want.Internals)}, [2]int{13, 10})
}

func TestOnReloadAWeaponsDamageFillsItsArmourFirst(t *testing.T) {
	m, record := samson(t), herc.UniformRecord(herc.Perfect)
	record.Weapons[0], record.Weapons[1], record.Weapons[2] = 70, 30, 0
	m.Restore(&record)
	fixture.Equal(t, "armour", m.Armour[herc.BodySections:][:3], []herc.Damage{300, herc.Destroyed, herc.Destroyed})
	fixture.Equal(t, "internals", m.Internals[herc.BodyInternals:][:3], []herc.Damage{0, 200, herc.Destroyed})
	fixture.Equal(t, "armed", []bool{m.Armed(0), m.Armed(1), m.Armed(2)}, []bool{true, true, false})
}

func TestOnReloadThePilotIsHealedAndOtherDamageTells(t *testing.T) {
	m, record := samson(t), herc.UniformRecord(40)
	record.Internals[herc.Pilot] = 0
	m.Restore(&record)
	fixture.Equal(t, "pilot", m.Internals[herc.Pilot], 0)
	fixture.Equal(t, "thigh", m.Armour[herc.LeftThigh], 2400)
	fixture.Equal(t, "legs and engine", []herc.Impairment{m.LegState, m.EngineState}, []herc.Impairment{herc.Light, herc.Light})
}

func TestARecordIsUnchangedByABattleInWhichNothingHits(t *testing.T) {
	m := samson(t)
	hit(m, herc.LeftThigh, 4000+1250) // the foot's armour is whole, yet it shares the worn actuator
	hit(m, herc.RightShoulder, 2600)
	record, next := m.Record(), samson(t)
	next.Restore(&record)
	fixture.Equal(t, "the record", next.Record(), record)
	fixture.Equal(t, "the foot's armour", next.Armour[herc.LeftFoot], 0)
}
