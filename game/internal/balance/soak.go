package main

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
)

// environments returns those that any mission is set in.
func (s *sweep) environments() (ids []string) {
	for _, m := range s.lib.MissionList() {
		ids = append(ids, m.Environment)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// skirmish plays an encounter in which the seed picks the ground and a full squad.
func (s *sweep) skirmish(seed uint64, enemies int, p mission.Pilot, d combat.Difficulty) (tally, error) {
	environments, playable := s.environments(), s.walkers(true)
	m, err := s.lib.Generator.Skirmish(missiongen.Encounter{Environment: environments[int(seed)%len(environments)], Seed: seed, Count: enemies, Roughness: missiongen.Roughness(seed / 2 % 3)})
	if err != nil {
		return tally{}, err
	}
	options, random := mission.Options{Seed: seed, Difficulty: d}, fixed.NewStream(seed)
	for range 1 + mission.MaxWingmates {
		chassis := playable[fixed.Between(&random, 0, int32(len(playable)))]
		options.Squad = append(options.Squad, mission.Member{Build: chassis.Stock()})
	}
	return s.fight(m, p, options), nil
}

// skirmishes prints how instant action goes as the opposition grows. Each seed is played in every environment.
func (s *sweep) skirmishes() error {
	s.heading("Enemies", "Played", "Won", "Time", "Timeouts", "Stall")
	for enemies := 3; enemies <= missiongen.MaxOpposition; enemies *= 2 {
		var all tally
		for seed := range uint64(s.seeds * len(s.environments())) {
			t, err := s.skirmish(s.first+seed, enemies, cockpit, 0)
			if err != nil {
				return err
			}
			all.add(t)
		}
		s.row(enemies, all.played, percent(all.won, all.played), all.time(), all.timeouts, all.stall)
	}
	return nil
}

// soak looks for timeouts and stalls, on seeds that the other tables do not use.
func (s *sweep) soak() error {
	const battles, skirmishes, wars, firstSeed = 1000, 150, 50, 1001
	pilots, levels, list := []mission.Pilot{legs, cockpit, newcomer, idle}, s.levels(), s.missionList()
	report := func(name string, t tally) { s.row(name, t.played, t.won, t.timeouts, t.stalls, t.stall) }
	s.heading("Battles", "Played", "Won", "Timeouts", "Stalls over 100", "Longest stall")
	var alone, instant, inWars tally
	for i := 0; i < battles && len(list) > 0; i++ {
		round := i / len(list)
		options := mission.Options{Seed: uint64(firstSeed + i), Difficulty: levels[round/len(pilots)%len(levels)]}
		alone.add(s.fight(list[i%len(list)], pilots[round%len(pilots)], options))
	}
	report("Missions", alone)
	for i := range skirmishes {
		t, err := s.skirmish(uint64(firstSeed+i), 1+i%missiongen.MaxOpposition, pilots[i/missiongen.MaxOpposition%len(pilots)], levels[i%len(levels)])
		if err != nil {
			return err
		}
		instant.add(t)
	}
	report("Skirmishes", instant)
	for i := range wars {
		t, _ := s.wage([...]mission.Pilot{legs, judge}[i%2], uint64(firstSeed+i), levels[i/2%len(levels)], make([]books, len(s.lib.Plot.Chapters)))
		inWars.add(t)
	}
	report("In campaigns", inWars)
	return nil
}
