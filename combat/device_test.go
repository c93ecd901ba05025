package combat_test

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// tally stands one of the Tally's machines at a place, facing north.
func (f *field) tally(chassis string, x, y fixed.Length) *combat.Actor {
	return f.spawn(combat.Spawn{Build: fixture.Library(f.t).Chassis[chassis].Stock(), Side: combat.Tally, At: fixed.Vec{X: x, Y: y}})
}

func shootOff(a *combat.Actor, sections ...herc.Section) {
	for _, s := range sections {
		a.Hit(s, 100_000, new(fixed.Stream))
	}
}

func TestABulwarkStopsShotsFromAheadUntilItIsSpentOrItsGeneratorGoes(t *testing.T) {
	f := newField(t)
	a := f.tally("guarantor", 0, 0)
	stopped := func(from fixed.Angle, shield herc.Energy) bool {
		f.Events = f.Events[:0]
		f.Cast(combat.Shot{
			Weapon: new(herc.Weapon), Payload: herc.Payload{Shield: shield}, Length: 50_000,
			Origin: a.Centre().Add(fixed.Direction(from, 0).Times(10_000)), Heading: from + halfTurn,
		})
		return f.Events[0].Bulwark
	}
	spec := a.Chassis.Bulwark
	fixture.Equal(t, "inside its arc", stopped(spec.Arc-200, 100), true)
	fixture.Equal(t, "the shield behind it", a.Shield.Total(), a.Chassis.Shield.Capacity)
	fixture.Equal(t, "outside its arc", stopped(spec.Arc+200, 100), false)
	fixture.Equal(t, "a shot that it cannot pay for", stopped(0, spec.Capacity), false)
	f.run(10)
	fixture.Equal(t, "regained", a.BulwarkCharge(), 10*spec.Regain)
	shootOff(a, herc.LeftBracket)
	fixture.Equal(t, "with no generator", stopped(0, 1), false)
}

func TestAShellLandsAfterItsFallOnWhoeverIsUnderIt(t *testing.T) {
	f := newField(t)
	rule := f.Rules.Barrage
	under, beside := f.spawn(combat.Spawn{At: fixed.Vec{X: 1000}}), f.spawn(combat.Spawn{At: fixed.Vec{X: -rule.Radius}})
	caller := f.tally("surveyor", 0, 50_000)
	dropShield(under)
	f.command(caller).Call = fixed.Vec{Y: 1}
	fixture.Equal(t, "calls in a reload", len(only(f.run(int(caller.Chassis.Designator.Reload)+1), combat.ShellCalled)), 1)
	f.command(caller).Call = fixed.Vec{}
	f.await(combat.ShellLanded)
	fixture.Equal(t, "the update", f.Updates, rule.Fall)
	fixture.Equal(t, "hurt", bodyDamage(f.Events) > 0, true)
	fixture.Equal(t, "the shield just outside", beside.Shield.Total(), beside.Chassis.Shield.Capacity)
}

func TestTheCompanyHasNoGunsOffTheMap(t *testing.T) {
	f := newField(t)
	f.command(f.spawn(combat.Spawn{})).Call = fixed.Vec{Y: 20_000}
	fixture.Equal(t, "calls", len(only(f.run(5), combat.ShellCalled)), 0)
}

func TestAJammerStopsLocksWithinItsReachUntilBothWingsAreGone(t *testing.T) {
	f := newField(t)
	near, jammer, target := f.spawn(combat.Spawn{}), f.tally("redactor", 20_000, 0), f.enemy(0, 10_000)
	far := f.spawn(combat.Spawn{At: fixed.Vec{Y: -jammer.Chassis.Jammer.Reach}})
	f.command(near).Target, f.command(far).Target = target.ID, target.ID
	shootOff(jammer, herc.LeftShoulder)
	f.run(100)
	fixture.Equal(t, "locks near and far", [2]bool{near.Lock.Holds(herc.HeatSeeker), far.Lock.Holds(herc.HeatSeeker)}, [2]bool{false, true})
	shootOff(jammer, herc.RightShoulder)
	f.run(100)
	fixture.Equal(t, "a lock afterwards", near.Lock.Holds(herc.HeatSeeker), true)
}

func TestAWinchDragsAWreckSlowlyAndLetsGoWhenItIsShotOff(t *testing.T) {
	f := newField(t)
	wreck, thief, free := f.enemy(0, -5000), f.tally("receiver", 0, 0), f.tally("receiver", 20_000, 0)
	wreck.LayDown()
	top := thief.Chassis.Gait.TopRate
	*f.command(thief), *f.command(free) = combat.Command{Throttle: top, Hook: wreck.ID}, combat.Command{Throttle: top, Hook: wreck.ID}
	f.run(100)
	fixture.Equal(t, "what each tows", [2]combat.ActorID{thief.Towing, free.Towing}, [2]combat.ActorID{wreck.ID, combat.Nobody})
	fixture.Equal(t, "dragged, and slower for it", wreck.Position.Y > 0 && thief.Position.Y < free.Position.Y*7/8, true)
	shootOff(thief, herc.LeftBracket)
	left := wreck.Position
	f.run(10)
	fixture.Equal(t, "the wreck", wreck.Position, left)
}

func TestAFleeingMachineGetsAwayOnlyWhenFarOrHidden(t *testing.T) {
	for name, c := range map[string]struct {
		distance     fixed.Length
		walled, gone bool
	}{
		"far": {distance: 60_000, gone: true}, "in view": {distance: 35_000},
		"hidden": {distance: 35_000, walled: true, gone: true}, "hidden but close": {distance: 20_000, walled: true},
	} {
		f := newField(t)
		f.spawn(combat.Spawn{})
		runner := f.enemy(0, c.distance)
		if c.walled {
			f.wall(10_000, 9000)
		}
		f.command(runner).Signal = combat.Fleeing
		f.run(int(f.Rules.Escape.After))
		fixture.Equal(t, name+", before its time", runner.Gone, false)
		f.run(fixed.UpdatesPerSecond)
		f.Wake(runner.ID)
		fixture.Equal(t, name, [2]bool{runner.Gone, runner.Dormant}, [2]bool{c.gone, c.gone})
	}
}
