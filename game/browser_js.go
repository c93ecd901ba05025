package game

import "syscall/js"

const (
	canQuit    = false
	wheelNotch = 100
)

// captured asks the page, since Ebitengine reports a lock as soon as it is requested.
func captured() bool { return js.Global().Get("document").Get("pointerLockElement").Truthy() }

// announce names the screen that has opened, for the page round the game.
func announce(screen string) {
	js.Global().Get("document").Get("body").Get("dataset").Set("screen", screen)
}
