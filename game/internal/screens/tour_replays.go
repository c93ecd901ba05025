package screens

import (
	"time"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/theatre"
)

// recordSample lets the autopilot play the first mission until it has made two wrecks, keeps the replay, and returns it.
func (a *App) recordSample() []byte {
	s := mission.Start(a.lib.FirstMission(), a.lib.Rules, mission.Options{Seed: a.host.Seed(), Difficulty: combat.Normal})
	recorder, pilot := replay.Record(s), s.Autopilot(ai.Legs)
	for after := 0; after < 50 && s.Updates < mission.TimeLimit; {
		s.Update(pilot.Decide())
		if recorder.Note(); after > 0 || s.Settled() || len(s.Recover(0).Wrecks) > 1 {
			after++
		}
	}
	s.Abort()
	return a.keepReplay(recorder)
}

// windSample opens the sample at once.
func (a *App) windSample(then func(*theatre.Reel)) {
	a.wind(a.recordSample(), then)
	for w, ok := a.top().(*winding); ok; w, ok = a.top().(*winding) {
		w.step(a)
	}
}

func (a *App) visitViewer() {
	a.windSample(a.openViewer)
	if v, ok := a.top().(*viewer); ok {
		v.toNextKill()
		v.theatre.Follow(v.reel.Sortie.Player)
		v.theatre.Play(3 * time.Second)
		v.paused = true
	}
}

func (a *App) visitInspector() {
	a.windSample(a.inspectFirstKill)
	if n, ok := a.top().(*inspector); ok {
		for i := range n.hits {
			if n.hits[i].Felled() {
				n.menu.Marked = firstHitRow + i
				break
			}
		}
	}
}

func (a *App) visitProvingGround() {
	a.openProvingGround()
	if p, ok := a.top().(*provingGround); ok {
		p.try(a, 2, p.Actor().Chassis)
		p.overlay = 1
		p.fire(a)
	}
}
