package ai_test

import (
	"fmt"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// plugged sends three machines north through a gap with something in it. The walls
// either side of the gap reach so far from the middle; the map ends at 60,000.
func plugged(t *testing.T, seed uint64, plug, traveller string, wrecked bool, walls fixed.Length) (a *arena, stragglers int) {
	a, random := newArena(t), fixed.NewStream(seed)
	a.Battle = combat.New(a.lib.Rules, combat.NewGround(60_000), combat.Normal, seed)
	half := fixed.Between[fixed.Length](&random, 3000, 4200) // of the gap, with its kerbs
	wall := &combat.Scenery{Solids: []combat.Solid{{Size: [2]fixed.Length{walls - half, fixed.Between[fixed.Length](&random, 2000, 14_000)}, Height: 5000}}}
	for _, side := range []fixed.Length{-1, 1} {
		a.Ground.Place(wall, at(side*(walls+half)/2, 0), 0, fixed.One)
	}
	blocker := a.add(combat.Company, plug, at(fixed.Between[fixed.Length](&random, -300, 300), 0), 0)
	if wrecked {
		blocker.LayDown()
	}
	var group []*combat.Actor
	for i := range fixed.Length(3) {
		group = append(group, a.add(combat.Company, traveller, at(0, -25_000-i*8000), 0))
	}
	goal := at(0, fixed.Between[fixed.Length](&random, 18_000, 45_000))
	for i, actor := range group {
		a.fly(actor, ai.Orders{Plan: ai.Convoy, Route: route(at(0, 0), goal), Station: i})
	}
	for stragglers = len(group); stragglers > 0 && a.Updates < 300*second; {
		a.run(1)
		stragglers = 0
		for _, actor := range group {
			if apart(actor, goal) > 15_000 || actor.Position.Y < 0 {
				stragglers++
			}
		}
	}
	return a, stragglers
}

func TestWhatIsUnderOrdersGoesRoundAPluggedGapOrPushesPast(t *testing.T) {
	travellers := []string{"hauler", "warden", "clerk", "hauler", "bastion", "lien"}
	for name, walls := range map[string]fixed.Length{"a way round": 22_000, "no way round": 62_000} {
		for seed := range uint64(24) {
			plug, wrecked := []string{"samson", "bastion", "hauler", "auditor"}[seed%4], seed/4%2 == 0
			a, stragglers := plugged(t, seed, plug, travellers[seed%6], wrecked, walls)
			if stragglers > 0 || a.stall > 100 {
				t.Errorf("with %s, seed %d: %d never got through, and the stall was %d", name, seed, stragglers, a.stall)
			}
		}
	}
}

func TestCirclingBeforeAGapThatCannotBePassedCountsAsAStall(t *testing.T) {
	for seed := range uint64(4) {
		a, stragglers := plugged(t, seed, "depot", "hauler", false, 62_000)
		fixture.Equal(t, fmt.Sprint("seed ", seed, ": stragglers"), stragglers, 3)
		if a.stall <= 100 {
			t.Errorf("seed %d: the stall was only %d", seed, a.stall)
		}
	}
}

func TestAPilotWhoIsHardUpAgainstItsFoeBacksOffToFire(t *testing.T) {
	a := newArena(t)
	self, foe := a.add(combat.Company, "samson", at(0, -300), 0), a.add(combat.Tally, "tick", at(0, 0), 180, "")
	a.fly(self, ai.Orders{Plan: ai.Hunt, Subjects: only(foe), Style: ai.Legs})
	a.run(90)
	fixture.Equal(t, "the foe is down", foe.Down(), true)
}
