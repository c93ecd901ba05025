package main

import (
	"slices"

	"scrapsiege/combat/mission"
)

func (s *sweep) missionList() []*mission.Mission {
	return slices.DeleteFunc(s.lib.MissionList(), func(m *mission.Mission) bool { return !s.wants(m.ID) })
}

// missions prints how each mission goes with its own squad, and then what aiming for the legs pays and costs in the campaign's.
func (s *sweep) missions() error {
	pilots := [...]pilot{legs, cockpit, newcomer, idle}
	var totals [len(pilots)]tally
	s.heading("Mission", "Legs: won", "Time", "Pay", "Cockpit: won", "Time", "Pay", "Newcomer: won", "Idle: won", "Player hurt", "Share", "Firing", "Stall")
	for _, m := range s.missionList() {
		var by [len(pilots)]tally
		var all tally
		for i, p := range pilots {
			by[i] = s.overSeeds(m, p, 0)
			all.add(by[i])
			if m.Campaign {
				totals[i].add(by[i])
			}
		}
		l, c := by[0], by[1]
		s.row(m.ID, l.won, l.time(), thousands(mean(l.pay, l.won)), c.won, c.time(), thousands(mean(c.pay, c.won)), by[2].won, by[3].won, percent(all.hurt, all.won), mean(all.share, all.won), ratio(all.firing, all.won), all.stall)
	}
	s.heading("Pilot", "Won", "Pay a wreck", "Time", "Squad's damage", "Out of shells", "Player hurt", "Not only guns", "Player's share", "Most firing", "Got away")
	for i, t := range totals[:len(totals)-1] {
		s.row(pilots[i].name, percent(t.won, t.played), thousands(t.aWreck()), t.time(), t.damage(), percent(t.dry, t.played),
			percent(t.hurt, t.won), percent(t.hurtWithin, t.won), percent(t.share, 100*t.won), ratio(t.firing, t.won), ratio(t.escaped, t.won))
	}
	return nil
}

// difficulties prints the share of all missions that each pilot wins at each difficulty.
func (s *sweep) difficulties() error {
	s.heading("Difficulty", "Legs", "Cockpit", "Newcomer", "Idle", "Timeouts", "Stall")
	for _, d := range s.levels() {
		var all tally
		cells := []any{int(d)}
		for _, p := range []pilot{legs, cockpit, newcomer, idle} {
			var t tally
			for _, m := range s.missionList() {
				t.add(s.overSeeds(m, p, d))
			}
			all.add(t)
			cells = append(cells, percent(t.won, t.played))
		}
		s.row(append(cells, all.timeouts, all.stall)...)
	}
	return nil
}
