package campaign_test

import (
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/testutil/fixture"
)

// stake makes the war's first step a choice of two, one with a gift and one with a town at risk.
func stake(t *testing.T) *war {
	w := newWar(t)
	plot := w.lib.Plot
	plot.Chapters = slices.Clone(plot.Chapters)
	plot.Chapters[0].Steps = slices.Clone(plot.Chapters[0].Steps)
	plot.Chapters[0].Steps[0].Offers = []campaignfile.Offer{
		{Mission: "first-haul", Stakes: campaignfile.Stakes{Won: "A gift.", Left: "No gift.", Salvage: 1234, Chassis: "tinker", Equipment: "winch"}},
		{Mission: "training-1-walk", Stakes: campaignfile.Stakes{Won: "It stands.", Left: "It is gone.", Town: true}},
	}
	return w
}

func tells(report campaign.Report, text string) bool {
	return slices.ContainsFunc(report.News, func(n campaign.News) bool { return n.Text == text })
}

func TestAWinCollectsItsStakesAndWhatIsLeftCostsItsOwn(t *testing.T) {
	w := stake(t)
	before := w.Clone()
	report := w.flyTo("first-haul")
	fixture.Equal(t, "the news", [3]bool{tells(report, "A gift."), tells(report, "It is gone."), tells(report, "No gift.")}, [3]bool{true, true, false})
	fixture.Equal(t, "the gifts", []any{w.Company.Salvage - before.Company.Salvage, w.Chassis(2).ID, w.Company.Spares}, []any{herc.Salvage(1234), "tinker", []string{"winch"}})
	fixture.Equal(t, "towns", w.Towns, before.Towns-1)
}

func TestATownAtStakeIsLostOnlyOnceAndNeverAsTheLast(t *testing.T) {
	w := stake(t)
	towns := w.Towns
	w.flyTo("training-1-walk", lost)
	fixture.Equal(t, "towns after losing it", w.Towns, towns-1)
	w = stake(t)
	w.Towns = 1
	w.flyTo("first-haul")
	fixture.Equal(t, "towns after leaving it", w.Towns, 1)
}

func TestALaterMissionKnowsWhatWasWon(t *testing.T) {
	for _, won := range [...]bool{false, true} {
		w := newWar(t)
		w.lib.Missions = map[string]*mission.Mission{"later": fixture.Mission(t, `objective = [{ text = "Go", when = { near = [90000, 0] } }]
group = [{ id = "radar", dormant = true, units = [{ chassis = "sentry", at = [0, 90000] }] }]
trigger = [{ when = { not = { won = "first-haul" } }, wake = ["radar"] }]`)}
		w.Results = []campaign.Result{{Mission: "first-haul", Won: won}}
		m := w.Mission("later")
		sortie := w.lib.Start(m, w.Options(m))
		sortie.Update()
		fixture.Equal(t, "it is in the briefing, and on the field", [2]bool{len(m.Opposition()) == 1, sortie.Actors[2].Able()}, [2]bool{!won, !won})
	}
}

func TestALossBringsReliefAndAWinDoesNot(t *testing.T) {
	for _, outcome := range [...]event{lost, func(*mission.Sortie) {}} {
		w := newWar(t)
		w.lib.Plot.Economy.Relief[combat.Normal-combat.Easiest] = 10
		before := w.Company.Salvage
		w.fly(outcome, hitting(lurcher, herc.Torso, 2500))
		relieved := !w.Results[0].Won
		fixture.Equal(t, "paid, and patched", [2]bool{w.Company.Salvage > before, w.Company.Bays[lurcher].Armour[herc.Torso] >= w.lib.Plot.Economy.Patch}, [2]bool{relieved, relieved})
	}
}

func TestTheDifficultyCanBeChangedOutsideIronman(t *testing.T) {
	w := newWar(t)
	fixture.Equal(t, "changed", w.SetDifficulty(combat.Hardest) && w.launch("first-haul").Difficulty == combat.Hardest, true)
	w.Ironman = true
	fixture.Equal(t, "changed for an ironman", w.SetDifficulty(combat.Easiest) || w.Difficulty != combat.Hardest, false)
}

func TestTheAccountsGiveUpkeepAgainstIncomeAndThePeakHeld(t *testing.T) {
	w := newWar(t)
	held := w.Company.Salvage
	w.fly(byTheLegs, hitting(samson, herc.Torso, 3000))
	upkeep, peak := w.Accounts()
	fixture.Equal(t, "the upkeep", upkeep, int64(campaign.Quote(herc.Perfect, w.Parts(samson)...)*100/w.Results[0].Salvage))
	fixture.Equal(t, "the peak", peak, held)
}
