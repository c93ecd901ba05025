package replay_test

import (
	"bytes"
	"errors"
	"math"
	"reflect"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/fixture"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// skirmish starts a fight against a number of enemies, with a damaged and refitted squad.
func skirmish(t testing.TB, enemies int, seed uint64) *mission.Sortie {
	lib, samson := fixture.Library(t), fixture.Samson(t)
	m := must(lib.Skirmish(mission.Encounter{Environment: lib.FirstMission().Environment, Seed: seed, Count: enemies}))
	refit := fixture.Loadout(t, "emp", "missile-6", "elf", "ecm")
	refit[1].Seeker = herc.ManualSeeker
	return mission.Start(m, lib.Rules, mission.Options{Seed: seed, Difficulty: combat.Easiest, Squad: []mission.Member{
		{Name: "Lead", Chassis: samson, Loadout: samson.Stock(), Record: new(herc.UniformRecord(90))},
		{Chassis: samson, Loadout: refit, Skill: ai.Ace},
		{Chassis: samson, Loadout: samson.Stock(), Skill: ai.Green},
	}})
}

// play lets the autopilot play on to an update, and returns the hash before the first update and after each.
func play(r *replay.Recorder, until int32) []combat.Hash {
	s := r.Sortie
	pilot, hashes := s.Autopilot(ai.Legs), []combat.Hash{s.Hash()}
	for s.Updates < until {
		s.Update(pilot.Decide())
		r.Note()
		hashes = append(hashes, s.Hash())
	}
	return hashes
}

func reread(r *replay.Recorder) *replay.Replay { return must(replay.Read(must(r.Bytes()))) }

func TestEveryMissionPlaysBackAsItWasPlayed(t *testing.T) {
	lib := fixture.Library(t)
	for _, m := range lib.MissionList() {
		recorder := replay.Record(mission.Start(m, lib.Rules, mission.Options{Seed: 1 << 63, Difficulty: combat.Hardest}))
		play(recorder, 15)
		r := reread(recorder)
		if !reflect.DeepEqual(r.Mission, m) {
			t.Errorf("%s is not carried whole", m.ID)
		}
		fixture.Equal(t, m.ID+"'s hash", must(r.Verify()), recorder.Sortie.Hash())
	}
}

func TestTheHeaderTellsOfTheMission(t *testing.T) {
	recorder := replay.Record(skirmish(t, 1, 1))
	play(recorder, 25)
	recorder.Sortie.Abort()
	want := replay.Header{Rules: 1, Mission: "skirmish", Name: "Skirmish", Outcome: mission.Lost, Updates: 25}
	fixture.Equal(t, "header", must(replay.ReadHeader(must(recorder.Bytes())[:200])), want)
}

func TestSeekingEitherWayGivesTheSameSortie(t *testing.T) {
	recorder := replay.Record(skirmish(t, 6, 2))
	hashes := play(recorder, 1200)
	r := reread(recorder)
	p := r.Play()
	for _, update := range []int32{1200, 0, 650, 649, 1199, 300} {
		straight := r.Play()
		if err := errors.Join(p.Seek(update), straight.Seek(update)); err != nil {
			t.Fatal(err)
		}
		got, want := p.Sortie, straight.Sortie
		fixture.Equal(t, "hash", got.Hash(), hashes[update])
		fixture.Equal(t, "radio", got.Radio, want.Radio)
		fixture.Equal(t, "goals", got.Goals(), want.Goals())
		fixture.Equal(t, "smoke", got.Puffs, want.Puffs)
		for _, a := range want.Actors {
			seen, _ := got.Contact(a.ID)
			known, _ := want.Contact(a.ID)
			fixture.Equal(t, "contact", seen, known)
		}
	}
}

func TestAResumedSortieGoesOnAsIfItHadNeverStopped(t *testing.T) {
	original := replay.Record(skirmish(t, 4, 3))
	play(original, 300)
	original.Sortie.Give(mission.Directive{Order: ai.GoThere, Place: fixed.Vec{X: 9000, Y: 4000}})

	resumption := reread(original).Resume()
	if early := must(resumption.Advance(299)); early != nil || resumption.Progress() != 299 {
		t.Fatalf("it was ready after %d updates", resumption.Progress())
	}
	resumed := must(resumption.Advance(math.MaxInt32))
	fixture.Equal(t, "hashes", play(resumed, 600), play(original, 600))
	if !bytes.Equal(must(resumed.Bytes()), must(original.Bytes())) {
		t.Error("the recordings differ")
	}
}

func TestAMismatchNamesTheFirstUpdateAndGoesNoFurther(t *testing.T) {
	recorder := replay.Record(skirmish(t, 1, 4))
	play(recorder, 136)
	recorder.Sortie.Player.Shield.Balance++ // as a change in the rules would
	play(recorder, 200)

	r := reread(recorder)
	p := r.Play()
	for _, err := range []error{p.Seek(200), p.Step(), p.Seek(150), p.Seek(137)} {
		if mismatch, _ := errors.AsType[replay.Mismatch](err); mismatch.Update != 137 || p.Sortie.Updates > 200 {
			t.Errorf("at update %d: %v", p.Sortie.Updates, err)
		}
	}
	if err := p.Seek(136); err != nil {
		t.Errorf("the part before it does not play: %v", err)
	}
	if resumed, err := r.Resume().Advance(200); resumed != nil || err == nil {
		t.Error("it was resumed")
	}
}

func TestAMissedUpdateIsReported(t *testing.T) {
	recorder := replay.Record(skirmish(t, 1, 1))
	recorder.Sortie.Update(combat.Command{})
	if _, err := recorder.Bytes(); err == nil {
		t.Error("it gave a file")
	}
}
