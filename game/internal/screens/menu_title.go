package screens

import (
	"image"
	"time"

	"scrapsiege/assets"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// title is the first screen, and the bottom of the stack.
type title struct {
	lib      *assets.Library
	backdrop *menuBackdrop
	saver    *saver
	loader   *loader
	routes   titleRoutes

	menu    ui.Menu
	idle    time.Duration
	version string
	quit    func() // nil where the game cannot quit
}

type titleRoutes interface {
	openOptions()
	openMissions(training bool)
	openInstantAction()
	openSavedGames()
	openEnlistment(trained bool)
	openFreshWar()
	openReplays()
	openProvingGround()
	openAttraction()
}

func newTitle(
	lib *assets.Library, backdrop *menuBackdrop, saver *saver, loader *loader, routes titleRoutes,
	version string, quit func(),
) *title {
	return &title{
		lib: lib, backdrop: backdrop, saver: saver, loader: loader, routes: routes,
		version: version, quit: quit,
	}
}

func (t *title) items(ctx *frameContext) []ui.Item {
	var items []ui.Item
	training := ui.Item{Label: "Training", Hint: "Four short lessons. Start here", Choose: func() { t.routes.openMissions(true) }}
	enlist := ui.Item{Label: "New campaign", Hint: "Six chapters, on what you can drag home", Choose: func() { t.routes.openEnlistment(false) }}
	open := ui.Item{Label: "Open war", Hint: "A new map every time, and the Tally moves too", Choose: t.routes.openFreshWar}
	if saved := t.saver.list(); len(saved) > 0 {
		items = append(items, ui.Item{Label: "Continue", Hint: describeSlot(ctx.kit, saved[0]), Choose: t.loader.loadNewest}, enlist, open, training)
	} else {
		items = append(items, training, enlist, open)
	}
	items = append(items,
		ui.Item{Label: "Instant action", Hint: "Any machine, any guns, any enemy", Choose: t.routes.openInstantAction},
		ui.Item{Label: "Missions", Hint: "Any sortie of the campaign, by itself", Choose: func() { t.routes.openMissions(false) }},
		ui.Item{Label: "Proving ground", Hint: "Shoot any machine, and see what breaks", Choose: t.routes.openProvingGround},
		ui.Item{Label: "Saved games", Hint: "Open, export and import", Choose: t.routes.openSavedGames},
		ui.Item{Label: "Replays", Hint: "Your last missions, shot by shot", Choose: t.routes.openReplays},
		ui.Item{Label: "Settings", Hint: "Controls, picture, sound and comfort", Choose: t.routes.openOptions},
	)
	if t.quit != nil {
		items = append(items, ui.Item{Label: "Quit", Choose: t.quit})
	}
	t.menu.Large, t.menu.Bare = true, true
	const underTheMotto = 62
	height := len(items) * t.menu.Pitch()
	t.menu.Area = render.Box(16, max(180-height, underTheMotto), 96, height)
	return items
}

func (t *title) step(ctx *frameContext) {
	t.countIdleTime(ctx)
	ctx.menus.stepOrBack(&t.menu, t.items(ctx))
}

// countIdleTime counts the time for which the title has been left alone, and starts the attraction when it is up.
func (t *title) countIdleTime(ctx *frameContext) {
	t.idle += min(ctx.input.Elapsed, longestStep)
	if ctx.input.Active() || !ctx.input.Focused {
		t.idle = 0
	}
	if t.idle > idleBeforeAttraction {
		t.idle = 0
		t.routes.openAttraction()
	}
}

func (t *title) draw(ctx *frameContext, f *render.Frame) {
	first := t.lib.FirstMission()
	t.backdrop.draw(f, stock(first, t.lib.Chassis[first.Player.Chassis]), image.Rect(136, 52, 316, 196), .55+.2*geom.Sin(ctx.seconds()*.2), render.Height)
	ctx.kit.Panel(f, "logo")
	motto := ctx.kit.Small.In(ui.Bright)
	motto.Shadow = true
	f.Write(motto, 25, 50, 200, "Bring it down. Bring it home.")
	items := t.items(ctx)
	f.Darken(t.menu.Area.Inset(-4), .25)
	t.menu.Draw(f, ctx.kit, items)
	f.Write(motto, 13, 189, 250, t.menu.Current(items).Hint)
	f.Write(motto.In(ui.Plain).Aligned(render.Right), 264, 192, 52, t.version)
}
