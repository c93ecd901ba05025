package watch_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/sortie/hitreport"
	"scrapsiege/game/internal/sortie/watch"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

// recorded returns a prescanned reel of the autopilot's first mission, up to its first wreck, and the hash of each update.
func recorded(t *testing.T) (*watch.Reel, []combat.Hash) {
	lib := fixture.Library(t)
	s := lib.Start(lib.FirstMission(), mission.Options{Seed: 1, Difficulty: combat.Normal})
	recorder, pilot, hashes := replay.Record(s), s.Autopilot(mission.LegsPilot), []combat.Hash{s.Hash()}
	for len(s.Recover(0).Wrecks) == 0 && s.Updates < mission.TimeLimit {
		s.Update(pilot.Decide())
		recorder.Note()
		hashes = append(hashes, s.Hash())
	}
	file, err := recorder.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	r, err := replay.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	reel, err := watch.NewReel(r)
	if err != nil {
		t.Fatal(err)
	}
	fixture.Equal(t, "one update ends the prescan", reel.Prescan(1), false)
	fixture.Equal(t, "the rest do", reel.Prescan(reel.End), true)
	return reel, hashes
}

func watching(t *testing.T) (*watch.Viewer, *watch.Reel) {
	reel, _ := recorded(t)
	reel.Go(0)
	v, err := watch.New(&fixture.Library(t).Art, reel.Sortie, reel.Next, cockpit.Preferences{}, func(text string) string { return text })
	if err != nil {
		t.Fatal(err)
	}
	return v, reel
}

func TestAReelSeeksToTheStateThatWasRecordedAndStopsAtItsEnd(t *testing.T) {
	reel, hashes := recorded(t)
	for _, update := range []int32{reel.End / 2, 3, reel.End + 50, 0, reel.End} {
		reel.Go(update)
		fixture.Equal(t, fmt.Sprint("the hash at ", update), reel.Sortie.Hash(), hashes[min(update, reel.End)])
	}
	fixture.Equal(t, "there is another update", reel.Next(), false)
	fixture.Equal(t, "the shares of its ends", [2]float32{reel.Share(0), reel.Share(reel.End)}, [2]float32{0, 1})
}

func TestAReelKnowsEachKillAndTheHitThatMadeIt(t *testing.T) {
	reel, _ := recorded(t)
	if len(reel.Kills) == 0 {
		t.Fatal("it has no kills")
	}
	for _, kill := range reel.Kills {
		reel.Go(kill.Update - 1)
		fixture.Equal(t, "it is down before", kill.Victim.Down(), false)
		reel.Next()
		fixture.Equal(t, "it is down after", kill.Victim.Down(), true)
		felled := slices.ContainsFunc(reel.Hits(kill.Victim.ID), func(h hitreport.Hit) bool { return h.Felled() && h.Update == kill.Update })
		fixture.Equal(t, "a hit of that update felled it", felled, true)
	}
}

func TestAViewerPlaysTenUpdatesASecondUntilTheEnd(t *testing.T) {
	v, reel := watching(t)
	v.Jump(reel, reel.End-15)
	fixture.Equal(t, "it goes on", v.Play(time.Second), true)
	fixture.Equal(t, "updates left", reel.End-reel.Sortie.Updates, 5)
	fixture.Equal(t, "it goes on past the end", v.Play(time.Second), false)
}

func TestEachCameraGivesItsOwnPictureAndTheFreeOneMoves(t *testing.T) {
	v, reel := watching(t)
	v.Jump(reel, 100)
	picture := func(c watch.Camera) *render.Frame {
		f := new(render.Frame)
		v.Use(c)
		v.Draw(f)
		return f
	}
	fixture.Equal(t, "inside looks as the chase does", picture(watch.Inside).Pix == picture(watch.Chase).Pix, false)
	before, after := picture(watch.Free), new(render.Frame)
	v.Move(watch.Push{Turn: 1})
	v.Draw(after)
	fixture.Equal(t, "a push leaves the picture as it was", before.Pix == after.Pix, false)
	fixture.Equal(t, "the update", reel.Sortie.Updates, 100)
}

func TestTheCameraGoesBackToThePlayerWhenItsSubjectHasGone(t *testing.T) {
	lib := fixture.Library(t)
	s := lib.Start(lib.FirstMission(), mission.Options{Seed: 1, Difficulty: combat.Normal})
	leaver := s.Actors[slices.IndexFunc(s.Actors, func(a *combat.Actor) bool { return a.Side == combat.Tally })]
	escape := func() bool {
		leaver.Dormant, leaver.Gone = true, true
		return true
	}
	v, err := watch.New(&lib.Art, s, escape, cockpit.Preferences{}, func(text string) string { return text })
	if err != nil {
		t.Fatal(err)
	}
	v.Follow(leaver)
	v.Play(time.Second)
	fixture.Equal(t, "the subject", v.Subject.ID, s.Player.ID)
}
