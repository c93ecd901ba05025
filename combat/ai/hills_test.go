package ai_test

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

func newHills(t testing.TB, shapes ...land.Shape) *arena {
	a := newArena(t)
	a.Ground = combat.GroundOf((&land.Spec{Shapes: shapes}).Build(150_000, nil), 150_000)
	return a
}

// bank lies across the Y axis at the origin.
func bank(radius, height fixed.Length) land.Shape {
	return land.Shape{Kind: land.Ridge, Path: []land.Point{{-30_000, 0}, {30_000, 0}}, Radius: radius, Height: height}
}

func TestAPilotFindsAWayRoundACliff(t *testing.T) {
	a := newHills(t, land.Shape{Kind: land.Plateau, Path: []land.Point{{-40_000, 0}, {40_000, 0}}, Radius: 8000, Height: 10_000})
	walker, goal := a.add(combat.Tally, "warden", at(0, -30_000), 0), at(0, 30_000)
	a.fly(walker, ai.Orders{Route: []fixed.Vec{goal}})
	a.run(150)
	if apart(walker, goal) > 6000 || a.stall > 60 {
		t.Errorf("it ended %d from its goal, with a stall of %d", apart(walker, goal), a.stall)
	}
}

func TestAHillStopsRadarBothWays(t *testing.T) {
	for height, want := range map[fixed.Length]bool{1000: true, 9000: false} {
		a := newHills(t, bank(30_000, height))
		scanner, listener := a.add(combat.Company, "samson", at(0, -35_000), 180), a.add(combat.Tally, "warden", at(0, 35_000), 0)
		a.hold(scanner, combat.Command{Radar: true})
		a.run(2)
		if a.sees(scanner, listener) != want || a.sees(listener, scanner) != want {
			t.Errorf("over a hill of %d, the radar sees: %v, and is heard: %v", height, a.sees(scanner, listener), a.sees(listener, scanner))
		}
	}
}

func TestAPilotWhoWantsLegsCrossesTheCrestAndDoesNotFireIntoIt(t *testing.T) {
	a := newHills(t, bank(11_000, 2700))
	hunter, target := a.add(combat.Tally, "samson", at(0, -30_000), 0), a.dummy(at(0, 9000), 180)
	a.fly(hunter, ai.Orders{Plan: ai.Hunt, Subjects: []*combat.Actor{target}, Style: ai.Legs})
	var intoTheBank, onLegs int
	a.run(40, func() {
		for _, e := range a.Events {
			if e.Kind == combat.GroundHit && e.At.Y < 4000 {
				intoTheBank++
			}
			if e.Kind == combat.ArmourHit && e.Section.IsLeg() {
				onLegs++
			}
		}
	})
	if intoTheBank > onLegs/10 || onLegs < 5 {
		t.Errorf("%d shots hit the bank, and %d the legs", intoTheBank, onLegs)
	}
}

func TestALinePilotFightsFromBehindACrest(t *testing.T) {
	a := newHills(t, bank(11_000, 2700))
	defender, target := a.add(combat.Tally, "warden", at(0, -16_000), 0), a.add(combat.Company, "bastion", at(0, 16_000), 180)
	a.fly(defender, ai.Orders{Plan: ai.Hunt, Subjects: []*combat.Actor{target}})
	var hullDown, hits int
	a.run(15, a.counting(&hits, combat.ShieldHeld, target), func() {
		if defender.Speed == 0 && a.LegsHidden(defender, target.Eye()) && a.InView(defender, target) {
			hullDown++
		}
	})
	if hullDown < 6*second || hits == 0 {
		t.Errorf("it stood hull down for %d updates, and hit %d times", hullDown, hits)
	}
}

func TestAPilotClosesThroughDeadGround(t *testing.T) {
	a := newHills(t, land.Shape{Kind: land.Ridge, Path: []land.Point{{4000, 2000}, {40_000, 2000}}, Radius: 8000, Height: 6000})
	raider, target := a.add(combat.Tally, "tick", at(-8000, -19_000), 0), a.add(combat.Company, "bastion", at(0, 22_000), 180)
	a.fly(raider, ai.Orders{Plan: ai.Hunt, Subjects: []*combat.Actor{target}})
	hidden := false
	a.run(10, func() {
		hidden = hidden || !a.InView(target, raider)
	})
	if !hidden {
		t.Error("it stayed in view")
	}
}
