package campaign_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"scrapsiege/assets"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/internal/testutil/proptest"
)

// later returns the built-in data with its chapters changed, as a later release might have them.
func later(t testing.TB, change func(chapters []campaignfile.Chapter) []campaignfile.Chapter) *assets.Library {
	lib, story := fixture.Copy(fixture.Library(t)), *fixture.Library(t).Plot
	story.Chapters = slices.Clone(story.Chapters)
	for i := range story.Chapters {
		story.Chapters[i].Steps = slices.Clone(story.Chapters[i].Steps)
	}
	story.Chapters, lib.Plot = change(story.Chapters), &story
	story.FillIDs()
	return lib
}

// withSteps is later, for a change to the chapter with an id.
func withSteps(t testing.TB, id string, change func(steps []campaignfile.Step) []campaignfile.Step) *assets.Library {
	return later(t, func(chapters []campaignfile.Chapter) []campaignfile.Chapter {
		chapter := &chapters[fixture.Library(t).Plot.ChapterIndex(id)]
		chapter.Steps = change(chapter.Steps)
		return chapters
	})
}

func without(id string) func([]campaignfile.Step) []campaignfile.Step {
	return func(steps []campaignfile.Step) []campaignfile.Step {
		return slices.DeleteFunc(steps, func(s campaignfile.Step) bool { return s.ID == id })
	}
}

func stepOf(mission string) campaignfile.Step {
	return campaignfile.Step{Offers: []campaignfile.Offer{{Mission: mission}}}
}

func opensWith(mission string) func([]campaignfile.Step) []campaignfile.Step {
	return func(steps []campaignfile.Step) []campaignfile.Step { return slices.Insert(steps, 0, stepOf(mission)) }
}

// rearranged moves, removes and adds steps and chapters at random. The last step stays last, as a plot's must.
func rearranged(t testing.TB, r *rapid.T) *assets.Library {
	return later(t, func(chapters []campaignfile.Chapter) []campaignfile.Chapter {
		end := &chapters[len(chapters)-1]
		finale := end.Steps[len(end.Steps)-1]
		end.Steps = end.Steps[:len(end.Steps)-1]
		pick := func(count int) int { return rapid.IntRange(0, count-1).Draw(r, "which") }
		for n := range rapid.IntRange(1, 6).Draw(r, "changes") {
			from, to, step := &chapters[pick(len(chapters))], &chapters[pick(len(chapters))], stepOf(fmt.Sprint("added-", n))
			change := rapid.SampledFrom([]string{"add", "move", "remove", "swap chapters", "rename"}).Draw(r, "change")
			if (change == "move" || change == "remove") && len(from.Steps) > 0 {
				i := pick(len(from.Steps))
				step = from.Steps[i]
				from.Steps = slices.Delete(from.Steps, i, i+1)
			}
			switch change {
			case "add", "move":
				to.Steps = slices.Insert(to.Steps, pick(len(to.Steps)+1), step)
			case "swap chapters":
				*from, *to = *to, *from
			case "rename":
				from.ID += "-renamed"
				for i := range from.Steps {
					from.Steps[i].ID = fmt.Sprint("renamed-", n, "-", i)
				}
			}
		}
		end.Steps = append(end.Steps, finale)
		return slices.DeleteFunc(chapters, func(c campaignfile.Chapter) bool { return len(c.Steps) == 0 })
	})
}

func TestUnderAnyRearrangementAReleasedSaveFliesNothingTwiceAndSkipsNothing(t *testing.T) {
	base := newWar(t)
	wars := slices.DeleteFunc(fixture.Saves(t), func(s fixture.Stored[fixture.War]) bool { return s.Want.Chapter == 0 || s.Want.NeedsMod })
	proptest.Check(t, func(r *rapid.T) {
		stored := wars[rapid.IntRange(0, len(wars)-1).Draw(r, "save")]
		file, want := stored.File, stored.Want
		if rapid.Bool().Draw(r, "saved under another plot first") {
			between, err := base.resumed(rearranged(t, r), file)
			base.must(err)
			file = between.file()
		}
		w, err := base.resumed(rearranged(t, r), file)
		base.must(err)
		want.Chapter, want.Offers = w.Chapter+1, append([]string{}, w.offered()...)
		w.expectStanding(stored.Name, want)
		if w.Over() {
			return
		}
		for !w.Over() {
			id := rapid.SampledFrom(w.offered()).Draw(r, "mission")
			if slices.Contains(w.missionsFlown(), id) {
				r.Fatalf("%s is offered again", id)
			}
			w.flyTo(id)
		}
		for _, chapter := range w.lib.Plot.Chapters {
			for _, step := range chapter.Steps {
				flown := slices.DeleteFunc(w.missionsFlown(), func(id string) bool { return step.Offer(id) == nil })
				if len(flown) != max(step.Play, 1) {
					r.Fatalf("of the step %s, %v were flown", step.ID, flown)
				}
			}
		}
	})
}

func TestTheBranchIsTheOneEarnedEvenIfTheStepsThatEarnedItHaveGone(t *testing.T) {
	lib := withSteps(t, "the-orchard-country", func(steps []campaignfile.Step) []campaignfile.Step { return steps[2:] })
	for name, want := range map[string]string{"chapter-2-branch": "compound-interest", "suspended-ironman": "bad-debt"} {
		fixture.Equal(t, name, newWar(t).released(lib, name).offered(), []string{want})
	}
}

func TestAStepWhoseMissionHasBeenReplacedIsNotFlownAgain(t *testing.T) {
	lib := withSteps(t, "dry-sister", func(steps []campaignfile.Step) []campaignfile.Step {
		steps[0].Offers = stepOf("other").Offers
		return steps
	})
	fixture.Equal(t, "offers", newWar(t).released(lib, "chapter-6-mission-22").offered(), []string{"red-ink"})
}

func TestAStepAddedBehindThePlayerComesNextAndCostsNoDesignsOrScenes(t *testing.T) {
	w := newWar(t)
	for w.MarkTold(); w.Chapter < 2; w.MarkTold() {
		w.fly()
	}
	w.lib = withSteps(t, "dry-sister", opensWith("added"))
	w.must(w.reload())
	fixture.Equal(t, "offers", w.offered(), []string{"added"})
	fixture.Equal(t, "a design of chapter 3, and a scene to tell", [2]bool{w.Knows(w.lib.Chassis["drover"].Supply), w.Untold()}, [2]bool{true, false})
	for _, news := range w.fly().News {
		fixture.Equal(t, news.Text, strings.HasPrefix(news.Text, "The workshop"), false)
	}
	fixture.Equal(t, "offers", w.offered(), []string{"cold-call"})
	fixture.Equal(t, "a scene to tell", w.Untold(), false)
}

func TestEachChaptersSceneIsToldOnceThoughChaptersMoveOrAreRenamed(t *testing.T) {
	w := newWar(t)
	for w.MarkTold(); w.Chapter < 1; w.MarkTold() {
		w.fly()
	}
	w.lib = later(t, func(c []campaignfile.Chapter) []campaignfile.Chapter {
		c[1], c[2] = c[2], c[1]
		return c
	})
	w.must(w.reload())
	fixture.Equal(t, "the chapter moved forward is untold", w.Untold(), true)
	for w.Chapter < 2 {
		w.fly()
	}
	fixture.Equal(t, "the chapter moved back is untold", w.Untold(), false)
	w.lib.Plot.Chapters[2].ID = "renamed"
	w.must(w.reload())
	fixture.Equal(t, "the renamed chapter is untold", w.Untold(), false)
}

func TestAMissionThatTwoStepsOfferIsFlownAtBoth(t *testing.T) {
	w := newWar(t)
	w.lib = withSteps(t, "dry-sister", opensWith("first-haul"))
	for _, want := range []string{"first-haul", "first-haul", "water-run"} {
		w.must(w.reload())
		fixture.Equal(t, "the first offer", w.offered()[0], want)
		w.fly()
	}
}

func TestASuspendedMissionIsConcludedAsTheStepThatItWasLaunchedFrom(t *testing.T) {
	const last = "the-final-account"
	for name, c := range map[string]struct {
		change func([]campaignfile.Step) []campaignfile.Step
		next   string
	}{
		"removed":         {without("red-ink"), "closing-balance"},
		"behind another":  {opensWith("added"), "added"},
		"mission swapped": {func(s []campaignfile.Step) []campaignfile.Step { s[1].Offers = stepOf("other").Offers; return s }, "closing-balance"},
		"made the last": {func(s []campaignfile.Step) []campaignfile.Step {
			s[1].Offers = []campaignfile.Offer{{Mission: "red-ink", Ending: "burnt"}}
			return []campaignfile.Step{s[0], stepOf("closing-balance"), s[1]}
		}, "closing-balance"},
	} {
		w := newWar(t).released(withSteps(t, last, c.change), "suspended-chapter-6")
		suspendedAgain, err := (&campaign.Save{Campaign: &w.State, Suspended: "so far"}).Encode()
		w.must(err)
		w, err = w.resumed(w.lib, suspendedAgain)
		w.must(err)
		w.flyTo("red-ink")
		fixture.Equal(t, name+": the ending", w.Ending, "")
		fixture.Equal(t, name+": the next mission", w.offered()[0], c.next)
		for !w.Over() {
			fixture.Equal(t, name+": red-ink is offered again", slices.Contains(w.offered(), "red-ink"), false)
			w.fly()
		}
	}
}

func TestWinningASuspendedLastMissionEndsTheWarThoughAStepHasBeenAdded(t *testing.T) {
	w := newWar(t)
	w.flyToTheEnd()
	file, err := (&campaign.Save{Campaign: &w.State, Suspended: "so far"}).Encode()
	w.must(err)
	w, err = w.resumed(withSteps(t, "dry-sister", opensWith("added")), file)
	w.must(err)
	w.flyTo("closing-balance")
	fixture.Equal(t, "the ending", w.Ending, "burnt")
}

func TestAForfeitIsALossThatLeavesTheSquadAsItWas(t *testing.T) {
	for _, id := range []string{"first-haul", ""} {
		w := richWar(t)
		w.must(w.Build(w.lib.Chassis["lapwing"]))
		want := w.Clone().Company
		want.Bays[2].Building--
		expectNews(t, w.Forfeit(id), "Low Ferry has been collected")
		fixture.Equal(t, "the company", w.Company, want)
		fixture.Equal(t, "flown", w.missionsFlown(), []string{"first-haul"})
		fixture.Equal(t, "offers", w.offered(), []string{"water-run", "stocktaking", "night-deposit", "short-notice"})
		for range 9 {
			w.Forfeit("")
		}
		fixture.Equal(t, "the ending", w.Ending, w.lib.Plot.Defeat)
		fixture.Equal(t, "missions counted", len(w.Results), len(w.lib.Plot.Towns))
	}
}
