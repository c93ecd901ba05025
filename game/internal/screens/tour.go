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
	"missions": func(a *App) { a.nav.push(newMissionList()) },
	"briefing": func(a *App) { a.nav.push(newBriefing(a.lib, a.lib.FirstMission())) },
	"settings": func(a *App) { a.nav.push(newOptions()) },
	"controls": func(a *App) { a.nav.push(newControls()) },
	"assists":  func(a *App) { a.nav.push(newAssists()) },
	"pause": func(a *App) {
		autoplaySortie(a, 10*time.Second, func(sc *sortieScreen) { a.nav.push(newPause(sc, "")) })
	},
	"map": func(a *App) {
		autoplaySortie(a, 10*time.Second, func(sc *sortieScreen) { a.nav.push(newTacticalMap(sc)) })
	},
	"debrief": func(a *App) { autoplaySortie(a, 20*time.Minute, func(sc *sortieScreen) { sc.finish(a) }) },

	"training":       func(a *App) { a.nav.push(newTrainingList()) },
	"instant-action": func(a *App) { a.nav.push(newInstantAction(a)) },
	"loadout":        func(a *App) { a.nav.push(newInstantAction(a)); a.nav.push(newArmoury(a.instant)) },
	"enlist":         func(a *App) { a.nav.push(newEnlistment(a.settings.Difficulty)) },
	"name": func(a *App) {
		a.nav.push(newEnlistment(a.settings.Difficulty))
		a.dialogs.askName("Your name", "Driver", func(string) {})
	},
	"story":    func(a *App) { newEnlistment(a.settings.Difficulty).enlist(a); a.nav.top().step(a) },
	"ending":   func(a *App) { visitWar(a).Ending = a.lib.Plot.Endings[0].ID; a.nav.top().step(a) },
	"war-room": func(a *App) { visitWar(a) },
	"orders":   func(a *App) { w := visitWar(a); a.nav.push(newOrders(a.lib, w, a.lib.Missions[w.Offers()[0].Mission])) },
	"aftermath": func(a *App) {
		w := visitWar(a)
		_, report := w.Autoplay(ai.Legs)
		a.nav.push(newAftermath(a, w, report))
	},
	"crew":        func(a *App) { a.nav.push(newCrewList(visitWar(a))) },
	"saved-games": func(a *App) { visitWar(a).save(a.saver); a.nav.push(newSavedList(a.saver)) },
	"bay":         func(a *App) { visitBay(a, func(*serviceBay) {}) },
	"bay-repair":  func(a *App) { visitBay(a, func(b *serviceBay) { b.open("Repair", b.repairs).menu.Marked = 3 }) },
	"bay-refit":   func(a *App) { visitBay(a, func(b *serviceBay) { b.openMount(0) }) },
	"bay-build":   func(a *App) { visitBay(a, func(b *serviceBay) { b.open("Build", b.designs).menu.Marked = 3 }) },

	"replays":        func(a *App) { recordSample(a); a.nav.push(newReplayList(a.host.Store)) },
	"viewer":         visitViewer,
	"inspector":      visitInspector,
	"proving-ground": visitProvingGround,
	"attraction":     func(a *App) { a.nav.push(newAttraction(a)) },
}

// Tour lists the screens that Visit can open.
func Tour() []string { return slices.Sorted(maps.Keys(tour)) }

// Visit opens one of the screens in Tour, with something on it.
func (a *App) Visit(name string) {
	a.backdrop.waited = newGroundDelay
	tour[name](a)
}

// autoplaySortie lets the autopilot play the first mission for a time or to its end, and then passes its screen on.
func autoplaySortie(a *App, most time.Duration, then func(*sortieScreen)) {
	a.launch(plan{mission: a.lib.FirstMission()})
	sc, launched := a.nav.top().(*sortieScreen)
	if !launched {
		return
	}
	sc.seat.Pilot = sc.seat.Sortie.Autopilot(ai.Legs).Decide
	for ; most > 0 && !sc.seat.Sortie.Settled(); most -= longestStep {
		sc.seat.Play(longestStep)
	}
	if sc.seat.Sortie.Outcome != mission.Undecided {
		sc.seat.Play(lingering)
	}
	sc.seat.Pilot = nil
	then(sc)
}

// visitWar opens a campaign in which the autopilot has flown a few missions.
func visitWar(a *App) *war {
	const missions = 2
	w := newEnlistment(a.settings.Difficulty).enlist(a)
	for !w.Over() && len(w.Results) < missions {
		w.Autoplay(ai.Legs)
	}
	w.MarkTold()
	return w
}

func visitBay(a *App, then func(*serviceBay)) {
	openBay(a, visitWar(a))
	if b, open := a.nav.top().(*serviceBay); open {
		then(b)
	}
}
