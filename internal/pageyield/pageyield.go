// Package pageyield keeps sound flowing in a browser while the game is busy.
//
// There the game has one thread, and the speaker asks it for more with only
// 43 ms left to play. So work that may take longer than that calls Yield every
// few milliseconds. Elsewhere sound has a thread of its own, and this does nothing.
// The state is global because the thread is, as with runtime.Gosched.
package pageyield

import "time"

// longest is the time for which the thread is held. It is well under the speaker's notice, since the browser's own work uses that up too.
const longest = 6 * time.Millisecond

var (
	yield func() // nil unless the game is in a page
	since time.Time
)

// Begin marks the start of a frame, and gives the function that lets the page run for a moment.
// It is for programs of one thread only.
func Begin(pause func()) { yield, since = pause, time.Now() }

// Yield lets the page run if it has been kept waiting.
func Yield() {
	if yield != nil && time.Since(since) > longest {
		yield()
		since = time.Now()
	}
}
