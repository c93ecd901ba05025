package screens

import (
	"image"
	"maps"
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/testutil/fixture"
)

// roomWith opens a war whose first step has so many offers, of which the first has some stakes and the strictest terms.
func roomWith(t *testing.T, offers int, stakes campaignfile.Stakes) (*player, *warRoom) {
	p := newPlayer(t)
	lib, step := fixture.Copy(p.app.lib), campaignfile.Step{ID: "first", Play: 1}
	for i, m := range lib.MissionList()[:offers] {
		step.Offers = append(step.Offers, campaignfile.Offer{Mission: m.ID, At: [2]int{30 + 15*i, 150}})
	}
	step.Offers[0].Stakes = stakes
	lib.Plot, lib.Missions = new(*lib.Plot), maps.Clone(lib.Missions)
	lib.Plot.Chapters = slices.Clone(lib.Plot.Chapters)
	lib.Plot.Chapters[0].Steps = []campaignfile.Step{step}
	m := *lib.Missions[step.Offers[0].Mission]
	m.Solo, m.LimitTonnes, lib.Missions[m.ID] = true, 90, &m
	p.app.routes.lib = lib
	p.app.routes.startWar("Ada", combat.Normal, false).MarkTold()
	return p, p.app.nav.top().(*warRoom)
}

func wordsOf(stakes []stake) (words []string) {
	for _, s := range stakes {
		words = append(words, s.text)
	}
	return words
}

func TestAnOfferSaysWhatItBringsAndCostsAndItsTerms(t *testing.T) {
	stakes := campaignfile.Stakes{Won: "Water.", Left: "Thirst.", Salvage: 40_000, Chassis: "tinker", Town: true}
	const won, gift, terms = "If won: Water.", "Brings one Tinker, 40,000 salvage.", "flown alone, weight limit 90 t in all."
	_, r := roomWith(t, 2, stakes)
	fixture.Equal(t, "with a choice", wordsOf(r.stakesOf(r.Offers()[0])), []string{won, gift, "If left or lost: Thirst.", "Leaving it costs a town, as a loss does.", terms})
	r.Towns = 1
	fixture.Equal(t, "with one town, which is never left", wordsOf(r.stakesOf(r.Offers()[0])), []string{won, gift, "If left or lost: Thirst.", terms})
	_, r = roomWith(t, 1, stakes)
	fixture.Equal(t, "with no choice", wordsOf(r.stakesOf(r.Offers()[0])), []string{won, gift, "If lost: Thirst.", terms})
}

func TestTheLongestStakesFitAndLeaveFourOffersAndTheirSignsInView(t *testing.T) {
	const long = "The water reaches the town, whose smiths will send whatever they can spare."
	p, r := roomWith(t, 4, campaignfile.Stakes{Won: long, Left: long, Salvage: 400_000, Chassis: "tinker", Town: true})
	p.step()
	at := image.Pt(r.Offers()[0].At[0], r.Offers()[0].At[1])
	fixture.Equal(t, "the roof of the town's sign", p.look().Pix[at.Y-6][at.X+7], signOfTown.ink)
	fixture.Equal(t, "the menu scrolls", len(r.items())*r.menu.Pitch() > r.menu.Area.Dy(), false)
}

func TestEveryOffersStakesFit(t *testing.T) {
	p := newPlayer(t)
	w := p.app.routes.startWar("Ada", combat.Normal, false)
	r := p.app.nav.top().(*warRoom)
	for chapter, c := range p.app.lib.Plot.Chapters {
		for step := range c.Steps {
			w.Chapter, w.Step = chapter, step
			for i := range w.Offers() {
				r.menu.Marked = 1 + i
				p.look()
			}
		}
	}
}
