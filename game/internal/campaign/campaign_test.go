package campaign_test

import (
	"slices"
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/testutil/fixture"
)

func TestALossOrAnAbortCostsATownAndTheWarGoesOn(t *testing.T) {
	for _, end := range []event{lost, aborted} {
		w := newWar(t)
		expectNews(t, w.fly(end), "Low Ferry has been collected")
		fixture.Equal(t, "towns", w.Towns, len(w.lib.Plot.Towns)-1)
		fixture.Equal(t, "offers", w.offered(), []string{"water-run", "stocktaking", "night-deposit", "short-notice"})
	}
}

func TestWinningTheEndOfAChapterWinsOneTownBack(t *testing.T) {
	w := newWar(t)
	w.fly(lost)
	w.fly(lost)
	w.fly()
	fixture.Equal(t, "towns lost", len(w.lib.Plot.Towns)-w.Towns, 2)
	expectNews(t, w.fly(), "won back")
	fixture.Equal(t, "towns lost", len(w.lib.Plot.Towns)-w.Towns, 1)
	w.flyToTheEnd()
	fixture.Equal(t, "towns at the end", w.Towns, len(w.lib.Plot.Towns))
}

func TestAStepOfTwoOffersNoMissionTwice(t *testing.T) {
	w := newWar(t)
	w.fly()
	fixture.Equal(t, "choices", w.Choices(), 2)
	w.flyTo("stocktaking", lost)
	fixture.Equal(t, "choices", w.Choices(), 1)
	fixture.Equal(t, "offers", w.offered(), []string{"water-run", "night-deposit", "short-notice"})
}

func TestAChapterGoesWellWithABonusAndNoLoss(t *testing.T) {
	for name, c := range map[string]struct {
		first, second []event
		offer         string
	}{
		"a bonus":            {[]event{withBonus}, nil, "compound-interest"},
		"no bonus":           {nil, nil, "bad-debt"},
		"a bonus and a loss": {[]event{withBonus}, []event{lost}, "bad-debt"},
	} {
		w := newWar(t)
		for w.fly(lost); w.Chapter == 0; { // the chapter before counts for nothing
			w.fly(withBonus)
		}
		w.fly(c.first...)
		w.fly(c.second...)
		fixture.Equal(t, name, w.offered(), []string{c.offer})
	}
}

func TestEveryEndingCanBeReached(t *testing.T) {
	routes := map[string]func(*war){
		"burnt": func(w *war) {
			w.flyToTheEnd(byTheCockpit)
			fixture.Equal(t, "offers to the careless", w.offered(), []string{"closing-balance"})
			w.fly()
		},
		"amended": func(w *war) {
			w.flyToTheEnd(byTheLegs)
			w.flyTo("amendment", lost)
			fixture.Equal(t, "offers to the careful, after a loss", w.offered(), []string{"closing-balance", "amendment"})
			w.flyTo("amendment")
		},
		"stalemate": func(w *war) {
			w.WalkAway()
			fixture.Equal(t, "walked away too soon", w.Over(), false)
			w.flyToTheEnd()
			w.WalkAway()
		},
		"foreclosed": func(w *war) {
			for range w.lib.Plot.Towns {
				w.fly(lost)
			}
		},
	}
	for _, ending := range fixture.Library(t).Plot.Endings {
		w := newWar(t)
		routes[ending.ID](w)
		fixture.Equal(t, "the ending", w.Ending, ending.ID)
		fixture.Equal(t, "victorious", w.Victorious(), ending.Victory)
		fixture.Equal(t, "offers", w.offered(), nil)
		w.must(w.reload())
	}
}

func TestEveryMissionOfTheCampaignIsOfferedInItsChapter(t *testing.T) {
	lib := fixture.Library(t)
	for _, m := range lib.MissionList() {
		offeredIn := 0
		for i, chapter := range lib.Plot.Chapters {
			for _, step := range chapter.Steps {
				if slices.ContainsFunc(step.Offers, func(o campaignfile.Offer) bool { return o.Mission == m.ID }) {
					offeredIn = i + 1
				}
			}
		}
		fixture.Equal(t, m.ID+"'s chapter", offeredIn, int(m.Chapter))
	}
}

func TestAWarThatIsSavedAndLoadedEndsLikeOneThatIsNot(t *testing.T) {
	unbroken, broken := newWar(t), newWar(t)
	for range 4 {
		unbroken.Autoplay(mission.LegsPilot)
		broken.Autoplay(mission.LegsPilot)
		broken.must(broken.reload())
	}
	fixture.Equal(t, "the hash", broken.Hash(), unbroken.Hash())
	fixture.Equal(t, "the state", broken.State, unbroken.State)
}

func TestAMissionThatIsFlownAgainLeavesNoTrace(t *testing.T) {
	w := newWar(t)
	before, seed := w.Clone(), w.Options(&w.field).Seed
	w.fly(hurtingPilot(1, 1000), lost)
	w.must(w.Strip(samson, 0))
	w.Rewind(before)
	fixture.Equal(t, "the state", w.State, before)
	fixture.Equal(t, "the battle's seed", w.Options(&w.field).Seed, seed)
	fixture.Equal(t, "can undo", w.CanUndo(), false)
}
