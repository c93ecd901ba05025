package ai_test

import (
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func (a *arena) countingAll(total *int, kind combat.EventKind) func() {
	return func() {
		for _, e := range a.Events {
			if e.Kind == kind {
				*total++
			}
		}
	}
}

func TestASpotterCallsShellsUntilItLosesItsMast(t *testing.T) {
	a, self, _ := bout(t, "surveyor")
	with, without := 0, 0
	a.run(20, a.countingAll(&with, combat.ShellCalled))
	self.Hit(herc.LeftBracket, 100_000, new(fixed.Stream))
	a.run(20, a.countingAll(&without, combat.ShellCalled))
	if with < 6 || without > 0 {
		t.Errorf("it called %d with its mast, and %d without", with, without)
	}
}

func TestAPilotWalksOutFromUnderAShell(t *testing.T) {
	a := newArena(t)
	self, caller := a.add(combat.Company, "samson", at(0, 0), 0), a.add(combat.Tally, "surveyor", at(0, 70_000), 0)
	a.fly(self, ai.Orders{})
	a.hold(caller, combat.Command{Call: at(0, 1)})
	a.run(1)
	a.hold(caller, combat.Command{})
	landed, hits := 0, 0
	a.run(4, a.countingAll(&landed, combat.ShellLanded), a.counting(&hits, combat.ShieldHeld, self), a.counting(&hits, combat.ShieldFailed, self))
	fixture.Equal(t, "shells landed, and hits", [2]int{landed, hits}, [2]int{1, 0})
}

func TestAScavengerDragsAWreckAwayForGood(t *testing.T) {
	a := newArena(t)
	wreck, thief := a.add(combat.Tally, "warden", at(0, 20_000), 0), a.add(combat.Tally, "receiver", at(20_000, 45_000), 180)
	a.dummy(at(0, 0), 0)
	wreck.LayDown()
	fixture.Equal(t, "wrecks before", len(a.Recover(0).Wrecks), 1)
	a.fly(thief, ai.Orders{})
	a.run(70)
	fixture.Equal(t, "both gone", wreck.Gone && thief.Gone, true)
	fixture.Equal(t, "salvage after", a.Recover(0).Hull, 0)
	a.expectNoStall()
}

func TestAMarksmanMovesAfterEveryShot(t *testing.T) {
	a, self, dummy := bout(t, "actuary")
	var places []fixed.Vec
	a.run(60, mend(dummy, 5000, 5000), func() {
		if slices.ContainsFunc(a.Events, func(e combat.Event) bool { return e.Kind == combat.Fired }) {
			places = append(places, self.Position)
		}
	})
	fixture.Equal(t, "fired four times or more", len(places) >= 4, true)
	for i := 1; i < len(places); i++ {
		if moved := places[i].Sub(places[i-1]).Length(); moved < 9000 {
			t.Errorf("before shot %d it moved %d", i+1, moved)
		}
	}
}

func TestEveryHeavyShotAndRamIsShownFirst(t *testing.T) {
	for _, chassis := range []string{"actuary", "lien", "auditor", "bailiff"} {
		a, self, dummy := bout(t, chassis)
		blows, shown := 0, int32(0)
		a.run(45, mend(dummy, 5000, 5000), func() {
			for _, e := range a.Events {
				if e.Kind == combat.Fired && e.Weapon.Heavy() || e.Kind == combat.Rammed {
					blows++
					if shown < combat.WindUp {
						t.Errorf("the %s showed blow %d for %d updates", chassis, blows, shown)
					}
				}
			}
			shown = self.Shown
		})
		fixture.Equal(t, "the "+chassis+" struck", blows > 0, true)
	}
}

func TestAHeavyBeamHitsOneWhoStandsAndMissesOneWhoRunsAcrossIt(t *testing.T) {
	for _, running := range [...]bool{false, true} {
		a := newArena(t)
		self, mark := a.add(combat.Tally, "sentry", at(0, 30_000), 180, "heavy-beam"), a.add(combat.Company, "samson", at(-12_000, 0), 90, "")
		if running {
			a.hold(mark, combat.Command{Throttle: mark.Chassis.Gait.TopRate})
		}
		a.fly(self, ai.Orders{})
		shots, wounds := 0, 0
		a.run(12, a.counting(&shots, combat.Fired, self), a.counting(&wounds, combat.ArmourHit, mark), a.counting(&wounds, combat.Penetrated, mark))
		fixture.Equal(t, "fired, and wounded", [2]bool{shots > 0, wounds > 0}, [2]bool{true, !running})
	}
}

func TestASetPieceFightsEachStageWithItsOwnGuns(t *testing.T) {
	a, self, dummy := bout(t, "liquidator")
	for stage, want := range [][]herc.Family{{herc.Missile}, {herc.EMP}, {herc.ELF}} {
		for _, section := range self.Chassis.Phases[stage].Lost {
			self.Hit(section, 100_000, new(fixed.Stream))
		}
		var fired []herc.Family
		a.run(25, mend(dummy, 5000, 5000), func() {
			for _, e := range a.Events {
				if e.Kind == combat.Fired {
					fired = append(fired, e.Weapon.Family)
				}
			}
		})
		slices.Sort(fired)
		fixture.Equal(t, "the stage", self.Phase(), stage)
		fixture.Equal(t, "what it fired", slices.Compact(fired), want)
	}
}

func TestOrdersCanGiveAChassisAnotherTactic(t *testing.T) {
	a := newArena(t)
	self, dummy := a.add(combat.Tally, "warden", at(0, 30_000), 180), a.dummy(at(0, 0), 0)
	a.fly(self, ai.Orders{Tactic: "ram"})
	rams := 0
	a.run(30, a.counting(&rams, combat.Rammed, dummy))
	fixture.Equal(t, "rammed", rams > 0, true)
}

func TestTemperamentSetsAWingmatesRange(t *testing.T) {
	nearest := func(percent int32) fixed.Length {
		a := newArena(t)
		self, enemy := a.add(combat.Company, "samson", at(0, 0), 0, "laser-100"), a.add(combat.Tally, "warden", at(0, 40_000), 180, "")
		a.fly(self, ai.Orders{}).SetTemperament(ai.Temperament{Range: percent})
		var s span
		a.run(30, s.of(self, enemy))
		return s.least
	}
	if rash, wary := nearest(70), nearest(140); wary < rash*3/2 {
		t.Errorf("the rash came within %d, and the wary within %d", rash, wary)
	}
}

func TestAWingmateHitThroughAnEmptyShieldTakesCover(t *testing.T) {
	for _, charge := range [...]herc.Energy{0, 2000} {
		a := newArena(t)
		a.stand("butte", at(7500, 14_000), 0)
		self, shooter := a.add(combat.Company, "samson", at(0, 28_000), 180, "laser-100"), a.add(combat.Tally, "sentry", at(0, 0), 0, "laser-100")
		pilot, hid := a.fly(self, ai.Orders{}), false
		pilot.SetTemperament(ai.Temperament{Cover: 8})
		a.fly(shooter, ai.Orders{})
		a.run(12, mend(self, charge, charge), func() { hid = hid || pilot.Doing() == ai.Hiding && !a.InView(shooter, self) })
		fixture.Equal(t, "hid", hid, charge == 0)
	}
}
