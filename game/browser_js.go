package game

import (
	"errors"
	"syscall/js"

	"scrapsiege/game/internal/screens"
	"scrapsiege/internal/breath"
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
			go w.hide()
		}
		return nil
	}))
}

// hide waits for any frame that is taking a breath.
func (w *window) hide() {
	w.busy.Lock()
	defer w.busy.Unlock()
	w.app.Hide()
}

// letPageRun returns once the page has dealt with what was waiting. A timer would add up to 4 ms.
var letPageRun = func() func() {
	channel, resumed := js.Global().Get("MessageChannel").New(), make(chan struct{}, 1)
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		resumed <- struct{}{}
		return nil
	}))
	return func() {
		channel.Get("port2").Call("postMessage", nil)
		<-resumed
	}
}()

func beginFrame() { breath.Begin(letPageRun) }

func replaceProcess(string, []string) error { return errors.ErrUnsupported }

// setIcon leaves that to the page.
func setIcon() {}

// announce says where the player is, for the page round the game.
func announce(place screens.Place) {
	js.Global().Get("document").Get("body").Get("dataset").Set("place", place.Screen+": "+place.Item)
}
