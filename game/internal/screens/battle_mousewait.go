package screens

import (
	"cmp"
	"time"

	"scrapsiege/game/internal/input"
)

// mouseWait holds a battle still until a browser has locked the pointer. The zero value holds nothing.
type mouseWait struct {
	holding bool
	asked   bool          // the player has made a gesture, on which the window asks for the lock
	waited  time.Duration // since that, or else since the hold began
}

const (
	// lockTimeout outlasts the time for which a browser refuses the mouse after Esc.
	lockTimeout = 2500 * time.Millisecond
	// lockGrace is how long a willing browser takes, in which a notice would only flash.
	lockGrace = 200 * time.Millisecond
)

// pointerLock is what is known of the host's willingness to lock the pointer.
type pointerLock struct {
	host     *Host
	declined bool // the browser would not lock it, and the player has chosen to go on without
}

// await begins a hold, unless the host locks the pointer whenever asked or the player has chosen to do without.
func (l *pointerLock) await(in *input.State) mouseWait {
	return mouseWait{holding: l.host.InBrowser && !l.declined, asked: in.UserGesture()}
}

func (w *mouseWait) refused() bool { return w.asked && w.waited > lockTimeout }

// step goes on with a hold, and ends it if the battle can go on.
func (w *mouseWait) step(ctx *frameContext, lock *pointerLock, pointerFree bool) {
	in := ctx.input
	w.waited += min(in.Elapsed, longestStep)
	switch {
	case in.Captured, pointerFree, in.UsingPad():
		w.holding = false
	case w.refused() && in.Accept():
		w.holding, lock.declined = false, true
	case in.UserGesture() && (!w.asked || w.refused()):
		w.asked, w.waited = true, 0
	}
	if in.PressedPointer() {
		in.Release() // the click that resumes must not fire
	}
	heading, _ := w.notice()
	ctx.menus.marked = cmp.Or(heading, "Waiting")
}

// notice returns what the player is told, or nothing.
func (w *mouseWait) notice() (heading, detail string) {
	switch {
	case !w.holding, w.waited < lockGrace:
		return "", ""
	case w.refused():
		return "The browser kept the mouse", "Click to ask again, or press Enter to play without it"
	case w.asked:
		return "Taking the mouse", ""
	default:
		return "Click to resume", "Or press Enter, or a button on the pad"
	}
}
