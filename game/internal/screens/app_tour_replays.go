package screens

import (
	"time"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/sortie/watch"
)

// recordSample lets the autopilot play the first mission for a minute and two wrecks, keeps the replay, and returns it.
func recordSample(a *App) []byte {
	s := a.lib.Start(a.lib.FirstMission(), mission.Options{Seed: a.host.Seed(), Difficulty: combat.Normal})
	recorder, pilot := replay.Record(s), s.Autopilot(mission.LegsPilot)
	const minute, aftermath = 600, 50 // updates
	for after := 0; (after < aftermath || s.Updates < minute) && s.Updates < mission.TimeLimit; {
		s.Update(pilot.Decide())
		recorder.Note()
		if after > 0 || s.Settled() || len(s.Recover(0).Wrecks) > 1 {
			after++
		}
	}
	s.Abort()
	return a.replays.keep(recorder)
}

// openSample opens the sample at once.
func openSample(a *App, then func(*watch.Reel)) {
	a.replays.openFile(recordSample(a), then)
	for w, ok := a.nav.top().(*winding); ok; w, ok = a.nav.top().(*winding) {
		w.step(a.ctx)
	}
}

func visitViewer(a *App) {
	openSample(a, a.routes.openViewer)
	if v, ok := a.nav.top().(*viewer); ok {
		v.toNextKill()
		v.show.Play(4300 * time.Millisecond)
		v.paused = true
	}
}

func visitInspector(a *App) {
	openSample(a, a.routes.inspectFirstKill)
	if n, ok := a.nav.top().(*inspector); ok {
		for i := range n.hits {
			if n.hits[i].Felled() {
				n.menu.Marked = firstHitRow + i
				break
			}
		}
	}
}

func visitProvingGround(a *App) {
	a.routes.openProvingGround()
	if p, ok := a.nav.top().(*provingGround); ok {
		p.try(2, p.Actor().Chassis)
		p.overlay = showVolumes
		p.fire(a.ctx)
	}
}
