package campaign

import (
	"reflect"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/front"
	"scrapsiege/internal/missiongen"
)

// An open war is a Campaign with a Front. That takes the place of the plot, and the company is kept as in any other.

// NewOpenWar starts one.
func NewOpenWar(catalogue *assets.Catalogue, pilot string, code front.Code, difficulty combat.Difficulty) *Campaign {
	c := establish(catalogue, State{
		Pilot: pilot, Seed: code.Seed, Difficulty: difficulty, Ironman: code.Options.Has(front.Ironman), Front: front.New(catalogue.OpenWar, code, difficulty).State,
	})
	c.followFront()
	c.noteMods(false)
	return c
}

// War returns the Front with its rules.
func (c *Campaign) War() front.War {
	return front.War{State: c.Front, Rules: c.catalogue.OpenWar, Difficulty: c.Difficulty}
}

// Has reports whether this is an open war with an option.
func (s *State) Has(option front.Options) bool {
	return s.Front != nil && s.Front.Code.Options.Has(option)
}

// followFront brings what any campaign has into line with the Front.
func (c *Campaign) followFront() {
	story := c.catalogue.Plot
	c.Towns, c.Reached, c.Ending = c.Front.Towns(), max(c.Reached, int(c.War().Designs())), ""
	if c.Front.Over() {
		c.Ending = story.Defeat
	}
	if i := slices.IndexFunc(story.Endings, func(e campaignfile.Ending) bool { return e.Victory }); i >= 0 && c.Front.Won() {
		c.Ending = story.Endings[i].ID
	}
}

func (c *Campaign) frontOffers() (offers []campaignfile.Offer) {
	for _, o := range c.Front.Offers {
		offers = append(offers, campaignfile.Offer{Mission: o.Request.ID})
	}
	return offers
}

// made is a generated mission, and what it was made from.
type made struct {
	request missiongen.Request
	mission *mission.Mission
}

// Sketch returns an offer's mission for reading, and not for flying. It is quick enough to call for each frame.
func (c *Campaign) Sketch(o *front.Offer) *mission.Mission {
	return remember(&c.sketches, o, c.catalogue.Generator.Sketch)
}

// generated returns the mission of the offer with an id, or nil. Where no ground will hold it, it is flown on the flat.
func (c *Campaign) generated(id string) *mission.Mission {
	o := c.Front.Offer(id)
	if o == nil {
		return nil
	}
	return remember(&c.built, o, func(r *missiongen.Request) (*mission.Mission, error) {
		if m, err := c.catalogue.Generator.Make(r); err == nil {
			return m, nil
		}
		return c.Sketch(o), nil
	})
}

// remember keeps about a turn's missions. The Front has checked their requests.
func remember(kept *[]made, o *front.Offer, build func(*missiongen.Request) (*mission.Mission, error)) *mission.Mission {
	const most = 5
	if i := slices.IndexFunc(*kept, func(m made) bool { return reflect.DeepEqual(m.request, o.Request) }); i >= 0 {
		return (*kept)[i].mission
	}
	m, _ := build(&o.Request)
	*kept = append((*kept)[max(len(*kept)-most+1, 0):], made{o.Request, m})
	return m
}

// MissionName returns that of one which the war has flown or the catalogue has, or "".
func (c *Campaign) MissionName(id string) string {
	if i := slices.IndexFunc(c.Results, func(r Result) bool { return r.Mission == id }); i >= 0 && c.Results[i].Name != "" {
		return c.Results[i].Name
	}
	if m := c.catalogue.Missions[id]; m != nil {
		return m.Name
	}
	return ""
}
