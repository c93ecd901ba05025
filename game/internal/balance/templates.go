package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
)

// trial is a squad, and an enemy of about the strength that it meets in an open war.
type trial struct {
	squad    []string
	strength missiongen.Points
	skill    ai.Skill
}

var trials = []trial{
	{[]string{"lurcher", "lapwing"}, 85, ai.Green},
	{[]string{"samson", "tinker", "lurcher", "lapwing"}, 170, ai.Regular},
	{[]string{"samson", "mattock", "ferrier", "samson"}, 250, ai.Veteran},
}

// generated plays a template with everything else drawn from a seed. It returns what was drawn, too.
func (s *sweep) generated(template string, seed uint64, p mission.Pilot, d combat.Difficulty) (tally, *missiongen.Request, error) {
	g, stage := s.lib.Generator, trials[seed%uint64(len(trials))]
	r := g.Chance(template, seed)
	r.Strength, r.Skill = stage.strength, stage.skill
	random := fixed.NewStream(r.Seed)
	r.Force = missiongen.Draw(&random, slices.DeleteFunc(slices.Clone(g.Forces), func(f *missiongen.Force) bool { return f.Chapter > 1+2*int32(stage.skill-ai.Green) })).ID
	m, err := g.Make(r)
	if err != nil {
		return tally{}, r, fmt.Errorf("seed %d: %w", seed, err)
	}
	options := mission.Options{Seed: seed, Difficulty: d}
	for _, id := range stage.squad {
		options.Squad = append(options.Squad, mission.Member{Build: s.lib.Chassis[id].Stock()})
	}
	return s.fight(m, p, options), r, nil
}

// templates prints how each template, complication and force plays, over squads from the start of a war to its end.
func (s *sweep) templates() error {
	d := cmp.Or(s.difficulty, combat.Normal)
	parts := map[string]*tally{}
	columns := []string{"Played", "Won", "Time", "Pay", "Damage", "Lull", "Stall"}
	show := func(name string, t *tally) {
		s.row(name, t.played, percent(t.won, t.played), t.time(), thousands(mean(t.pay, t.won)), t.damage(), mean(t.quiet, t.won*fixed.UpdatesPerSecond), t.stall)
	}
	s.heading(append([]string{"Template"}, columns...)...)
	for _, template := range s.lib.Generator.Templates {
		if !s.wants(template.ID) {
			continue
		}
		var all tally
		for seed := range s.eachSeed {
			t, r, err := s.generated(template.ID, seed, judge, d)
			if err != nil {
				return err
			}
			all.add(t)
			for _, id := range append(r.Complications, "force "+r.Force) {
				parts[id] = cmp.Or(parts[id], new(tally))
				parts[id].add(t)
			}
		}
		show(template.ID, &all)
	}
	s.heading(append([]string{"With"}, columns...)...)
	for _, id := range slices.Sorted(maps.Keys(parts)) {
		show(id, parts[id])
	}
	return nil
}
