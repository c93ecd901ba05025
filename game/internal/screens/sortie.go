package screens

import (
	"cmp"
	"time"

	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// plan is a sortie that can be launched, and launched again.
type plan struct {
	mission *mission.Mission
	options mission.Options // a Seed of 0 is drawn afresh for each launch
	war     *war            // nil outside a campaign, which gives its own options
}

// sortieScreen is the cockpit, with the battle running.
type sortieScreen struct {
	plan     plan
	seat     *play.Session
	recorder *replay.Recorder
	coach    coach
	slot     *campaign.Entry // that a mission outside a campaign is saved in
	saved    savedMoment

	// locked is whether the mouse was captured in the last step that was played.
	locked bool
	mouse  mouseWait
	// fresh is set until the first step after loading or a pause, whose time is not the battle's.
	fresh   bool
	decided time.Duration // since the outcome was known
}

const (
	// absence is a gap between frames that means the player has been away, as when a tab is hidden.
	absence = 2 * time.Second
	// lingering is how long the battle goes on after it is decided.
	lingering = 5 * time.Second
)

func (a *App) launch(p plan) {
	if a.dialogs.report(a.lib.CheckMission(p.mission)) {
		return
	}
	options := p.options
	options.Seed, options.Difficulty = cmp.Or(options.Seed, a.host.Seed()), a.settings.Difficulty
	if p.war != nil {
		options = p.war.Options()
	}
	sc, err := newSortieScreen(a, p, replay.Record(mission.Start(p.mission, a.lib.Rules, options)))
	if a.dialogs.report(err) {
		return
	}
	if p.war == nil {
		sc.slot = a.saver.slotFor(p.mission)
	}
	a.nav.push(sc)
	_ = sc.suspend(a.saver) // which tells the player
}

// newFlight opens the cockpit of a sortie that is being recorded.
func newSortieScreen(a *App, p plan, recorder *replay.Recorder) (*sortieScreen, error) {
	s, err := play.New(a.lib.ArtWithFallbacks(recorder.Sortie), recorder.Sortie, a.settings.Settings, a.Input.Phrase)
	if err != nil {
		return nil, err
	}
	sc := &sortieScreen{plan: p, seat: s, recorder: recorder, fresh: true, mouse: awaitMouse(a)}
	s.Record = recorder.Note
	s.OnUpdate = func() {
		if s.Pilot == nil {
			sc.coach.observe(s, a.tipsGiven)
		}
		a.audio.hear(s.Sortie, s.Cockpit)
	}
	return sc, nil
}

// resume closes the screens above the sortie.
func (sc *sortieScreen) resume(a *App) {
	sc.fresh, sc.locked, sc.mouse = true, false, awaitMouse(a)
	a.nav.popTo(sc)
}

func (sc *sortieScreen) step(a *App) {
	in := a.Input
	if sc.fresh {
		sc.fresh, in.Elapsed = false, 0
	}
	if reason, stop := sc.interruption(in); stop {
		a.nav.push(newPause(sc, reason))
		_ = sc.suspend(a.saver) // a hidden page may be closed with no more warning
		return
	}
	if sc.mouse.holding {
		sc.mouse.step(a, sc.seat.PointerFree)
		sc.locked = in.Captured
		return
	}
	sc.locked, a.mouseless = in.Captured && !sc.seat.PointerFree, a.mouseless && !in.Captured
	if in.Pressed(input.Map) {
		a.nav.push(newTacticalMap(sc))
		return
	}
	if in.PointerMoved && !sc.seat.PointerFree { // which it can do only while it is not captured
		sc.seat.Cockpit.Advise(tipMouse)
	}
	sc.seat.Advance(in)
	sc.saveIfDue(a.saver)
	if sc.seat.Sortie.Outcome != mission.Undecided {
		sc.decided += in.Elapsed
	}
	if sc.decided > lingering && sc.seat.Sortie.Settled() {
		sc.finish(a)
	}
}

// interruption reports whether the battle must stop, and why if the player did not ask.
func (sc *sortieScreen) interruption(in *input.State) (reason string, stop bool) {
	switch {
	case in.Pressed(input.Pause), sc.locked && !in.Captured && !sc.seat.PointerFree:
		return "", true
	case in.Lost:
		return "The controller was unplugged", true
	case !in.Focused, in.Elapsed > absence:
		return "The game lost the focus", true
	}
	return "", false
}

// finish leaves the cockpit for the debrief. A campaign takes the result in, and is saved, at once. But
// a loss that may be tried again stays suspended until the player has chosen, so closing the game keeps the choice.
func (sc *sortieScreen) finish(a *App) {
	w := sc.plan.war
	undecided := w != nil && !w.Ironman && sc.seat.Sortie.Outcome != mission.Won
	if undecided {
		_ = sc.suspend(a.saver) // which tells the player
	}
	sc.close(a)
	d := newDebrief(sc.plan, sc.seat)
	if w != nil {
		d.before = w.Clone()
		d.report = w.Conclude(sc.seat.Sortie)
		w.choosing = undecided
		w.save(a.saver)
	}
	if sc.seat.Sortie.Outcome != mission.Won {
		d.markLoss(sc.coach.advice(sc.seat.Sortie))
	}
	a.nav.push(d)
	d.replay = a.replays.keep(sc.recorder)
}

func (sc *sortieScreen) draw(a *App, f *render.Frame) {
	sc.seat.Draw(f)
	heading, detail := sc.mouse.notice()
	switch sortie := sc.seat.Sortie; {
	case a.nav.top() != sc:
	case heading != "":
		drawBanner(a.kit, f, heading, detail, ui.Plain)
	case sortie.Outcome == mission.Won:
		drawBanner(a.kit, f, "Mission complete", "", ui.Money)
	case sortie.Outcome == mission.Lost:
		drawBanner(a.kit, f, "Mission failed", sortie.Verdict, ui.Warning)
	}
}

// drawBanner writes across the canopy.
func drawBanner(kit *ui.Kit, f *render.Frame, heading, detail string, ink render.Ink) {
	const top = 96
	width := max(kit.Large.Font.Width(heading), kit.Small.Font.Width(detail)) + 16
	box := render.Box((render.Width-width)/2, top, width, 15)
	if detail != "" {
		box.Max.Y += 8
	}
	f.Darken(box, .2)
	f.Outline(box, ink.Shifted(-3))
	f.Write(kit.Large.In(ink).Aligned(render.Centre), 0, top+4, render.Width, heading)
	f.Write(kit.Small.In(ui.Plain).Aligned(render.Centre), 0, top+14, render.Width, detail)
}
