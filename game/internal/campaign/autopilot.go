package campaign

import (
	"slices"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
)

// Autoplay has the autopilot manage the bay, and fly one of the missions on offer.
// It has only the workshop's methods, as a player does.
func (c *Campaign) Autoplay(pilot mission.Pilot) (*mission.Sortie, Report) {
	sortie := c.Prepare(pilot)
	sortie.Autopilot(pilot).PlayOut()
	return sortie, c.Conclude(sortie)
}

// Prepare is the part of Autoplay that comes before the battle: it manages the bay, and starts a mission.
func (c *Campaign) Prepare(pilot mission.Pilot) *mission.Sortie {
	c.Manage()
	offers, seed := c.Offers(), c.missionSeed()
	m := c.Mission(offers[(seed>>32+seed)%uint64(len(offers))].Mission)
	for _, bay := range c.byWorth() {
		if m.Admits(c.Member(c.Company.Lead).Build) != nil && m.Admits(c.Member(bay).Build) == nil {
			_ = c.Drive(bay)
		}
	}
	return c.catalogue.Start(m, c.Options(m))
}

// Manage spends salvage as a prudent player would: on the machines that will launch, then on a better one.
// It tries what it would like, and does without whatever the workshop refuses.
func (c *Campaign) Manage() {
	c.crewTheBest()
	crewed := []int{c.Company.Lead}
	for bay, m := range c.Company.Bays {
		if m.Driver != "" {
			crewed = append(crewed, bay)
		}
	}
	for _, target := range slices.Backward(Targets[:]) {
		for _, bay := range crewed {
			if Quote(target, c.Parts(bay)...) > 0 && c.Repair(target, c.Parts(bay)...) == nil || target == Targets[len(Targets)-1] {
				c.rearm(bay)
			}
		}
	}
	const spares = 8
	for len(c.Company.Stock) > spares && c.ScrapGun(len(c.Company.Stock)-1) == nil {
		continue
	}
	c.buildBetter()
}

// byWorth returns the bays, costliest chassis first.
func (c *Campaign) byWorth() (bays []int) {
	for bay := range c.Company.Bays {
		bays = append(bays, bay)
	}
	slices.SortStableFunc(bays, func(a, b int) int { return int(c.Chassis(b).Supply.Price - c.Chassis(a).Supply.Price) })
	return bays
}

// crewTheBest puts the player in the best machine, and the fit in the next best.
func (c *Campaign) crewTheBest() {
	bays := slices.DeleteFunc(c.byWorth(), func(bay int) bool { return c.Company.Bays[bay].Building > 0 })
	if best := bays[0]; c.Chassis(best) != c.Chassis(c.Company.Lead) {
		_ = c.Drive(best)
	}
	fit := slices.DeleteFunc(slices.Clone(c.Company.Crew), func(w Wingmate) bool { return !w.Fit() })
	for i, bay := range slices.DeleteFunc(bays, func(bay int) bool { return bay == c.Company.Lead }) {
		name := ""
		if i < min(len(fit), mission.MaxWingmates) {
			name = fit[i].Name
		}
		_ = c.Assign(bay, name)
	}
}

// rearm fills each empty mount with its usual gun, and trades up to a better one of the same family from stock.
func (c *Campaign) rearm(bay int) {
	for index, usual := range c.Chassis(bay).Stock().Loadout {
		slot := herc.Slot(index)
		if usual.Weapon == nil {
			continue
		}
		fitted := c.catalogue.Weapons[c.Company.Bays[bay].Guns[slot].Weapon]
		better := slices.IndexFunc(c.Company.Stock, func(g Gun) bool {
			w := c.catalogue.Weapons[g.Weapon]
			return w.Family == usual.Weapon.Family && c.Chassis(bay).Takes(slot, w) && (fitted == nil || w.Supply.Price > fitted.Supply.Price)
		})
		if better >= 0 {
			_ = c.Fit(bay, slot, better)
		} else if fitted == nil {
			_ = c.Make(bay, slot, usual.Weapon)
		}
	}
}

// buildBetter fills the squad, and after that replaces its cheapest machine with a much costlier one.
func (c *Campaign) buildBetter() {
	const seats = 1 + mission.MaxWingmates
	bays, least := c.byWorth(), herc.Salvage(0)
	if len(bays) >= seats {
		least = c.Chassis(bays[seats-1]).Supply.Price * 3 / 2
	}
	if spare := bays[len(bays)-1]; len(bays) > seats && !slices.Contains(c.Squad(), spare) {
		_ = c.Scrap(spare)
	}
	designs := c.catalogue.ChassisList()
	slices.SortStableFunc(designs, func(a, b *herc.Chassis) int { return int(b.Supply.Price - a.Supply.Price) })
	for _, chassis := range designs {
		if chassis.Supply.Price >= least && c.Build(chassis) == nil {
			return
		}
	}
}
