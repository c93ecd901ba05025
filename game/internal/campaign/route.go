package campaign

import (
	"slices"

	"scrapsiege/internal/data/campaignfile"
)

// The war stands at the first step that has not had its missions. That follows from
// the results alone, so it holds when steps have been added, moved or removed.

// Place is a step of the war, by id. An id is "" if it is not known.
type Place struct {
	Chapter string `json:"chapter"`
	Step    string `json:"step"`
	Last    bool   `json:"last,omitempty"` // it was the war's last step at the time
}

func (c *Campaign) chapter() *campaignfile.Chapter { return &c.catalogue.Plot.Chapters[c.Chapter] }

func (c *Campaign) step() *campaignfile.Step { return &c.chapter().Steps[c.Step] }

func (c *Campaign) place() Place { return Place{c.chapter().ID, c.step().ID, c.AtTheEnd()} }

// AtTheEnd reports whether the missions on offer are the war's last.
func (c *Campaign) AtTheEnd() bool {
	return c.Front == nil && c.Chapter == len(c.catalogue.Plot.Chapters)-1 && c.Step == len(c.chapter().Steps)-1
}

// flown returns the results that count toward a step.
func (c *Campaign) flown(step *campaignfile.Step) []Result {
	return slices.DeleteFunc(slices.Clone(c.Results), func(r Result) bool { return r.Step != step.ID })
}

func (c *Campaign) flownAt(step *campaignfile.Step, mission string) bool {
	return slices.ContainsFunc(c.Results, func(r Result) bool { return r.Step == step.ID && r.Mission == mission })
}

func (c *Campaign) finished(step *campaignfile.Step) bool {
	return len(c.flown(step)) >= max(step.Play, 1)
}

// Offers returns the missions that may be flown next. The last of the war stay on offer until one is won.
func (c *Campaign) Offers() (offers []campaignfile.Offer) {
	if c.Over() {
		return nil
	}
	if c.Front != nil {
		return c.frontOffers()
	}
	for _, offer := range c.step().Offers {
		if c.holds(offer.When) && (!c.flownAt(c.step(), offer.Mission) || c.AtTheEnd()) {
			offers = append(offers, offer)
		}
	}
	return offers
}

// Choices returns how many more of the offers will be flown.
func (c *Campaign) Choices() int { return max(c.step().Play-len(c.flown(c.step())), 1) }

func (c *Campaign) holds(when campaignfile.When) bool {
	lost, bonus := false, false
	for _, r := range c.Results {
		if r.Chapter == c.chapter().ID && r.Step != c.step().ID {
			lost, bonus = lost || !r.Won, bonus || r.Bonus
		}
	}
	_, wrecks, whole, _ := c.Totals()
	switch when {
	case campaignfile.Well:
		return bonus && !lost
	case campaignfile.Badly:
		return !bonus || lost
	case campaignfile.Whole:
		return wrecks > 0 && whole*100 >= wrecks*int(c.catalogue.Plot.Economy.Whole)
	}
	return true
}

// moveOn goes forward to the next step that has not had its missions.
func (c *Campaign) moveOn() {
	for !c.AtTheEnd() && c.finished(c.step()) {
		c.Step++
		if c.Step == len(c.chapter().Steps) {
			c.Chapter, c.Step = c.Chapter+1, 0
		}
	}
	c.At, c.Reached = c.place(), max(c.Reached, c.Chapter+1)
}

// site is a step in its chapter.
type site struct {
	chapter *campaignfile.Chapter
	step    *campaignfile.Step
}

// offering returns every step that offers a mission, in order.
func (c *Campaign) offering(mission string) (sites []site) {
	for i := range c.catalogue.Plot.Chapters {
		chapter := &c.catalogue.Plot.Chapters[i]
		for j := range chapter.Steps {
			if chapter.Steps[j].Offer(mission) != nil {
				sites = append(sites, site{chapter, &chapter.Steps[j]})
			}
		}
	}
	return sites
}

// siteOf returns the step that a result counts toward: the one that it names, if that still offers
// its mission, and otherwise another that does. It finds none if the mission has left the war.
func (c *Campaign) siteOf(r Result) (_ site, found bool) {
	sites := c.offering(r.Mission)
	if len(sites) == 0 {
		return site{}, false
	}
	named := slices.IndexFunc(sites, func(s site) bool { return s.step.ID == r.Step })
	wanting := slices.IndexFunc(sites, func(s site) bool { return !c.finished(s.step) && !c.flownAt(s.step, r.Mission) })
	switch {
	case named >= 0:
		return sites[named], true
	case wanting >= 0:
		return sites[wanting], true
	}
	return sites[len(sites)-1], true
}

// findPlace fits a saved war to today's plot.
func (c *Campaign) findPlace() {
	story, saved, savedIndex := c.catalogue.Plot, c.At, c.Chapter
	for i := range c.Results {
		r := &c.Results[i]
		if s, found := c.siteOf(*r); found {
			r.Step = s.step.ID
			c.succeed(r.Chapter, s.chapter.ID)
		}
	}
	if c.Over() {
		c.Chapter = story.ChapterIndex(c.At.Chapter)
		if c.Chapter < 0 {
			c.Chapter = min(savedIndex, len(story.Chapters)-1)
		}
		c.Step = len(c.chapter().Steps) - 1 // nothing is flown from here
		return
	}
	c.Chapter, c.Step = 0, 0
	c.moveOn()
	if saved.Step == c.At.Step || saved.Step == "" && savedIndex == c.Chapter {
		c.succeed(saved.Chapter, c.At.Chapter)
	}
}

// succeed has a chapter take over the record of an old one, if the plot no longer has that.
func (c *Campaign) succeed(old, heir string) {
	if c.catalogue.Plot.ChapterIndex(old) >= 0 {
		return
	}
	ids := []*string{&c.At.Chapter}
	if c.Launched != (Place{}) {
		ids = append(ids, &c.Launched.Chapter)
	}
	for i := range c.Results {
		ids = append(ids, &c.Results[i].Chapter)
	}
	for i := range c.Told {
		ids = append(ids, &c.Told[i])
	}
	for _, id := range ids {
		if *id == old {
			*id = heir
		}
	}
}

// origin returns where a mission was launched from. One that is not on offer was suspended under another plot.
func (c *Campaign) origin(mission string) Place {
	switch {
	case slices.ContainsFunc(c.Offers(), func(o campaignfile.Offer) bool { return o.Mission == mission }):
		return c.place()
	case c.Launched != (Place{}):
		return c.Launched
	}
	return Place{Chapter: c.chapter().ID}
}

// record adds a result, under the step that it counts toward.
func (c *Campaign) record(r Result, from Place) Result {
	r.Chapter, r.Step = from.Chapter, from.Step
	if s, found := c.siteOf(r); found {
		r.Step = s.step.ID
		if c.catalogue.Plot.ChapterIndex(r.Chapter) < 0 {
			r.Chapter = s.chapter.ID
		}
	}
	c.Results = append(c.Results, r)
	return r
}

// earnedEnding returns the ending that a win in the last step has led to, or "".
func (c *Campaign) earnedEnding() string {
	chapters := c.catalogue.Plot.Chapters
	steps := chapters[len(chapters)-1].Steps
	last := &steps[len(steps)-1]
	for _, r := range slices.Backward(c.flown(last)) {
		if offer := last.Offer(r.Mission); offer != nil && r.Won {
			return offer.Ending
		}
	}
	return ""
}

// chapterFinished reports whether a chapter other than the last has had all its missions.
func (c *Campaign) chapterFinished(id string) bool {
	chapters, i := c.catalogue.Plot.Chapters, c.catalogue.Plot.ChapterIndex(id)
	return i >= 0 && i < len(chapters)-1 && !slices.ContainsFunc(chapters[i].Steps, func(s campaignfile.Step) bool { return !c.finished(&s) })
}

// Untold reports whether the scene of the present chapter has still to be shown.
func (c *Campaign) Untold() bool { return !slices.Contains(c.Told, c.chapter().ID) }

// MarkTold records that the scene of the present chapter has been shown.
func (c *Campaign) MarkTold() {
	if c.Untold() {
		c.Told = append(c.Told, c.chapter().ID)
	}
}
