package screens

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/testutil/fixture"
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

func TestAPerkIsChosenByKeysPadOrMouseAndSavedAtOnce(t *testing.T) {
	for _, device := range []string{"keys", "pad", "mouse"} {
		p := newPlayer(t)
		w := visitVeterans(p.app)
		mate := &w.Company.Crew[0]
		perk := w.PerkOffer(mate)[1]
		if device == "pad" {
			p.plugInPad()
		}
		p.choose("Crew")
		if device == "mouse" {
			p.click(crewCard(0).Min.Add(image.Pt(5, 5)))
			p.wait(time.Second)
			p.click(perkCard(1).Min.Add(image.Pt(5, 5)))
		} else {
			p.choose(mate.Name, perk.Name)
		}
		p.choose("Take it")
		p.look()
		fixture.Equal(t, "the perks saved after choosing by "+device, p.app.saver.list()[0].Campaign.Company.Crew[0].Perks, []string{perk.ID})
	}
}

func TestTheWarRoomAndTheAftermathPointToAPerkOnlyWhileItIsOwed(t *testing.T) {
	p := newPlayer(t)
	w := visitVeterans(p.app)
	room := p.app.nav.top().(*warRoom)
	p.app.routes.openAftermath(w, campaign.Report{})
	pointers := func() [2]bool {
		news := p.app.nav.top().(*aftermath).news()
		return [2]bool{room.crewItem().Value != "", slices.ContainsFunc(news, func(n campaign.News) bool { return strings.Contains(n.Text, "perk") })}
	}
	fixture.Equal(t, "while it is owed", pointers(), [2]bool{true, true})
	w.TakeFirstPerks()
	fixture.Equal(t, "once it is chosen", pointers(), [2]bool{})
}

func TestEveryPilotFitsTheCrewScreensWithEveryPerk(t *testing.T) {
	p := newPlayer(t)
	w := visitWar(p.app)
	ids := slices.Sorted(maps.Keys(p.app.lib.Perks))
	w.Company.Crew = nil
	for i, pilot := range p.app.lib.Plot.Pilots {
		w.Company.Crew = append(w.Company.Crew, campaign.Wingmate{
			Name: pilot.Name, Skill: ai.Ace, Sorties: 23, Kills: 100, Scarred: true, Perks: []string{ids[i%len(ids)], ids[(i+1)%len(ids)]},
		})
	}
	p.choose("Crew")
	for i, mate := range w.Company.Crew {
		if i > 0 && i%cardRows == 0 {
			p.choose("More")
		}
		p.mark(mate.Name)
		p.look()
		p.choose(mate.Name)
		p.look()
		p.choose("Back")
	}
}

func TestTheMemorialIsOfferedOnceSomeoneHasDiedAndFitsEveryEpitaph(t *testing.T) {
	p := newPlayer(t)
	w, pilots := visitWar(p.app), p.app.lib.Plot.Pilots
	p.choose("Crew")
	fixture.Equal(t, "the choices with nobody dead", len(p.app.nav.top().(*crewList).choices()), len(w.Company.Crew)+1)
	w.Company.Crew = nil
	for i, pilot := range pilots {
		fall := campaign.Fall{Mission: p.app.lib.MissionList()[i].ID, By: "comptroller", Mourner: pilots[(i+1)%len(pilots)].Name}
		w.Company.Crew = append(w.Company.Crew, campaign.Wingmate{Name: pilot.Name, Skill: ai.Veteran, Sorties: 23, Kills: 100, Dead: true, Fell: fall})
	}
	p.choose("Memorial")
	for range 3 {
		p.look()
		p.choose("More")
	}
}

func TestAFallIsDescribedAsFarAsItIsKnown(t *testing.T) {
	lib := fixture.Library(t)
	m := lib.FirstMission()
	for want, fall := range map[string]campaign.Fall{
		"Killed in the seat.":                            {},
		"Fell in " + m.Name + ".":                        {Mission: m.ID, By: "gone"},
		"Fell in " + m.Name + ", to the Tally's Warden.": {Mission: m.ID, By: "warden"},
		"Fell in " + m.Name + ", to our own side.":       {Mission: m.ID, By: "samson", Friendly: true},
	} {
		fixture.Equal(t, "the words", describeFall(lib.Catalogue, campaign.New(lib.Catalogue, "Ada", 1, combat.Normal, false).MissionName(fall.Mission), fall), want)
	}
}
