package mission_test

import (
	"fmt"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func TestTheScoreCountsShotsHitsAndFriendlyFireAndSurvivesASnapshot(t *testing.T) {
	const field = farAway + `group = [
	  { id = "foe", order = "idle", units = [{ chassis = "bastion", at = [0, 12000] }] },
	  { id = "friend", order = "idle", friendly = true, units = [{ chassis = "bastion", at = [6000, 12000] }] },
	]`
	s := start(t, field)
	shoot := func(at fixed.Vec) {
		s.command = combat.Command{Fire: herc.Slots(0).With(0), Mark: combat.Mark{Point: at}}
		s.Update(mission.Input{Command: s.command})
		s.command.Fire = 0
		s.run(3)
	}
	shoot(s.Actors[1].Centre())
	shoot(s.Actors[2].Centre())
	shoot(fixed.Vec{X: -6000, Y: 12000})
	shoot(s.Actors[1].Centre())
	fixture.Equal(t, "the score", s.Score, mission.Score{Shots: 4, Hits: 2, FriendlyHits: 1, Dealt: 2 * 229, SquadDealt: 2 * 229}) // a Laser 100 drains 117, and the difficulty doubles it
	fixture.Equal(t, "the accuracy", s.Score.Accuracy(), 50)

	resumed := start(t, field)
	fixture.Equal(t, "restoring", resumed.Restore(s.Snapshot()), nil)
	fixture.Equal(t, "the restored score", resumed.Score, s.Score)
}

func TestTheScoreCountsTheArmourThatThePlayerHasLost(t *testing.T) {
	s := start(t, farAway+`group = [{ id = "foe", order = "hunt", units = [{ chassis = "warden", at = [0, 20000], heading = 180 }] }]`)
	for s.Score.HitsTaken < 3 && s.Updates < 1000 {
		s.Update(mission.Input{Command: s.command})
	}
	var lost herc.Damage
	for section := range herc.BodySections {
		lost += s.Player.Armour[section]
	}
	if lost == 0 || s.Score.ArmourLost != lost {
		t.Errorf("the score has %d armour lost, and the machine %d", s.Score.ArmourLost, lost)
	}
}

func TestAnObjectiveCountsItsMachinesAndItsClock(t *testing.T) {
	s := start(t, `objective = [{ text = "Stop them", when = { cleared = "foe" }, fail = { after = 90 } }]
	group = [{ id = "foe", order = "idle", units = [{ chassis = "clerk", at = [0, 50000] }, { chassis = "clerk", at = [9000, 50000] }] }]`)
	fixture.Equal(t, "at the start", s.Goals()[0].Count.String(), "0/2 1:30")
	s.cripple(1)
	s.run(35)
	fixture.Equal(t, "later", s.Goals()[0].Count.String(), "1/2 0:55")
}

func TestTheOppositionIsEveryArmedEnemyByChassis(t *testing.T) {
	var got []string
	for _, force := range fixture.Library(t).FirstMission().Opposition() {
		got = append(got, fmt.Sprint(force.Count, " ", force.Chassis.ID))
	}
	fixture.Equal(t, "the forces", got, []string{"3 clerk", "2 tick", "1 warden"})
}

func TestInTheFirstMissionTheWingmateLeavesThePlayerTheFirstKill(t *testing.T) {
	s := &stage{Sortie: launch(t, fixture.Library(t).FirstMission(), 1)}
	mate, tick := s.Wingmates()[0], s.Actors[2]
	s.walk(14)
	for range 10 * fixed.UpdatesPerSecond {
		s.Update(mission.Input{Command: s.command})
		if mate.Controls.Fire != 0 {
			t.Fatalf("the wingmate fired in update %d", s.Updates)
		}
	}
	tick.Hit(herc.FrontCockpit, 1_000_000, new(fixed.Stream))
	s.run(1)
	fixture.Equal(t, "holding fire afterwards", mate.Obeys(ai.HoldFire), false)
}
