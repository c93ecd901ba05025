package display

import "time"

// Move is what must be done for the fullscreen setting and the window to agree.
type Move uint8

// The moves.
const (
	Stay   Move = iota
	Enter       // ask the system for fullscreen
	Leave       // ask the system for a window
	Follow      // change the setting to what the window is
)

// Fullscreen keeps the setting and the window in step. Either may change first: the player
// has the system's own ways in and out, and a browser may refuse, or answer late.
type Fullscreen struct {
	was      bool
	awaiting time.Duration // left for the system to do as it was asked
}

const (
	// patience outlasts a desktop's animation into fullscreen.
	patience = 3 * time.Second
	// longestFrame keeps one stall from using all of that.
	longestFrame = 100 * time.Millisecond
)

// Step is called once a frame. mayEnter is whether the system would now listen to a request.
func (f *Fullscreen) Step(wanted, actual, mayEnter bool, elapsed time.Duration) Move {
	changed := actual != f.was
	f.was = actual
	switch {
	case wanted == actual:
		f.awaiting = 0
	case changed:
		f.awaiting = 0
		return Follow
	case f.awaiting > 0:
		f.awaiting -= min(elapsed, longestFrame)
		if f.awaiting <= 0 {
			return Follow
		}
	case actual:
		f.awaiting = patience
		return Leave
	case mayEnter:
		f.awaiting = patience
		return Enter
	}
	return Stay
}
