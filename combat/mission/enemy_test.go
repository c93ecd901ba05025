package mission_test

import (
	"cmp"
	"maps"
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func (s *stage) timesSaid(text string) (times int) {
	for _, line := range s.Radio {
		if line.Text == text {
			times++
		}
	}
	return times
}

func TestAnEnemyThatIsIntroducedGetsOneWarning(t *testing.T) {
	text := farAway + `introduces = ["tick"]
group = [{ id = "new", order = "idle", units = [{ chassis = "tick", at = [0, 30000] }, { chassis = "tick", at = [8000, 30000] }, { chassis = "clerk", at = [-8000, 30000] }] }]`
	s := start(t, text)
	s.run(3)
	resumed := start(t, text)
	fixture.Equal(t, "restoring", resumed.Restore(s.Snapshot()), nil)
	resumed.run(3)
	fixture.Equal(t, "warnings of the Tick", resumed.timesSaid(s.Actors[1].Chassis.Warning.Text), 1)
	fixture.Equal(t, "and of the Clerk", resumed.timesSaid(s.Actors[3].Chassis.Warning.Text), 0)
}

func TestEverySetPieceAnnouncesThreeStagesAsItComesApart(t *testing.T) {
	setPieces := 0
	for _, c := range fixture.Library(t).ChassisList() {
		if c.Phases == nil {
			continue
		}
		setPieces++
		s := start(t, farAway+`group = [{ id = "boss", order = "idle", units = [{ chassis = "`+c.ID+`", at = [0, 30000] }] }]`)
		for i, phase := range c.Phases {
			for _, section := range phase.Lost {
				s.Actors[1].Hit(section, 100_000, new(fixed.Stream))
			}
			s.run(1)
			fixture.Equal(t, c.ID+": lines, and the last", [2]int{len(s.Radio), s.timesSaid(phase.Say.Text)}, [2]int{i + 1, 1})
		}
		fixture.Equal(t, c.ID+": stages, and still standing", [2]bool{len(c.Phases) == 3, s.Actors[1].Able()}, [2]bool{true, true})
	}
	fixture.Equal(t, "three or more", setPieces >= 3, true)
}

// routed has a Tick that is hurt enough to run from the player, who aims at it and does not fire.
func routed(t *testing.T, objectives string) *stage {
	t.Helper()
	s := start(t, objectives+"\n"+`player = { chassis = "bastion" }
group = [{ id = "runner", units = [{ chassis = "tick", at = [0, 30000], heading = 180, weapons = ["laser-100"] }] }]`)
	s.Actors[1].HitInternal(herc.Hydraulics, s.Actors[1].Capacity(herc.Hydraulics)-1)
	s.command.Target = s.Actors[1].ID
	s.run(45)
	return s
}

func TestARunnerCountsAsClearedAndPaysNothing(t *testing.T) {
	s := routed(t, `objective = [{ text = "Clear", when = { cleared = "runner", fled = "runner" } }, { text = "Whole", when = { intact = "runner" }, bonus = true }]`)
	fixture.Equal(t, "the outcome", s.Outcome, mission.Won)
	fixture.Equal(t, "the bonus", s.Goals()[1].State, mission.Failed)
	fixture.Equal(t, "the pay", new(s.Haul()).Total(), 0)
}

func TestAMachineThatMustBeTakenWholeNeverLeaves(t *testing.T) {
	s := routed(t, `objective = [{ text = "Whole", when = { intact = "runner" } }]`)
	fixture.Equal(t, "gone", s.Actors[1].Gone, false)
}

func TestTheGaugeCountsWhoFiresTogetherAndTheQuietBefore(t *testing.T) {
	s := start(t, farAway+`trigger = [{ when = { after = 10 }, wake = ["guns"] }]
group = [{ id = "guns", dormant = true, units = [{ chassis = "sentry", at = [-9000, 20000], heading = 180 }, { chassis = "sentry", at = [9000, 20000], heading = 180 }] }]`)
	gauge := s.Gauge()
	for range 200 {
		s.Update()
		gauge.Note()
	}
	if gauge.MostFiring != 2 || gauge.LongestQuiet < 100 || gauge.LongestQuiet > 140 {
		t.Errorf("%d fired together, and the longest quiet was %d", gauge.MostFiring, gauge.LongestQuiet)
	}
}

func TestWingmatesSayWhatTheyAreDoing(t *testing.T) {
	s := start(t, farAway+`wingmate = [{ name = "Tam", chassis = "lurcher" }]
group = [{ id = "wall", units = [{ chassis = "guarantor", at = [0, 30000], heading = 180 }] }]`)
	s.run(20)
	voices := s.Mission.Parts().Voices
	lines := voices[slices.IndexFunc(voices, func(v *mission.Voice) bool { return v.Name == "Tam" })].Lines["flanking"]
	fixture.Equal(t, "said so", slices.ContainsFunc(lines, func(text string) bool { return s.timesSaid(text) > 0 }), true)
}

// walkersOf calls a function with each of a mission's enemy HERCs.
func walkersOf(t *testing.T, m *mission.Mission, visit func(*mission.Group, *mission.Unit)) {
	for _, g := range m.Groups {
		for _, u := range g.Units {
			if !g.Friendly && fixture.Library(t).Chassis[u.Chassis].Kind == herc.Walker {
				visit(&g, &u)
			}
		}
	}
}

func TestTheCampaignsEnemyIsVariedSkilledAndMortallyAfraid(t *testing.T) {
	lib := fixture.Library(t)
	var all, green, fearless int
	counts, firstChapter := map[string]int{}, map[string]int32{}
	for _, m := range lib.MissionList() {
		if !m.Campaign {
			continue
		}
		walkersOf(t, m, func(g *mission.Group, u *mission.Unit) {
			c := lib.Chassis[u.Chassis]
			all, counts[c.ID], firstChapter[c.ID] = all+1, counts[c.ID]+1, cmp.Or(firstChapter[c.ID], m.Chapter)
			if u.Skill == ai.Green {
				green++
			}
			// One on the road never stops to fight, and so never breaks off either.
			if g.Steadfast || g.Order > ai.Escort || c.Phases != nil || lib.Tactics.Find(cmp.Or(g.Tactic, c.Tactic, ai.UsualTactic)).Nerve == 0 {
				fearless++
			}
			if c.Advice == "" || c.Warning.Text == "" {
				t.Errorf("the %s has no advice or no warning", c.Name)
			}
		})
	}
	common := slices.Sorted(maps.Values(counts))[len(counts)-2:]
	if len(counts) < 12 || green*100 > all*40 || fearless*100 > all*35 || (common[0]+common[1])*100 > all*45 {
		t.Errorf("of %d in %d kinds, %d are green, %d never retreat, and the commonest two are %v", all, len(counts), green, fearless, common)
	}
	for chapter := range int32(len(lib.Plot.Chapters)) {
		if !slices.Contains(slices.Collect(maps.Values(firstChapter)), chapter+1) {
			t.Errorf("chapter %d brings in nothing new", chapter+1)
		}
	}
}

func TestAnAnswerChangesACopyAndSparesWhatTheMissionSinglesOut(t *testing.T) {
	m := fixture.Mission(t, `objective = [{ text = "Win", when = { cleared = "pack" } }, { text = "Whole", when = { intact = "prize" }, bonus = true }]
group = [
  { id = "pack", units = [{ chassis = "warden", at = [0, 90000] }, { chassis = "warden", at = [9000, 90000] }] },
  { id = "prize", units = [{ chassis = "tick", at = [0, -90000] }, { chassis = "tick", at = [9000, -90000] }] },
]`)
	answers := fixture.Library(t).Answers
	answer := answers[slices.IndexFunc(answers, func(a *mission.Answer) bool { return a.Habit == mission.TakingLegs })]
	chassisOf := func(m *mission.Mission) (ids []string) {
		walkersOf(t, m, func(_ *mission.Group, u *mission.Unit) { ids = append(ids, u.Chassis) })
		return ids
	}
	s := &stage{Sortie: launch(t, m.Answered(answer, 1), 1), command: combat.Command{}}
	s.run(13)
	fixture.Equal(t, "the enemy", chassisOf(s.Mission), []string{"warden", "escrow", "tick", "tick"})
	fixture.Equal(t, "the original's", chassisOf(m), []string{"warden", "warden", "tick", "tick"})
	fixture.Equal(t, "the radio", s.Radio, answer.Lines[1:2])
}

func TestEveryAnswerFindsSomethingToSwapInNearlyEveryMission(t *testing.T) {
	lib := fixture.Library(t)
	for _, answer := range lib.Answers {
		var spared []string
		for _, m := range lib.MissionList() {
			if m.Campaign && m.Answered(answer, 0) == m {
				spared = append(spared, m.ID)
			}
		}
		if len(spared) > 3 {
			t.Errorf("the answer to habit %d leaves %v as they are", answer.Habit, spared)
		}
	}
}
