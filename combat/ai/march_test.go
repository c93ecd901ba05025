package ai_test

import (
	"testing"

	"pgregory.net/rapid"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/internal/testutil/proptest"
)

func route(points ...fixed.Vec) []fixed.Vec { return points }

func TestAPathLeadsOutOfADeadEnd(t *testing.T) {
	a := newArena(t)
	a.stand("ice-wall", at(0, 18_000), 0)
	a.stand("ice-wall", at(-19_000, 0), 90)
	a.stand("ice-wall", at(19_000, 0), 90)
	self := a.add(combat.Tally, "warden", at(0, 0), 0)
	a.fly(self, ai.Orders{Route: route(at(0, 45_000))})
	a.run(100)
	a.expectNear(self, at(0, 45_000), 5000)
	a.expectNoStall()
}

func TestEveryChassisCrossesRandomGroundWithoutStalling(t *testing.T) {
	var movers []string
	for _, c := range fixture.Library(t).ChassisList() {
		if c.Gait.TopRate > 0 {
			movers = append(movers, c.ID)
		}
	}
	proptest.Check(t, func(r *rapid.T) {
		a := newArena(t)
		a.Battle = combat.New(a.lib.Rules, combat.NewGround(60_000), combat.Normal, 1)
		coordinate := rapid.Int32Range(-15_000, 15_000)
		for range rapid.IntRange(1, 5).Draw(r, "pieces") {
			piece := rapid.SampledFrom([]string{"butte", "boulders", "pines", "ruin-slab", "seracs"}).Draw(r, "piece")
			a.stand(piece, at(2*fixed.Length(coordinate.Draw(r, "x")), fixed.Length(coordinate.Draw(r, "y"))), rapid.Int32Range(0, 359).Draw(r, "turn"))
		}
		self, goal := a.add(combat.Tally, rapid.SampledFrom(movers).Draw(r, "chassis"), at(0, -35_000), rapid.Int32Range(0, 359).Draw(r, "heading")), at(0, 35_000)
		a.fly(self, ai.Orders{Plan: ai.Travel, Route: route(goal)})
		for a.Updates < 150*second && apart(self, goal) > 10_000 {
			a.run(1)
		}
		if apart(self, goal) > 10_000 || a.stall > 100 {
			r.Fatalf("it got to %v, and stalled for %d updates", self.Position, a.stall)
		}
	})
}

func TestAConvoyGoesRoundAPlayerParkedInItsWay(t *testing.T) {
	for name, street := range map[string]bool{"in the open": false, "in a street": true} {
		t.Run(name, func(t *testing.T) {
			a := newArena(t)
			if street {
				a.stand("ruin-block", at(-10_000, 0), 0)
				a.stand("ruin-block", at(10_000, 0), 0)
			}
			a.add(combat.Company, "bastion", at(0, 0), 90)
			var trucks []*combat.Actor
			for i := range fixed.Length(4) {
				trucks = append(trucks, a.add(combat.Company, "hauler", at(0, -20_000-7000*i), 0))
			}
			for i, truck := range trucks {
				a.fly(truck, ai.Orders{Plan: ai.Convoy, Route: route(at(0, 40_000)), Station: i})
			}
			a.run(100)
			for _, truck := range trucks {
				a.expectNear(truck, at(0, 40_000), 12_000)
			}
			a.expectNoStall()
		})
	}
}

func TestAPilotGoesRoundAWallOfWrecks(t *testing.T) {
	a := newArena(t)
	for x := fixed.Length(-12_000); x <= 12_000; x += 4000 {
		a.add(combat.Tally, "warden", at(x, 15_000), 0).LayDown()
	}
	self, bumps := a.add(combat.Company, "samson", at(0, 0), 0), 0
	a.fly(self, ai.Orders{Plan: ai.Travel, Route: route(at(0, 30_000)), HoldFire: true})
	a.run(40, a.counting(&bumps, combat.Obstructed, self))
	a.expectNear(self, at(0, 30_000), 5000)
	fixture.Equal(t, "bumps", bumps, 0)
}

func TestTwoThatMeetHeadOnPassEachOther(t *testing.T) {
	a := newArena(t)
	north, south, bumps := a.dummy(at(0, -20_000), 0), a.dummy(at(0, 20_000), 180), 0
	a.fly(north, ai.Orders{Route: route(at(0, 30_000))})
	a.fly(south, ai.Orders{Route: route(at(0, -30_000))})
	a.run(40, a.counting(&bumps, combat.Obstructed, north))
	a.expectNear(north, at(0, 30_000), 5000)
	fixture.Equal(t, "bumps", bumps, 0)
}

func TestAPilotThatIsBoxedInIsCountedAsStalled(t *testing.T) {
	a := newArena(t)
	for degrees := int32(0); degrees < 360; degrees += 60 {
		a.add(combat.Company, "picket", fixed.Direction(fixed.Degrees(degrees), 0).Times(3300), 0)
	}
	pilot := a.fly(a.dummy(at(0, 0), 0), ai.Orders{Route: route(at(0, 40_000))})
	a.run(15)
	fixture.Equal(t, "stalled", pilot.Stalled() > 100, true)
}

func TestAPatrolGoesRoundAndRound(t *testing.T) {
	a := newArena(t)
	self := a.add(combat.Tally, "clerk", at(0, 0), 0)
	a.fly(self, ai.Orders{Plan: ai.Patrol, Route: route(at(0, 25_000), at(0, -25_000))})
	turns, side := 0, fixed.Length(1)
	a.run(60, func() {
		if self.Position.Y*side > 15_000 {
			turns, side = turns+1, -side
		}
	})
	fixture.Equal(t, "reached an end at least four times", turns >= 4, true)
}

func TestAGuardLeavesItsPostOnlyForAnEnemyInsideItsLeash(t *testing.T) {
	for leash, leaves := range map[fixed.Length]bool{30_000: false, 58_000: true} {
		a := newArena(t)
		self := a.add(combat.Tally, "tick", at(0, 0), 0)
		a.dummy(at(0, 55_000), 0)
		a.fly(self, ai.Orders{Leash: leash})
		a.run(8)
		fixture.Equal(t, "left its post", apart(self, at(0, 0)) > 5000, leaves)
	}
}

func TestAHunterFindsASubjectThatItCannotSee(t *testing.T) {
	a := newArena(t)
	a.stand("mesa", at(0, 0), 0)
	self, prey := a.add(combat.Tally, "tick", at(0, 90_000), 0), a.dummy(at(0, -40_000), 0)
	a.fly(self, ai.Orders{Plan: ai.Hunt, Subjects: only(prey)})
	a.run(60)
	a.expectNear(self, prey.Position, 25_000)
}

func TestAnAttackerPassesByWhatAHunterStopsToFight(t *testing.T) {
	for plan, reaches := range map[ai.Plan]bool{ai.Attack: true, ai.Hunt: false} {
		a := newArena(t)
		self, hits := a.add(combat.Tally, "tick", at(0, 0), 0), 0
		a.dummy(at(9000, 25_000), 0)
		pumps := a.add(combat.Company, "pump-station", at(0, 110_000), 0)
		a.fly(self, ai.Orders{Plan: plan, Subjects: only(pumps)})
		a.run(40, a.counting(&hits, combat.ArmourHit, pumps))
		fixture.Equal(t, plan.String()+" hit the subject", hits > 0, reaches)
	}
}

func TestATravellerFiresOnTheMoveAndAFugitiveRunsAway(t *testing.T) {
	a := newArena(t)
	traveller, fugitive := a.add(combat.Tally, "warden", at(0, 0), 0), a.add(combat.Tally, "collector", at(30_000, 20_000), 270)
	enemy, shots := a.dummy(at(12_000, 25_000), 0), 0
	a.fly(traveller, ai.Orders{Plan: ai.Travel, Route: route(at(0, 60_000))})
	a.fly(fugitive, ai.Orders{Plan: ai.Flee})
	a.run(40, a.counting(&shots, combat.Fired, traveller))
	a.expectNear(traveller, at(0, 60_000), 5000)
	if shots == 0 || apart(fugitive, enemy.Position) < 50_000 {
		t.Errorf("the traveller fired %d shots, and the fugitive is at %v", shots, fugitive.Position)
	}
}

func TestEscortsKeepTheirStationsOnAMovingWard(t *testing.T) {
	a := newArena(t)
	ward := a.add(combat.Company, "samson", at(0, -60_000), 0)
	escorts := only(a.add(combat.Company, "lurcher", at(-20_000, -70_000), 0), a.add(combat.Company, "ferrier", at(9000, -50_000), 90))
	a.hold(ward, combat.Command{Throttle: ward.Chassis.Gait.TopRate})
	for i, escort := range escorts {
		a.fly(escort, ai.Orders{Plan: ai.Escort, Subjects: only(ward), Station: i})
	}
	a.run(50)
	for i, escort := range escorts {
		a.expectNear(escort, ward.Position.Add(ai.StationOn(i)), 4000)
	}
}

func TestABroadMachineGoesRoundAGapThatOnlyASlimOneFits(t *testing.T) {
	a := newArena(t)
	a.Ground.Place(a.lib.Scenery["spire"], at(-19_000, 10_000), fixed.Degrees(70), fixed.One*13/10)
	a.add(combat.Tally, "teller", at(-7132, 21_182), 0).LayDown()
	a.add(combat.Tally, "teller", at(-11_578, 14_171), 0).LayDown()
	self, goal := a.add(combat.Tally, "auditor", at(-11_882, 23_691), 150), at(0, -15_000)
	a.fly(self, ai.Orders{Plan: ai.Travel, Route: route(goal), Speed: 1300})
	a.run(70)
	a.expectNear(self, goal, 5000)
}
