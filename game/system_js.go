package game

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"scrapsiege/game/internal/input"
)

// system is the browser, which grants the mouse and fullscreen only soon after a gesture: a click, or a key other than Esc.
type system struct {
	document, cover js.Value
	fillsScreen     js.Value // a media query, which unlike the document knows of F11
	unanswered      bool     // the last press was a gesture, and the mouse has not been asked for on it
	escaped         bool     // the last press was Esc
	wasFullscreen   bool     // when the page began to be left
	leaving         bool
	turns           []float64 // of the wheel since the last frame, in notches
}

func newSystem() *system {
	document := js.Global().Get("document")
	s := &system{
		document: document, cover: document.Call("getElementById", "cover"),
		fillsScreen: js.Global().Call("matchMedia", "(display-mode: fullscreen)"),
		unanswered:  true, // the click on the cover, which may have come before the game began
	}
	listen := func(kind string, handle func(event js.Value)) {
		document.Call("querySelector", "canvas").Call("addEventListener", kind, js.FuncOf(func(_ js.Value, event []js.Value) any {
			handle(event[0])
			return nil
		}))
	}
	listen("mousedown", s.notePress)
	listen("keydown", s.notePress)
	listen("wheel", s.noteTurn)
	for kind, leaving := range map[string]bool{"beforeunload": true, "pageshow": false} {
		js.Global().Call("addEventListener", kind, js.FuncOf(func(js.Value, []js.Value) any {
			s.wasFullscreen, s.leaving = s.fullscreen(), leaving
			return nil
		}))
	}
	return s
}

func (s *system) notePress(event js.Value) {
	s.leaving = false // the player has stayed after all
	if !event.Get("repeat").Truthy() {
		s.escaped = event.Get("key").String() == "Escape"
		s.unanswered = !s.escaped
	}
}

// noteTurn reads the event itself, since Ebitengine adds up distances without their units.
func (s *system) noteTurn(event js.Value) {
	unit, ticks := input.WheelUnit(event.Get("deltaMode").Int()), 0.0
	if legacy := event.Get("wheelDeltaY"); legacy.Truthy() {
		ticks = legacy.Float()
	}
	s.turns = append(s.turns, input.BrowserNotches(unit, event.Get("deltaY").Float(), ticks))
}

func (s *system) readWheel(wheel *input.Scroller) {
	for _, notches := range s.turns {
		wheel.Turn(notches)
	}
	s.turns = s.turns[:0]
}

// captured asks the page, since Ebitengine reports a lock as soon as it is requested.
func (s *system) captured() bool { return s.document.Get("pointerLockElement").Truthy() }

// fullscreen stops changing once the page is being left. The browser then ends fullscreen, which is not the player's choice.
func (s *system) fullscreen() bool {
	if s.leaving {
		return s.wasFullscreen
	}
	return ebiten.IsFullscreen() || s.fillsScreen.Get("matches").Bool()
}

// mayAsk reports whether there has just been a gesture.
func (s *system) mayAsk() bool {
	activation := js.Global().Get("navigator").Get("userActivation")
	return !s.escaped && s.cover.Get("hidden").Bool() && (!activation.Truthy() || activation.Get("isActive").Bool())
}

// capture asks for the mouse, once for each gesture. A browser on a tablet may have no way to ask.
func (s *system) capture() {
	if s.unanswered && s.mayAsk() && s.cover.Get("requestPointerLock").Truthy() {
		s.unanswered = false
		ebiten.SetCursorMode(ebiten.CursorModeCaptured)
	}
}

// learntKeyName returns what a key has been seen to type, or "". The page's keys.js keeps the list.
func learntKeyName(key string) string {
	if len(key) == 1 { // Ebitengine's names are the standard's codes, but for the letters
		key = "Key" + key
	}
	return js.Global().Call("printedOn", key).String()
}
