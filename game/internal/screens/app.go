// Package screens is the game as the player meets it: a stack of screens, from
// the title to the cockpit and the debrief. It reads snapshots of the devices
// and draws frames, so all of it can be played without a window.
package screens

import (
	"fmt"
	"reflect"
	"time"

	"scrapsiege/assets"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/hangar"
	"scrapsiege/render"
	"scrapsiege/saves"
)

// screen is one thing that fills the picture and takes the input.
type screen interface {
	step(a *App)
	draw(a *App, f *render.Frame)
}

// App is the whole game, short of its window.
type App struct {
	Input *input.State

	host       Host
	lib        *assets.Library
	kit        *ui.Kit
	settings   *settings.File
	sound      *sound.Sound
	hearing    hearing
	saves      []*campaign.Entry // nil until they are read again
	unsaved    error             // why the last save failed, if it did
	saving     *backgroundSave   // nil unless one is under way
	overtaken  bool              // the ironman war in play has gone on in another copy of the game
	quitNotice screen            // that says why the game did not quit
	advised    bool              // to export, in this sitting
	notices    []error           // waiting to be shown
	hangar     *hangar.Hangar    // nil until it is first needed
	instant    *instantAction    // as it was last set up
	stack      []screen
	stage      stage
	clock      time.Duration   // since the start
	marked     string          // the label of the marked item
	tipsGiven  map[string]bool // in this sitting
	quit       bool
	mouseless  bool // the browser would not lock the pointer, and the player has chosen to go on without
	warned     bool // that the settings cannot be saved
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
		host.Exchange = sealed{}
	}
	if host.Now == nil {
		host.Now = time.Now
	}
	if host.StorageAtRisk == nil {
		host.StorageAtRisk = func() bool { return false }
	}
	a := &App{host: host, sound: sound.New(lib), lib: lib, kit: ui.NewKit(lib), settings: choices, Input: input.NewState(&choices.Bindings)}
	a.tipsGiven = map[string]bool{}
	a.push(new(title))
	a.notify(err)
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
	a.clock, a.marked = a.clock+elapsed, ""
	if a.flight() == nil { // the menus' machine need not walk behind a sortie
		a.stage.play(elapsed)
	}
	a.leaveIfOvertaken()
	a.stepSaving()
	a.top().step(a)
	if len(a.notices) > 0 {
		a.report(a.notices[0])
		a.notices = a.notices[1:]
	}
	a.setScene()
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
	a.top().draw(a, f)
}

// Wants returns what the window should now be like.
func (a *App) Wants() Wants {
	flying, _ := a.top().(*flight)
	return Wants{
		Capture:    flying != nil && !flying.seat.PointerFree,
		Fullscreen: a.settings.Fullscreen, SquarePixels: a.settings.SquarePixels, Quit: a.quit,
	}
}

// SetFullscreen records that the window has gone in or out of fullscreen of its own accord.
func (a *App) SetFullscreen(on bool) {
	a.settings.Fullscreen = on
	a.saveSettings()
}

// Place is where in the game the player is, in words.
type Place struct {
	Screen string
	Item   string // the marked item of its menu, if it has one
}

// Place returns where the player is.
func (a *App) Place() Place { return Place{reflect.TypeOf(a.top()).Elem().Name(), a.marked} }

func (a *App) top() screen { return a.stack[len(a.stack)-1] }

func (a *App) push(s screen) {
	a.stack = append(a.stack, s)
	a.Input.Release()
}

func (a *App) pop() {
	a.stack[len(a.stack)-1] = nil
	a.stack = a.stack[:len(a.stack)-1]
	a.Input.Release()
}

// popTo closes every screen above one.
func (a *App) popTo(s screen) {
	for a.top() != s {
		a.pop()
	}
}

// flight returns the sortie in play, under whatever is open over it, or nil.
func (a *App) flight() *flight {
	for _, s := range a.stack {
		if fl, ok := s.(*flight); ok {
			return fl
		}
	}
	return nil
}

// war returns the campaign in play, under whatever is open over its war room, or nil.
func (a *App) war() *war {
	for _, s := range a.stack {
		if room, ok := s.(*warRoom); ok {
			return room.war
		}
	}
	return nil
}

// under returns the screen that another was opened over.
func (a *App) under(s screen) screen {
	for i := len(a.stack) - 1; i > 0; i-- {
		if a.stack[i] == s {
			return a.stack[i-1]
		}
	}
	return nil
}

// run works a menu, and closes the screen if the player asks to go back.
func (a *App) run(menu *ui.Menu, items []ui.Item) {
	if a.Input.Back() && len(a.stack) > 1 {
		a.sound.Cue(sound.Back)
		a.pop()
		return
	}
	a.work(menu, items)
}

// work works a menu.
func (a *App) work(menu *ui.Menu, items []ui.Item) {
	response := menu.Step(a.Input, items)
	if response != ui.Nothing {
		a.sound.Cue(menuCues[response])
	}
	if response != ui.Chosen {
		a.marked = menu.Current(items).Label
	}
}

// opens returns a choice that opens a screen.
func (a *App) opens(open func() screen) func() { return func() { a.push(open()) } }

// back is the last item of most menus.
func (a *App) back() ui.Item { return ui.Item{Label: "Back", Choose: a.pop} }

// saveSettings complains only once, since the cause seldom goes away.
func (a *App) saveSettings() {
	if err := a.settings.Save(); err != nil && !a.warned {
		a.warned = true
		a.notify(err)
	}
}

// seconds returns the time since the start, for animation.
func (a *App) seconds() float32 { return float32(a.clock.Seconds()) }
