package screens

import (
	"testing"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/testutil/fixture"
)

func TestAWingmateIsSaidToNeedAMachineUntilOneIsBegun(t *testing.T) {
	p := newPlayer(t)
	p.signOn()
	w := p.war()
	fixture.Equal(t, "on foot at the start", w.onFoot(), "")
	w.Company.Crew = append(w.Company.Crew, campaign.Wingmate{Name: "Late", Dead: true}, campaign.Wingmate{Name: "Sefa"})
	fixture.Equal(t, "on foot after signing on", w.onFoot(), "Sefa")
	w.Company.Salvage = 1_000_000
	p.choose("Service bay", "3 Empty", "Lurcher")
	p.look()
	fixture.Equal(t, "on foot with a machine being built", w.onFoot(), "")
	w.Company.Bays = append(w.Company.Bays, w.Company.Bays[len(w.Company.Bays)-1])
	w.Company.Crew = append(w.Company.Crew, campaign.Wingmate{Name: "Third"}, campaign.Wingmate{Name: "Fourth"})
	fixture.Equal(t, "on foot with a full squad", w.onFoot(), "")
}
