package screens

import (
	"maps"
	"slices"
	"time"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/settings"
)

// tour says how to get to each screen, for pictures and tests.
var tour = map[string]func(a *App){
	"title":       func(*App) {},
	"missions":    func(a *App) { a.routes.openMissions(false) },
	"briefing":    func(a *App) { a.routes.openBriefing(a.lib.FirstMission()) },
	"field-guide": func(a *App) { a.routes.openGuide(a.lib.FirstMission(), nil) },
	"settings":    func(a *App) { a.routes.openOptions() },
	"controls":    func(a *App) { a.routes.openControls() },
	"assists":     func(a *App) { a.routes.openAssists() },
	"pause": func(a *App) {
		autoplaySortie(a, 10*time.Second, func(sc *sortieScreen) { a.routes.openPause(sc, "") })
	},
	"pause-radio": func(a *App) {
		autoplaySortie(a, 90*time.Second, func(sc *sortieScreen) {
			a.routes.openPause(sc, "")
			a.nav.top().(*pause).binder.tab = radioTab
		})
	},
	"map": func(a *App) {
		autoplaySortie(a, 10*time.Second, func(sc *sortieScreen) { a.nav.push(newTacticalMap(sc)) })
	},
	"debrief": func(a *App) { autoplaySortie(a, 20*time.Minute, func(sc *sortieScreen) { sc.finish() }) },

	"training":       func(a *App) { a.routes.openMissions(true) },
	"instant-action": func(a *App) { a.routes.openInstantAction() },
	"loadout":        func(a *App) { a.routes.openInstantAction(); a.routes.openFitting(a.routes.instant.shop(), nil) },
	"enlist":         func(a *App) { a.routes.openEnlistment(false) },
	"name": func(a *App) {
		a.routes.openEnlistment(false)
		a.dialogs.askName("Your name", "Driver", func(string) {})
	},
	"story":    func(a *App) { a.routes.startWar("Driver", a.settings.Difficulty, false); a.nav.top().step(a.ctx) },
	"ending":   func(a *App) { visitWar(a).Ending = a.lib.Plot.Endings[0].ID; a.nav.top().step(a.ctx) },
	"war-room": func(a *App) { visitWar(a) },
	"orders":   func(a *App) { w := visitWar(a); a.routes.openOrders(w, w.Mission(w.Offers()[0].Mission)) },
	"aftermath": func(a *App) {
		w := visitWar(a)
		_, report := w.Autoplay(mission.LegsPilot)
		a.routes.openAftermath(w, report)
	},
	"crew":        func(a *App) { a.routes.openCrew(visitVeterans(a)) },
	"promotion":   visitPromotion,
	"memorial":    func(a *App) { a.routes.openMemorial(visitVeterans(a)) },
	"checkpoint":  visitCheckpoint,
	"saved-games": func(a *App) { visitWar(a).save(a.saver); a.routes.openSavedGames() },
	"bay":         func(a *App) { visitBay(a, func(*serviceBay) {}) },
	"bay-repair":  func(a *App) { visitBay(a, func(b *serviceBay) { b.open("Repair", b.repairs).menu.Marked = 3 }) },
	"bay-groups":  func(a *App) { visitBay(a, func(b *serviceBay) { b.openGuns("Fire groups", b.fireGroups) }) },
	"bay-build":   func(a *App) { visitBay(a, func(b *serviceBay) { b.open("Build", b.designs).menu.Marked = 3 }) },

	"fitting":           func(a *App) { visitFitting(a, func(*fitting) {}) },
	"fitting-mount":     func(a *App) { visitFitting(a, func(s *fitting) { s.openMount(0); s.page().menu.Marked = 4 }) },
	"fitting-equipment": func(a *App) { visitFitting(a, func(s *fitting) { s.openPlace(0) }) },
	"fitting-saved":     func(a *App) { visitFitting(a, visitSavedFits) },
	"firing-range":      func(a *App) { visitFitting(a, func(s *fitting) { s.tryOut(s.shop.machine().Build) }) },

	"open-war":      func(a *App) { a.routes.openWarSetup(tourCode) },
	"open-war-best": visitBestWars,
	"front":         func(a *App) { visitFront(a) },
	"front-region":  func(a *App) { visitFront(a).lookAtMap() },
	"front-rules":   func(a *App) { visitFront(a); a.routes.openWarRules(tourCode) },
	"front-turn":    visitTurn,
	"front-code":    func(a *App) { visitFront(a); a.routes.openWarCode(tourCode) },
	"front-orders":  func(a *App) { r := visitFront(a); r.brief(&r.Front.Offers[0]) },
	"instant-mission": func(a *App) {
		a.routes.openInstantAction()
		a.routes.instant.missionItem().Adjust(1)
		a.routes.instant.menu.Marked = 1
	},

	"replays":        func(a *App) { recordSample(a); a.routes.openReplays() },
	"viewer":         visitViewer,
	"inspector":      visitInspector,
	"proving-ground": visitProvingGround,
	"attraction":     func(a *App) { a.routes.openAttraction() },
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
	a.launcher.launch(plan{mission: a.lib.FirstMission()})
	sc, launched := a.nav.top().(*sortieScreen)
	if !launched {
		return
	}
	sc.session.Pilot = sc.session.Sortie.Autopilot(mission.LegsPilot).Decide
	for ; most > 0 && !sc.session.Sortie.Settled(); most -= longestStep {
		sc.session.Play(longestStep)
	}
	if sc.session.Sortie.Outcome != mission.Undecided {
		sc.session.Play(timeAfterOutcome)
	}
	sc.session.Pilot = nil
	then(sc)
}

// visitWar opens a campaign in which the autopilot has played a few missions.
func visitWar(a *App) *war {
	const missions = 2
	w := a.routes.startWar("Driver", a.settings.Difficulty, false)
	for !w.Over() && len(w.Results) < missions {
		w.Autoplay(mission.LegsPilot)
	}
	w.MarkTold()
	return w
}

func visitBay(a *App, then func(*serviceBay)) {
	a.routes.openBay(visitWar(a))
	if b, open := a.nav.top().(*serviceBay); open {
		then(b)
	}
}

func visitFitting(a *App, then func(*fitting)) {
	w := visitWar(a)
	a.routes.openBayFitting(w, w.Company.Lead, nil)
	if s, open := a.nav.top().(*fitting); open {
		then(s)
	}
}

// visitSavedFits lists the stock fit of each chassis, and marks the last.
func visitSavedFits(s *fitting) {
	for _, c := range playableChassis(s.lib) {
		_ = s.editor.settings.Fits.Keep(settings.FitOf(unusedFitName(s.editor.settings.Fits, c), c.Stock())) // a full list will do as well
	}
	s.openFits()
	s.page().menu.Marked = len(s.savedFits()) - 2
}
