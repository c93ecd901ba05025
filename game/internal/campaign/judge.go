package campaign

import (
	"cmp"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/fixed"
)

// chooseMission takes what would cost a town to leave, and otherwise the offer with the weakest enemy for each machine that may come.
func (c *Campaign) chooseMission() string {
	danger := func(offer campaignfile.Offer) (rating int64) {
		m := c.Mission(offer.Mission)
		if offer.Stakes.Town {
			return 0
		}
		for _, force := range m.Opposition() {
			rating += int64(force.Count) * int64(ai.Rate(herc.New(force.Chassis.Stock(), fixed.Vec{}, 0, 0)))
		}
		if offer.Stakes.Chassis != "" {
			rating /= 2
		}
		return rating / int64(1+m.Seats(c.Options(m).Squad))
	}
	return slices.MinFunc(c.Offers(), func(a, b campaignfile.Offer) int { return cmp.Compare(danger(a), danger(b)) }).Mission
}

// manageFor spends salvage as a player would who has read the briefing. When putting off repairs
// would pay for a better machine now, the wingmates launch damaged.
func (c *Campaign) manageFor(m *mission.Mission) {
	const refitShare, spares = 3, 12
	t := taskOf(m)
	c.crewTheBest(t.rankOf)
	c.leadWithin(m)
	squad := c.Squad()
	c.mendAsFarAsPossible(squad[:1], Targets[:])
	c.mendAsFarAsPossible(c.crewed(), Targets[2:])
	for _, bay := range c.crewed() {
		c.replaceLostGuns(bay)
	}
	for c.buildWorthier(t) {
		continue
	}
	c.mendAsFarAsPossible(c.crewed(), Targets[:])
	for _, bay := range c.Squad() {
		o := c.outfitter(t, bay)
		if from := c.Member(bay).Build; c.Walks(bay) {
			// Where the weight is limited, a heavier fit must not cost a seat.
			seats := m.Seats(c.Options(m).Squad)
			if want := o.improve(from, c.Company.Salvage/refitShare); want != from && c.Refit(bay, want) == nil && m.Seats(c.Options(m).Squad) < seats {
				c.Undo()
			}
		}
	}
	for len(c.Company.Stock) > spares && c.ScrapGun(len(c.Company.Stock)-1) == nil {
		continue
	}
}

// replaceLostGuns fills what mounts it can, and first refits an overweight machine as it left the works.
func (c *Campaign) replaceLostGuns(bay int) {
	if b := c.Member(bay).Build; b.Excess() > 0 {
		_ = c.Refit(bay, b.Chassis.Stock())
	}
	c.rearm(bay, false)
}

func (c *Campaign) outfitter(t task, bay int) *outfitter {
	return &outfitter{
		task: t,
		weapons: slices.DeleteFunc(c.catalogue.WeaponList(), func(w *herc.Weapon) bool {
			return !c.Knows(w.Supply) && !slices.ContainsFunc(c.Company.Stock, func(g Gun) bool { return g.Weapon == w.ID })
		}),
		equipment: slices.DeleteFunc(c.catalogue.EquipmentList(), func(e *herc.Equipment) bool { return !c.Knows(e.Supply) && c.Company.Spare(e.ID) == 0 }),
		price: func(_, to herc.Build) (herc.Salvage, bool) {
			price, err := c.QuoteRefit(bay, to)
			return price, err == nil
		},
	}
}

// buildWorthier fills the squad with the best that can be paid for, and after that replaces its worst machine with one that is much better.
// It reports whether it began one.
func (c *Campaign) buildWorthier(t task) bool {
	const better = 135 // percent
	bays, least := c.ranked(t.rankOf), int64(0)
	seats := 1 + min(len(slices.DeleteFunc(slices.Clone(c.Company.Crew), func(w Wingmate) bool { return w.Dead })), mission.MaxWingmates)
	if len(bays) >= seats {
		least = t.rankOf(c.Chassis(bays[seats-1])) * better / 100
	}
	// One spare is kept, the lightest, for missions that limit the weight.
	if spare := bays[max(len(bays)-2, 0)]; len(bays) > seats+1 && !slices.Contains(c.Squad(), spare) {
		_ = c.Scrap(spare)
	}
	designs := c.catalogue.ChassisList()
	slices.SortStableFunc(designs, func(a, b *herc.Chassis) int { return cmp.Compare(t.rankOf(b), t.rankOf(a)) })
	for _, chassis := range designs {
		if chassis.Playable && t.rankOf(chassis) >= least && c.Build(chassis) == nil {
			return true
		}
	}
	return false
}

// BestBuild returns the machine that the judging autopilot would take on a mission by itself: of what a workshop
// can make by the mission's chapter, that with the most merit which costs no wingmate a seat.
func BestBuild(catalogue *assets.Catalogue, m *mission.Mission) herc.Build {
	known := func(s herc.Supply) bool { return s.Chapter > 0 && s.Chapter <= max(m.Chapter, 1) }
	o := outfitter{
		task:      taskOf(m),
		weapons:   slices.DeleteFunc(catalogue.WeaponList(), func(w *herc.Weapon) bool { return !known(w.Supply) }),
		equipment: slices.DeleteFunc(catalogue.EquipmentList(), func(e *herc.Equipment) bool { return !known(e.Supply) }),
		price:     func(_, _ herc.Build) (herc.Salvage, bool) { return 0, true },
	}
	squad := m.Squad()
	best, seats := squad[0].Build, m.Seats(squad)
	for _, chassis := range catalogue.ChassisList() {
		if !chassis.Playable || !known(chassis.Supply) && chassis != best.Chassis {
			continue
		}
		if squad[0].Build = o.improve(chassis.Stock(), 0); m.Seats(squad) >= seats && o.merit(squad[0].Build) > o.merit(best) {
			best = squad[0].Build
		}
	}
	return best
}
