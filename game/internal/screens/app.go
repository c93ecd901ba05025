// Package screens is the game as the player meets it: a stack of screens, from
// the title to the cockpit and the debrief. It reads snapshots of the devices
// and draws frames, so all of it can be played without a window.
//
// A file's prefix says what it belongs to:
//
//   - app: the game loop's entry points, and the router, which makes every screen
//   - common: what many screens use, such as the stack, prompts and the backdrop
//   - menu: the title, and the screens that set up a single mission
//   - settings: the settings, controls and assists
//   - war: the campaign between missions
//   - front: an open war, from setting it up to the table of results
//   - fitting: the screen that arms and equips a machine, in a war or outside one
//   - battle: a sortie, from its launch to its debrief
//   - replay: the list, the viewer and the shot inspector
//   - proving: the proving ground
//   - save: writing, listing, opening, importing and exporting saved games
package screens

import (
	"io"
	"reflect"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/front"
	"scrapsiege/render"
	"scrapsiege/saves"
)

// App is the whole game, short of its window. It steps and draws the screen that is on top.
type App struct {
	Input *input.State

	*services
	routes     *router
	quitNotice screen // that says why the game did not quit
}

// Host is what the game is running in.
type Host struct {
	Store    saves.Store
	Exchange Exchange
	Version  string
	CanQuit  bool // a page cannot
	// InBrowser is set where the mouse is granted only on a click or a key, and may be refused.
	InBrowser bool
	// Silence is why there is no sound, if there is none.
	Silence string
	// Now dates saves. It may be nil.
	Now func() time.Time
	// StorageAtRisk asks, the first time, for the store to be kept for good, and reports whether that has been refused. It may be nil.
	StorageAtRisk func() bool
	// Links is nil where the game has no address to share.
	Links Links
	// Seed gives each sortie its own.
	Seed func() uint64
}

// Wants is what the game asks of its window.
type Wants struct {
	Capture      bool // of the mouse
	Fullscreen   bool
	SquarePixels bool
	Quit         bool
}

// New returns the game at its title.
func New(lib *assets.Library, host Host) *App {
	choices, err := settings.Load(host.Store)
	if host.Exchange == nil {
		host.Exchange = noExchange{}
	}
	if host.Now == nil {
		host.Now = time.Now
	}
	if host.StorageAtRisk == nil {
		host.StorageAtRisk = func() bool { return false }
	}
	routes := newRouter(lib, host, choices)
	a := &App{Input: routes.ctx.input, services: routes.services, routes: routes}
	routes.openTitle()
	a.dialogs.notify(err)
	return a
}

// Launch goes straight to the cockpit of a mission.
func (a *App) Launch(id string) error { return a.launcher.launchByID(id) }

// FollowLink is Launch for a page's address, which is followed again at every reload. So it offers to resume
// the mission, and stays at the title if there is no such mission.
func (a *App) FollowLink(id string) error { return a.loader.followLink(id) }

// SetUpWar opens the screen that starts an open war, with a code from a link or the command line. It starts nothing.
func (a *App) SetUpWar(text string) {
	var code front.Code
	if err := code.UnmarshalText([]byte(text)); err != nil {
		a.dialogs.ask(noSuchWar, sentence(err), ui.Item{Label: "Go on"})
		return
	}
	a.routes.openWarSetup(code)
}

// Continue opens the newest save, if there is one.
func (a *App) Continue() { a.loader.loadNewest() }

// Watch opens the viewer on a replay.
func (a *App) Watch(r *replay.Replay) { a.replays.open(r, a.routes.openViewer) }

// Receive imports a file that the player has picked, or dropped on the window.
func (a *App) Receive(file File) { a.importer.receive(file) }

// Sound returns the endless stream of what the player hears. It may be read from another goroutine.
func (a *App) Sound() io.Reader { return a.sound }

// Step takes the devices' state, and plays the time since the last step.
func (a *App) Step(devices input.Snapshot) {
	a.Input.Feed(devices)
	elapsed := min(devices.Elapsed, longestStep)
	a.ctx.clock, a.ctx.menus.marked = a.ctx.clock+elapsed, ""
	if a.nav.sortie() == nil { // the menus' machine need not walk behind a sortie
		a.backdrop.play(elapsed)
	}
	a.leaveIfOvertaken()
	a.saver.stepBackground()
	a.nav.top().step(a.ctx)
	a.dialogs.showNextNotice()
	a.audio.setScene()
}

// longestStep keeps the menus' animation from leaping after a stall.
const longestStep = 100 * time.Millisecond

// Draw paints the screen that is on top.
func (a *App) Draw(f *render.Frame) {
	a.kit.Good = render.Green
	if a.settings.ColourBlind {
		a.kit.Good = render.Cyan
	}
	f.Palette = &a.lib.Palette
	a.nav.top().draw(a.ctx, f)
}

// Wants returns what the window should now be like.
func (a *App) Wants() Wants {
	inSortie, _ := a.nav.top().(*sortieScreen)
	return Wants{
		Capture:    inSortie != nil && !inSortie.session.PointerFree,
		Fullscreen: a.settings.Fullscreen, SquarePixels: a.settings.SquarePixels, Quit: a.quit,
	}
}

// SetFullscreen records that the window has gone in or out of fullscreen of its own accord.
func (a *App) SetFullscreen(on bool) {
	a.settings.Fullscreen = on
	a.editor.save()
}

// Place is where in the game the player is, in words.
type Place struct {
	Screen string
	Item   string // the marked item of its menu, if it has one
}

// Place returns where the player is.
func (a *App) Place() Place { return Place{screenName(a.nav.top()), a.ctx.menus.marked} }

// screenName is the name that traces and the end-to-end tests know a screen by. For all but one it is the type's.
func screenName(s screen) string {
	if _, ok := s.(*sortieScreen); ok {
		return "flight"
	}
	return reflect.TypeOf(s).Elem().Name()
}
