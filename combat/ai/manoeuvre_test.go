package ai_test

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// bout sets a chassis on a dummy that faces it from 30,000 away.
func bout(t *testing.T, chassis string, weapons ...string) (a *arena, self, dummy *combat.Actor) {
	t.Helper()
	a = newArena(t)
	self, dummy = a.add(combat.Tally, chassis, at(0, 30_000), 180, weapons...), a.dummy(at(0, 0), 0)
	a.fly(self, ai.Orders{})
	return a, self, dummy
}

// span records the least and the greatest distance between two actors.
type span struct{ least, most fixed.Length }

func (s *span) of(a, b *combat.Actor) func() {
	*s = span{least: combat.MaxExtent}
	return func() { s.least, s.most = min(s.least, apart(a, b.Position)), max(s.most, apart(a, b.Position)) }
}

func TestALinePilotHoldsItsRangeFaceOn(t *testing.T) {
	a, self, dummy := bout(t, "warden")
	a.run(15)
	var s span
	a.run(40, s.of(self, dummy), func() { fixture.Equal(t, "the half that it shows", self.HalfFacing(dummy.Position), herc.Front) })
	if hold := self.Chassis.HoldRange; s.least < hold/2 || s.most > hold*3/2 {
		t.Errorf("it kept %+v away, and its range is %d", s, hold)
	}
}

func TestABrawlerWalksInAndNeverBacksOff(t *testing.T) {
	a, self, dummy := bout(t, "mattock", "laser-100")
	a.run(20, func() { fixture.Equal(t, "reversing", self.Speed < 0, false) })
	a.expectNear(self, dummy.Position, self.Chassis.HoldRange*5/4)
}

func TestAFlankerWorksRoundToTheRearShield(t *testing.T) {
	a, _, dummy := bout(t, "tick")
	rear := 0
	a.run(30, func() {
		for _, e := range a.Events {
			if (e.Kind == combat.ShieldHeld || e.Kind == combat.ShieldFailed) && e.Actor == dummy.ID && e.Half == herc.Rear {
				rear++
			}
		}
	})
	if rear < 5 {
		t.Errorf("it hit the rear shield %d times", rear)
	}
}

func TestAHarrierDartsInAndBreaksAway(t *testing.T) {
	a, self, dummy := bout(t, "clerk")
	a.run(8)
	var s span
	a.run(25, s.of(self, dummy))
	if hold := self.Chassis.HoldRange; s.least > hold || s.most < hold*3/2 {
		t.Errorf("it kept %+v away, and its range is %d", s, hold)
	}
}

func TestASniperUnderFireDucksBehindCover(t *testing.T) {
	a := newArena(t)
	a.stand("butte", at(7500, 14_000), 0)
	self, shooter := a.add(combat.Tally, "teller", at(0, 28_000), 180), a.add(combat.Company, "sentry", at(0, 0), 0, "laser-100")
	a.fly(self, ai.Orders{})
	a.fly(shooter, ai.Orders{})
	hidden := 0
	a.run(14, func() {
		if !a.Ground.Clear(shooter.Eye(), self.Centre()) {
			hidden++
		}
	})
	if hidden < second {
		t.Errorf("it was hidden for %d updates", hidden)
	}
}

func TestARammerRamsAgainAndAgain(t *testing.T) {
	a, _, dummy := bout(t, "bailiff")
	rams := 0
	a.run(40, a.counting(&rams, combat.Rammed, dummy))
	if rams < 3 {
		t.Errorf("it rammed %d times in 40 s", rams)
	}
}

func TestADisarmedEnemyRams(t *testing.T) {
	a, _, dummy := bout(t, "tick", "")
	rams := 0
	a.run(20, a.counting(&rams, combat.Rammed, dummy))
	fixture.Equal(t, "rammed", rams > 0, true)
}

func TestAFlyerMakesPasses(t *testing.T) {
	a, self, dummy := bout(t, "shrike")
	passes, hits, near := 0, 0, false
	a.run(70, a.counting(&hits, combat.ShieldHeld, dummy), func() {
		if distance := apart(self, dummy.Position); !near && distance < 12_000 {
			passes, near = passes+1, true
		} else if distance > 25_000 {
			near = false
		}
	})
	if passes < 3 || hits < passes {
		t.Errorf("it made %d passes and %d hits", passes, hits)
	}
}

func TestATurretTracksAndLeadsACrossingTarget(t *testing.T) {
	a := newArena(t)
	turret, runner := a.add(combat.Tally, "picket", at(0, 0), 180, "atc-35"), a.add(combat.Company, "samson", at(-30_000, 35_000), 90, "")
	runner.Chassis, runner.Shield = unshielded(runner.Chassis), herc.Shield{}
	a.hold(runner, combat.Command{Throttle: runner.Chassis.Gait.TopRate})
	a.fly(turret, ai.Orders{})
	shots, hits := 0, 0
	a.run(14, a.counting(&shots, combat.Fired, turret), a.counting(&hits, combat.ArmourHit, runner), a.counting(&hits, combat.Penetrated, runner))
	if shots < 8 || hits < shots/2 {
		t.Errorf("%d of %d shells hit", hits, shots)
	}
}

func unshielded(c *herc.Chassis) *herc.Chassis {
	bare := *c
	bare.Shield.Capacity = 0
	return &bare
}

func TestEnergyStripsAShieldBeforeShellsAreSpent(t *testing.T) {
	a, self, dummy := bout(t, "samson")
	var stripped bool
	shells := 0
	a.run(30, func() {
		for _, e := range a.Events {
			if e.Kind == combat.Fired && e.Weapon.Family != herc.Laser {
				shells++
				fixture.Equal(t, "stripped, or short of power, at a shell", stripped || self.Reserve < 2*herc.ReserveFloor+500, true)
			}
		}
		stripped = stripped || dummy.Shield.Charge[herc.Front] < 300
	})
	fixture.Equal(t, "fired shells in the end", shells > 0, true)
}

func TestAPilotLeansItsShieldTowardTheFoe(t *testing.T) {
	for _, c := range [...]struct {
		y       fixed.Length
		forward bool
	}{{30_000, true}, {-30_000, false}} {
		a := newArena(t)
		self := a.add(combat.Tally, "sentry", at(0, 0), 0)
		a.dummy(at(0, c.y), 0)
		a.fly(self, ai.Orders{})
		a.run(3)
		if balance := self.Shield.Balance; balance > fixed.One*3/4 != c.forward || balance < fixed.One/4 == c.forward {
			t.Errorf("with the foe at %d its balance is %d", c.y, balance)
		}
	}
}

func TestAPilotShortOfPowerTurnsItsChargeDown(t *testing.T) {
	a, self, _ := bout(t, "teller")
	before := self.Mounts[0].Setting
	self.Reserve = herc.ReserveFloor
	a.run(4)
	fixture.Equal(t, "turned down", self.Mounts[0].Setting < before, true)
}

func TestAPilotDoesNotFireThroughAFriend(t *testing.T) {
	a := newArena(t)
	turret := a.add(combat.Tally, "sentry", at(0, 0), 0)
	a.add(combat.Tally, "warden", at(0, 10_000), 0)
	enemy := a.dummy(at(0, 25_000), 0)
	pilot, shots := a.fly(turret, ai.Orders{}), 0
	a.run(10, a.counting(&shots, combat.Fired, turret))
	if pilot.Foe() != enemy.ID || shots > 0 {
		t.Errorf("its foe is %d, and it fired %d shots", pilot.Foe(), shots)
	}
}

func TestAimingForTheLegsLeavesAWholeWreck(t *testing.T) {
	a := newArena(t)
	self, enemy := a.add(combat.Company, "samson", at(0, 0), 0), a.add(combat.Tally, "warden", at(0, 25_000), 180)
	a.fly(self, ai.Orders{Style: ai.Legs})
	a.run(60)
	fixture.Equal(t, "disabled and dead", [2]bool{enemy.Disabled, enemy.Dead}, [2]bool{true, false})
}

func TestAPilotTakesOnARammerFirstAndDoesNotWalkIntoIt(t *testing.T) {
	a := newArena(t)
	self := a.add(combat.Company, "samson", at(0, 30_000), 0)
	a.add(combat.Tally, "warden", at(-6000, 48_000), 180)
	rammer := a.add(combat.Tally, "bailiff", at(6000, 50_000), 180)
	pilot := a.fly(self, ai.Orders{})
	a.run(6)
	fixture.Equal(t, "the foe", pilot.Foe(), rammer.ID)
	fixture.Equal(t, "gave ground", apart(self, rammer.Position) > 21_000, true)
}
