package game

import (
	"errors"
	"syscall/js"

	"scrapsiege/game/internal/screens"
)

const (
	canQuit    = false
	wheelNotch = 100
)

// captured asks the page, since Ebitengine reports a lock as soon as it is requested.
func captured() bool { return js.Global().Get("document").Get("pointerLockElement").Truthy() }

// watchForClosing suspends the mission when the page is hidden, since it may never be shown again.
func watchForClosing(w *window) {
	document := js.Global().Get("document")
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		if document.Get("hidden").Bool() {
			w.app.Hide()
		}
		return nil
	}))
}

func replaceProcess(string, []string) error { return errors.ErrUnsupported }

// setIcon leaves that to the page.
func setIcon() {}

// announce says where the player is, for the page round the game.
func announce(place screens.Place) {
	js.Global().Get("document").Get("body").Get("dataset").Set("place", place.Screen+": "+place.Item)
}
