package campaign

import (
	"cmp"
	"errors"
	"slices"

	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/fixed"
)

// The reasons for which the workshop refuses, as the player reads them.
var (
	ErrTooDear    = errors.New("there is not enough salvage")
	ErrNoBay      = errors.New("every bay is full")
	ErrUnknown    = errors.New("the workshop cannot make that yet")
	ErrTooHeavy   = errors.New("it is too heavy for a light company")
	ErrUnfinished = errors.New("it is still being built")
	ErrNoMount    = errors.New("the mount has been shot away")
	ErrLead       = errors.New("you need a machine; move to another first")
	ErrLame       = errors.New("it cannot walk until it is repaired")
	ErrStockFull  = errors.New("the gun rack is full")
	ErrNoRack     = errors.New("only missiles have a seeker")
	ErrNoMagazine = errors.New("it has no magazine")
	ErrNoSpare    = errors.New("there is none to spare")
	ErrNoDriver   = errors.New("nobody of that name can drive")
)

// maxStock is how many loose guns the rack holds. Any more that come home are scrapped.
const maxStock = 60

// spend pays for a change that can be undone, or if that fails changes nothing.
func (c *Campaign) spend(price herc.Salvage, change func() error) error {
	if price > c.Company.Salvage {
		return ErrTooDear
	}
	before, bays := c.Company.clone(), c.Company.Bays
	c.Company.earn(-price)
	err := change()
	if err == nil && len(c.Company.Stock) > max(maxStock, len(before.Stock)) {
		err = ErrStockFull
	}
	if err != nil {
		// The bays go back where they were, since any Parts in hand point into them.
		copy(bays, before.Bays)
		before.Bays = bays
		c.Company = before
		return err
	}
	c.sortStock(c.Company.Stock)
	c.History.note(&before, &c.Company)
	c.noteMods(c.followsMod())
	return nil
}

// spendAsFound is spend for a change that finds its price as it is made.
func (c *Campaign) spendAsFound(change func() (herc.Salvage, error)) error {
	return c.spend(0, func() error {
		price, err := change()
		if err == nil && price > c.Company.Salvage {
			return ErrTooDear
		}
		c.Company.earn(-price)
		return err
	})
}

// maxSalvage keeps sums far from overflowing.
const maxSalvage = 999_999_999

func (c *Company) earn(amount herc.Salvage) {
	c.Salvage = herc.Salvage(min(int64(c.Salvage)+int64(amount), maxSalvage))
}

// Knows reports whether the workshop can make something yet.
func (c *Campaign) Knows(s herc.Supply) bool {
	return s.Chapter > 0 && int(s.Chapter) <= max(c.Reached, c.Chapter+1)
}

// Price returns that of a chassis with its usual guns.
func Price(chassis *herc.Chassis) herc.Salvage {
	price := chassis.Supply.Price
	for _, fitting := range chassis.Stock().Loadout {
		if fitting.Weapon != nil {
			price += fitting.Weapon.Supply.Price
		}
	}
	return price
}

// Build starts a chassis in the next free bay.
func (c *Campaign) Build(chassis *herc.Chassis) error {
	switch {
	case !chassis.Playable || !c.Knows(chassis.Supply):
		return ErrUnknown
	case c.Bars(chassis):
		return ErrTooHeavy
	case len(c.Company.Bays) == campaignfile.Bays:
		return ErrNoBay
	}
	return c.spend(Price(chassis), func() error {
		m := newMachine(chassis)
		m.Building = chassis.Supply.Missions
		c.Company.Bays = append(c.Company.Bays, m)
		return nil
	})
}

// GunScrap returns what scrapping a gun gives.
func (c *Campaign) GunScrap(g Gun) herc.Salvage {
	return fixed.Share(c.catalogue.Weapons[g.Weapon].Supply.Price, c.catalogue.Plot.Economy.Scrap*int32(g.Condition), 100*100)
}

// ScrapGun breaks up a gun in stock.
func (c *Campaign) ScrapGun(index int) error {
	return c.spend(-c.GunScrap(c.Company.Stock[index]), func() error {
		c.Company.Stock = slices.Delete(c.Company.Stock, index, index+1)
		return nil
	})
}

// Surplus parts the stock into the best two guns of each kind and the rest, and prices the rest as scrap.
func (c *Campaign) Surplus() (kept []Gun, scrap herc.Salvage) {
	const pair = 2
	seen := map[string]int{}
	for _, gun := range c.Company.Stock {
		seen[gun.Weapon]++
		if seen[gun.Weapon] <= pair {
			kept = append(kept, gun)
		} else {
			scrap += c.GunScrap(gun)
		}
	}
	return kept, scrap
}

// ScrapSurplus breaks up all but the best two guns of each kind, as one job.
func (c *Campaign) ScrapSurplus() error {
	kept, scrap := c.Surplus()
	return c.spend(-scrap, func() error {
		c.Company.Stock = kept
		return nil
	})
}

// HullScrap returns what scrapping the machine in a bay gives. Its guns go into stock.
func (c *Campaign) HullScrap(bay int) herc.Salvage {
	terms := c.catalogue.Plot.Economy
	hull := slices.DeleteFunc(c.Parts(bay), func(p Part) bool { return p.Kind == Weapon })
	return max(fixed.Share(c.Chassis(bay).Supply.Price, terms.Scrap, 100)-fixed.Share(Quote(herc.Perfect, hull...), terms.Scrap, terms.RepairAt(c.Difficulty)), 0)
}

// Scrap breaks up the machine in a bay.
func (c *Campaign) Scrap(bay int) error {
	if bay == c.Company.Lead {
		return ErrLead
	}
	return c.spend(-c.HullScrap(bay), func() error {
		c.Company.clear(bay, 1)
		return nil
	})
}

// clear empties a bay, and keeps its equipment and those of its guns that are in a condition or better.
func (c *Company) clear(bay int, keepFrom herc.Condition) {
	for _, gun := range c.Bays[bay].Guns {
		if gun.Condition >= keepFrom {
			c.Stock = append(c.Stock, gun)
		}
	}
	c.shelve(c.Bays[bay].equipment()...)
	c.Bays = slices.Delete(c.Bays, bay, bay+1)
	if c.Lead > bay {
		c.Lead--
	}
}

// sortStock puts the costliest guns first, and the best of each kind. A loose gun is in no fire group, and is not loaded.
func (c *Campaign) sortStock(stock []Gun) {
	for i := range stock {
		stock[i].Groups, stock[i].Fill = 0, 0
	}
	slices.SortStableFunc(stock, func(a, b Gun) int {
		return cmp.Or(cmp.Compare(c.catalogue.Weapons[b.Weapon].Supply.Price, c.catalogue.Weapons[a.Weapon].Supply.Price),
			cmp.Compare(a.Weapon, b.Weapon), cmp.Compare(b.Condition, a.Condition))
	})
}

// Drive moves the player to the machine in a bay. Its driver takes the one that the player leaves.
func (c *Campaign) Drive(bay int) error {
	company := &c.Company
	switch {
	case company.Bays[bay].Building > 0:
		return ErrUnfinished
	case !c.Walks(bay):
		return ErrLame
	}
	return c.spend(0, func() error {
		company.Bays[company.Lead].Driver, company.Bays[bay].Driver = company.Bays[bay].Driver, ""
		company.Lead = bay
		return nil
	})
}

// Assign gives the machine in a bay to a wingmate, or with "" to nobody. Its driver takes the one that they leave.
func (c *Campaign) Assign(bay int, name string) error {
	bays, driver := c.Company.Bays, c.Company.Wingmate(name)
	switch {
	case name != "" && (driver == nil || driver.Dead):
		return ErrNoDriver
	case bay == c.Company.Lead:
		return ErrLead
	case bays[bay].Building > 0:
		return ErrUnfinished
	}
	return c.spend(0, func() error {
		if other := slices.IndexFunc(bays, func(m Machine) bool { return m.Driver == name }); other >= 0 && name != "" {
			bays[other].Driver = bays[bay].Driver
		}
		bays[bay].Driver = name
		return nil
	})
}
