package ai_test

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
)

// throng sends a dozen HERCs through one point on cluttered ground, and returns how many have not come out of it in time.
func throng(t *testing.T, seed uint64) (a *arena, stragglers int) {
	t.Helper()
	a, random := newArena(t), fixed.NewStream(seed)
	a.Battle = combat.New(a.lib.Rules, combat.NewGround(90_000), combat.Normal, seed)
	draw := func(ids ...string) string { return ids[fixed.Between(&random, 0, int32(len(ids)))] }
	for x := fixed.Length(-36_000); x <= 36_000; x += 24_000 {
		for y := fixed.Length(-12_000); y <= 12_000; y += 24_000 {
			a.stand(draw("butte", "boulders", "pines", "ruin-block", "seracs", "ruin-stack"), at(x+fixed.Between[fixed.Length](&random, -1500, 1500), y), fixed.Between[int32](&random, 0, 360))
		}
	}
	for i := range fixed.Length(12) {
		a.add(combat.Tally, draw("clerk", "tick", "teller", "assessor", "bailiff", "warden", "warden", "lien", "auditor"), at(i%6*9000-22_500, -35_000-i/6*9000), 0)
	}
	goal := at(0, 60_000)
	for i, actor := range a.Actors {
		a.fly(actor, ai.Orders{Plan: ai.Travel, Route: route(at(0, 0), goal), Station: i})
	}
	for stragglers = len(a.Actors); stragglers > 0 && a.Updates < 240*second; {
		a.run(1)
		stragglers = 0
		for _, actor := range a.Actors {
			if apart(actor, goal) > 25_000 && actor.Able() {
				stragglers++
			}
		}
	}
	return a, stragglers
}

func TestADozenTakeOneGapWithoutJamming(t *testing.T) {
	for seed := range uint64(40) {
		if a, stragglers := throng(t, seed+1); a.stall > 90 || stragglers > 0 {
			t.Errorf("seed %d: %d never got through, and the stall was %d", seed+1, stragglers, a.stall)
		}
	}
}

func TestAPilotGoesRoundAnAllyWhoTurnsOnTheSpot(t *testing.T) {
	a := newArena(t)
	ahead, behind := a.add(combat.Tally, "warden", at(0, 4000), 0), a.add(combat.Tally, "clerk", at(0, 0), 0)
	a.hold(ahead, combat.Command{Steer: fixed.One})
	a.fly(behind, ai.Orders{Route: route(at(0, 40_000))})
	a.run(20)
	a.expectNear(behind, at(0, 40_000), 5000)
}

func TestAnEscortDoesNotPenItsWardIn(t *testing.T) {
	a := newArena(t)
	ward, escort := a.add(combat.Company, "bastion", at(0, 0), 0), a.add(combat.Company, "drover", at(3600, -1000), 0)
	a.add(combat.Company, "picket", at(7500, -2500), 0) // on its station
	a.fly(escort, ai.Orders{Plan: ai.Escort, Subjects: only(ward)})
	a.run(20)
	if gap := apart(escort, ward.Position) - ward.Chassis.Radius - escort.Chassis.Radius; gap < 2000 {
		t.Errorf("it left a gap of %d", gap)
	}
}

func TestAMachineThatCanBarelyMoveRehearsesWithinItsBudget(t *testing.T) {
	a := newArena(t)
	crawler := a.add(combat.Tally, "warden", at(0, 0), 0)
	chassis := *crawler.Chassis
	chassis.Gait.TopRate, chassis.Gait.ReverseRate, chassis.Gait.LaunchRate = 2, 1, 2
	crawler.Chassis = &chassis
	pilot := a.fly(crawler, ai.Orders{Route: route(at(0, 40_000))})
	a.run(60)
	if spent := pilot.Rehearsed(); spent < ai.StridesSaved/2 || spent > ai.StridesSaved*5/4 {
		t.Errorf("it rehearsed %d strides beyond its allowance; want about %d", spent, ai.StridesSaved)
	}
}

// townArena is an arena on the ground of a mission in the ruined city.
func townArena(t *testing.T, id string) *arena {
	a := newArena(t)
	ground := mission.Start(a.lib.Missions[id], a.lib.Rules, mission.Options{Seed: 1, Difficulty: combat.Normal}).Ground
	a.Battle = combat.New(a.lib.Rules, ground, combat.Normal, 1)
	return a
}

func TestAPilotGivesUpOnAGapThatAWreckHasPlugged(t *testing.T) {
	a := townArena(t, "paper-trail")
	a.add(combat.Tally, "teller", at(14_913, 54_586), 110).LayDown()
	a.add(combat.Tally, "tick", at(8092, 50_261), 135).LayDown()
	self, goal := a.add(combat.Company, "samson", at(20_588, 55_017), 220), at(0, 20_000)
	a.fly(self, ai.Orders{Route: route(goal)})
	a.run(150)
	a.expectNear(self, goal, 5000)
}

func TestAPilotAtRestMakesRoomForAStuckTruck(t *testing.T) {
	a := townArena(t, "small-print")
	a.add(combat.Tally, "tick", at(43_400, -8620), 17).LayDown()
	a.add(combat.Tally, "clerk", at(37_773, -10_931), 277).LayDown()
	bus, guard := a.add(combat.Company, "hauler", at(36_615, -8721), 161), a.add(combat.Company, "mattock", at(40_055, -7166), 164)
	goal := at(2000, -84_000)
	a.fly(bus, ai.Orders{Plan: ai.Convoy, Route: route(goal)})
	a.fly(guard, ai.Orders{})
	a.run(150)
	a.expectNear(bus, goal, 5000)
}
