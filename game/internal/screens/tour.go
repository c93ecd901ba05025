package screens

import (
	"maps"
	"slices"
	"time"

	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
)

// tour says how to get to each screen, for pictures and tests.
var tour = map[string]func(a *App){
	"title":    func(*App) {},
	"missions": func(a *App) { a.push(newMissionList()) },
	"briefing": func(a *App) { a.push(newBriefing(a, a.lib.FirstMission())) },
	"settings": func(a *App) { a.push(newOptions()) },
	"controls": func(a *App) { a.push(newControls()) },
	"pause":    func(a *App) { a.fly(10*time.Second, func(fl *flight) { a.push(newPause(fl, "")) }) },
	"map":      func(a *App) { a.fly(10*time.Second, func(fl *flight) { a.push(newTacticalMap(fl)) }) },
	"debrief":  func(a *App) { a.fly(20*time.Minute, func(fl *flight) { fl.finish(a) }) },

	"replays":        func(a *App) { a.recordSample(); a.push(a.newReplayList()) },
	"viewer":         (*App).visitViewer,
	"inspector":      (*App).visitInspector,
	"proving-ground": (*App).visitProvingGround,
	"attraction":     func(a *App) { a.push(a.newAttraction()) },
}

// Tour lists the screens that Visit can open.
func Tour() []string { return slices.Sorted(maps.Keys(tour)) }

// Visit opens one of the screens in Tour, with something on it.
func (a *App) Visit(name string) {
	a.stage.waited = newGroundDelay
	tour[name](a)
}

// fly lets the autopilot play the first mission for a time or to its end, and then passes the flight on.
func (a *App) fly(most time.Duration, then func(*flight)) {
	a.launch(plan{mission: a.lib.FirstMission()})
	fl, launched := a.top().(*flight)
	if !launched {
		return
	}
	fl.seat.Pilot = fl.seat.Sortie.Autopilot(ai.Legs).Decide
	for ; most > 0 && !fl.seat.Sortie.Settled(); most -= longestStep {
		fl.seat.Play(longestStep)
	}
	if fl.seat.Sortie.Outcome != mission.Undecided {
		fl.seat.Play(lingering)
	}
	fl.seat.Pilot = nil
	then(fl)
}
