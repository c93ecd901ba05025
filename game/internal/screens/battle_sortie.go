package screens

import (
	"time"

	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// sortieScreen is the cockpit, with the battle running.
type sortieScreen struct {
	nav     *navigator
	dialogs *prompter
	lock    *pointerLock
	saver   *saver
	replays *replayArchive
	routes  sortieScreenRoutes

	plan       plan
	session    *play.Session
	recorder   *replay.Recorder
	coach      coach
	groups     groupMemory
	slot       *campaign.Entry // that a mission outside a campaign is saved in
	saved      savedMoment
	checkpoint *checkpoint // the last that was passed, if any
	flagUntil  int32       // the update at which the cockpit stops saying so

	// locked is whether the mouse was captured in the last step that was played.
	locked bool
	mouse  mouseWait
	// fresh is set until the first step after loading or a pause, whose time is not the battle's.
	fresh   bool
	decided time.Duration // since the outcome was known
}

// groupMemory is the fire groups last used with each loadout outside a campaign, since the game was started.
type groupMemory map[herc.Loadout]herc.Groups

type sortieScreenRoutes interface {
	openPause(sc *sortieScreen, reason string)
	openDebrief(p plan, s *play.Session) *debrief
}

const (
	// longestFrameGap is a gap between frames that means the player has been away, as when a tab is hidden.
	longestFrameGap = 2 * time.Second
	// timeAfterOutcome is how long the battle goes on after it is decided.
	timeAfterOutcome = 5 * time.Second
)

func newSortieScreen(
	nav *navigator, dialogs *prompter, lock *pointerLock, saver *saver, replays *replayArchive, routes sortieScreenRoutes,
	groups groupMemory, p plan, s *play.Session, recorder *replay.Recorder,
) *sortieScreen {
	if p.war != nil {
		s.Cockpit.Groups = p.war.Groups(p.war.Company.Lead)
	} else if p.groups != nil {
		s.Cockpit.Groups = *p.groups
	} else if last, used := groups[s.Sortie.Player.Loadout]; used {
		s.Cockpit.Groups = last
	}
	s.Record = recorder.Note
	return &sortieScreen{
		nav: nav, dialogs: dialogs, lock: lock, saver: saver, replays: replays, routes: routes,
		groups: groups, plan: p, session: s, recorder: recorder, fresh: true,
	}
}

// resume closes the screens above the sortie.
func (sc *sortieScreen) resume(in *input.State) {
	sc.fresh, sc.locked, sc.mouse = true, false, sc.lock.await(in)
	sc.nav.popTo(sc)
}

func (sc *sortieScreen) step(ctx *frameContext) {
	in := ctx.input
	if sc.fresh {
		sc.fresh, in.Elapsed = false, 0
	}
	reason, stop := sc.interruption(in)
	if sc.plan.trial && (stop || in.PressedShortcut(input.FiringRange) && rangeKeyWorks(in)) {
		sc.close()
		return
	}
	if stop {
		sc.routes.openPause(sc, reason)
		_ = sc.suspend() // a hidden page may be closed with no more warning
		return
	}
	if sc.mouse.holding {
		sc.mouse.step(ctx, sc.lock, sc.session.PointerFree)
		sc.locked = in.Captured
		return
	}
	sc.locked, sc.lock.declined = in.Captured && !sc.session.PointerFree, sc.lock.declined && !in.Captured
	if in.Pressed(input.Map) {
		sc.nav.push(newTacticalMap(sc))
		return
	}
	if in.PointerMoved && !sc.session.PointerFree { // which it can do only while it is not captured
		sc.session.Cockpit.Advise(tipMouse)
	}
	sc.session.Advance(in)
	sc.saveIfDue()
	if sc.session.Sortie.Outcome != mission.Undecided {
		sc.decided += in.Elapsed
	}
	if sc.decided > timeAfterOutcome && sc.session.Sortie.Settled() {
		sc.finish()
	}
}

// interruption reports whether the battle must stop, and why if the player did not ask.
func (sc *sortieScreen) interruption(in *input.State) (reason string, stop bool) {
	switch {
	case in.Pressed(input.Pause), sc.locked && !in.Captured && !sc.session.PointerFree:
		return "", true
	case in.Lost:
		return "The controller was unplugged", true
	case !in.Focused, in.Elapsed > longestFrameGap:
		return "The game lost the focus", true
	}
	return "", false
}

// finish leaves the cockpit for the debrief. A campaign takes the result in, and is saved, at once. But
// a loss that may be tried again stays suspended until the player has chosen, so closing the game keeps the choice.
func (sc *sortieScreen) finish() {
	if sc.plan.trial {
		sc.close()
		return
	}
	w := sc.plan.war
	undecided := w != nil && !w.Ironman && sc.session.Sortie.Outcome != mission.Won
	if undecided {
		_ = sc.suspend() // which tells the player
	}
	sc.close()
	d := sc.routes.openDebrief(sc.plan, sc.session)
	if sc.session.Sortie.Outcome != mission.Won {
		d.checkpoint = sc.checkpoint
	}
	if w != nil {
		d.before = w.Clone()
		d.report = w.Conclude(sc.session.Sortie)
		w.choosing = undecided
		w.save(sc.saver)
	}
	if sc.session.Sortie.Outcome != mission.Won {
		d.markLoss(sc.coach.advice(sc.session.Sortie))
	}
	d.replay = sc.replays.keep(sc.recorder)
}

func (sc *sortieScreen) draw(ctx *frameContext, f *render.Frame) {
	sc.session.Draw(f)
	if sc.plan.trial {
		drawWayBack(ctx, f)
	}
	if sc.session.Sortie.Updates < sc.flagUntil {
		drawCheckpointFlag(ctx.kit, f)
	}
	heading, detail := sc.mouse.notice()
	switch sortie := sc.session.Sortie; {
	case sc.nav.top() != sc:
	case heading != "":
		drawBanner(ctx.kit, f, heading, detail, ui.Plain)
	case sc.plan.trial && sortie.Outcome != mission.Undecided:
		drawBanner(ctx.kit, f, "Test over", sortie.Verdict, ui.Money)
	case sortie.Outcome == mission.Won:
		drawBanner(ctx.kit, f, "Mission complete", "", ui.Money)
	case sortie.Outcome == mission.Lost:
		drawBanner(ctx.kit, f, "Mission failed", sortie.Verdict, ui.Warning)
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
