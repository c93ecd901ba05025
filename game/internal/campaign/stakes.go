package campaign

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/fixed"
)

// victories returns those of some missions that have been won.
func (c *Campaign) victories(among []string) []string {
	return slices.DeleteFunc(among, func(id string) bool {
		return !slices.ContainsFunc(c.Results, func(r Result) bool { return r.Won && r.Mission == id })
	})
}

// settleStakes does what follows from a mission that was among some offers, and from those that it has closed.
func (c *Campaign) settleStakes(r Result, offers []campaignfile.Offer, report *Report) {
	for _, offer := range offers {
		stillOpen := slices.ContainsFunc(c.Offers(), func(o campaignfile.Offer) bool { return o.Mission == offer.Mission })
		switch stakes, flown := &offer.Stakes, offer.Mission == r.Mission; {
		case flown && r.Won:
			c.collect(stakes, report)
		case stillOpen || c.Over():
		default:
			if stakes.Left != "" {
				report.bad("%s", stakes.Left)
			}
			if stakes.Town && !flown && c.Towns > 1 {
				c.loseTown(report)
			}
		}
	}
}

func (c *Campaign) collect(stakes *campaignfile.Stakes, report *Report) {
	if stakes.Won != "" {
		report.good("%s", stakes.Won)
	}
	c.Company.earn(stakes.Salvage)
	c.Company.shelve(stakes.Equipment)
	switch chassis := c.catalogue.Chassis[stakes.Chassis]; {
	case chassis == nil:
	case len(c.Company.Bays) < campaignfile.Bays:
		c.Company.Bays = append(c.Company.Bays, newMachine(chassis))
	default:
		c.Company.earn(fixed.Share(Price(chassis), c.catalogue.Plot.Economy.Scrap, 100))
		report.bad("There was no bay for the %s, so it has been scrapped.", chassis.Name)
	}
}

func (c *Campaign) loseTown(report *Report) {
	c.Towns--
	report.bad("With nobody left to guard it, %s has been collected.", c.catalogue.Plot.Towns[c.Towns])
}

// relieve sets the company on its feet after a loss, which has brought nothing home.
// Salvage comes only if a town has gone too, or withdrawing would be a living.
func (c *Campaign) relieve(townLost bool, report *Report) {
	terms := c.catalogue.Plot.Economy
	share := terms.Relief.At(c.Difficulty)
	if share == 0 {
		return
	}
	var worth herc.Salvage
	for _, bay := range c.byWorth()[:min(len(c.Company.Bays), 1+mission.MaxWingmates)] {
		worth += Price(c.Chassis(bay))
		mend(terms.Patch, c.Parts(bay))
	}
	if !townLost {
		report.good("The towns have patched your machines.")
		return
	}
	c.Company.earn(fixed.Share(worth, share, 100))
	report.good("The towns have patched your machines, and sent %d in salvage.", fixed.Share(worth, share, 100))
}

// SetDifficulty changes it for the missions to come, unless the war is an ironman's. It reports whether it did.
func (c *Campaign) SetDifficulty(d combat.Difficulty) bool {
	if !c.Ironman {
		c.Difficulty = d
	}
	return !c.Ironman
}
