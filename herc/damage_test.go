package herc_test

import (
	"fmt"
	"slices"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func TestEachSlotOwnsASectionAndAnInternalAfterTheBodys(t *testing.T) {
	fixture.Equal(t, "slot 3's section", herc.Slot(3).Section(), 19+3)
	fixture.Equal(t, "slot 3's internal", herc.Slot(3).Internal(), 12+3)
	fixture.Equal(t, "sections", herc.SectionCount, 19+9)
	fixture.Equal(t, "internals", herc.InternalCount, 12+9)
}

func TestASectionThatGuardsNothingStartsAbsent(t *testing.T) {
	var absent []int
	for s, present := range samson(t).Present {
		if !present {
			absent = append(absent, s)
		}
	}
	fixture.Equal(t, "absent sections", absent, []int{2, 3, 13, 14, 15, 16, 17, 18, 27})
}

func TestAHitOnAnAbsentSectionDoesNothing(t *testing.T) {
	m := samson(t)
	hit(m, herc.LeftBracket, overkill)
	fixture.Equal(t, "body", m.Body, samson(t).Body)
}

func TestDamageAccumulatesUntilItReachesCapacity(t *testing.T) {
	m := samson(t)
	hit(m, herc.LeftShoulder, 3000)
	hit(m, herc.LeftShoulder, 999)
	fixture.Equal(t, "armour one short", m.Armour[herc.LeftShoulder], 3999)
	hit(m, herc.LeftShoulder, 1)
	fixture.Equal(t, "armour at capacity", m.Armour[herc.LeftShoulder], -1)
	fixture.Equal(t, "the actuator", m.Internals[herc.LeftArm], 0)
}

func TestOnlyTheExcessPassesTheArmour(t *testing.T) {
	m := samson(t)
	fixture.Equal(t, "overflow", hit(m, herc.LeftShoulder, 4300).Overflow, 300)
	hit(m, herc.LeftShoulder, 50)
	fixture.Equal(t, "the actuator", m.Internals[herc.LeftArm], 350)
}

func TestASectionLooksIntactThenDamagedThenRemoved(t *testing.T) {
	m := samson(t)
	for i, step := range []struct {
		amount herc.Damage
		want   herc.Look
	}{{3999, herc.Intact}, {1, herc.Damaged}, {1199, herc.Damaged}, {1, herc.Removed}} {
		hit(m, herc.LeftShoulder, step.amount)
		fixture.Equal(t, fmt.Sprint("after hit ", i), m.Look(herc.LeftShoulder), step.want)
	}
}

// A draw is a ticket, and each live internal holds as many tickets as its weight.
func TestOverflowGoesWholeToOneLiveInternalPickedByWeight(t *testing.T) {
	for name, c := range map[string]struct {
		lost    herc.Internal
		tickets map[herc.Internal]int32
		total   int32
	}{
		"all alive":      {herc.LifeSupport, map[herc.Internal]int32{herc.Sensors: 30, herc.Gyroscope: 40, herc.Pilot: 10}, 80},
		"gyroscope gone": {herc.Gyroscope, map[herc.Internal]int32{herc.Sensors: 30, herc.Pilot: 10}, 40},
	} {
		m, play := samson(t), fixed.NewStream(1)
		m.HitInternal(c.lost, overkill)
		body, drawn, held := m.Body, map[int32]bool{}, map[herc.Internal]int32{}
		for len(drawn) < int(c.total) {
			ticket := fixed.Between(new(play), 0, c.total)
			m.Body = body
			m.Hit(herc.FrontCockpit, 4500+40, &play)
			if !drawn[ticket] {
				drawn[ticket] = true
				held[herc.Internal(slices.Index(m.Internals[:], 40))]++
			}
		}
		fixture.Equal(t, name, held, c.tickets)
	}
}

func TestLeftoverOverflowPicksAgainWithOneDrawEach(t *testing.T) {
	m, play := samson(t), fixed.NewStream(1)
	wound := m.Hit(herc.Torso, 4500+700+30, &play)
	strikes := wound.Strikes()
	fixture.Equal(t, "draws", fixture.Draws(fixed.NewStream(1), play), 2)
	fixture.Equal(t, "strikes", strikes, []herc.Strike{
		{Internal: strikes[0].Internal, Amount: 700, Weight: 20, Total: 40},
		{Internal: herc.Engine + herc.Hydraulics - strikes[0].Internal, Amount: 30, Weight: 20, Total: 20},
	})
	fixture.Equal(t, "the first picked", m.Internals[strikes[0].Internal], herc.Destroyed)
	fixture.Equal(t, "the second picked", m.Internals[strikes[1].Internal], 30)
}

func TestRemovalTakesTheNewestChildFirstAndSurvivesTheCockpitsCycle(t *testing.T) {
	for s, want := range map[herc.Section][]herc.Section{
		herc.LeftShoulder: {4, 23, 20},
		herc.LeftThigh:    {7, 9, 11},
		herc.LeftFoot:     {11},
		herc.FrontCockpit: {0, 26, 22, 5, 21, 19, 4, 23, 20, 1},
		herc.RearCockpit:  {1, 0, 26, 22, 5, 21, 19, 4, 23, 20},
	} {
		fixture.Equal(t, s.String(), hit(samson(t), s, overkill).Removed(), want)
	}
}

func TestAShoulderTakesItsGunsAndAllTheirInternalsWithIt(t *testing.T) {
	m, want := samson(t), samson(t).Body
	hit(m, herc.LeftShoulder, overkill)
	for _, s := range []herc.Section{4, 20, 23} {
		want.Armour[s], want.Present[s] = herc.Destroyed, false
	}
	for _, i := range []herc.Internal{2, 13, 16} {
		want.Internals[i] = herc.Destroyed
	}
	fixture.Equal(t, "body", m.Body, want)
	for slot := range herc.Slot(8) {
		fixture.Equal(t, fmt.Sprint("slot ", slot, " armed"), m.Armed(slot), slot != 1 && slot != 4)
	}
}

func TestTheTorsoNeverComesOff(t *testing.T) {
	m := samson(t)
	hit(m, herc.Torso, overkill)
	fixture.Equal(t, "look", m.Look(herc.Torso), herc.Damaged)
	fixture.Equal(t, "down", m.Down(), false)
}

func TestAThighOutlastsTheActuatorThatItSharesUntilItsArmourGoes(t *testing.T) {
	m := samson(t)
	hit(m, herc.LeftFoot, overkill)
	fixture.Equal(t, "the actuator", m.Internals[herc.LeftLeg], herc.Destroyed)
	hit(m, herc.LeftThigh, 3999)
	fixture.Equal(t, "the thigh", m.Look(herc.LeftThigh), herc.Intact)
	fixture.Equal(t, "removed", hit(m, herc.LeftThigh, 1).Removed(), []herc.Section{herc.LeftThigh, herc.LeftShin})
}

func TestGradePoolsArmourAndInternalsUnweighted(t *testing.T) {
	m := samson(t)
	hit(m, herc.FrontCockpit, 1000)
	m.HitInternal(herc.Sensors, overkill)
	m.HitInternal(herc.Gyroscope, 100)
	fixture.Equal(t, "grade", m.Grade(herc.FrontCockpit), 256*(1000+700+100)/(4500+700+700+50))
}

func TestAKnockedOffGunIsAbsentAndTakesTenThousandWithNoConsequences(t *testing.T) {
	m := samsonWith(t, "heavy-beam")
	m.Internals[herc.Pilot] = herc.Destroyed // which any consequence check would notice
	m.KnockOff(0, new(fixed.NewStream(1)))
	fixture.Equal(t, "armed", m.Armed(0), false)
	fixture.Equal(t, "its internal", m.Internals[herc.Slot(0).Internal()], 10_000-m.Loadout[0].Weapon.Armour)
	fixture.Equal(t, "dead", m.Dead, false)
}
