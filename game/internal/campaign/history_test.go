package campaign_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/internal/testutil/proptest"
)

func TestUndoAndRedoGoAStepAtATimeAcrossRestarts(t *testing.T) {
	proptest.Check(t, func(r *rapid.T) {
		w := richWar(t)
		w.fly(byTheLegs, hitting(0, herc.Torso, 2000))
		for range 12 {
			w.tinker(r)
		}
		steps := slices.Concat(w.Clone().History.Undo, []campaign.Company{w.Clone().Company})
		for at, n := len(steps)-1, 0; n < 16; n++ {
			switch rapid.SampledFrom([]string{"undo", "undo", "redo", "restart"}).Draw(r, "action") {
			case "undo":
				w.Undo()
				at = max(at-1, 0)
			case "redo":
				w.Redo()
				at = min(at+1, len(steps)-1)
			default:
				w.must(w.reload())
			}
			if diff := cmp.Diff(steps[at], w.Company, cmpopts.EquateEmpty()); diff != "" || w.CanUndo() != (at > 0) || w.CanRedo() != (at < len(steps)-1) {
				r.Fatalf("at step %d of %d, undo is %v and redo %v: %s", at, len(steps), w.CanUndo(), w.CanRedo(), diff)
			}
		}
	})
}

func TestAJobEndsRedoAndAMissionEndsUndo(t *testing.T) {
	w := newWar(t)
	can := func() [2]bool { return [2]bool{w.CanUndo(), w.CanRedo()} }
	w.must(w.Strip(samson, 0))
	w.Undo()
	w.must(w.Drive(samson))
	fixture.Equal(t, "after a job that changes nothing", can(), [2]bool{false, true})
	w.must(w.Strip(samson, 1))
	fixture.Equal(t, "after a job", can(), [2]bool{true, false})
	w.fly()
	fixture.Equal(t, "after a mission", can(), [2]bool{false, false})
}

func TestALongHistoryStaysSmallAndStillLeadsBackToTheHomecoming(t *testing.T) {
	w := richWar(t)
	for i := range 50 {
		w.Company.Stock = append(w.Company.Stock, campaign.Gun{Weapon: "atc-20", Condition: herc.Condition(100 - i)})
	}
	home, bare := w.Clone().Company, len(w.file())
	for range 150 {
		w.must(w.Fit(samson, 5, len(w.Company.Stock)/2))
	}
	if grown := len(w.file()) - bare; grown > 80_000 {
		t.Errorf("the history takes %d bytes", grown)
	}
	w.must(w.reload())
	for w.CanUndo() {
		w.Undo()
	}
	fixture.Equal(t, "the company", w.Company, home)
	fixture.Equal(t, "steps to redo", len(w.History.Redo), 100)
}

func TestTheBayWorkOfAVersion1SaveIsOneStepThatCanBeRedone(t *testing.T) {
	w := newWar(t)
	w = w.released(w.lib, "named-after-bay-work")
	worked := w.Hash()
	w.Undo()
	fixture.Equal(t, "unchanged, and can undo more", [2]bool{w.Hash() == worked, w.CanUndo()}, [2]bool{false, false})
	w.must(w.reload())
	w.Redo()
	fixture.Equal(t, "the war", w.Hash(), worked)
}
