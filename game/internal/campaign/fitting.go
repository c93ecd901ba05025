package campaign

import (
	"fmt"
	"slices"

	"scrapsiege/herc"
)

// Fit moves a gun from stock to a mount. What was there goes into stock.
func (c *Campaign) Fit(bay int, slot herc.Slot, index int) error {
	return c.spend(0, func() error {
		gun := c.Company.Stock[index]
		c.Company.Stock = slices.Delete(c.Company.Stock, index, index+1)
		return c.mount(bay, slot, gun)
	})
}

// Make has the workshop make a new gun for a mount.
func (c *Campaign) Make(bay int, slot herc.Slot, w *herc.Weapon) error {
	if !c.Knows(w.Supply) {
		return ErrUnknown
	}
	return c.spend(w.Supply.Price, func() error { return c.mount(bay, slot, Gun{Weapon: w.ID, Seeker: w.Seeker, Condition: herc.Perfect}) })
}

// Strip empties a mount into stock.
func (c *Campaign) Strip(bay int, slot herc.Slot) error {
	return c.spend(0, func() error { return c.mount(bay, slot, Gun{}) })
}

func (c *Campaign) mount(bay int, slot herc.Slot, gun Gun) error {
	m := &c.Company.Bays[bay]
	if m.Guns[slot].Weapon != "" {
		c.Company.Stock = append(c.Company.Stock, m.Guns[slot])
	}
	_, unfit := c.Member(bay).With(slot, c.fitting(gun))
	m.Guns[slot] = gun
	switch {
	case m.Building > 0:
		return ErrUnfinished
	case gun.Weapon == "":
	case unfit != nil:
		return unfit
	case !c.Standing(bay).Armed(slot):
		return ErrNoMount
	}
	return nil
}

// SetSeeker changes how a fitted rack's missiles find their way.
func (c *Campaign) SetSeeker(bay int, slot herc.Slot, seeker herc.Seeker) error {
	if w := c.catalogue.Weapons[c.Company.Bays[bay].Guns[slot].Weapon]; w == nil || w.Family != herc.Missile {
		return ErrNoRack
	}
	return c.spend(0, func() error {
		c.Company.Bays[bay].Guns[slot].Seeker = seeker
		return nil
	})
}

// SetFill changes how much ammunition a fitted weapon carries.
func (c *Campaign) SetFill(bay int, slot herc.Slot, fill herc.Fill) error {
	gun := c.Company.Bays[bay].Guns[slot]
	if w := c.catalogue.Weapons[gun.Weapon]; w == nil || w.Magazine == 0 {
		return ErrNoMagazine
	}
	gun.Fill = fill
	return c.spend(0, func() error {
		_, err := c.Member(bay).With(slot, c.fitting(gun))
		c.Company.Bays[bay].Guns[slot] = gun
		return err
	})
}

// Refit gives the machine in a bay a whole build of its chassis, as one job. It uses what is fitted or in stock before it makes anything.
func (c *Campaign) Refit(bay int, want herc.Build) error {
	return c.spendAsFound(func() (herc.Salvage, error) { return c.refitTo(bay, want) })
}

// QuoteRefit returns what Refit would cost, or why it cannot be done at any price.
func (c *Campaign) QuoteRefit(bay int, want herc.Build) (herc.Salvage, error) {
	trial := Campaign{catalogue: c.catalogue, State: c.State}
	trial.Company = c.Company.clone()
	return trial.refitTo(bay, want)
}

func (c *Campaign) refitTo(bay int, want herc.Build) (price herc.Salvage, err error) {
	m := &c.Company.Bays[bay]
	if err := want.Check(); err != nil {
		return 0, err
	}
	had := m.Guns
	clear(m.Guns[:])
	c.Company.shelve(m.equipment()...)
	clear(m.Equipment[:])
	for slot, gun := range had {
		if w := want.Loadout[slot].Weapon; gun.Weapon != "" && (w == nil || w.ID != gun.Weapon) {
			c.Company.Stock, had[slot] = append(c.Company.Stock, gun), Gun{}
		}
	}
	c.sortStock(c.Company.Stock)
	for slot := range herc.SlotCount {
		f, gun, cost := want.Loadout[slot], had[slot], herc.Salvage(0)
		if f.Weapon == nil {
			continue
		}
		if gun.Weapon == "" {
			if gun, cost, err = c.obtainGun(f.Weapon); err != nil {
				return 0, err
			}
		}
		gun.Seeker, gun.Fill, price = f.Seeker, f.Fill, price+cost
		if err := c.mount(bay, slot, gun); err != nil {
			return 0, err
		}
	}
	for place, e := range want.Stowage {
		cost, err := c.stowIn(bay, place, e)
		if err != nil {
			return 0, err
		}
		price += cost
	}
	return price, nil
}

// obtainGun takes the best of a kind from stock, or else makes one, for a price that it does not pay.
func (c *Campaign) obtainGun(w *herc.Weapon) (Gun, herc.Salvage, error) {
	if i := slices.IndexFunc(c.Company.Stock, func(g Gun) bool { return g.Weapon == w.ID }); i >= 0 {
		gun := c.Company.Stock[i]
		c.Company.Stock = slices.Delete(c.Company.Stock, i, i+1)
		return gun, 0, nil
	}
	if !c.Knows(w.Supply) {
		return Gun{}, 0, fmt.Errorf("%s: %w", w.Name, ErrUnknown)
	}
	return Gun{Weapon: w.ID, Condition: herc.Perfect}, w.Supply.Price, nil
}
