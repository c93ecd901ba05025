package game

import (
	"errors"
	"sync"
	"syscall/js"

	"scrapsiege/game/internal/screens"
	"scrapsiege/internal/pageyield"
	"scrapsiege/saves"
)

const inBrowser = true

// watchForClosing saves when the page is hidden or left. That has to be done within the event,
// since nothing later is sure to run; so it does not wait for a frame that has yielded to the page.
func watchForClosing(w *window) {
	document := js.Global().Get("document")
	save := js.FuncOf(func(_ js.Value, event []js.Value) any {
		if event[0].Get("type").String() == "pagehide" || document.Get("hidden").Bool() {
			saves.WithoutWaiting(w.app.Hide)
		}
		return nil
	})
	document.Call("addEventListener", "visibilitychange", save)
	js.Global().Call("addEventListener", "pagehide", save)
}

// startMission goes to the mission that the page's address names.
func startMission(app *screens.App, id string) error { return app.FollowLink(id) }

// storageAtRisk reports whether the browser has refused to keep the saves for good. It is first
// asked when there is something to keep, since Firefox puts the question to the player.
func storageAtRisk() bool { return *askToKeepStorage() }

var askToKeepStorage = sync.OnceValue(func() (refused *bool) {
	storage := js.Global().Get("navigator").Get("storage") // which a page on plain http lacks
	refused = new(!storage.Truthy() || !storage.Get("persist").Truthy())
	if !*refused {
		answer := js.FuncOf(func(_ js.Value, granted []js.Value) any {
			*refused = !granted[0].Equal(js.ValueOf(true))
			return nil
		})
		storage.Call("persist").Call("then", answer, answer)
	}
	return refused
})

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

func beginFrame() { pageyield.Begin(letPageRun) }

func replaceProcess(string, []string) error { return errors.ErrUnsupported }

// setIcon leaves that to the page.
func setIcon() {}

// announce says where the player is, for the page round the game.
func announce(place screens.Place) {
	js.Global().Get("document").Get("body").Get("dataset").Set("place", place.Screen+": "+place.Item)
}
