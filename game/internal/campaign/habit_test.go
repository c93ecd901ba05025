package campaign_test

import (
	"slices"
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/testutil/fixture"
)

// answers returns the habits that the Tally speaks of in the first mission of the third chapter.
func (w *war) answers() (habits []mission.Habit) {
	for _, answer := range w.lib.Answers {
		if slices.ContainsFunc(w.lib.Plot.Chapters[2].Steps[0].Offers, func(o campaignfile.Offer) bool {
			return slices.ContainsFunc(w.Mission(o.Mission).Triggers, func(t mission.Trigger) bool { return len(t.Say) > 0 && slices.Contains(answer.Lines, t.Say[0]) })
		}) {
			habits = append(habits, answer.Habit)
		}
	}
	return habits
}

func TestTheTallyAnswersEachHabitUntilItIsBroken(t *testing.T) {
	for habit, events := range map[mission.Habit][]event{
		mission.TakingLegs: {byTheLegs},
		mission.Sniping:    {byTheCockpit, func(s *mission.Sortie) { s.Score = mission.Score{Dealt: 10, Sniped: 9} }},
		mission.Missiles:   {byTheCockpit, func(s *mission.Sortie) { s.Score = mission.Score{Dealt: 10, ByMissile: 5} }},
	} {
		w := newWar(t)
		w.fly(events...)
		fixture.Equal(t, "after one mission", w.answers(), nil)
		w.fly(events...)
		w.fly(events...)
		w.fly(lost)
		w.must(w.reload())
		fixture.Equal(t, "after three, a loss and a save", w.answers(), []mission.Habit{habit})
		w.fly(byTheCockpit)
		fixture.Equal(t, "after a change", w.answers(), nil)
	}
}

func TestAnAnsweredMissionIsSuspendedAsItWasFlown(t *testing.T) {
	w := newWar(t)
	for range 3 {
		w.fly(byTheLegs)
	}
	m := w.Mission(w.lib.Plot.Chapters[2].Steps[0].Offers[0].Mission)
	recorder := replay.Record(w.lib.Start(m, w.Options(m)))
	file, err := recorder.Bytes()
	w.must(err)
	read, err := replay.Read(file)
	w.must(err)
	resumed, err := read.Resume()
	w.must(err)
	fixture.Equal(t, "it was answered", len(m.Triggers), len(m.Original().Triggers)+1)
	fixture.Equal(t, "the hash", resumed.Sortie.Hash(), recorder.Sortie.Hash())
	fixture.Equal(t, "the warnings to come", resumed.Sortie.Mission.Introduces, m.Introduces)
}

func TestAWarWarnsOfAnEnemyUntilItHasBeenSeen(t *testing.T) {
	w := newWar(t)
	introduced := func() bool { return slices.Contains(w.Mission("closing-time").Introduces, "warden") }
	w.fly()
	fixture.Equal(t, "after a mission that never showed one", introduced(), true)
	w.fly(func(s *mission.Sortie) {
		s.Actors[len(s.Actors)-1].Position = s.Player.Position
		for range 10 {
			s.Update()
		}
	})
	w.must(w.reload())
	fixture.Equal(t, "after one that did", introduced(), false)
}
