package mission_test

import (
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// withWingmate starts the player, a wingmate, and two idle enemies: one near and one far.
func withWingmate(t *testing.T) (s *stage, mate, near, far *combat.Actor) {
	t.Helper()
	s = start(t, farAway+`wingmate = [{ chassis = "samson", skill = "ace" }]
group = [{ id = "g", order = "idle", units = [{ chassis = "warden", at = [10000, 25000] }, { chassis = "warden", at = [-25000, 50000] }] }]`)
	return s, s.Actors[1], s.Actors[2], s.Actors[3]
}

func TestAWingmateAttacksTheTargetGivenAndThenFormsUp(t *testing.T) {
	s, mate, near, far := withWingmate(t)
	s.run(1)
	fixture.Equal(t, "its own choice", mate.Controls.Target, near.ID)
	s.Give(mission.Directive{Order: ai.AttackTarget, Target: far.ID})
	s.run(1)
	fixture.Equal(t, "its target", mate.Controls.Target, far.ID)
	s.kill(3)
	s.run(1)
	fixture.Equal(t, "its order", s.Wingmates()[0].Order, ai.FormUp)
}

func TestAWingmateLeavesAnIgnoredTargetAlone(t *testing.T) {
	s, _, near, _ := withWingmate(t)
	s.Give(mission.Directive{Order: ai.IgnoreTarget, Target: near.ID})
	s.run(15)
	fixture.Equal(t, "its shield", near.Shield.Total(), near.Chassis.Shield.Capacity)
}

func TestAWingmateWhoIsCalledForHelpTakesOnThePlayersAttacker(t *testing.T) {
	s := start(t, farAway+`wingmate = [{ chassis = "samson" }]
group = [
  { id = "decoy", order = "idle", units = [{ chassis = "warden", at = [14000, 9000] }] },
  { id = "bully", order = "attack", units = [{ chassis = "sentry", at = [-35000, 20000], heading = 120, weapons = ["laser-100"] }] },
]`)
	s.run(4)
	fixture.Equal(t, "its own choice", s.Actors[1].Controls.Target, s.Actors[2].ID)
	s.Give(mission.Directive{Order: ai.HelpMe})
	s.run(1)
	fixture.Equal(t, "its target", s.Actors[1].Controls.Target, s.Actors[3].ID)
}

func TestAWingmateBreaksOffToGoThereAndToFormUp(t *testing.T) {
	s, mate, _, _ := withWingmate(t)
	s.run(3)
	place := fixed.Vec{X: 40_000, Y: -40_000}
	s.Give(mission.Directive{Order: ai.GoThere, Place: place})
	s.run(40)
	fixture.Equal(t, "there", mate.Position.Sub(place).Length() < 5000, true)
	s.Give(mission.Directive{Order: ai.FormUp})
	nearest := combat.MaxExtent
	for range 30 {
		s.run(1)
		nearest = min(nearest, mate.Position.Sub(ai.StationOn(0)).Length())
	}
	fixture.Equal(t, "back on station", nearest < 5000, true)
}

func TestHoldFireAndRadarSilenceStandUntilGivenAgain(t *testing.T) {
	s, mate, near, _ := withWingmate(t)
	s.Give(mission.Directive{Order: ai.HoldFire})
	s.Give(mission.Directive{Order: ai.RadarSilence})
	s.run(5)
	fixture.Equal(t, "shot while holding", near.Shield.Total() < near.Chassis.Shield.Capacity, false)
	s.Give(mission.Directive{Order: ai.HoldFire})
	s.run(5)
	fixture.Equal(t, "shot once freed", near.Shield.Total() < near.Chassis.Shield.Capacity, true)
	fixture.Equal(t, "radar while silent", mate.Controls.Radar, false)
	s.Give(mission.Directive{Order: ai.RadarSilence})
	s.run(1)
	fixture.Equal(t, "radar once freed", mate.Controls.Radar, true)
}

func TestAWingmateGoesForTheLegsOnlyWhenTold(t *testing.T) {
	for _, told := range [...]bool{false, true} {
		s, _, near, _ := withWingmate(t)
		if told {
			s.Give(mission.Directive{Order: ai.GoForLegs})
		}
		s.run(90)
		fixture.Equal(t, "disabled and dead", [2]bool{near.Disabled, near.Dead}, [2]bool{told, !told})
	}
}

func TestEveryOrderIsAnsweredByName(t *testing.T) {
	s := launch(t, fixture.Library(t).Missions["first-haul"], 1)
	for order := range ai.OrderCount {
		s.Give(mission.Directive{Order: order})
		fixture.Equal(t, "lines", len(s.Radio), int(order)+1)
		fixture.Equal(t, "the speaker", s.Radio[order].Who, s.Wingmates()[0].Name)
	}
}

func TestTheSquadReplacesTheMissionsOwnUnlessItIsSolo(t *testing.T) {
	lib := fixture.Library(t)
	member := mission.Member{Build: lib.Chassis["lurcher"].Bare(), Record: new(herc.UniformRecord(80))}
	for solo, want := range map[string]int{"solo = false": 4, "solo = true": 1} {
		m := start(t, farAway+solo+"\n"+`group = [{ id = "lent", friendly = true, units = [{ chassis = "samson", at = [0, 30000] }] }]`).Mission
		s := mission.Start(m, lib.Rules, mission.Options{Difficulty: combat.Normal, Squad: slices.Repeat([]mission.Member{member}, 5)})
		fixture.Equal(t, "the player's chassis", s.Player.Chassis.ID, "lurcher")
		fixture.Equal(t, "records that come home", len(s.Haul().Squad), want)
	}
}

func TestASortieReplayedFromItsLogResumesExactly(t *testing.T) {
	m := fixture.Library(t).Missions["first-haul"]
	live, again := launch(t, m, 7), launch(t, m, 7)
	pilot := live.Autopilot(mission.LegsPilot)
	var commands [][]combat.Command
	for live.Updates < 600 {
		if live.Updates == 300 {
			live.Give(mission.Directive{Order: ai.GoThere, Place: fixed.Vec{X: -20_000}})
		}
		live.Update(pilot.Decide())
		commands = append(commands, slices.Clone(live.Commands()))
	}
	log := live.Log
	for _, update := range commands {
		for ; len(log) > 0 && log[0].Update == again.Updates; log = log[1:] {
			again.Repeat(log[0])
		}
		again.Replay(update)
	}
	for range 600 {
		live.Update(mission.Input{Command: combat.Command{Throttle: 100, Steer: 100}})
		again.Update(mission.Input{Command: combat.Command{Throttle: 100, Steer: 100}})
	}
	fixture.Equal(t, "the hash", again.Hash(), live.Hash())
	fixture.Equal(t, "the radio", again.Radio, live.Radio)
	live.Abort()
	again.Repeat(live.Log[len(live.Log)-1])
	fixture.Equal(t, "the verdict", again.Verdict, "You withdrew")
}

func TestAnEscortOfTheSquadKeepsOutOfTheWingmatesStations(t *testing.T) {
	for _, ward := range []string{"player", "squad"} {
		s := start(t, farAway+`group = [{ id = "lent", friendly = true, order = "escort", target = "`+ward+`", units = [{ chassis = "samson", at = [30000, -11000] }] }]`)
		s.run(20)
		fixture.Equal(t, "behind the "+ward, s.Actors[1].Position.Sub(ai.StationOn(mission.MaxWingmates)).Length() < 4000, true)
	}
}

func TestGoingBackToASnapshotTakesBackTheKillsMadeSince(t *testing.T) {
	s, mate, _, _ := withWingmate(t)
	before := s.Snapshot()
	s.run(60)
	fixture.Equal(t, "it made a kill", s.Kills(mate) > 0, true)
	fixture.Equal(t, "the error", s.Restore(before), nil)
	fixture.Equal(t, "its kills", s.Kills(mate), 0)
}

func TestASortieWithNoDifficultyIsPlayedAtNormal(t *testing.T) {
	lib := fixture.Library(t)
	fixture.Equal(t, "the difficulty", mission.Start(lib.FirstMission(), lib.Rules, mission.Options{}).Difficulty, combat.Normal)
}

func TestASecondInputFliesTheFirstWingmate(t *testing.T) {
	s := launch(t, fixture.Library(t).Missions["first-haul"], 1)
	mate, from := s.Wingmates()[0], s.Wingmates()[0].Position
	for range 50 {
		s.Update(mission.Input{}, mission.Input{Command: combat.Command{Throttle: -mate.Chassis.Gait.ReverseRate}})
	}
	if mate.Position.Y > from.Y-1000 || s.Player.Speed != 0 {
		t.Errorf("the wingmate went from %v to %v, and the player's speed is %d", from, mate.Position, s.Player.Speed)
	}
}

func TestAnInputCarriesItsOrdersIntoTheLog(t *testing.T) {
	s, order := launch(t, fixture.Library(t).Missions["first-haul"], 1), mission.Directive{Order: ai.GoForLegs}
	s.Update(mission.Input{Directives: []mission.Directive{order}})
	fixture.Equal(t, "the log", s.Log, []mission.Entry{{Directive: order}})
	fixture.Equal(t, "obeyed", s.Wingmates()[0].Obeys(ai.GoForLegs), true)
}
