package campaign

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/data/campaignfile"
)

// Fall is how a wingmate died. Saves from before it was kept have none.
type Fall struct {
	Mission string `json:"mission"`
	// By is the id of the chassis that brought them down, if any did. Friendly is set if that was one of the company's.
	By       string `json:"by,omitempty"`
	Friendly bool   `json:"friendly,omitempty"`
	Mourner  string `json:"mourner,omitempty"` // a wingmate who outlived them
}

func fallOf(sortie *mission.Sortie, machine *combat.Actor) Fall {
	fall := Fall{Mission: sortie.Mission.ID}
	if by := sortie.FelledBy(machine); by != nil && by != machine {
		fall.By, fall.Friendly = by.Chassis.ID, by.Side == machine.Side
	}
	return fall
}

// Fallen returns the wingmates who have died.
func (c *Company) Fallen() []Wingmate {
	return slices.DeleteFunc(slices.Clone(c.Crew), func(w Wingmate) bool { return !w.Dead })
}

// Living returns the others.
func (c *Company) Living() []Wingmate {
	return slices.DeleteFunc(slices.Clone(c.Crew), func(w Wingmate) bool { return w.Dead })
}

// appointMourners chooses who speaks for each of a mission's dead. The living take turns. Call it before anyone signs on.
func (c *Campaign) appointMourners(outings []outing) {
	living, turn := c.Company.Living(), len(c.Company.Fallen())
	for _, o := range outings {
		if w := c.Company.Wingmate(o.name); w.Dead && len(living) > 0 {
			w.Fell.Mourner = living[turn%len(living)].Name
			turn++
		}
	}
}

// Epitaph returns what a comrade said of one of the dead, or no line if nobody is known to have served with them and lived.
func (c *Campaign) Epitaph(dead Wingmate) mission.Line {
	place := slices.IndexFunc(c.Company.Crew, func(w Wingmate) bool { return w.Name == dead.Name })
	mourner := dead.Fell.Mourner
	if dead.Fell == (Fall{}) {
		// Whoever signed on before them and still lives must have known them.
		if i := slices.IndexFunc(c.Company.Crew, func(w Wingmate) bool { return !w.Dead }); i >= 0 && i < place {
			mourner = c.Company.Crew[i].Name
		}
	}
	if text := c.catalogue.AfterwordsOf(mourner).Line(campaignfile.Epitaph, dead.Name, max(place, 0)); text != "" {
		return mission.Line{Who: mourner, Text: text}
	}
	return mission.Line{}
}
