package combat_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// charge runs one chassis flat out into another that stands facing it, and returns the events of their meeting.
func (f *field) charge(rammer, other *herc.Chassis) []combat.Event {
	a := f.spawn(combat.Spawn{Build: rammer.Stock()})
	f.spawn(combat.Spawn{Build: other.Stock(), Side: combat.Tally, At: fixed.Vec{Y: 30_000}, Heading: halfTurn})
	f.command(a).Throttle = rammer.Gait.TopRate
	f.await(combat.Obstructed)
	return f.Events
}

func hurtIn(events []combat.Event) []combat.ActorID {
	hurt := map[combat.ActorID]bool{}
	for _, e := range only(events, combat.ArmourHit, combat.Penetrated) {
		hurt[e.Actor] = hurt[e.Actor] || e.Amount > 0
	}
	return slices.Sorted(maps.Keys(hurt))
}

func TestARamAtSpeedDamagesBothMachinesOfEveryPair(t *testing.T) {
	walkers := maps.Clone(fixture.Library(t).Chassis)
	maps.DeleteFunc(walkers, func(_ string, c *herc.Chassis) bool { return c.Kind != herc.Walker })
	for _, rammer := range walkers {
		for _, other := range walkers {
			for seed := range uint64(3) {
				f := newField(t)
				*f.Play() = fixed.NewStream(seed)
				fixture.Equal(t, fmt.Sprintf("hurt when %s rams %s", rammer.ID, other.ID), hurtIn(f.charge(rammer, other)), []combat.ActorID{1, 2})
			}
		}
	}
}

func TestWithoutItsSwitchARamBetweenLargeMachinesFallsShort(t *testing.T) {
	f, bastion := newField(t), fixture.Library(t).Chassis["bastion"]
	f.Rules.Switches.RamAlwaysLands = false
	events := f.charge(bastion, bastion)
	fixture.Equal(t, "rammings", len(only(events, combat.Rammed)), 1)
	fixture.Equal(t, "both hurt", len(hurtIn(events)) == 2, false)
}

func TestPushingShovesAWreckOrAMachineAsideAndHarmsNeither(t *testing.T) {
	for _, wrecked := range []bool{true, false} {
		f := newField(t)
		a, other := f.enemy(0, 0), f.enemy(100, 12_000)
		if wrecked {
			other.LayDown()
		}
		*f.command(a) = combat.Command{Throttle: 500, Push: true}
		events := f.run(150)
		fixture.Equal(t, "collisions and wounds", len(only(events, combat.Obstructed, combat.Rammed, combat.ArmourHit)), 0)
		if a.Position.Y < 16_000 || other.Position.X < a.Chassis.Radius {
			t.Errorf("wrecked %v: the pusher got to %v, and the other to %v", wrecked, a.Position, other.Position)
		}
	}
}

func TestTwoThatPushAcrossEachOtherBothGetPast(t *testing.T) {
	f := newField(t)
	north := f.enemy(0, -3000)
	east := f.spawn(combat.Spawn{At: fixed.Vec{X: -3000}, Heading: fixed.QuarterTurn})
	*f.command(north), *f.command(east) = combat.Command{Throttle: 500, Push: true}, combat.Command{Throttle: 500, Push: true}
	f.run(100)
	if north.Position.Y < 5000 || east.Position.X < 5000 {
		t.Errorf("they got only to %v and %v", north.Position, east.Position)
	}
}

func TestPushingMovesNoBuildingAndShovesNothingIntoScenery(t *testing.T) {
	f := newField(t)
	depot := f.spawn(combat.Spawn{Build: fixture.Library(t).Chassis["depot"].Bare(), At: fixed.Vec{Y: 15_000}})
	*f.command(f.enemy(0, 0)) = combat.Command{Throttle: 500, Push: true}
	f.await(combat.Obstructed)
	fixture.Equal(t, "the depot's place", depot.Position, fixed.Vec{Y: 15_000})

	f = newField(t)
	f.wall(4000, 5000)
	parked := f.enemy(0, 100)
	*f.command(f.spawn(combat.Spawn{At: fixed.Vec{X: -8000}, Heading: fixed.QuarterTurn})) = combat.Command{Throttle: 500, Push: true}
	f.run(150)
	fixture.Equal(t, "shoved at all", parked.Position.Y > 100, true)
	fixture.Equal(t, "shoved into the wall", !f.Ground.Passable(parked.Position, 0), false)
}

func TestAMachineWakesBesideWhatStandsOnItsPlace(t *testing.T) {
	for name, c := range map[string]struct {
		other fixed.Vec
		rule  bool
		moves bool
	}{
		"a clear place": {fixed.Vec{X: 9000}, true, false}, "a taken place": {fixed.Vec{X: 300}, true, true},
		"without the switch": {fixed.Vec{X: 300}, false, false},
	} {
		f := newField(t)
		f.Rules.Switches.WakeOnClearGround = c.rule
		f.wall(-3000, 5000) // astern, where it would sooner come in
		sleeper, other := f.spawn(combat.Spawn{Dormant: true}), f.spawn(combat.Spawn{At: c.other})
		f.run(1)
		f.Wake(sleeper.ID)
		fixture.Equal(t, name+": moved", sleeper.Position != fixed.Vec{}, c.moves)
		if gap := sleeper.Position.Sub(other.Position).Estimate() - 2*other.Chassis.Radius; c.moves && (gap < 2000 || sleeper.Position.Y < -2500) {
			t.Errorf("it woke at %v, with a gap of %d", sleeper.Position, gap)
		}
	}
}
