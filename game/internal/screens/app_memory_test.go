package screens

import (
	"runtime"
	"testing"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sound"
	"scrapsiege/render"
	"scrapsiege/saves"
)

// BenchmarkMemoryOverFiftyMissions plays every mission in turn to its debrief, with pictures, sound and replays.
func BenchmarkMemoryOverFiftyMissions(b *testing.B) {
	lib, err := assets.Load("") // the tests' library keeps all that it bakes
	if err != nil {
		b.Fatal(err)
	}
	a := New(lib, Host{Store: saves.Memory{}, Seed: func() uint64 { return 1 }})
	f, heard, missions := new(render.Frame), make([]byte, sound.UpdateBytes), lib.MissionList()
	for b.Loop() {
		for n := 1; n <= 50; n++ {
			a.launcher.launch(plan{mission: missions[n%len(missions)]})
			sc := a.nav.sortie()
			sc.session.Pilot = sc.session.Sortie.Autopilot(mission.LegsPilot).Decide
			for frame := 0; a.nav.sortie() != nil; frame++ {
				a.Step(input.Snapshot{Elapsed: 250 * time.Millisecond, Focused: true})
				if frame%40 == 0 {
					a.Draw(f)
					_, _ = a.sound.Read(heard)
				}
			}
			a.Draw(f)
			a.nav.popToTitle()
			var stats runtime.MemStats
			if unit := map[int]string{10: "10", 30: "30", 50: "50"}[n]; unit != "" {
				runtime.ReadMemStats(&stats)
				b.ReportMetric(float64(stats.Sys-stats.HeapReleased)/1e6, "MB-held-after-"+unit)
				runtime.GC()
				runtime.ReadMemStats(&stats)
				b.ReportMetric(float64(stats.HeapAlloc)/1e6, "MB-live-after-"+unit)
			}
		}
	}
}
