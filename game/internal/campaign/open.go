package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"scrapsiege/assets"
)

// Open resumes a saved war under today's data. It fails if that lacks something which the war needs.
func Open(catalogue *assets.Catalogue, state State) (*Campaign, error) {
	c := &Campaign{catalogue: catalogue, State: state.Clone()}
	if err := cmp.Or(c.checkOwned(&c.Company), c.checkCampaign()); err != nil {
		return nil, err
	}
	if c.Over() && c.Front == nil && catalogue.Plot.Ending(c.Ending) == nil {
		return nil, fmt.Errorf("it needs the ending %.40q, which the game's data lacks", c.Ending)
	}
	c.refit(&c.Company)
	c.History = History{c.reachable(c.History.Undo), c.reachable(c.History.Redo)}
	if c.Front != nil {
		c.War().Resume()
		c.followFront()
	} else {
		c.Towns = min(c.Towns, len(catalogue.Plot.Towns))
		c.findPlace()
	}
	c.noteMods(c.followsMod())
	return c, nil
}

// reachable returns one side of the History, as far as the first step that needs something which is missing.
func (c *Campaign) reachable(side []Company) []Company {
	for i := range slices.Backward(side) {
		if c.checkOwned(&side[i]) != nil {
			return side[i+1:]
		}
		c.refit(&side[i])
	}
	return side
}

// refit moves each gun to where its mount is now, or into stock if the chassis no longer has that mount. Equipment goes likewise.
func (c *Campaign) refit(company *Company) {
	for bay := range company.Bays {
		m := &company.Bays[bay]
		chassis, saved := c.catalogue.Chassis[m.Chassis], *m
		clear(m.Guns[:])
		m.Mounts = mountsOf(chassis)
		for i, gun := range saved.Guns {
			switch slot, found := chassis.MountCalled(saved.Mounts[i]); {
			case gun == Gun{}:
			case found && m.Guns[slot] == Gun{}:
				m.Guns[slot] = gun
			default:
				company.Stock = append(company.Stock, gun)
			}
		}
		for place, id := range m.Equipment {
			if place >= chassis.Places() || slices.Index(m.Equipment[:], id) < place {
				m.Equipment[place] = ""
				company.shelve(id)
			}
		}
	}
	c.sortStock(company.Stock)
}
