package ai_test

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
)

func TestADistantPilotDoesNotPoundAGuttedTorso(t *testing.T) {
	a := newArena(t)
	sniper, target := a.add(combat.Tally, "assessor", at(0, 26_000), 180, "laser-100"), a.add(combat.Company, "mattock", at(0, 0), 0)
	record := herc.UniformRecord(herc.Perfect)
	record.Sections[herc.Torso] = 0
	for _, guard := range target.Section(herc.Torso).Guards {
		record.Internals[guard.ID] = 0
	}
	target.Restore(&record)
	pilot := a.fly(sniper, ai.Orders{Plan: ai.Hunt, Subjects: []*combat.Actor{target}})
	a.run(2)
	if aim := pilot.Snapshot().Gunner.Section; !target.Able() || aim != herc.FrontCockpit || sniper.Controls.Target != target.ID {
		t.Errorf("it aims at the %v; the target stands: %v", aim, target.Able())
	}
}
