package campaign

import (
	"fmt"
	"slices"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// sparesKept is how many of one piece of equipment are kept after a mission. Any more are scrapped.
const sparesKept = 4

func (m Machine) equipment() []string {
	return slices.DeleteFunc(m.Equipment[:], func(id string) bool { return id == "" })
}

// shelve adds to the spare equipment, and passes over "".
func (c *Company) shelve(ids ...string) {
	for _, id := range ids {
		if at, _ := slices.BinarySearch(c.Spares, id); id != "" {
			c.Spares = slices.Insert(c.Spares, at, id)
		}
	}
}

// unshelve takes a piece from the spares, and reports whether there was one.
func (c *Company) unshelve(id string) bool {
	i := slices.Index(c.Spares, id)
	if i >= 0 {
		c.Spares = slices.Delete(c.Spares, i, i+1)
	}
	if len(c.Spares) == 0 {
		c.Spares = nil // as a save gives it back
	}
	return i >= 0
}

// Spare returns how many of a piece of equipment are not fitted.
func (c *Company) Spare(id string) (count int) {
	for _, spare := range c.Spares {
		if spare == id {
			count++
		}
	}
	return count
}

// Stow fits equipment to one of a machine's places: a spare piece if there is one, and otherwise a new one, at its price.
// With nil it empties the place. What was there goes to the spares.
func (c *Campaign) Stow(bay, place int, e *herc.Equipment) error {
	return c.spendAsFound(func() (herc.Salvage, error) { return c.stowIn(bay, place, e) })
}

// stowIn returns a price that it does not pay.
func (c *Campaign) stowIn(bay, place int, e *herc.Equipment) (price herc.Salvage, err error) {
	m := &c.Company.Bays[bay]
	if m.Building > 0 {
		return 0, ErrUnfinished
	}
	if _, err := c.Member(bay).Stowing(place, e); err != nil {
		return 0, err
	}
	c.Company.shelve(m.Equipment[place])
	m.Equipment[place] = ""
	if e == nil {
		return 0, nil
	}
	m.Equipment[place] = e.ID
	switch {
	case c.Company.unshelve(e.ID):
		return 0, nil
	case !c.Knows(e.Supply):
		return 0, fmt.Errorf("%s: %w", e.Name, ErrUnknown)
	}
	return e.Supply.Price, nil
}

// EquipmentScrap returns what scrapping a piece gives.
func (c *Campaign) EquipmentScrap(e *herc.Equipment) herc.Salvage {
	return fixed.Share(e.Supply.Price, c.catalogue.Plot.Economy.Scrap, 100)
}

// ScrapSpare breaks up a piece of equipment that is not fitted.
func (c *Campaign) ScrapSpare(e *herc.Equipment) error {
	return c.spend(-c.EquipmentScrap(e), func() error {
		if !c.Company.unshelve(e.ID) {
			return ErrNoSpare
		}
		return nil
	})
}

// takeEquipment shelves what a mission's wrecks have yielded.
func (c *Campaign) takeEquipment(ids []string, report *Report) {
	for i, id := range ids {
		switch e := c.catalogue.Equipment[id]; {
		case e == nil:
		case c.Company.Spare(id) >= sparesKept:
			c.Company.earn(c.EquipmentScrap(e))
		default:
			c.Company.shelve(id)
			if slices.Index(ids, id) == i {
				report.good("Taken whole from the Tally: %s.", e.Name)
			}
		}
	}
}
