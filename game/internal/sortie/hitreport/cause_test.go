package hitreport_test

import (
	"strings"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/game/internal/sortie/hitreport"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func TestAShellIsOneHitAndIsNamedAsAShell(t *testing.T) {
	lib := fixture.Library(t)
	b := combat.New(lib.Rules, combat.GroundOf(nil, 100_000), combat.Normal, 1)
	b.Add(combat.Spawn{Build: lib.Chassis["clerk"].Bare(), Side: combat.Tally, At: fixed.Vec{Y: 30_000}})
	b.Add(combat.Spawn{Build: lib.Chassis["samson"].Bare()})
	b.Update([]combat.Command{{Call: fixed.Vec{Y: 500}}, {}})
	for len(b.Shells) > 0 {
		b.Actors[1].Shield.Charge[herc.Front] = 100
		b.Update(make([]combat.Command, 2))
	}
	hits := hitreport.Hits(b.Updates, b.Events)
	if len(hits) != 1 || hits[0].Wound() == nil {
		t.Fatalf("want one hit that wounds, and have %d", len(hits))
	}
	fixture.Equal(t, "the blame", hits[0].Blame("Clerk"), "Shell called by Clerk")
}

func TestARamIsNotTakenForAShell(t *testing.T) {
	hits := hitreport.Hits(1, []combat.Event{{Kind: combat.ArmourHit, Actor: 1, Source: 2, Amount: 100}})
	fixture.Equal(t, "the blame", hits[0].Blame("Bailiff"), "Collision with Bailiff")
}

func TestABulwarkIsNotCalledAShield(t *testing.T) {
	m := herc.New(fixture.Library(t).Chassis["comptroller"].Stock(), fixed.Vec{}, 0, 0)
	hits := hitreport.Hits(1, []combat.Event{{Kind: combat.ShieldHeld, Actor: 1, Source: 2, Weapon: &herc.Weapon{}, Bulwark: true, Charge: 900, Demand: 200}})
	if text := hits[0].Account(m)[0].Text; !strings.HasPrefix(text, "bulwark had 900") {
		t.Errorf("the account is %q", text)
	}
}
