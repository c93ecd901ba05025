package replay_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/missiongen"
	"scrapsiege/internal/testutil/fixture"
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
	m := must(lib.Generator.Skirmish(missiongen.Encounter{Environment: lib.FirstMission().Environment, Seed: seed, Count: enemies}))
	refit := fixture.Loadout(t, "emp", "missile-6", "elf", "ecm")
	refit[1].Seeker = herc.ManualSeeker
	return mission.Start(m, lib.Rules, mission.Options{Seed: seed, Difficulty: combat.Easiest, Squad: []mission.Member{
		{Name: "Lead", Build: samson.Stock(), Record: new(herc.UniformRecord(90))},
		{Build: herc.Build{Chassis: samson, Loadout: refit}, Skill: ai.Ace},
		{Build: samson.Stock(), Skill: ai.Green},
	}})
}

// play lets the autopilot play on to an update, and returns the hash before the first update and after each.
func play(r *replay.Recorder, until int32) []combat.Hash {
	s := r.Sortie
	pilot, hashes := s.Autopilot(mission.LegsPilot), []combat.Hash{s.Hash()}
	for s.Updates < until {
		s.Update(pilot.Decide())
		r.Note()
		hashes = append(hashes, s.Hash())
	}
	return hashes
}

func reread(r *replay.Recorder) *replay.Replay { return must(replay.Read(must(r.Bytes()))) }

// verified requires that a replay goes as recorded, and returns the hash that it ends on.
func verified(t testing.TB, r *replay.Replay) combat.Hash {
	t.Helper()
	_, hash, err := r.Verify()
	if err != nil {
		t.Fatal(err)
	}
	return hash
}

func TestEveryMissionPlaysBackAsItWasPlayed(t *testing.T) {
	lib := fixture.Library(t)
	for _, m := range lib.MissionList() {
		recorder := replay.Record(mission.Start(m, lib.Rules, mission.Options{Seed: 1 << 63, Difficulty: combat.Hardest}))
		play(recorder, 15)
		r := reread(recorder)
		if !reflect.DeepEqual(r.Mission, m) {
			t.Errorf("%s is not carried whole", m.ID)
		}
		fixture.Equal(t, m.ID+"'s hash", verified(t, r), recorder.Sortie.Hash())
	}
}

func TestTheHeaderTellsOfTheMission(t *testing.T) {
	recorder := replay.Record(skirmish(t, 1, 1))
	play(recorder, 25)
	recorder.Sortie.Abort()
	want := replay.Header{Mission: "skirmish", Name: "Skirmish", Result: replay.Result{Outcome: mission.Lost, Updates: 25}}
	fixture.Equal(t, "header", must(replay.ReadHeader(must(recorder.Bytes()))), want)
}

func TestSeekingEitherWayGivesTheSameSortie(t *testing.T) {
	recorder := replay.Record(skirmish(t, 6, 2))
	hashes := play(recorder, 1200)
	r := reread(recorder)
	p := must(r.Play())
	for _, update := range []int32{1200, 0, 650, 649, 1199, 300, 301, 600} {
		straight := must(r.Play())
		if err := errors.Join(p.Seek(update), straight.Seek(update)); err != nil {
			t.Fatal(err)
		}
		got, want := p.Sortie, straight.Sortie
		fixture.Equal(t, "hash", got.Hash(), hashes[update])
		fixture.Equal(t, "radio", got.Radio, want.Radio)
		fixture.Equal(t, "goals", got.Goals(), want.Goals())
		fixture.Equal(t, "events", got.Events, want.Events)
		fixture.Equal(t, "smoke", got.Puffs, want.Puffs)
		for _, a := range want.Actors {
			seen, _ := got.Contact(a.ID)
			known, _ := want.Contact(a.ID)
			fixture.Equal(t, "contact", seen, known)
		}
	}
}

func TestAMissedUpdateIsReported(t *testing.T) {
	recorder := replay.Record(skirmish(t, 1, 1))
	recorder.Sortie.Update()
	if _, err := recorder.Bytes(); err == nil {
		t.Error("it gave a file")
	}
}

func TestVerifyNamesTheFirstUpdateThatDiffers(t *testing.T) {
	recorder := replay.Record(skirmish(t, 1, 4))
	play(recorder, 136)
	recorder.Sortie.Player.Shield.Balance++ // as a change in the rules would
	play(recorder, 200)
	if _, _, err := reread(recorder).Verify(); !errors.Is(err, replay.ErrDiffers) || !strings.HasSuffix(err.Error(), "update 137") {
		t.Error(err)
	}
}

func TestVerifyChecksTheResult(t *testing.T) {
	r := must(replay.Read(fixture.Released(t, "release-1/replays/mod-stray.replay")))
	r.HullSalvage++
	if _, _, err := r.Verify(); !errors.Is(err, replay.ErrDiffers) || !strings.Contains(err.Error(), "it was won, with 1 wrecks") {
		t.Error(err)
	}
}

func TestUnderOtherRulesAReplayShowsTheKillsThatHappenedAndEndsAsItEnded(t *testing.T) {
	for name, scale := range map[string]fixed.Q10{"weaker guns": fixed.One / 8, "stronger guns": 6 * fixed.One} {
		recorder := replay.Record(skirmish(t, 6, 2))
		s, pilot := recorder.Sortie, recorder.Sortie.Autopilot(mission.LegsPilot)
		var want [][]combat.ActorID
		pilot.OnUpdate = func() { recorder.Note(); want = append(want, fallen(s)) }
		pilot.PlayOut()

		p := must(reread(recorder).Play())
		for _, w := range weaponsOf(p.Sortie) {
			w.Payload = w.Payload.Scaled(scale)
		}
		for !p.Done() {
			if err := p.Step(); err != nil {
				t.Fatal(err)
			}
			if got := fallen(p.Sortie); !slices.Equal(got, want[p.Sortie.Updates-1]) {
				t.Fatalf("with %s, %v are down after update %d, and not %v", name, got, p.Sortie.Updates, want[p.Sortie.Updates-1])
			}
		}
		fixture.Equal(t, name+" made a difference", p.Differs != nil, true)
		fixture.Equal(t, "the hash at the end", p.Sortie.Hash(), s.Hash())
		fixture.Equal(t, "the salvage", p.Sortie.Haul().Hull, s.Haul().Hull)
	}
}

func fallen(s *mission.Sortie) (ids []combat.ActorID) {
	for _, a := range s.Actors {
		if a.Down() {
			ids = append(ids, a.ID)
		}
	}
	return ids
}

func weaponsOf(s *mission.Sortie) (weapons []*herc.Weapon) {
	for _, a := range s.Actors {
		for _, fitting := range a.Loadout {
			if w := fitting.Weapon; w != nil && !slices.Contains(weapons, w) {
				weapons = append(weapons, w)
			}
		}
	}
	return weapons
}
