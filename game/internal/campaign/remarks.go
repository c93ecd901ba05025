package campaign

import (
	"slices"
	"strconv"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
)

// outing is what one mission was like for a wingmate.
type outing struct {
	name                                    string
	actor                                   *combat.Actor
	shotByPlayer, lostGun, untouched, risen bool
}

// talkingPoint is something true of a mission.
type talkingPoint struct {
	occasion campaignfile.Occasion
	subject  string
}

// talkOver has each wingmate who came home speak of the weightiest thing that nobody else has. lostTown may be "".
func (c *Campaign) talkOver(sortie *mission.Sortie, outings []outing, lostTown string) (said []mission.Line) {
	var taken []talkingPoint
	for i := range outings {
		// They take turns to speak first.
		o := outings[(i+len(c.Results))%len(outings)]
		w := c.Company.Wingmate(o.name)
		if w.Dead {
			continue
		}
		for _, point := range c.talkingPoints(sortie, o, outings, lostTown) {
			text := c.catalogue.AfterwordsOf(w.Name).Line(point.occasion, point.subject, int(w.Sorties))
			if text != "" && (point.occasion == campaignfile.ComradeDead || !slices.Contains(taken, point)) {
				said, taken = append(said, mission.Line{Who: w.Name, Text: text}), append(taken, point)
				break
			}
		}
	}
	return said
}

// talkingPoints lists what a wingmate could truthfully speak of, the weightiest first.
func (c *Campaign) talkingPoints(sortie *mission.Sortie, o outing, outings []outing, lostTown string) (points []talkingPoint) {
	note := func(holds bool, occasion campaignfile.Occasion, subject string) {
		if holds {
			points = append(points, talkingPoint{occasion, subject})
		}
	}
	enemies := slices.DeleteFunc(slices.Clone(sortie.Actors), func(a *combat.Actor) bool { return a.Side == o.actor.Side })
	for _, other := range outings {
		note(c.Company.Wingmate(other.name).Dead, campaignfile.ComradeDead, other.name)
	}
	note(o.actor.Dead, campaignfile.Wrecked, "")
	note(o.shotByPlayer, campaignfile.ShotByYou, "")
	for _, a := range enemies {
		note(len(a.Chassis.Phases) > 0 && a.Down() && !a.Dormant, campaignfile.SetPiece, a.Chassis.Name)
	}
	note(lostTown != "", campaignfile.TownLost, lostTown)
	note(o.actor.Down() && !o.actor.Dead, campaignfile.Crippled, "")
	for _, other := range outings {
		note(other.name != o.name && other.actor.Down() && !c.Company.Wingmate(other.name).Dead, campaignfile.ComradeDown, other.name)
	}
	note(o.risen, campaignfile.Promoted, "")
	note(o.lostGun, campaignfile.LostGun, "")
	kills := sortie.Kills(o.actor)
	note(kills > 1, campaignfile.Kills, strconv.Itoa(int(kills)))
	for _, a := range enemies {
		note(a.Gone && a.Chassis.Kind == herc.Walker, campaignfile.GotAway, a.Chassis.Name)
	}
	for _, a := range enemies {
		note(kills == 1 && sortie.FelledBy(a) == o.actor, campaignfile.OneKill, a.Chassis.Name)
	}
	note(o.untouched, campaignfile.Untouched, "")
	return points
}
