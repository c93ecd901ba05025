package campaign

import (
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/front"
)

// Danger returns an offer's threat at the war's difficulty, in percent of the strength of the squad as it now stands.
func (c *Campaign) Danger(o *front.Offer) int32 {
	const ratingPerPoint, perSkill = 30, 15 // the second in percent
	m := c.Sketch(o)
	var strength ai.Rating
	bays, squad := c.Squad(), c.Options(m).Squad
	for i, member := range squad[:max(m.Seats(squad), 1)] {
		machine := c.Standing(bays[i])
		rating := fixed.Share(ai.Rate(machine), 100+perSkill*int32(member.Skill), 100)
		if i == 0 {
			// The player does the most, and the mission ends with their weakest part.
			rating = fixed.Share(2*rating, machine.Soundness(), herc.Perfect)
		}
		strength += rating
	}
	threat := fixed.Share(int32(c.catalogue.Generator.Threat(&o.Request)), c.catalogue.OpenWar.Handicap.At(c.Difficulty), 100)
	return threat * 100 / max(int32(strength)/ratingPerPoint, 1)
}

// Rating returns the index among the rules' ratings of an offer's.
func (c *Campaign) Rating(o *front.Offer) int { return c.catalogue.OpenWar.Rate(c.Danger(o)) }

// chooseOffer is how every autopilot runs an open war. It saves a town that it cannot spare, takes
// what is worth having while there is time, and otherwise makes for the core. It shuns what is dangerous.
func (c *Campaign) chooseOffer() string {
	const inHand, vital, dangerPerPoint = 3, 100, 12 // the first in turns, for missions that will be lost
	w := c.War()
	left, limited := w.TurnsLeft()
	spare := left - w.WinsNeeded() - inHand
	if !limited {
		spare = w.ChapterLength
	}
	appeal := func(o *front.Offer) (worth int32) {
		r := &w.Regions[o.Region]
		kind := w.Kind(r)
		switch falls := r.Walls == 1 && !w.Spared(o.Region); {
		case o.Defence && falls && r.Role == front.Town && w.Towns() == 1:
			return vital
		case o.Defence && falls && r.Role == front.Town:
			worth = 2 * kind.Worth / int32(w.Towns()-1)
		case o.Defence && falls:
			worth = kind.Worth / 2
		case !o.Defence && !r.Freed:
			worth = kind.Worth / r.Walls
		}
		if spare <= 0 {
			worth /= 2
		}
		if !o.Defence && w.Hastens(o.Region) {
			worth += max(8-spare, 2)
		}
		return worth - c.Danger(o)/dangerPerPoint
	}
	best, most := "", int32(0)
	for i := range w.Offers {
		if a := appeal(&w.Offers[i]); best == "" || a > most {
			best, most = w.Offers[i].Request.ID, a
		}
	}
	return best
}
