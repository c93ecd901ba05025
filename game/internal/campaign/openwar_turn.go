package campaign

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/front"
	"scrapsiege/internal/missiongen"
)

// noteGenerated adds to a result what cannot be looked up, since its mission is in no catalogue.
func (c *Campaign) noteGenerated(r *Result, sortie *mission.Sortie) {
	if c.Front == nil {
		return
	}
	m := sortie.Mission
	r.Name, r.Type, r.Environment, r.Updates = m.Name, m.Type, m.Environment, sortie.Updates
	if o := c.Front.Offer(m.ID); o != nil && o.Request.Rival != nil {
		r.RivalDown = slices.ContainsFunc(sortie.Actors, func(a *combat.Actor) bool {
			return a.Side == combat.Tally && a.Name == o.Request.Rival.Name && a.Down() && !a.Gone
		})
	}
}

// playTurn records a result, and has the Front answer it. It returns the last town that has been lost, or "".
func (c *Campaign) playTurn(r Result, report *Report) (lostTown string) {
	c.Results = append(c.Results, r)
	report.Remark = c.remark(r)
	outcome := front.Outcome{Mission: r.Mission, Won: r.Won, Wrecks: r.Wrecks, RivalDown: r.RivalDown}
	for habit := range outcome.Habits {
		outcome.Habits[habit] = r.shareOf(mission.Habit(habit))
	}
	keys := len(c.Front.Keys())
	news := c.War().Conclude(outcome)
	c.followFront()
	for _, move := range c.Front.Moves {
		region := &c.Front.Regions[move.Region]
		c.tellOf(move, region, report)
		if !move.Ours && move.Effect == front.Taken && region.Role == front.Town {
			lostTown = region.Name
		}
	}
	if taunts := c.War().Taunts; !r.Won && lostTown == "" {
		report.Remark.Text = taunts[len(c.Results)%len(taunts)]
	}
	switch left := len(c.Front.Keys()); {
	case news.MovedOn:
		report.good("The core is down. The Tally has another, in the next district.")
	case news.Foreclosed:
		report.bad("The notice has run out, and the Tally has foreclosed on every town.")
	case left == 0 && keys > 0:
		report.good("The last relay is down. The core can be attacked from mission %d.", max(c.War().Notice, c.Front.Turn+1))
	case left < keys:
		report.good("Its relay is down for good: %s to go.", missiongen.Number(left))
	}
	c.takeNews(&news, report)
	return lostTown
}

func (c *Campaign) tellOf(move front.Move, region *front.Region, report *Report) {
	switch {
	case move.Ours && move.Effect == front.Taken:
		report.good("%s is ours.", region.Name)
	case move.Ours && move.Effect == front.Breached:
		report.good("The Tally's hold on %s is weaker. Wins to take it: %d.", region.Name, region.Walls)
	case move.Ours:
		report.bad("The Tally keeps %s.", region.Name)
	case move.Effect == front.Taken:
		report.bad("The Tally has taken %s.", region.Name)
	case move.Effect == front.Breached:
		report.bad("The Tally has struck %s. Blows that will take it: %d.", region.Name, region.Walls)
	default:
		report.good("%s has held.", region.Name)
	}
}

func (c *Campaign) takeNews(news *front.News, report *Report) {
	if news.Felled != "" {
		report.good("%s will not be back.", news.Felled)
	}
	if news.Escaped != "" {
		report.bad("%s is still at large, and has seen how you fight.", news.Escaped)
	}
	if news.Income > 0 {
		c.Company.earn(news.Income)
		report.about(OfTheStores).good("Our regions have paid %d.", news.Income)
	}
	if news.Recruit != "" {
		c.takeRecruit(news.Recruit, report)
	}
}

// takeRecruit signs on the next pilot who has not, and takes in a machine: the heaviest that is allowed, if that one is not.
func (c *Campaign) takeRecruit(chassis string, report *Report) {
	pilots := c.catalogue.Plot.Pilots
	if i := slices.IndexFunc(pilots, func(p campaignfile.Pilot) bool { return c.Company.Wingmate(p.Name) == nil }); i >= 0 {
		c.signOn(pilots[i], report.about(OfTheCrew))
	}
	machine := c.catalogue.Chassis[chassis]
	for _, other := range c.catalogue.ChassisList() {
		if c.Bars(c.catalogue.Chassis[chassis]) && other.Playable && !c.Bars(other) {
			machine = other
		}
	}
	c.collect(&campaignfile.Stakes{Won: "A " + machine.Name + " has been brought in.", Chassis: machine.ID}, report.about(OfTheYard))
}
