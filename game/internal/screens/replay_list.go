package screens

import (
	"fmt"
	"regexp"

	"scrapsiege/assets"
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
	lib      *assets.Library
	nav      *navigator
	dialogs  *prompter
	backdrop *menuBackdrop
	importer *importer
	exporter *exporter
	replays  *replayArchive
	routes   replayListRoutes

	menu       ui.Menu
	entries    []replaystore.Entry
	unreadable int // files that are kept, and not listed
}

type replayListRoutes interface {
	openViewer(reel *watch.Reel)
	inspectFirstKill(reel *watch.Reel)
}

func newReplayList(
	lib *assets.Library, nav *navigator, dialogs *prompter, backdrop *menuBackdrop, importer *importer, exporter *exporter, replays *replayArchive, routes replayListRoutes,
	store saves.Store,
) *replayList {
	entries := replaystore.List(store)
	return &replayList{
		lib: lib, nav: nav, dialogs: dialogs, backdrop: backdrop, importer: importer, exporter: exporter, replays: replays, routes: routes,
		menu: ui.Menu{Area: ui.Tube}, entries: entries, unreadable: replaystore.Unreadable(store, entries),
	}
}

var outcomeNames = [...]string{mission.Undecided: "unfinished", mission.Won: "won", mission.Lost: "lost"}

func (l *replayList) items(ctx *frameContext) (items []ui.Item) {
	for _, e := range l.entries {
		item := ui.Item{Label: elided(ctx.kit, e.Name, 84), Value: outcomeNames[e.Outcome] + "  " + ui.Clock(e.Updates)}
		item.Choose = func() {
			l.dialogs.ask(elided(ctx.kit, e.Name, 120), "Watch it, go over its wrecks shot by shot, or save it as a file that any copy of the game can play.",
				ui.Item{Label: "Watch", Choose: func() { l.replays.openFile(e.File, l.routes.openViewer) }},
				ui.Item{Label: "Inspect", Choose: func() { l.replays.openFile(e.File, l.routes.inspectFirstKill) }},
				ui.Item{Label: "Export", Choose: func() { l.exporter.export(fileNameOf(e.Header), e.File) }},
				ui.Item{Label: "Back"})
		}
		items = append(items, item)
	}
	return append(items, ui.Item{Label: "Import a replay", Ink: ui.Money, Choose: l.importer.askForFile}, l.nav.backItem())
}

var notPlain = regexp.MustCompile(`[^a-z0-9]+`)

// fileNameOf keeps a mission's id, which may have come from a stranger, from being a path.
func fileNameOf(h replay.Header) string {
	return fmt.Sprintf("replay-%.32s-%d.replay", notPlain.ReplaceAllString(h.Mission, "-"), h.Updates)
}

func (l *replayList) step(ctx *frameContext) { ctx.menus.stepOrBack(&l.menu, l.items(ctx)) }

func (l *replayList) draw(ctx *frameContext, f *render.Frame) {
	items, ground, desk := l.items(ctx), l.lib.FirstMission(), ui.Desk
	l.menu.Current(items)
	var marked *replaystore.Entry
	if l.menu.Marked < len(l.entries) {
		marked = &l.entries[l.menu.Marked]
		if l.lib.Missions[marked.Mission] != nil {
			ground = l.lib.Missions[marked.Mission]
		}
	}
	l.backdrop.drawInWindow(f, stock(ground, greatestFoe(l.lib, ground)), ctx.seconds())
	ctx.kit.Console(f, "Replays", fmt.Sprintf("The latest %d are kept", replaystore.MaxReplays))
	l.menu.Draw(f, ctx.kit, items)
	if marked == nil {
		ctx.kit.Paragraph(f, &desk, ctx.kit.Small.In(ui.Plain), "Every mission that you finish is recorded here. Export one to keep it for good, or to show a friend.")
		if l.unreadable > 0 {
			ctx.kit.Paragraph(f, &desk, ctx.kit.Small.In(ui.Warning), fmt.Sprintf("Damaged or newer, and left alone: %d.", l.unreadable))
		}
		return
	}
	ctx.kit.Row(f, &desk, ctx.kit.Small.In(ui.Money), elided(ctx.kit, marked.Name, desk.Dx()-2), "")
	desk.Min.Y += 2
	pen := ctx.kit.Small.In(ui.Plain)
	ctx.kit.Row(f, &desk, pen, "Outcome", outcomeNames[marked.Outcome])
	ctx.kit.Row(f, &desk, pen, "Length", ui.Clock(marked.Updates))
	ctx.kit.Row(f, &desk, pen, "Wrecks recovered", ui.FormatInt(marked.Wrecks))
	ctx.kit.Row(f, &desk, pen, "Size", fmt.Sprint((len(marked.File)+999)/1000, " KB"))
}

// winding shows a gauge while a reel is played through for the first time.
type winding struct {
	nav     *navigator
	dialogs *prompter

	reel *watch.Reel
	then func(*watch.Reel)
}

// prescan plays one frame's share of the replay, and reports whether that was the last.
func (w *winding) prescan() (done bool) {
	const movesInAFrame, movesBetweenYields = 6000, 200 // updates times machines
	for moves := 0; moves < movesInAFrame && !done; moves += movesBetweenYields {
		pageyield.Yield()
		done = w.reel.Prescan(int32(movesBetweenYields/len(w.reel.Sortie.Actors) + 1))
	}
	return done
}

func (w *winding) step(ctx *frameContext) {
	switch {
	case ctx.input.Back():
		w.nav.pop()
	case w.prescan():
		w.nav.pop()
		w.then(w.reel)
		if w.reel.Fault != nil {
			w.dialogs.report(fmt.Errorf("the replay stops at %s: %w", ui.Clock(w.reel.End), w.reel.Fault))
		}
	}
}

func (w *winding) draw(ctx *frameContext, f *render.Frame) {
	w.nav.under(w).draw(ctx, f)
	f.Darken(render.Bounds(), .45)
	drawBanner(ctx.kit, f, "Reading the recorder", " ", ui.Money)
	ui.Gauge(f, render.Box(115, 110, 90, 5), w.reel.Share(w.reel.Sortie.Updates), render.Yellow)
}
