package hitreport_test

import (
	"slices"
	"strings"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/sortie/hitreport"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// wreckedInBattle lets the autopilot make a wreck, and returns it with every hit that it took.
func wreckedInBattle(t *testing.T) (wreck *combat.Actor, hits []hitreport.Hit) {
	lib := fixture.Library(t)
	s := lib.Start(lib.FirstMission(), mission.Options{Seed: 1, Difficulty: combat.Normal})
	pilot := s.Autopilot(mission.LegsPilot)
	for len(s.Recover(0).Wrecks) == 0 {
		if s.Updates > mission.TimeLimit {
			t.Fatal("nothing was wrecked")
		}
		s.Update(pilot.Decide())
		hits = append(hits, hitreport.Hits(s.Updates, s.Events)...)
	}
	wreck = s.Actor(s.Recover(0).Wrecks[0])
	return wreck, slices.DeleteFunc(hits, func(h hitreport.Hit) bool { return h.Cause().Actor != wreck.ID })
}

func TestAWrecksHitsAccountForAllTheValueThatItLost(t *testing.T) {
	wreck, hits := wreckedInBattle(t)
	var spoiled herc.Salvage
	for _, h := range hits {
		for _, e := range h.Events {
			if e.Kind == combat.ArmourHit || e.Kind == combat.Penetrated {
				spoiled += e.Spoiled
			}
		}
	}
	fixture.Equal(t, "value spoiled", spoiled, herc.New(wreck.Build, fixed.Vec{}, 0, 0).HullValue()-wreck.HullValue())
}

func TestEachAccountSaysWhetherTheShieldHeldAndWhatWasHit(t *testing.T) {
	wreck, hits := wreckedInBattle(t)
	var held, wounds, felled int
	for _, h := range hits {
		account := ""
		for _, line := range h.Account(wreck.Machine) {
			account += line.Text + " "
		}
		want := "it held"
		if wound := h.Wound(); wound != nil {
			want = hitreport.SectionName(wreck.Machine, wound.Section)
			wounds++
		} else if h.Shield() != nil && h.Shield().Kind == combat.ShieldHeld {
			fixture.Equal(t, "the cost of a hit that the shield held", h.Cost(), 0)
			held++
		} else {
			continue
		}
		if !strings.Contains(account, want) {
			t.Errorf("%q is not in: %s", want, account)
		}
		if h.Felled() {
			felled++
		}
	}
	if held == 0 || wounds == 0 || felled == 0 {
		t.Errorf("%d hits were held, %d wounded it and %d felled it; want some of each", held, wounds, felled)
	}
}
