package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
)

// books is the accounts of one chapter, summed over wars.
type books struct {
	missions, won  int
	income, upkeep int
	saved, squad   int // at each launch: the salvage left over, and the price of the machines that launch
	last           []string
	lost           map[string]int // by mission
}

// wage plays a whole campaign, and enters each chapter in its books.
func (s *sweep) wage(p mission.Pilot, seed uint64, d combat.Difficulty, chapters []books) (all tally, war *campaign.Campaign) {
	war = campaign.New(s.lib.Catalogue, "Autopilot", seed, d, false)
	for !war.Over() {
		b, sortie := &chapters[war.Chapter], war.Prepare(p)
		b.last = nil
		for _, member := range sortie.Options.Squad {
			b.squad, b.last = b.squad+int(campaign.Price(member.Chassis)), append(b.last, member.Chassis.Name)
		}
		t := s.play(sortie, p)
		all.add(t)
		war.Conclude(sortie)
		r := war.Results[len(war.Results)-1]
		b.missions, b.won, b.income, b.upkeep, b.saved = b.missions+1, b.won+t.won, b.income+int(r.Salvage), b.upkeep+int(r.Upkeep), b.saved+int(r.Held)
		if b.lost == nil {
			b.lost = map[string]int{}
		}
		b.lost[r.Mission] += 1 - t.won
	}
	return all, war
}

// campaigns prints how often the war is won, and then the accounts of the wars at the usual difficulty.
func (s *sweep) campaigns() error {
	accounts := map[mission.Pilot][]books{}
	pilots := slices.DeleteFunc([]mission.Pilot{judge, legs, cockpit, newcomer}, func(p mission.Pilot) bool { return !s.wants(p.String()) })
	s.heading("Pilot", "Difficulty", "Wars won", "Missions won", "Pay a wreck", "Income", "Upkeep", "Most unspent", "Stall")
	for _, p := range pilots {
		for _, d := range s.levels() {
			var all tally
			var victories, income, upkeep, unspent int
			chapters := make([]books, len(s.lib.Plot.Chapters))
			for seed := range s.eachSeed {
				t, war := s.wage(p, seed, d, chapters)
				all.add(t)
				_, peak := war.Accounts()
				if unspent = max(unspent, int(peak)); war.Victorious() {
					victories++
				}
			}
			for _, b := range chapters {
				income, upkeep = income+b.income, upkeep+b.upkeep
			}
			if d == combat.Normal || s.difficulty != 0 {
				accounts[p] = chapters
			}
			s.row(p, int(d), victories, percent(all.won, all.played), thousands(all.aWreck()), thousands(income/s.seeds), percent(upkeep, income), thousands(unspent), all.stall)
		}
	}
	s.heading("Pilot", "Chapter", "Won", "Income a mission", "Upkeep", "Saved", "Squad's price", "A squad", "Losses")
	for _, p := range pilots {
		for i, b := range accounts[p] {
			if b.missions > 0 {
				s.row(p, i+1, percent(b.won, b.missions), thousands(mean(b.income, b.missions)), percent(b.upkeep, b.income),
					thousands(mean(b.saved, b.missions)), thousands(mean(b.squad, b.missions)), strings.Join(b.last, ", "), b.losses())
			}
		}
	}
	return nil
}

func (b *books) losses() string {
	var list []string
	for _, id := range slices.Sorted(maps.Keys(b.lost)) {
		if b.lost[id] > 0 {
			list = append(list, fmt.Sprint(id, " ", b.lost[id]))
		}
	}
	return strings.Join(list, ", ")
}
