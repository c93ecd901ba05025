package main

import (
	"cmp"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
)

// fitDifficulty is the one at which fits are compared, since at easier ones nearly all of them win.
const fitDifficulty combat.Difficulty = 3

// boat returns a chassis with as many of one weapon as the bay allows, and how many that is.
func boat(c *herc.Chassis, w *herc.Weapon) (b herc.Build, count int) {
	b = c.Bare()
	for slot := range herc.Slot(len(c.Mounts)) {
		var err error
		if b, err = b.With(slot, herc.Fitting{Weapon: w, Seeker: w.Seeker}); err == nil {
			count++
		}
	}
	return b, count
}

// seated returns the options for a mission's own squad with the player in a build.
func (s *sweep) seated(m *mission.Mission, b herc.Build, seed uint64) mission.Options {
	squad := m.Squad()
	squad[0].Build = b
	return mission.Options{Seed: seed, Squad: squad, Difficulty: cmp.Or(s.difficulty, fitDifficulty)}
}

// boats prints the share of the campaign's missions that the two most adaptable chassis win with each weapon alone, and in their usual fit.
func (s *sweep) boats() error {
	s.heading("Chassis", "Weapon", "Count", "Legs: won", "Cockpit: won", "Out of shells")
	for _, id := range []string{"samson", "drover"} {
		c := s.lib.Chassis[id]
		if c == nil || !s.wants(id) {
			continue
		}
		builds, rows := []herc.Build{c.Stock()}, [][]any{{c.Name, "usual", "-"}}
		for _, w := range s.lib.WeaponList() {
			if b, count := boat(c, w); count > 0 && w.Family != herc.ECM {
				builds, rows = append(builds, b), append(rows, []any{c.Name, w.Name, count})
			}
		}
		byLegs, byCockpit := make([]tally, len(builds)), make([]tally, len(builds))
		for _, m := range s.campaignMissions() {
			for i, b := range builds {
				for seed := range s.eachSeed {
					if m.Admits(b) != nil {
						break
					}
					byLegs[i].add(s.fight(m, legs, s.seated(m, b, seed)))
					byCockpit[i].add(s.fight(m, cockpit, s.seated(m, b, seed)))
				}
			}
		}
		for i, row := range rows {
			s.row(append(row, percent(byLegs[i].won, byLegs[i].played), percent(byCockpit[i].won, byCockpit[i].played), percent(byLegs[i].dry, byLegs[i].played))...)
		}
	}
	return nil
}

func (s *sweep) campaignMissions() []*mission.Mission {
	return slices.DeleteFunc(s.lib.MissionList(), func(m *mission.Mission) bool { return !m.Campaign })
}
