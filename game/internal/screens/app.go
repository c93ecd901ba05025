// Package screens is the game as the player meets it: a stack of screens, from
// the title to the cockpit and the debrief. It reads snapshots of the devices
// and draws frames, so all of it can be played without a window.
package screens

import (
	"fmt"
	"reflect"
	"time"

	"scrapsiege/assets"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/campaignmap"
	"scrapsiege/game/internal/ui/hangar"
	"scrapsiege/render"
	"scrapsiege/saves"
)

// screen is one thing that fills the picture and takes the input.
type screen interface {
	step(a *App)
	draw(a *App, f *render.Frame)
}

// App is the whole game, short of its window. It joins the parts that the screens share.
type App struct {
	Input *input.State

	host     Host
	lib      *assets.Library
	kit      *ui.Kit
	settings *settings.File
	sound    *sound.Sound

	nav      *navigator
	menus    *menuDriver
	dialogs  *prompter
	saver    *saver
	editor   *settingsEditor
	audio    *soundDirector
	exporter *exporter
	replays  *replayArchive
	backdrop menuBackdrop

	atlas      *campaignmap.Map // nil until it is first needed
	hangar     *hangar.Hangar   // nil until it is first needed
	instant    *instantAction   // as it was last set up
	clock      time.Duration    // since the start
	tipsGiven  map[string]bool  // since the start
	advised    bool             // to export, since the start
	mouseless  bool             // the browser would not lock the pointer, and the player has chosen to go on without
	quitNotice screen           // that says why the game did not quit
	quit       bool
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
	a := &App{host: host, sound: sound.New(&lib.Sounds, lib.Weapons), lib: lib, kit: ui.NewKit(lib.Fonts, lib.Panels), settings: choices, Input: input.NewState(&choices.Bindings)}
	a.nav = &navigator{input: a.Input}
	a.menus = &menuDriver{input: a.Input, sound: a.sound, nav: a.nav}
	a.dialogs = &prompter{lib: lib, nav: a.nav}
	a.saver = &saver{host: &a.host, dialogs: a.dialogs}
	a.editor = &settingsEditor{settings: choices, dialogs: a.dialogs}
	a.audio = &soundDirector{sound: a.sound, settings: choices, input: a.Input, nav: a.nav}
	a.exporter = &exporter{host: &a.host, dialogs: a.dialogs}
	a.replays = &replayArchive{host: &a.host, kit: a.kit, nav: a.nav, dialogs: a.dialogs}
	a.backdrop = menuBackdrop{lib: lib}
	a.tipsGiven = map[string]bool{}
	a.nav.push(new(title))
	a.dialogs.notify(err)
	return a
}

// Launch goes straight to the cockpit of a mission.
func (a *App) Launch(id string) error {
	m := a.lib.Missions[id]
	if m == nil {
		return fmt.Errorf("no mission is called %q", id)
	}
	a.launch(plan{mission: m})
	return nil
}

// Step takes the devices' state, and plays the time since the last step.
func (a *App) Step(devices input.Snapshot) {
	a.Input.Feed(devices)
	elapsed := min(devices.Elapsed, longestStep)
	a.clock, a.menus.marked = a.clock+elapsed, ""
	if a.nav.sortie() == nil { // the menus' machine need not walk behind a sortie
		a.backdrop.play(elapsed)
	}
	a.leaveIfOvertaken()
	a.saver.stepBackground()
	a.nav.top().step(a)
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
	a.nav.top().draw(a, f)
}

// Wants returns what the window should now be like.
func (a *App) Wants() Wants {
	inSortie, _ := a.nav.top().(*sortieScreen)
	return Wants{
		Capture:    inSortie != nil && !inSortie.seat.PointerFree,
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
func (a *App) Place() Place { return Place{screenName(a.nav.top()), a.menus.marked} }

// screenName is the name that traces and the end-to-end tests know a screen by. For all but one it is the type's.
func screenName(s screen) string {
	if _, ok := s.(*sortieScreen); ok {
		return "flight"
	}
	return reflect.TypeOf(s).Elem().Name()
}

// seconds returns the time since the start, for animation.
func (a *App) seconds() float32 { return float32(a.clock.Seconds()) }
