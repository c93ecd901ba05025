package campaign_test

import (
	"slices"
	"strings"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

func expectNews(t *testing.T, report campaign.Report, words string) {
	t.Helper()
	if !slices.ContainsFunc(report.News, func(n campaign.News) bool { return strings.Contains(n.Text, words) }) {
		t.Errorf("there is no news of %q in %v", words, report.News)
	}
}

func TestOnlyAWinBringsSalvageAndGunsHome(t *testing.T) {
	w := newWar(t)
	before := w.Company.Salvage
	w.fly(byTheLegs, withBonus, lost)
	fixture.Equal(t, "salvage after a loss", w.Company.Salvage, before)
	w.fly(byTheLegs)
	r := w.Results[1]
	fixture.Equal(t, "wrecks, whole, and guns", []int{r.Wrecks, r.Whole, len(w.Company.Stock)}, []int{3, 3, 12})
	if r.Salvage == 0 || w.Company.Salvage != before+r.Salvage {
		t.Errorf("a haul of %d took the salvage from %d to %d", r.Salvage, before, w.Company.Salvage)
	}
}

func TestDamageThatIsLeftGoesIntoTheNextBattleAndGrowsNoWorse(t *testing.T) {
	w := newWar(t)
	w.fly(hitting(0, herc.Torso, 3000), hitting(1, herc.LeftFoot, 2500))
	first := w.Clone().Company.Bays
	next := w.launch("any")
	if torso, leg := next.Player.Armour[herc.Torso], next.Actors[1].Internals[herc.LeftLeg]; torso < 2900 || torso > 3100 || leg < 450 || leg > 550 {
		t.Errorf("the torso starts with %d damage, and the wingmate's leg with %d", torso, leg)
	}
	w.fly()
	w.fly()
	fixture.Equal(t, "the machines after two quiet missions", w.Company.Bays, first)
}

func TestGunsGoWithTheShoulderThatCarriesThem(t *testing.T) {
	w := newWar(t)
	expectNews(t, w.fly(hitting(0, herc.RightShoulder, 100_000)), "Guns shot away: 2")
	fixture.Equal(t, "the mount", w.Company.Bays[samson].Guns[0], campaign.Gun{})
}

func TestAWoundedWingmateMissesAMission(t *testing.T) {
	w := newWar(t)
	expectNews(t, w.fly(hurtingPilot(1, 10)), "Brandt is wounded")
	fixture.Equal(t, "the squad", w.Squad(), []int{samson})
	expectNews(t, w.fly(), "Brandt is fit")
	fixture.Equal(t, "the squad", w.Squad(), []int{samson, lurcher})
}

func TestAWingmateIsCutOutAliveOnceAndThenDiesAndIsReplaced(t *testing.T) {
	w := newWar(t)
	expectNews(t, w.fly(hurtingPilot(1, 1000)), "cut out alive")
	w.fly()
	fixture.Equal(t, "fit after one mission", w.Company.Wingmate("Brandt").Fit(), false)
	w.fly()
	w.must(w.Assign(lurcher, "Brandt"))
	report := w.fly(hurtingPilot(1, 1000))
	for _, news := range []string{"Brandt is dead", "Lurcher is written off", "Yusra has signed on"} {
		expectNews(t, report, news)
	}
	fixture.Equal(t, "bays, and guns saved from the wreck", []int{len(w.Company.Bays), len(w.Company.Stock)}, []int{1, 4})
	w.fly()
	fixture.Equal(t, "a second replacement for one death", w.Company.Wingmate("Tam") != nil, false)
	w.Company.Bays = append(w.Company.Bays, w.Company.Bays[samson])
	w.refuses(campaign.ErrNoDriver, func() error { return w.Assign(1, "Brandt") })
}

func TestPilotsSignOnWhenTheirTimeComes(t *testing.T) {
	for w := newWar(t); !w.Over(); w.fly() {
		for _, pilot := range w.lib.Plot.Pilots {
			fixture.Equal(t, pilot.Name+" is on the crew", w.Company.Wingmate(pilot.Name) != nil, pilot.Joins != nil && *pilot.Joins <= len(w.Results))
		}
	}
}

func TestSkillGrowsWithPracticeAndGoesIntoBattle(t *testing.T) {
	w := newWar(t)
	w.Company.Wingmate("Brandt").Practice = 18
	w.fly()
	fixture.Equal(t, "skill at 19", w.Options(&w.field).Squad[1].Skill, ai.Regular)
	expectNews(t, w.fly(), "Brandt is now rated veteran")
	fixture.Equal(t, "skill at 20", w.Options(&w.field).Squad[1].Skill, ai.Veteran)
	brandt := w.Company.Wingmate("Brandt")
	brandt.Skill, brandt.Practice = ai.Ace, 1000
	w.fly()
	fixture.Equal(t, "an ace's skill", w.Options(&w.field).Squad[1].Skill, ai.Ace)
}

func TestKillsAreCreditedAndCountAsPractice(t *testing.T) {
	w := newWar(t)
	w.Difficulty = combat.Easiest
	w.Autoplay(mission.CockpitPilot)
	brandt := w.Company.Wingmate("Brandt")
	if int(w.Company.Kills+brandt.Kills) < w.Results[0].Wrecks || w.Results[0].Wrecks == 0 || brandt.Practice != 1+brandt.Kills {
		t.Errorf("of %d wrecks the player has %d, and the wingmate is %+v", w.Results[0].Wrecks, w.Company.Kills, brandt)
	}
}

func TestAWreckIsPatchedAndArmedForAPlayerWithNothing(t *testing.T) {
	w := newWar(t)
	w.must(w.Scrap(lurcher))
	w.Company.Salvage, w.Company.Stock, w.Company.Bays[samson].Guns = 0, nil, [herc.SlotCount]campaign.Gun{}
	expectNews(t, w.fly(hitting(0, herc.FrontCockpit, 100_000), hitting(0, herc.LeftThigh, 100_000), lost), "patched up")
	if player := w.launch("any").Player; player.Down() || !player.Armed(0) || w.Company.Salvage != 0 {
		t.Errorf("with %d salvage the player has %+v", w.Company.Salvage, w.Company.Bays[samson])
	}
}

func TestLaunchingWithNoGunsEarnsNeitherGunsNorRepairs(t *testing.T) {
	w := richWar(t)
	w.Company.Bays[samson].Internals[herc.Engine] = 10
	for slot := range herc.SlotCount {
		w.must(w.Strip(samson, slot))
	}
	w.must(w.Make(samson, 0, w.lib.Weapons["ecm"]))
	w.must(w.Make(samson, 1, w.lib.Weapons["ecm"]))
	before := w.worth()
	w.fly()
	if !w.armed() || w.worth() > before || w.Company.Bays[samson].Internals[herc.Engine] > 10 {
		t.Errorf("the company's worth went from %d to %d, and the player has %+v", before, w.worth(), w.Company.Bays[samson])
	}
}

func TestTheTallyRemarksOnHowAMissionWasFoughtAndDoesNotRepeatItself(t *testing.T) {
	w := newWar(t)
	remarks := w.lib.Plot.Remarks
	got := []string{w.fly(byTheLegs).Remark.Text, w.fly(byTheCockpit).Remark.Text, w.fly(lost).Remark.Text, w.fly(byTheLegs).Remark.Text}
	fixture.Equal(t, "remarks", got, []string{remarks.Whole[0], remarks.Burst[0], remarks.Lost[0], remarks.Whole[1]})
}
