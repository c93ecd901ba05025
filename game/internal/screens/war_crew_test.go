package screens

import (
	"testing"

	"scrapsiege/combat/ai"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func TestATemperamentIsPutInWordsFromItsFigures(t *testing.T) {
	for want, temperament := range map[string]ai.Temperament{
		"":                             {},
		"fights close, chases runners": {Range: 70, Chases: true, Flank: 90},
		"hangs back, stays by you":     {Range: 120, Leash: 70},
	} {
		fixture.Equal(t, "the words", describeTemperament(temperament), want)
	}
}

func TestEveryPilotsTemperamentIsFoundAndFitsOverTheBackButton(t *testing.T) {
	p := newPlayer(t)
	back := newCrewList(p.app.lib, nil, nil, nil).menu.Area
	for _, pilot := range p.app.lib.Plot.Pilots {
		temperament, f := p.app.lib.TemperamentOf(pilot.Name), new(render.Frame)
		drawServiceRecord(p.app.kit, f, campaign.Wingmate{Name: pilot.Name, Scarred: true, Sorties: 20, Kills: 100}, temperament)
		f.Fill(render.Box(0, 0, render.Width, back.Min.Y), 0)
		if temperament.Name == "" || f.Misfit != "" || f.Pix != new(render.Frame).Pix {
			t.Errorf("%s is %q, or the record does not fit: %q", pilot.Name, temperament.Name, f.Misfit)
		}
	}
}
