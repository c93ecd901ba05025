package front_test

import (
	"encoding/json"
	"slices"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/front"
	"scrapsiege/internal/missiongen"
	"scrapsiege/internal/testutil/fixture"
)

func newWar(t *testing.T, seed uint64, options front.Options) front.War {
	return front.New(fixture.Library(t).OpenWar, front.Code{Seed: seed, Options: options}, combat.Normal)
}

func fly(w front.War, o *front.Offer, won bool) front.News {
	return w.Conclude(front.Outcome{Mission: o.Request.ID, Won: won, RivalDown: true})
}

func defence(w front.War) *front.Offer { return &w.Offers[len(w.Offers)-1] }

// peaceful has the enemy strike no blow.
func peaceful(w front.War) front.War {
	w.Rules = new(*w.Rules)
	w.Blows, w.Offers = []int{0}, nil
	w.Resume()
	return w
}

func TestAMapHasNamedRegionsThatJoinUpAndNeedsTheFewestWins(t *testing.T) {
	for seed := range uint64(30) {
		w, names := newWar(t, seed, 0), map[string]bool{}
		for i, r := range w.Regions {
			names[r.Name] = true
			fixture.Equal(t, "a region has its own middle", w.RegionAt(r.At[0], r.At[1]), front.RegionID(i))
			for _, other := range r.Links {
				fixture.Equal(t, "links go both ways", slices.Contains(w.Regions[other].Links, front.RegionID(i)), true)
			}
		}
		fixture.Equal(t, "regions, names, towns, keys and wins", []int{len(w.Regions), len(names), w.Towns(), len(w.Keys()), int(w.WinsNeeded())}, []int{28, 28, 4, 3, int(w.Fewest)})
		fixture.Equal(t, "its fault", w.Check(), nil)
	}
}

// slowWinsNeeded tries every set of regions that could be taken, from the cheapest up.
func slowWinsNeeded(s *front.State) int32 {
	best := int32(1 << 20)
	seen := map[uint32]bool{}
	var grow func(held uint32, cost int32)
	grow = func(held uint32, cost int32) {
		if seen[held] || cost >= best {
			return
		}
		seen[held] = true
		keysLeft := slices.ContainsFunc(s.Keys(), func(id front.RegionID) bool { return held&(1<<id) == 0 })
		for i, r := range s.Regions {
			switch {
			case held&(1<<i) != 0 || !slices.ContainsFunc(r.Links, func(id front.RegionID) bool { return held&(1<<id) != 0 }):
			case r.Role != front.Core:
				grow(held|1<<i, cost+r.Walls)
			case !keysLeft:
				best = min(best, cost+r.Walls)
			}
		}
	}
	var held uint32
	for i, r := range s.Regions {
		if r.Ours {
			held |= 1 << i
		}
	}
	grow(held, 0)
	return best
}

func TestWinsNeededMatchesASearchOfEveryWay(t *testing.T) {
	for seed := range uint64(12) {
		w, random := newWar(t, seed, 0), fixed.NewStream(seed)
		for i := range w.Regions {
			r := &w.Regions[i]
			r.Ours = r.Ours || r.Role == front.Ordinary && random.Draw()%3 == 0
		}
		fixture.Equal(t, "the wins", w.WinsNeeded(), slowWinsNeeded(w.State))
	}
}

func TestTheFirstOfferAlwaysLeadsToTheCoreWhichIsShutWhileAKeyStands(t *testing.T) {
	for seed := range uint64(6) {
		w := peaceful(newWar(t, seed, 0))
		for !w.Over() {
			for _, o := range w.Offers {
				fixture.Equal(t, "the core is offered early", w.Regions[o.Region].Role == front.Core && len(w.Keys()) > 0, false)
			}
			fly(w, &w.Offers[0], true)
		}
		fixture.Equal(t, "won, and as soon as may be", []bool{w.Won(), w.Turn == w.Notice, len(w.Offers) == 0}, []bool{true, true, true})
	}
}

func TestEveryWarHasMoreOffersThanCanBeFlownAndLastsFifteenToTwentyFiveMissions(t *testing.T) {
	g := fixture.Library(t).Generator
	for seed := range uint64(20) {
		w, random := newWar(t, seed, 0), fixed.NewStream(seed)
		for !w.Over() {
			fixture.Equal(t, "there is a choice", len(w.Offers) > 1, true)
			for _, o := range w.Offers {
				fixture.Equal(t, "its fault", g.Check(&o.Request), nil)
				fixture.Equal(t, "it crosses the front", w.Regions[o.From].Ours != w.Regions[o.Region].Ours && w.Regions[o.Region].Ours == o.Defence, true)
			}
			offer := missiongen.Draw(&random, w.Offers)
			fly(w, &offer, uint64(random.Draw()%4) < seed%5)
			fixture.Equal(t, "its fault", w.Check(), nil)
		}
		if w.Turn < 15 || w.Turn > 25 {
			t.Errorf("war %d lasted %d missions", seed, w.Turn)
		}
	}
}

func TestABlowLandsUnlessItsDefenceIsWon(t *testing.T) {
	for name, c := range map[string]struct {
		defend, win bool
		gained      int32
	}{"left": {false, false, -1}, "lost": {true, false, -1}, "won": {true, true, 1}} {
		w := newWar(t, 3, 0)
		blow, flown := *defence(w), w.Offers[0]
		if w.Regions[blow.Region].Walls, w.Regions[blow.Region].Kind = 2, "town"; c.defend {
			flown = blow
		}
		fly(w, &flown, c.win)
		fixture.Equal(t, name, w.Regions[blow.Region].Walls, 2+c.gained)
		fixture.Equal(t, name+" is shown", w.Moves[len(w.Moves)-1].Region, blow.Region)
	}
}

func TestTakingWhereABlowComesFromStopsIt(t *testing.T) {
	w := newWar(t, 3, 0)
	w.Regions[w.Offers[0].Region].Walls, defence(w).From = 1, w.Offers[0].Region
	fly(w, &w.Offers[0], true)
	fixture.Equal(t, "the moves", len(w.Moves), 1)
}

func TestTheDeadlineEndsAWarButNotAnEndlessOneWhichMovesOnFromACore(t *testing.T) {
	w := peaceful(newWar(t, 1, 0))
	w.Turn = w.Deadline - 1
	fixture.Equal(t, "foreclosed, and over", []bool{fly(w, &w.Offers[0], false).Foreclosed, w.Over()}, []bool{true, true})

	w = peaceful(newWar(t, 1, front.Endless))
	w.Turn = w.Deadline
	first := w.Regions[0].At
	for !fly(w, &w.Offers[0], true).MovedOn {
		fixture.Equal(t, "it is over", w.Over(), false)
	}
	fixture.Equal(t, "over, a new map, and a district", []bool{w.Over(), w.Regions[0].At != first, w.District == 1}, []bool{false, true, true})
}

// offersWith gives one side every region of a kind, next to everything, and returns the turn's offers.
func offersWith(t *testing.T, seed uint64, kind string, ours bool) (front.War, []front.Offer) {
	w := newWar(t, seed, 0)
	for i := range w.Regions {
		if r := &w.Regions[i]; r.Role == front.Ordinary {
			r.Kind = map[bool]string{true: kind, false: "open"}[r.Ours == ours]
		}
	}
	w.Offers = nil
	w.Resume()
	return w, w.Offers
}

func TestRegionsGiveWhatTheirKindSays(t *testing.T) {
	plain, offers := offersWith(t, 1, "open", true)
	foundries, _ := offersWith(t, 1, "foundry", true)
	offices, _ := offersWith(t, 1, "works", true)
	_, against := offersWith(t, 1, "foundry", false)
	fixture.Equal(t, "income, designs and strength are greater", []bool{
		foundries.Income() > plain.Income(), offices.Designs() > plain.Designs(), against[0].Request.Strength > offers[0].Request.Strength,
	}, []bool{true, true, true})
	count := func(kind string, ours bool, test func(*missiongen.Request) bool) (n int) {
		for seed := range uint64(8) {
			_, offers := offersWith(t, seed, kind, ours)
			n += len(slices.DeleteFunc(offers, func(o front.Offer) bool { return !test(&o.Request) }))
		}
		return n
	}
	helped := func(r *missiongen.Request) bool { return slices.Contains(r.Complications, "militia") }
	weaker := func(r *missiongen.Request) bool { return r.Strength < plain.Strength.First }
	fixture.Equal(t, "militia with roads and without, and a weaker enemy with radar and without",
		[]bool{count("road", true, helped) > 0, count("open", true, helped) > 0, count("radar", true, weaker) > 0, count("open", true, weaker) > 0}, []bool{true, false, true, false})
}

func TestRecruitsComeOnlyTheFirstTimeThatARegionIsFreed(t *testing.T) {
	for _, freed := range []bool{false, true} {
		w := newWar(t, 1, 0)
		r := &w.Regions[w.Offers[0].Region]
		r.Kind, r.Walls, r.Freed = "camp", 1, freed
		fixture.Equal(t, "a recruit", fly(w, &w.Offers[0], true).Recruit != "", !freed)
	}
}

func nextRival(t *testing.T, w front.War) front.Offer {
	for range 2 * w.Rivals.Every {
		if i := slices.IndexFunc(w.Offers, func(o front.Offer) bool { return o.Request.Rival != nil }); i >= 0 {
			return w.Offers[i]
		}
		fly(w, &w.Offers[0], false)
	}
	t.Fatal("no rival came")
	return front.Offer{}
}

func TestARivalThatEscapesComesBackBetterAndFittedAgainstTheCompany(t *testing.T) {
	fitted := map[string]bool{}
	for _, habits := range []front.Habits{{}, {mission.TakingLegs: 100}, {mission.Sniping: 100}, {mission.Missiles: 100}} {
		w := peaceful(newWar(t, 2, 0))
		first := nextRival(t, w).Request
		fixture.Equal(t, "who escaped", w.Conclude(front.Outcome{Mission: first.ID, Won: true, Habits: habits}).Escaped, first.Rival.Name)
		second := nextRival(t, w)
		again := second.Request.Rival
		fixture.Equal(t, "the same, and better", again.Name == first.Rival.Name && again.Skill > first.Rival.Skill, true)
		fitted[again.Chassis] = true
		fixture.Equal(t, "who fell", fly(w, &second, true).Felled, again.Name)
		fixture.Equal(t, "the next is another", nextRival(t, w).Request.Rival.Name != again.Name && len(w.AtLarge) == 0, true)
	}
	fixture.Equal(t, "the fits", len(fitted), 4)
}

func TestOptionsAndDifficultyRaiseTheScore(t *testing.T) {
	score := func(options front.Options, d combat.Difficulty) front.Score {
		w := newWar(t, 1, options)
		w.Difficulty = d
		fly(w, &w.Offers[0], true)
		return w.Score
	}
	plain := score(0, combat.Normal)
	fixture.Equal(t, "the scores", []front.Score{score(0, combat.Hardest), score(front.Ironman|front.LightCompany, combat.Normal)}, []front.Score{2 * plain, plain * 3 / 2})
}

func TestASavedWarWhoseTemplateHasGoneIsOfferedOthersOnTheSameMap(t *testing.T) {
	w := newWar(t, 4, 0)
	text, _ := json.Marshal(w.State)
	opened := front.War{State: new(front.State), Rules: w.Rules, Difficulty: w.Difficulty}
	fixture.Equal(t, "the error", json.Unmarshal(text, opened.State), nil)
	opened.Offers[0].Request.Template, opened.AtLarge = "gone", []missiongen.Rival{{Name: "X", Chassis: "gone", Points: 1}}
	opened.Resume()
	again, _ := json.Marshal(opened.State)
	fixture.Equal(t, "the war", string(again), string(text))
}

func FuzzASavedWarThatPassesItsCheckCanBePlayed(f *testing.F) {
	rules := fixture.Library(f).OpenWar
	text, _ := json.Marshal(front.New(rules, front.Code{}, combat.Normal).State)
	f.Add(text)
	f.Add([]byte(`{"code":"1","regions":[{"role":"core","walls":1},{"role":"town","walls":1,"ours":true}]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		w := front.War{State: new(front.State), Rules: rules, Difficulty: combat.Normal}
		if json.Unmarshal(text, w.State) != nil || w.Check() != nil {
			return
		}
		for w.Resume(); !w.Over() && w.Turn%4 < 3; {
			fly(w, &w.Offers[0], true)
			fixture.Equal(t, "its fault", w.Check(), nil)
		}
	})
}

func TestTheEnemyGrowsWithWinsAndNotWithLosses(t *testing.T) {
	for _, won := range []bool{false, true} {
		w, offers := offersWith(t, 1, "open", true)
		before := offers[0].Request.Strength
		fly(w, &offers[0], won)
		fixture.Equal(t, "it is stronger", w.Offers[0].Request.Strength > before, won)
	}
}
