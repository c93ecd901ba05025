package game

import (
	"syscall/js"

	"scrapsiege/game/internal/screens"
)

const (
	canQuit    = false
	wheelNotch = 100
)

// captured asks the page, since Ebitengine reports a lock as soon as it is requested.
func captured() bool { return js.Global().Get("document").Get("pointerLockElement").Truthy() }

// announce says where the player is, for the page round the game.
func announce(place screens.Place) {
	js.Global().Get("document").Get("body").Get("dataset").Set("place", place.Screen+": "+place.Item)
}
