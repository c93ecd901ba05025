package replay_test

import (
	"testing"

	"scrapsiege/combat/ai"
	"scrapsiege/combat/replay"
	"scrapsiege/internal/testutil/fixture"
)

// A recording grows, so the recorder allocates when it takes its snapshot every 300 updates. It must not in between.
func TestAnUpdateWithTheRecorderOnAllocatesNothing(t *testing.T) {
	s := skirmish(t, 6, 2)
	recorder, pilot := replay.Record(s), s.Autopilot(ai.Cockpit)
	run := func(updates int) {
		for range updates {
			s.Update(pilot.Decide())
			recorder.Note()
		}
	}
	run(300)
	for range 4 {
		// AllocsPerRun makes a first run that it does not count, and rounds the mean of the others down.
		warmedUp := false
		fixture.Equal(t, "allocations in 299 updates", testing.AllocsPerRun(1, func() {
			if warmedUp {
				run(299)
			}
			warmedUp = true
		}), 0)
		run(1)
	}
	if s.Score.Shots == 0 {
		t.Error("there was no fight to record")
	}
}

func BenchmarkUpdateWithTheRecorderOn(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		s := skirmish(b, 6, 2)
		recorder, pilot := replay.Record(s), s.Autopilot(ai.Cockpit)
		for range 1200 {
			s.Update(pilot.Decide())
			recorder.Note()
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*1200), "µs/update")
}
