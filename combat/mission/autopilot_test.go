package mission_test

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
	"scrapsiege/internal/testutil/fixture"
)

func TestTheAutopilotWinsEachTypeOfMissionAndAnIdlePilotDoesNot(t *testing.T) {
	for name, text := range map[string]string{
		"strike": `scenery = [{ id = "ridge", at = [0, 40000] }]
objective = [{ text = "Strike", when = { cleared = "works" } }]
extraction = { at = [0, 0] }
group = [{ id = "works", units = [{ chassis = "smelter", at = [0, 90000] }, { chassis = "sentry", at = [12000, 80000] }] }]`,
		"recon by stealth": `wingmate = [{ chassis = "lurcher" }]
scenery = [{ id = "mesa", at = [0, 90000] }]
objective = [{ text = "Sneak", when = { near = [60000, 100000], within = 4000 }, fail = { detected = true }, via = [[60000, 0]] }]
group = [{ id = "ears", units = [{ chassis = "relay", at = [-20000, 70000] }] }]`,
		"defence": `objective = [{ text = "Hold", when = { after = 90 }, keep = "farm" }]
group = [
  { id = "farm", friendly = true, units = [{ chassis = "greenhouse", at = [30000, 0] }] },
  { id = "raid", order = "attack", target = "farm", units = [{ chassis = "tick", at = [110000, 60000] }] },
]`,
		"convoy ambush": `objective = [{ text = "Stop them", when = { cleared = "train" }, fail = { arrived = "train", count = 1 } }]
group = [
  { id = "train", order = "convoy", route = [[110000, 40000]], units = [{ chassis = "collector", at = [-40000, 40000] }, { chassis = "collector", at = [-48000, 40000] }] },
  { id = "guard", order = "escort", target = "train", units = [{ chassis = "clerk", at = [-40000, 50000] }] },
]`,
		"rescue": `objective = [{ text = "Find", when = { beside = "wreck", within = 4000 } }]
group = [{ id = "wreck", friendly = true, units = [{ chassis = "tinker", at = [50000, 50000], condition = 10 }] }]`,
		"capture": `wingmate = [{ chassis = "samson" }]
objective = [{ text = "Take it", when = { intact = "prize" } }]
group = [{ id = "prize", units = [{ chassis = "teller", at = [0, 90000] }] }]`,
		"air raid": `objective = [{ text = "Clear the sky", when = { cleared = "wing" } }]
group = [{ id = "wing", order = "hunt", units = [{ chassis = "shrike", at = [0, 90000] }, { chassis = "shrike", at = [9000, 90000] }] }]`,
		"training": `wingmate = [{ chassis = "lapwing", weapons = [] }]
objective = [{ text = "Learn", when = { since = "last" } }]
group = [{ id = "dummy", dormant = true, order = "idle", units = [{ chassis = "warden", at = [0, 50000] }] }]
lesson = [
  { until = { did = ["throttle", "run", "reverse", "stop", "turn", "twist", "centre", "elevate"] } },
  { until = { did = ["fire", "fire-energy", "fire-cannon", "fire-missile", "shield-forward", "shield-aft", "link", "radar-on", "radar-off"] } },
  { until = { did = ["select-weapon", "raise-charge", "lower-charge", "fast-charge", "order", "order-legs"] }, wake = ["dummy"] },
  { until = { did = ["target", "lock", "order-attack"] } },
  { id = "last", until = { did = ["hit-shield", "break-shield", "hit-leg"] } },
]`,
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, text)
			if stall := s.Autopilot(mission.CockpitPilot).PlayOut(); s.Outcome != mission.Won || stall > 100 {
				t.Errorf("the outcome is %v (%s%s) after %d updates, and the stall %d", s.Outcome, s.Verdict, s.Prompt, s.Updates, stall)
			}
			idle := start(t, text)
			idle.run(120)
			fixture.Equal(t, "won by doing nothing", idle.Outcome == mission.Won, false)
		})
	}
}

func TestTheFirstMissionIsForgiving(t *testing.T) {
	for seed := range uint64(6) {
		s := launch(t, fixture.Library(t).Missions["first-haul"], seed)
		pilot := s.Autopilot([...]mission.Pilot{mission.LegsPilot, mission.CockpitPilot}[seed%2])
		for s.Player.Controls.Fire == 0 && s.Outcome == mission.Undecided {
			s.Update(pilot.Decide())
		}
		firstShot := s.Updates
		if stall := pilot.PlayOut(); s.Outcome != mission.Won || firstShot > 20*fixed.UpdatesPerSecond || stall > 100 {
			t.Errorf("seed %d: the outcome is %v, the first shot in update %d, and the stall %d", seed, s.Outcome, firstShot, stall)
		}
	}
}

// duels is the mean of the duels that a Samson wins against one chassis.
type duels struct {
	seconds int32 // from when they are within 34,000
	pay     herc.Salvage
}

func duel(t *testing.T, enemy string, who mission.Pilot) (mean duels) {
	t.Helper()
	const seeds = 12
	var won int32
	for seed := range uint64(seeds) {
		m, err := fixture.Library(t).Generator.Skirmish(missiongen.Encounter{
			Environment: "desert-day", Seed: seed, Count: 1, Opposition: []string{enemy}, Player: "samson", Bare: true,
		})
		if err != nil {
			t.Fatal(err)
		}
		s := launch(t, m, seed)
		pilot, began := s.Autopilot(who), int32(0)
		for s.Outcome == mission.Undecided && s.Updates < mission.TimeLimit {
			s.Update(pilot.Decide())
			if began == 0 && s.Actors[1].Position.Sub(s.Player.Position).Length() < 34_000 {
				began = s.Updates
			}
		}
		if ended := s.Updates; s.Outcome == mission.Won {
			pilot.PlayOut()
			won, mean.seconds, mean.pay = won+1, mean.seconds+ended-began, mean.pay+s.Haul().Hull
		}
	}
	if won < seeds*3/4 {
		t.Fatalf("it won %d of %d duels with a %s", won, seeds, enemy)
	}
	return duels{mean.seconds / won / fixed.UpdatesPerSecond, mean.pay / herc.Salvage(won)}
}

func TestAKillTakesTimeAndALegKillTakesLongerAndPaysMore(t *testing.T) {
	for enemy, seconds := range map[string][2]int32{"tick": {7, 25}, "warden": {20, 45}} {
		quick, greedy := duel(t, enemy, mission.CockpitPilot), duel(t, enemy, mission.LegsPilot)
		if quick.seconds < seconds[0] || greedy.seconds > seconds[1] || greedy.seconds <= quick.seconds || greedy.pay < quick.pay*2 {
			t.Errorf("a %s: by the cockpit %+v, and by the legs %+v", enemy, quick, greedy)
		}
	}
}

func TestFiringAtTheMiddleBringsDownEveryEnemy(t *testing.T) {
	lib := fixture.Library(t)
	for _, enemy := range lib.ChassisList() {
		if enemy.Kind != herc.Walker || enemy.Playable {
			continue
		}
		m, err := lib.Generator.Skirmish(missiongen.Encounter{Environment: "desert-day", Count: 1, Opposition: []string{enemy.ID}, Player: "bastion", Bare: true})
		if err != nil {
			t.Fatal(err)
		}
		s := mission.Start(m, lib.Rules, mission.Options{Seed: 1, Difficulty: combat.Easiest})
		// The question is whether the shots tell, and not who wins a fair fight, so the player takes no harm.
		pilot, whole := s.Autopilot(mission.Newcomer), s.Player.Body
		pilot.OnUpdate = func() { s.Player.Body = whole }
		pilot.PlayOut()
		fixture.Equal(t, "the outcome against a "+enemy.Name, s.Outcome, mission.Won)
	}
}

func TestASortiesUpdateAllocatesNothing(t *testing.T) {
	fixture.Equal(t, "allocations in 1,000 updates", fixture.Allocations(func() func() {
		s := launch(t, fixture.Library(t).Missions["first-haul"], 1)
		pilot := s.Autopilot(mission.LegsPilot)
		run := func(updates int) {
			for range updates {
				s.Update(pilot.Decide())
				s.Goals()
				s.Waypoint()
			}
		}
		run(500)
		return func() { run(1000) }
	}), 0)
}
