// Package pageyield keeps sound flowing in a browser while the game is busy.
//
// There the game has one thread, and the speaker asks it for more with only
// 43 ms left to play. So work that may take longer than that calls Take every
// few milliseconds. Elsewhere sound has a thread of its own, and this does nothing.
package pageyield

import "time"

// longest is the time for which the thread is held. It is well under the speaker's notice, since the browser's own work uses that up too.
const longest = 6 * time.Millisecond

var (
	letGo func() // nil unless the game is in a page
	since time.Time
)

// Begin says that the thread has just been taken up, and gives a function that lets go of it for a moment.
// It is for programs of one thread only.
func Begin(pause func()) { letGo, since = pause, time.Now() }

// Take lets the page run if it has been kept waiting.
func Take() {
	if letGo != nil && time.Since(since) > longest {
		letGo()
		since = time.Now()
	}
}
