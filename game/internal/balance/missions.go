package main

import (
	"cmp"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
)

func (s *sweep) missionList() []*mission.Mission {
	return slices.DeleteFunc(s.lib.MissionList(), func(m *mission.Mission) bool { return !s.wants(m.ID) })
}

// missions prints how each mission goes with its own squad, and then what aiming for the legs pays and costs in the campaign's.
func (s *sweep) missions() error {
	pilots := [...]mission.Pilot{legs, cockpit, newcomer, idle}
	var totals [len(pilots)]tally
	s.heading("Mission", "Legs: won", "Time", "Pay", "Cockpit: won", "Time", "Pay", "Newcomer: won", "Idle: won", "Player hurt", "Share", "Firing", "Lull", "Stall")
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
		s.row(m.ID, l.won, l.time(), thousands(mean(l.pay, l.won)), c.won, c.time(), thousands(mean(c.pay, c.won)), by[2].won, by[3].won, percent(all.hurt, all.won), mean(all.share, all.won), ratio(all.firing, all.won), ui.Clock(int32(mean(l.quiet+c.quiet, l.won+c.won))), all.stall)
	}
	s.heading("Pilot", "Won", "Pay a wreck", "Time", "Squad's damage", "Out of shells", "Player hurt", "Not only guns", "Player's share", "Most firing", "Got away")
	for i, t := range totals[:len(totals)-1] {
		s.row(pilots[i].String(), percent(t.won, t.played), thousands(t.aWreck()), t.time(), t.damage(), percent(t.dry, t.played),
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
		for _, p := range []mission.Pilot{legs, cockpit, newcomer, idle} {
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

// seats prints each campaign mission's wins with the player unarmed at the easiest difficulty, and at the usual one in the quickest and the heaviest of machines.
func (s *sweep) seats() error {
	var unarmed tally
	s.heading("Mission", "Limit", "Unarmed: won", "Lurcher: won", "Bastion: won")
	for _, m := range s.campaignMissions() {
		if !s.wants(m.ID) {
			continue
		}
		in := func(b herc.Build, d combat.Difficulty) (t tally) {
			for seed := range s.eachSeed {
				if m.Admits(b) != nil {
					break
				}
				options := s.seated(m, b, seed)
				options.Difficulty = d
				t.add(s.fight(m, legs, options))
			}
			return t
		}
		bare, d := in(m.Squad()[0].Chassis.Bare(), combat.Easiest), cmp.Or(s.difficulty, combat.Normal)
		light, heavy := in(s.lib.Chassis["lurcher"].Stock(), d), in(s.lib.Chassis["bastion"].Stock(), d)
		unarmed.add(bare)
		s.row(m.ID, m.LimitTonnes, percent(bare.won, bare.played), percent(light.won, light.played), percent(heavy.won, heavy.played))
	}
	s.row("All", "", percent(unarmed.won, unarmed.played), "", "")
	return nil
}
