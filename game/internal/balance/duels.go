package main

import (
	"slices"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/missiongen"
)

// walkers returns the playable HERCs, or else the enemy's.
func (s *sweep) walkers(playable bool) []*herc.Chassis {
	return slices.DeleteFunc(s.lib.ChassisList(), func(c *herc.Chassis) bool { return c.Kind != herc.Walker || c.Playable != playable })
}

// duel plays one machine against one, on open ground, with each seed.
func (s *sweep) duel(p mission.Pilot, player, enemy string) (t tally, err error) {
	for seed := range s.eachSeed {
		m, err := s.lib.Generator.Skirmish(missiongen.Encounter{
			Environment: s.lib.MissionList()[0].Environment, Seed: seed, Count: 1, Opposition: []string{enemy}, Player: player, Bare: true,
		})
		if err != nil {
			return t, err
		}
		t.add(s.fight(m, p, mission.Options{Seed: seed}))
	}
	return t, nil
}

// duels prints what each enemy is worth to the machine that the campaign starts in, by how it is brought down.
func (s *sweep) duels() error {
	s.heading("Enemy", "Cockpit: won", "Time", "Pay", "Legs: won", "Time", "Pay", "Legs ÷ cockpit", "Newcomer: won", "Time", "Pay")
	for _, enemy := range s.walkers(false) {
		if !s.wants(enemy.ID) {
			continue
		}
		var by [3]tally
		for i, p := range []mission.Pilot{cockpit, legs, newcomer} {
			var err error
			if by[i], err = s.duel(p, s.lib.Plot.Machines[0], enemy.ID); err != nil {
				return err
			}
		}
		c, l, n := by[0], by[1], by[2]
		s.row(enemy.Name, c.won, c.time(), thousands(c.aWreck()), l.won, l.time(), thousands(l.aWreck()), ratio(l.aWreck(), c.aWreck()), n.won, n.time(), thousands(n.aWreck()))
	}
	return nil
}

// chassis prints the duels that each playable machine wins against each enemy, aiming for the cockpit.
func (s *sweep) chassis() error {
	columns := []string{"Chassis"}
	for _, enemy := range s.walkers(false) {
		columns = append(columns, enemy.Name)
	}
	s.heading(columns...)
	for _, player := range s.walkers(true) {
		if !s.wants(player.ID) {
			continue
		}
		cells := []any{player.Name}
		for _, enemy := range s.walkers(false) {
			t, err := s.duel(cockpit, player.ID, enemy.ID)
			if err != nil {
				return err
			}
			cells = append(cells, t.won)
		}
		s.row(cells...)
	}
	return nil
}
