package main

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/front"
)

// wageOpen plays a whole open war, and adds each mission to the tally for the rating that it had at its launch.
func (s *sweep) wageOpen(p mission.Pilot, seed uint64, d combat.Difficulty, byRating []tally) (all tally, war *campaign.Campaign) {
	war = campaign.NewOpenWar(s.lib.Catalogue, "Autopilot", front.Code{Seed: seed}, d)
	for !war.Over() {
		sortie := war.Prepare(p)
		rating := war.Rating(war.Front.Offer(sortie.Mission.ID))
		t := s.play(sortie, p)
		all.add(t)
		byRating[rating].add(t)
		war.Conclude(sortie)
	}
	return all, war
}

// wars prints how open wars end, and then how often the missions of each rating were won.
func (s *sweep) wars() error {
	byRating := make([]tally, len(s.lib.OpenWar.Ratings))
	s.heading("Pilot", "Difficulty", "Wars won", "Foreclosed", "Fewest missions", "Most", "Missions won", "Time", "Upkeep", "Stall")
	for _, p := range []mission.Pilot{judge, newcomer} {
		for _, d := range s.levels() {
			if !s.wants(p.String()) {
				continue
			}
			var all tally
			var victories, foreclosed, upkeep int
			var lengths []int
			for seed := range s.eachSeed {
				t, war := s.wageOpen(p, seed, d, byRating)
				all.add(t)
				share, _ := war.Accounts()
				lengths, upkeep = append(lengths, t.played), upkeep+int(share)
				if left, _ := war.War().TurnsLeft(); war.Victorious() {
					victories++
				} else if left == 0 {
					foreclosed++
				}
			}
			s.row(p, int(d), victories, foreclosed, slices.Min(lengths), slices.Max(lengths), percent(all.won, all.played), all.time(), percent(upkeep, 100*s.seeds), all.stall)
		}
	}
	s.heading("Rating", "Odds given", "Flown", "Won")
	for i, rating := range s.lib.OpenWar.Ratings {
		s.row(rating.Name, rating.Odds, byRating[i].played, percent(byRating[i].won, byRating[i].played))
	}
	return nil
}
