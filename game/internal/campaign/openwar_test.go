package campaign_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/front"
	"scrapsiege/internal/testutil/fixture"
)

func newOpenWar(t *testing.T, options front.Options) *campaign.Campaign {
	return campaign.NewOpenWar(fixture.Library(t).Catalogue, "Ada", front.Code{Seed: 7, Options: options}, combat.Normal)
}

// decide wins the first offer, unfought.
func decide(t *testing.T, c *campaign.Campaign, events ...event) {
	m := c.Sketch(&c.Front.Offers[0])
	sortie := fixture.Library(t).Start(m, c.Options(m))
	sortie.Outcome = mission.Won
	for _, happen := range events {
		happen(sortie)
	}
	c.Conclude(sortie)
}

func TestAnOpenWarEndsWithTheCampaignsScenes(t *testing.T) {
	c := newOpenWar(t, front.Ironman)
	for !c.Over() {
		c.Forfeit("")
	}
	fixture.Equal(t, "ironman, and victorious", []bool{c.Ironman, c.Victorious()}, []bool{true, false})
	fixture.Equal(t, "the ending", c.Ending, fixture.Library(t).Plot.Defeat)
}

func TestRegionsPayEachTurnAndTimeBringsDesigns(t *testing.T) {
	c := newOpenWar(t, 0)
	before := c.Company.Salvage
	decide(t, c)
	fixture.Equal(t, "the salvage", c.Company.Salvage, before+c.War().Income())
	samson := fixture.Samson(t).Supply
	fixture.Equal(t, "the Samson is known at first", c.Knows(samson), false)
	for range c.War().ChapterLength {
		c.Forfeit("")
	}
	fixture.Equal(t, "and in the second chapter", c.Knows(samson), true)
}

func TestARecruitBringsAMachineThatTheCompanyMayHave(t *testing.T) {
	for options, heavy := range map[front.Options]bool{0: true, front.LightCompany: false} {
		c := newOpenWar(t, options)
		r := &c.Front.Regions[c.Front.Offers[0].Region]
		r.Kind, r.Walls, c.Front.Turn = "camp", 1, 12
		decide(t, c)
		fixture.Equal(t, "the crew and the bays", []int{len(c.Company.Crew), len(c.Company.Bays)}, []int{2, 3})
		fixture.Equal(t, "it is heavy", c.Chassis(2).Tonnes() > c.War().LightTonnes, heavy)
		c.Company.Salvage = 5_000_000
		fixture.Equal(t, "a Samson is refused", errors.Is(c.Build(fixture.Samson(t)), campaign.ErrTooHeavy), !heavy)
	}
}

func TestScarceShellsAreFewerAndDearer(t *testing.T) {
	var rounds, bill [2]int
	for i, options := range []front.Options{0, front.ScarceShells} {
		c := newOpenWar(t, options)
		decide(t, c, func(s *mission.Sortie) {
			rounds[i] = int(s.Player.Mounts[0].Rounds)
			s.Player.Mounts[0].Rounds -= 10 * s.Player.Loadout[0].Weapon.Full
		})
		bill[i] = int(c.Results[0].Upkeep)
	}
	fixture.Equal(t, "half the rounds at thrice the price", []int{rounds[1] * 2, bill[1]}, []int{rounds[0], bill[0] * 3})
	fixture.Equal(t, "there is a bill", bill[0] > 0, true)
}

func TestARivalIsAtLargeUnlessItIsLeftOnTheField(t *testing.T) {
	for name, c := range map[string]struct {
		down, gone bool
		atLarge    int
	}{"standing": {false, false, 1}, "felled": {true, false, 0}, "towed away": {true, true, 1}} {
		war := newOpenWar(t, 0)
		for war.Front.Offers[0].Request.Rival == nil {
			war.Forfeit(war.Offers()[len(war.Offers())-1].Mission)
		}
		rival, before := war.Front.Offers[0].Request.Rival.Name, len(war.Front.AtLarge)
		decide(t, war, func(s *mission.Sortie) {
			a := s.Actors[slices.IndexFunc(s.Actors, func(a *combat.Actor) bool { return a.Name == rival })]
			a.Dormant, a.Dead, a.Gone = c.gone, c.down, c.gone
		})
		fixture.Equal(t, name, len(war.Front.AtLarge)-before, c.atLarge)
	}
}

func TestAMissionIsRatedWorseForAWeakerSquadOrAHigherDifficulty(t *testing.T) {
	c := newOpenWar(t, 0)
	offer := &c.Front.Offers[0]
	whole := c.Danger(offer)
	c.Difficulty = combat.Hardest
	fixture.Equal(t, "harder is worse", c.Danger(offer) > whole, true)
	c.Difficulty, c.Company.Bays[0].Armour[herc.FrontCockpit] = combat.Normal, 60
	fixture.Equal(t, "a thin cockpit is a fifth worse", c.Danger(offer) > whole*6/5, true)
	c.Company.Bays[0].Armour[herc.FrontCockpit] = herc.Perfect
	c.Difficulty, c.Company.Bays[0].Guns = combat.Normal, [herc.SlotCount]campaign.Gun{}
	fixture.Equal(t, "unarmed is worse", c.Danger(offer) > whole, true)
}

func TestALossThatCostsNoTownBringsNoSalvageButTheRegionsPay(t *testing.T) {
	c := newOpenWar(t, 0)
	before := c.Company.Salvage
	report := c.Forfeit("")
	fixture.Equal(t, "the salvage", c.Company.Salvage, before+c.War().Income())
	fixture.Equal(t, "the remark is a taunt", slices.Contains(c.War().Taunts, report.Remark.Text), true)
}

func TestStoredOpenAndFittedWarsOpenWholeAndGoOn(t *testing.T) {
	for name, flown := range map[string]int{"wars-2/open-war.json": 8, "wars-2/fitted.json": 10} {
		file := fixture.Released(t, name)
		save, err := campaign.Decode(file)
		fixture.Equal(t, name+"'s error", err, nil)
		c, err := campaign.Open(fixture.Library(t).Catalogue, *save.Campaign)
		fixture.Equal(t, name+"'s error", err, nil)
		save.Campaign = &c.State
		again, err := save.Encode()
		fixture.Equal(t, name+"'s error", err, nil)
		var stored, kept struct{ Content any }
		fixture.Equal(t, "the errors", errors.Join(json.Unmarshal(file, &stored), json.Unmarshal(again, &kept)), nil)
		fixture.Equal(t, name+", saved again", kept.Content, stored.Content)
		fixture.Equal(t, "its first offer can be flown", c.Mission(c.Offers()[0].Mission) != nil, true)
		c.Forfeit("")
		fixture.Equal(t, "the missions flown", len(c.Results), flown+1)
	}
}
