package main

import (
	"cmp"
	"slices"
	"strings"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// candidate is a build in a search, and how it has done.
type candidate struct {
	herc.Build
	played, won int
	profit      int // pay less the whole squad's upkeep, summed
}

// betterThan puts wins first, and then profit.
func (c *candidate) betterThan(o *candidate) int {
	return cmp.Or(cmp.Compare(o.won*c.played, c.won*o.played), cmp.Compare(mean(o.profit, o.played), mean(c.profit, c.played)))
}

// try plays a candidate on further seeds, until it has played some number.
func (s *sweep) try(m *mission.Mission, c *candidate, seeds int) {
	for ; c.played < seeds; c.played++ {
		sortie := s.lib.Start(m, s.seated(m, c.Build, s.first+uint64(c.played)))
		c.won += s.play(sortie, cockpit).won
		haul := sortie.Haul()
		c.profit += int(haul.Total())
		for _, member := range haul.Squad {
			c.profit -= int(campaign.Upkeep(s.lib.Catalogue, sortie.Actor(member.Actor).Machine))
		}
	}
}

func draw[T any](random *fixed.Stream, from []T) T {
	return from[fixed.Between(random, 0, int32(len(from)))]
}

// vary empties one mount and one place of a build, and then fills what is empty by chance, as far as the bay allows.
func (s *sweep) vary(b herc.Build, random *fixed.Stream) herc.Build {
	const tries = 24
	anySlot := func() herc.Slot { return herc.Slot(fixed.Between(random, 0, int32(len(b.Chassis.Mounts)))) }
	b.Loadout[anySlot()] = herc.Fitting{}
	b, _ = b.Stowing(int(fixed.Between(random, 0, int32(b.Chassis.Places()))), draw(random, append(s.lib.EquipmentList(), nil, nil, nil, nil)))
	for range tries {
		f := herc.Fitting{Weapon: draw(random, s.lib.WeaponList())}
		if f.Seeker = f.Weapon.Seeker; f.Weapon.Magazine > 0 {
			f.Fill = draw(random, herc.Fills[1:])
		}
		if slot := anySlot(); b.Loadout[slot].Weapon == nil {
			b, _ = b.With(slot, f)
		}
	}
	return b
}

// bestFit searches by halving: every chassis in its usual fit and some drawn by chance, then the better half and variations of the best, on more seeds.
func (s *sweep) bestFit(m *mission.Mission) *candidate {
	const drawn, varied = 3, 4
	random := fixed.NewStream(uint64(m.Order))
	var field []*candidate
	enter := func(b herc.Build) {
		if m.Admits(b) == nil {
			field = append(field, &candidate{Build: b})
		}
	}
	for _, c := range s.walkers(true) {
		enter(c.Stock())
		for range drawn {
			enter(s.vary(c.Bare(), &random))
		}
	}
	for round, kept := range [...]int{10, 4, 1} {
		for _, c := range field {
			s.try(m, c, max(s.seeds>>(2-round), 1))
		}
		slices.SortStableFunc(field, (*candidate).betterThan)
		field = field[:min(kept, len(field))]
		for i := 0; round == 0 && i < varied; i++ {
			enter(s.vary(field[i%len(field)].Build, &random))
		}
	}
	return field[0]
}

// fits prints the best fit found for each campaign mission, and then in how many of those each chassis, weapon and piece of equipment is.
func (s *sweep) fits() error {
	uses := map[string]int{}
	s.heading("Mission", "Limit", "Chassis", "Weapons", "Equipment", "Won", "Profit")
	for _, m := range s.campaignMissions() {
		if !s.wants(m.ID) {
			continue
		}
		best := s.bestFit(m)
		weapons, equipment := best.Lists()
		s.row(m.ID, m.LimitTonnes, best.Chassis.ID, strings.Join(weapons, ","), strings.Join(equipment, ","), best.won, thousands(mean(best.profit, best.played)))
		ids := append([]string{best.Chassis.ID}, equipment...)
		for _, f := range best.Loadout {
			if f.Weapon != nil {
				ids = append(ids, f.Weapon.ID)
			}
		}
		for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
			uses[id]++
		}
	}
	s.heading("Part", "Best fits that have it")
	for _, c := range s.walkers(true) {
		s.row(c.Name, uses[c.ID])
	}
	for _, w := range s.lib.WeaponList() {
		s.row(w.Name, uses[w.ID])
	}
	for _, e := range s.lib.EquipmentList() {
		s.row(e.Name, uses[e.ID])
	}
	return nil
}
