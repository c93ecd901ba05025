package replay_test

import (
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/internal/testutil/fixture"
)

// A recording grows, so the recorder allocates when it takes its snapshot every 300 updates. It must not in between.
func TestAnUpdateWithTheRecorderOnAllocatesNothing(t *testing.T) {
	for _, from := range []int{300, 600} {
		fixture.Equal(t, "allocations in 299 updates", fixture.Allocations(func() func() {
			s := skirmish(t, 6, 2)
			recorder, pilot := replay.Record(s), s.Autopilot(mission.CockpitPilot)
			run := func(updates int) {
				for range updates {
					s.Update(pilot.Decide())
					recorder.Note()
				}
			}
			run(from)
			if s.Score.Shots == 0 {
				t.Error("there is no fight to record")
			}
			return func() { run(299) }
		}), 0)
	}
}

func BenchmarkUpdateWithTheRecorderOn(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		s := skirmish(b, 6, 2)
		recorder, pilot := replay.Record(s), s.Autopilot(mission.CockpitPilot)
		for range 1200 {
			s.Update(pilot.Decide())
			recorder.Note()
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*1200), "µs/update")
}
