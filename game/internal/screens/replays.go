package screens

import (
	"fmt"
	"regexp"

	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/replaystore"
	"scrapsiege/game/internal/sortie/watch"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/pageyield"
	"scrapsiege/render"
	"scrapsiege/saves"
)

// replayList offers the archive.
type replayList struct {
	menu       ui.Menu
	entries    []replaystore.Entry
	unreadable int // files that are kept, and not listed
}

func newReplayList(store saves.Store) screen {
	entries := replaystore.List(store)
	return &replayList{ui.Menu{Area: ui.Tube}, entries, replaystore.Unreadable(store, entries)}
}

var outcomeNames = [...]string{mission.Undecided: "unfinished", mission.Won: "won", mission.Lost: "lost"}

func (l *replayList) items(a *App) (items []ui.Item) {
	for _, e := range l.entries {
		item := ui.Item{Label: elided(a.kit, e.Name, 84), Value: outcomeNames[e.Outcome] + "  " + ui.Clock(e.Updates)}
		item.Choose = func() {
			a.dialogs.ask(elided(a.kit, e.Name, 120), "Watch it, go over its wrecks shot by shot, or save it as a file that any copy of the game can play.",
				ui.Item{Label: "Watch", Choose: func() { a.replays.openFile(e.File, a.openViewer) }},
				ui.Item{Label: "Inspect", Choose: func() { a.replays.openFile(e.File, a.inspectFirstKill) }},
				ui.Item{Label: "Export", Choose: func() { a.exporter.export(fileNameOf(e.Header), e.File) }},
				ui.Item{Label: "Back"})
		}
		items = append(items, item)
	}
	return append(items, ui.Item{Label: "Import a replay", Ink: ui.Money, Choose: a.askForFile}, a.nav.backItem())
}

func (a *App) inspectFirstKill(reel *watch.Reel) {
	subject := reel.Sortie.Player
	if len(reel.Kills) > 0 {
		subject = reel.Kills[0].Victim
	}
	a.openInspector(reel, subject.ID)
}

var notPlain = regexp.MustCompile(`[^a-z0-9]+`)

// fileNameOf keeps a mission's id, which may have come from a stranger, from being a path.
func fileNameOf(h replay.Header) string {
	return fmt.Sprintf("replay-%.32s-%d.replay", notPlain.ReplaceAllString(h.Mission, "-"), h.Updates)
}

func (l *replayList) step(a *App) { a.menus.stepOrBack(&l.menu, l.items(a)) }

func (l *replayList) draw(a *App, f *render.Frame) {
	items, ground, desk := l.items(a), a.lib.FirstMission(), ui.Desk
	l.menu.Current(items)
	var marked *replaystore.Entry
	if l.menu.Marked < len(l.entries) {
		marked = &l.entries[l.menu.Marked]
		if a.lib.Missions[marked.Mission] != nil {
			ground = a.lib.Missions[marked.Mission]
		}
	}
	a.backdrop.drawInWindow(f, stock(ground, greatestFoe(a.lib, ground)), a.seconds())
	a.kit.Console(f, "Replays", fmt.Sprintf("The latest %d are kept", replaystore.MaxReplays))
	l.menu.Draw(f, a.kit, items)
	if marked == nil {
		a.kit.Paragraph(f, &desk, a.kit.Small.In(ui.Plain), "Every mission that you finish is recorded here. Export one to keep it for good, or to show a friend.")
		if l.unreadable > 0 {
			a.kit.Paragraph(f, &desk, a.kit.Small.In(ui.Warning), fmt.Sprintf("Damaged or newer, and left alone: %d.", l.unreadable))
		}
		return
	}
	a.kit.Row(f, &desk, a.kit.Small.In(ui.Money), elided(a.kit, marked.Name, desk.Dx()-2), "")
	desk.Min.Y += 2
	pen := a.kit.Small.In(ui.Plain)
	a.kit.Row(f, &desk, pen, "Outcome", outcomeNames[marked.Outcome])
	a.kit.Row(f, &desk, pen, "Length", ui.Clock(marked.Updates))
	a.kit.Row(f, &desk, pen, "Wrecks recovered", ui.FormatInt(marked.Wrecks))
	a.kit.Row(f, &desk, pen, "Size", fmt.Sprint((len(marked.File)+999)/1000, " KB"))
}

// winding shows a gauge while a reel is played through for the first time.
type winding struct {
	reel *watch.Reel
	then func(*watch.Reel)
}

// Watch opens the viewer on a replay.
func (a *App) Watch(r *replay.Replay) { a.replays.open(r, a.openViewer) }

// wind plays one frame's share of the replay, and reports whether that was the last.
func (w *winding) wind() (done bool) {
	const movesInAFrame, movesBetweenYields = 6000, 200 // updates times machines
	for moves := 0; moves < movesInAFrame && !done; moves += movesBetweenYields {
		pageyield.Yield()
		done = w.reel.Prescan(int32(movesBetweenYields/len(w.reel.Sortie.Actors) + 1))
	}
	return done
}

func (w *winding) step(a *App) {
	switch {
	case a.Input.Back():
		a.nav.pop()
	case w.wind():
		a.nav.pop()
		w.then(w.reel)
		if w.reel.Fault != nil {
			a.dialogs.report(fmt.Errorf("the replay stops at %s: %w", ui.Clock(w.reel.End), w.reel.Fault))
		}
	}
}

func (w *winding) draw(a *App, f *render.Frame) {
	a.nav.under(w).draw(a, f)
	f.Darken(render.Bounds(), .45)
	drawBanner(a.kit, f, "Reading the recorder", " ", ui.Money)
	ui.Gauge(f, render.Box(115, 110, 90, 5), w.reel.Share(w.reel.Sortie.Updates), render.Yellow)
}
