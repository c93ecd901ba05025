package campaign

import (
	"cmp"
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

// Prepare is the part of Autoplay that comes before the battle: it chooses a mission, manages the bay, and starts it.
func (c *Campaign) Prepare(pilot mission.Pilot) *mission.Sortie {
	c.TakeFirstPerks()
	offers, seed := c.Offers(), c.missionSeed()
	id := offers[(seed>>32+seed)%uint64(len(offers))].Mission
	if c.Front != nil {
		id = c.chooseOffer()
	} else if pilot == mission.Judge {
		id = c.chooseMission()
	}
	m := c.Mission(id)
	if pilot == mission.Judge {
		c.manageFor(m)
	} else {
		c.Manage()
	}
	c.leadWithin(m)
	return c.catalogue.Start(m, c.Options(m))
}

// leadWithin moves the player to the costliest machine that a mission admits, if it does not admit theirs.
func (c *Campaign) leadWithin(m *mission.Mission) {
	for _, bay := range c.byWorth() {
		if m.Admits(c.Member(c.Company.Lead).Build) != nil && m.Admits(c.Member(bay).Build) == nil {
			_ = c.Drive(bay)
		}
	}
}

// Manage spends salvage as a prudent player would: on the machines that will launch, then on a better one.
// It tries what it would like, and does without whatever the workshop refuses.
func (c *Campaign) Manage() {
	c.crewTheBest(priceOf)
	for i := range slices.Backward(Targets[:]) {
		c.mendAsFarAsPossible(c.crewed(), Targets[i:i+1])
		for _, bay := range c.crewed() {
			c.rearm(bay, true)
		}
	}
	const spares = 8
	for len(c.Company.Stock) > spares && c.ScrapGun(len(c.Company.Stock)-1) == nil {
		continue
	}
	c.buildBetter()
}

// crewed returns the bays of the machines that have a driver, the player's first.
func (c *Campaign) crewed() []int {
	bays := []int{c.Company.Lead}
	for bay, m := range c.Company.Bays {
		if m.Driver != "" {
			bays = append(bays, bay)
		}
	}
	return bays
}

// mendAsFarAsPossible brings every machine up to each of some targets in turn, the lowest first.
func (c *Campaign) mendAsFarAsPossible(bays []int, targets []herc.Condition) {
	for _, target := range slices.Backward(targets) {
		for _, bay := range bays {
			_ = c.Repair(target, c.Parts(bay)...)
		}
	}
}

func priceOf(c *herc.Chassis) int64 { return int64(c.Supply.Price) }

// byWorth returns the bays, costliest chassis first.
func (c *Campaign) byWorth() []int { return c.ranked(priceOf) }

// ranked returns the bays, from the highest rank to the lowest.
func (c *Campaign) ranked(rank func(*herc.Chassis) int64) (bays []int) {
	for bay := range c.Company.Bays {
		bays = append(bays, bay)
	}
	slices.SortStableFunc(bays, func(a, b int) int { return cmp.Compare(rank(c.Chassis(b)), rank(c.Chassis(a))) })
	return bays
}

// crewTheBest puts the player in the best machine, and the fit in the next best.
func (c *Campaign) crewTheBest(rank func(*herc.Chassis) int64) {
	bays := slices.DeleteFunc(c.ranked(rank), func(bay int) bool { return c.Company.Bays[bay].Building > 0 })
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

// rearm fills each empty mount with its usual gun, and may trade up to a better one of the same family from stock.
func (c *Campaign) rearm(bay int, tradeUp bool) {
	headroom := (c.Chassis(bay).Payload - c.Chassis(bay).Stock().Load()) / 2
	for index, usual := range c.Chassis(bay).Stock().Loadout {
		slot := herc.Slot(index)
		if usual.Weapon == nil {
			continue
		}
		fitted := c.catalogue.Weapons[c.Company.Bays[bay].Guns[slot].Weapon]
		better := slices.IndexFunc(c.Company.Stock, func(g Gun) bool {
			w := c.catalogue.Weapons[g.Weapon]
			// A heavier gun would leave no weight for the usual ones that are still to be replaced.
			fits := w.Family == usual.Weapon.Family && c.Chassis(bay).Takes(slot, w) && (herc.Fitting{Weapon: w}).Mass() <= usual.Mass()+headroom
			return fits && (fitted == nil || tradeUp && w.Supply.Price > fitted.Supply.Price)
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
