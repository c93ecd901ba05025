package ai_test

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// bearing returns the way from one actor to another.
func bearing(from, to *combat.Actor) fixed.Angle { return to.Position.Sub(from.Position).Heading() }

// mend keeps an actor whole, and its shield as given.
func mend(a *combat.Actor, front, rear herc.Energy) func() {
	whole := a.Body
	return func() { a.Body, a.Shield.Charge = whole, herc.ByHalf[herc.Energy]{front, rear} }
}

func TestOnePinsWhileOthersGoRoundBothSides(t *testing.T) {
	a := newArena(t)
	dummy, pinner := a.dummy(at(0, 0), 0), a.add(combat.Tally, "warden", at(0, 30_000), 180)
	left, right := a.add(combat.Tally, "tick", at(-7000, 32_000), 180), a.add(combat.Tally, "tick", at(7000, 32_000), 180)
	for _, actor := range only(pinner, left, right) {
		a.fly(actor, ai.Orders{})
	}
	surrounded := 0
	a.run(30, mend(dummy, 5000, 5000), func() {
		axis := bearing(dummy, pinner)
		one, other := bearing(dummy, left)-axis, bearing(dummy, right)-axis
		if min(fixed.Abs(one), fixed.Abs(other)) > fixed.Degrees(75) && fixed.Sign(one) != fixed.Sign(other) && dummy.HalfFacing(pinner.Position) == herc.Front {
			surrounded++
		}
	})
	if surrounded < 8*second {
		t.Errorf("it was held from the front and flanked on both sides for %d updates", surrounded)
	}
}

func TestAPackWorksOnTheWeakerHalfOfAShield(t *testing.T) {
	rearShare := func(front, rear herc.Energy) int {
		a := newArena(t)
		dummy := a.dummy(at(0, 0), 0)
		pack := only(a.add(combat.Tally, "warden", at(0, 24_000), 180), a.add(combat.Tally, "escrow", at(9000, 20_000), 180), a.add(combat.Tally, "warden", at(-9000, 20_000), 180))
		for _, actor := range pack {
			a.fly(actor, ai.Orders{})
		}
		var hits [2]int
		a.run(90, mend(dummy, front, rear), func() {
			for _, e := range a.Events {
				if e.Actor == dummy.ID && (e.Kind == combat.ShieldHeld || e.Kind == combat.ShieldFailed) {
					hits[e.Half]++
				}
			}
		})
		return hits[herc.Rear] * 100 / (hits[herc.Front] + hits[herc.Rear])
	}
	if weakRear, weakFront := rearShare(9000, 1000), rearShare(0, 9000); weakRear < weakFront+25 {
		t.Errorf("%d%% of hits were on a weak rear, and %d%% on a strong one", weakRear, weakFront)
	}
}

func TestAPackGathersOnTheFoeWhoseShieldIsDown(t *testing.T) {
	a := newArena(t)
	sound, open := a.dummy(at(-6000, 0), 0), a.dummy(at(6000, 0), 0)
	one, other := a.add(combat.Tally, "warden", at(-6000, 25_000), 180), a.add(combat.Tally, "warden", at(6000, 25_000), 180)
	first, second := a.fly(one, ai.Orders{}), a.fly(other, ai.Orders{})
	a.run(2, mend(sound, 5000, 5000), mend(open, 5000, 5000))
	fixture.Equal(t, "with both shields up, they take one each", first.Foe() != second.Foe(), true)
	a.run(2, mend(sound, 5000, 5000), mend(open, 0, 5000))
	fixture.Equal(t, "their foes", [2]combat.ActorID{first.Foe(), second.Foe()}, [2]combat.ActorID{open.ID, open.ID})
}

// rout hurts a machine badly enough to run, and has three Samsons take aim at it from the south.
func (a *arena) rout(hurt *combat.Actor) (hunter *combat.Actor) {
	hurt.HitInternal(herc.Hydraulics, hurt.Capacity(herc.Hydraulics)*7/8)
	for i := range fixed.Length(3) {
		hunter = a.add(combat.Company, "samson", hurt.Position.Add(at(8000*(2-i), -22_000)), 0)
		a.hold(hunter, combat.Command{Target: hurt.ID})
	}
	return hunter
}

func TestAHurtMachineIsScreenedAsItWithdraws(t *testing.T) {
	a := newArena(t)
	hurt, guard := a.add(combat.Tally, "tick", at(0, 0), 180), a.add(combat.Tally, "warden", at(-6000, -4000), 180)
	a.rout(hurt)
	a.fly(hurt, ai.Orders{})
	pilot, screening := a.fly(guard, ai.Orders{}), 0
	a.run(8, func() {
		if pilot.Doing() == ai.Screening {
			screening++
		}
	})
	foe := a.Actor(pilot.Foe())
	line := fixed.Upright(foe.Position, bearing(foe, hurt))
	if between := line.Local(guard.Position); screening < 3*second || between.Y < 0 || fixed.Abs(between.X) > guard.Chassis.Shield.Radius {
		t.Errorf("it screened for %d updates, and stands at %v from the line of fire", screening, between)
	}
}

func TestARunnerComesBackWithHelpUnlessThatIsSteadfast(t *testing.T) {
	for _, steadfast := range [...]bool{false, true} {
		a := newArena(t)
		hurt, help := a.add(combat.Tally, "tick", at(0, 0), 180), a.add(combat.Tally, "warden", at(0, 80_000), 0)
		hunter := a.rout(hurt)
		a.fly(hurt, ai.Orders{})
		a.fly(help, ai.Orders{Steadfast: steadfast})
		var rallied, returned bool
		a.run(90, mend(hunter, 2000, 2000), func() {
			rallied = rallied || hurt.Controls.Signal == combat.Rallying
			returned = returned || rallied && apart(hurt, hunter.Position) < 30_000
		})
		fixture.Equal(t, "it came back, and help came", [2]bool{returned, apart(help, hunter.Position) < 45_000}, [2]bool{!steadfast, !steadfast})
		fixture.Equal(t, "it came back or left the field", returned || hurt.Gone, true)
	}
}

func TestARunnerThatTheMissionNeedsStaysOnTheField(t *testing.T) {
	a := newArena(t)
	hurt := a.add(combat.Tally, "tick", at(0, 0), 180)
	a.rout(hurt)
	pilot, fellBack := a.fly(hurt, ai.Orders{Stays: true}), false
	a.run(90, func() { fellBack = fellBack || pilot.FallingBack() })
	fixture.Equal(t, "fell back, and gone", [2]bool{fellBack, hurt.Gone}, [2]bool{true, false})
}

func TestAPilotGoesRoundABulwark(t *testing.T) {
	a := newArena(t)
	self, wall := a.add(combat.Company, "samson", at(0, 0), 0), a.add(combat.Tally, "guarantor", at(0, 30_000), 180)
	a.fly(self, ai.Orders{})
	a.fly(wall, ai.Orders{})
	round := false
	a.run(25, func() { round = round || !wall.BulwarkFaces(self.Position) && wall.BulwarkCharge() > 0 })
	fixture.Equal(t, "got round it before it was spent", round, true)
}
