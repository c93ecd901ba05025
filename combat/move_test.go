package combat_test

import (
	"fmt"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func TestABattleWalksThePublishedDistances(t *testing.T) {
	for legs, want := range map[herc.Impairment]fixed.Length{herc.Healthy: 24_288, herc.Light: 9183, herc.Heavy: 5060} {
		f := newField(t)
		a := f.enemy(0, 0)
		a.LegState, f.command(a).Throttle = legs, 500
		footfalls := only(f.run(100), combat.Footfall)
		fixture.Equal(t, fmt.Sprint("legs ", legs), a.Position, fixed.Vec{Y: want})
		fixture.Equal(t, "footfalls are reported", len(footfalls) > 4, true)
	}
}

func TestAnObstructedMachineLosesItsThrottleAndRebounds(t *testing.T) {
	for name, obstruct := range map[string]func(*field){
		"scenery":         func(f *field) { f.wall(10_000, 100) },
		"another machine": func(f *field) { f.enemy(0, 10_000) },
		"a wreck":         func(f *field) { f.spawn(combat.Spawn{At: fixed.Vec{Y: 10_000}, Condition: 10}) },
		"the map's edge":  func(f *field) { f.Ground = combat.NewGround(10_000) },
	} {
		f := newField(t)
		a := f.enemy(0, 0)
		obstruct(f)
		f.command(a).Throttle = 500
		refused := f.await(combat.Obstructed).At
		fixture.Equal(t, name+": throttle and speed", [2]herc.Rate{a.Controls.Throttle, a.Speed}, [2]herc.Rate{0, -f.Rules.Rebound})
		if was := a.Prior.Position.Y; a.Position.Y >= was || refused.Y <= was {
			t.Errorf("%s: from %d it was refused %d and went to %d", name, was, refused.Y, a.Position.Y)
		}
	}
}

func TestASecondObstructionStopsAMachineWhereItStood(t *testing.T) {
	f := newField(t)
	a := f.enemy(0, 0)
	f.command(a).Throttle = 500
	f.run(30)
	at := a.Position
	f.enemy(0, at.Y+2801)
	f.enemy(0, at.Y-2801)
	f.run(1)
	fixture.Equal(t, "position", a.Position, at)
	fixture.Equal(t, "speed", a.Speed, 0)
}

func TestContactIsAnEstimatedDistanceUnderTheSummedRadii(t *testing.T) {
	const firstStep = 135 // a Samson's first travel, in its fourth update
	for gap, want := range map[fixed.Length]int{2799: 1, 2800: 0} {
		f := newField(t)
		f.command(f.enemy(0, 0)).Throttle = 500
		f.enemy(0, firstStep+gap)
		fixture.Equal(t, fmt.Sprint("obstructions at ", gap), len(only(f.run(4), combat.Obstructed)), want)
	}
}

func TestMachinesThatOverlapMayWalkApart(t *testing.T) {
	f := newField(t)
	f.command(f.enemy(0, 0)).Throttle = 500
	f.enemy(0, -500)
	fixture.Equal(t, "obstructions", len(only(f.run(30), combat.Obstructed)), 0)
}

// ram runs a Samson at a rate into others, which appear just ahead of it with a speed and a heading.
func (f *field) ram(rate, theirRate herc.Rate, theirHeading fixed.Angle, places ...fixed.Vec) *combat.Actor {
	rammer := f.enemy(0, 0)
	f.command(rammer).Throttle = rate
	f.run(31)
	for _, at := range places {
		f.spawn(combat.Spawn{At: rammer.Position.Add(at), Heading: theirHeading}).Speed = theirRate
	}
	f.run(1)
	return rammer
}

var justAhead = fixed.Vec{Y: 2800}

func TestRammingGoesByTheDifferenceOfMomentaAlongTheRammersHeading(t *testing.T) {
	// A Samson weighs 1,400, so at a speed of 16 to the rate its momentum at 150 is 3,281.
	for name, c := range map[string]struct {
		rate    herc.Rate
		heading fixed.Angle
		want    herc.Damage
	}{
		"standing": {0, 0, 961}, "head on": {150, halfTurn, 1922}, "crossing": {150, fixed.QuarterTurn, 961}, "retreating": {100, 0, 320},
	} {
		f := newField(t)
		f.Rules.RamSpeed = 16
		f.ram(150, c.rate, c.heading, justAhead)
		fixture.Equal(t, name, only(f.Events, combat.Rammed)[0].Amount, c.want)
	}
}

func TestRammingHurtsOnlyAbove200(t *testing.T) {
	for rate, want := range map[herc.Rate]int{125: 0, 126: 1} { // impacts of 200 and 202
		f := newField(t)
		f.Rules.RamSpeed = 4
		f.ram(rate, 0, 0, justAhead)
		fixture.Equal(t, "obstructions", len(only(f.Events, combat.Obstructed)), 1)
		fixture.Equal(t, fmt.Sprint("rammings at ", rate), len(only(f.Events, combat.Rammed)), want)
	}
}

func TestRammingBlastsBothBodiesFromTheMidpointPastTheirShields(t *testing.T) {
	hurt := map[combat.ActorID]bool{}
	for seed := range uint64(8) {
		f := newField(t)
		*f.Play() = fixed.NewStream(seed)
		rammer := f.ram(150, 0, halfTurn, justAhead)
		impact := only(f.Events, combat.Rammed)[0]
		fixture.Equal(t, "the centre", impact.At.Level(), only(f.Events, combat.Obstructed)[0].At.Mix(f.Actors[1].Position, fixed.One/2))
		fixture.Equal(t, "the shields", rammer.Shield.Total()+f.Actors[1].Shield.Total(), 8000)
		for _, e := range only(f.Events, combat.ArmourHit, combat.Penetrated) {
			hurt[e.Actor] = true
			if a := f.Actor(e.Actor); a != rammer {
				bone, point := a.Binding(e.Section)
				distance := a.Prior.Bones[bone].Point(point).Sub(impact.At).Estimate()
				fixture.Equal(t, "damage within 1,200", e.Amount, fixed.Share(impact.Amount, 1200-distance, 1200))
			}
		}
	}
	fixture.Equal(t, "who was hurt", hurt, map[combat.ActorID]bool{1: true, 2: true})
}

func TestTheFirstActorInTheListIsTheOneRammed(t *testing.T) {
	f := newField(t)
	f.ram(150, 0, 0, justAhead, fixed.Vec{Y: 2000})
	fixture.Equal(t, "the rammed", only(f.Events, combat.Rammed)[0].Actor, 2)
}

func TestADisabledMachineObeysNothingAndTakesItsCollapseDamageOnce(t *testing.T) {
	f := newField(t)
	a := f.enemy(0, 0)
	f.Wound(a, herc.LeftFoot, overkill)
	*f.command(a) = combat.Command{Throttle: 500, Steer: fixed.One, Fire: 1}
	events := f.run(100)
	fixture.Equal(t, "place", [2]fixed.Vec{a.Position, fixed.Direction(a.Heading, 0)}, [2]fixed.Vec{{}, {Y: fixed.Unit}})
	fixture.Equal(t, "crashes and shots", len(only(events, combat.Crashed, combat.Fired)), 1)
	fixture.Equal(t, "the torso", a.Armour[herc.Torso], 150)
	fixture.Equal(t, "the front shield", a.Shield.Charge[herc.Front], 2000-120)
	fixture.Equal(t, "fallen", a.Fallen(), true)
}

func TestOnlyThePlayersMachineSquaresUpToItsViewWhenItsLegsFail(t *testing.T) {
	for player, want := range map[bool]fixed.Angle{true: 5000, false: 0} {
		f := newField(t)
		a := f.spawn(combat.Spawn{Player: player})
		f.command(a).Twist = 5000
		f.run(20)
		f.Wound(a, herc.LeftFoot, overkill)
		fixture.Equal(t, "facing, heading and reported turn",
			[3]fixed.Angle{a.Facing(), a.Heading, only(f.Events, combat.Crippled)[0].Turn}, [3]fixed.Angle{5000, want, want})
	}
}

func TestAWreckBlocksButIsNotRammed(t *testing.T) {
	f := newField(t)
	wreck := f.enemy(0, 12_000)
	wreck.HitInternal(herc.Pilot, overkill)
	*f.command(f.enemy(0, 0)) = combat.Command{Throttle: 500}
	for _, a := range f.Actors {
		a.Heading = 0
	}
	events := f.run(100)
	fixture.Equal(t, "blocked", len(only(events, combat.Obstructed)) > 0, true)
	fixture.Equal(t, "rammings", len(only(events, combat.Rammed)), 0)
}
