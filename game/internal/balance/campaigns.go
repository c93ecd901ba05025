package main

import (
	"strings"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
)

// books is the accounts of one chapter, summed over wars.
type books struct {
	missions, won int
	income        int // salvage, and the guns that came home at their scrap price
	upkeep        int // what it would cost to put right each mission's damage and lost guns
	saved, squad  int // at each launch: the salvage left over, and the price of the machines that launch
	last          []string
}

// outcome is how one war went.
type outcome struct {
	tally
	victorious bool
}

// wage plays a whole campaign, and enters each chapter in its books.
func (s *sweep) wage(p mission.Pilot, seed uint64, d combat.Difficulty, chapters []books) (o outcome) {
	war := campaign.New(s.lib.Catalogue, "Autopilot", seed, d, false)
	for !war.Over() {
		b, sortie := &chapters[war.Chapter], war.Prepare(p)
		b.saved, b.last = b.saved+int(war.Company.Salvage), nil
		for _, member := range sortie.Options.Squad {
			b.squad, b.last = b.squad+int(campaign.Price(member.Chassis)), append(b.last, member.Chassis.Name)
		}
		t, before := s.play(sortie, p), s.worth(war)
		war.Conclude(sortie)
		haul := sortie.Haul()
		income := haul.Total()
		for _, gun := range haul.Weapons {
			income += war.GunScrap(campaign.Gun{Weapon: gun.Weapon.ID, Condition: gun.Condition})
		}
		o.add(t)
		b.missions, b.won, b.income, b.upkeep = b.missions+1, b.won+t.won, b.income+int(income), b.upkeep+before-s.worth(war)
	}
	o.victorious = war.Victorious()
	return o
}

// worth returns the price of the company's machines and fitted guns, less that of repairing them.
func (s *sweep) worth(war *campaign.Campaign) (sum int) {
	for bay, m := range war.Company.Bays {
		sum += int(war.Chassis(bay).Supply.Price - campaign.Quote(herc.Perfect, war.Parts(bay)...))
		for _, gun := range m.Guns {
			if w := s.lib.Weapons[gun.Weapon]; w != nil {
				sum += int(w.Supply.Price)
			}
		}
	}
	return sum
}

// campaigns prints how often the war is won, and then the accounts of the wars at the usual difficulty.
func (s *sweep) campaigns() error {
	accounts := map[string][]books{}
	pilots := []mission.Pilot{legs, cockpit, newcomer}
	s.heading("Pilot", "Difficulty", "Wars won", "Missions won", "Pay a wreck", "Income", "Upkeep", "Stall")
	for _, p := range pilots {
		for _, d := range s.levels() {
			if !s.wants(p.String()) {
				continue
			}
			var all tally
			var victories, income, upkeep int
			chapters := make([]books, len(s.lib.Plot.Chapters))
			for seed := range uint64(s.seeds) {
				o := s.wage(p, seed+1, d, chapters)
				all.add(o.tally)
				if o.victorious {
					victories++
				}
			}
			for _, b := range chapters {
				income, upkeep = income+b.income, upkeep+b.upkeep
			}
			if d == combat.Normal || s.difficulty != 0 {
				accounts[p.String()] = chapters
			}
			s.row(p.String(), int(d), victories, percent(all.won, all.played), thousands(all.aWreck()), thousands(income/s.seeds), percent(upkeep, income), all.stall)
		}
	}
	s.heading("Pilot", "Chapter", "Won", "Income a mission", "Upkeep", "Saved", "Squad's price", "Usual squad's", "A squad")
	for _, p := range pilots {
		for i, b := range accounts[p.String()] {
			if b.missions == 0 {
				break
			}
			s.row(p.String(), i+1, percent(b.won, b.missions), thousands(mean(b.income, b.missions)), percent(b.upkeep, b.income),
				thousands(mean(b.saved, b.missions)), thousands(mean(b.squad, b.missions)), thousands(s.usualSquad(i)), strings.Join(b.last, ", "))
		}
	}
	return nil
}

// usualSquad returns the price of the squad that a chapter's last mission has when it is played alone.
func (s *sweep) usualSquad(chapter int) (price int) {
	steps := s.lib.Plot.Chapters[chapter].Steps
	m := s.lib.Missions[steps[len(steps)-1].Offers[0].Mission]
	for _, unit := range append([]mission.Unit{m.Player}, m.Wingmates...) {
		price += int(campaign.Price(s.lib.Chassis[unit.Chassis]))
	}
	return price
}
