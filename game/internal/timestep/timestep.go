// Package timestep deals the time between frames out in even beats, such as a battle's updates.
package timestep

import (
	"time"

	"scrapsiege/internal/fixed"
)

// Clock holds the time that has passed and has not yet been played.
type Clock struct{ period, owed time.Duration }

// New returns a clock with a number of beats in a second.
func New(perSecond int) Clock { return Clock{period: time.Second / time.Duration(perSecond)} }

// Updates returns a clock that beats once for each update of a battle.
func Updates() Clock { return New(fixed.UpdatesPerSecond) }

// Pass lets time pass. Call Beat until it reports false.
func (c *Clock) Pass(elapsed time.Duration) { c.owed += elapsed }

// Beat takes one beat, and reports whether one was due.
func (c *Clock) Beat() bool {
	if c.owed < c.period {
		return false
	}
	c.owed -= c.period
	return true
}

// Blend returns how far the picture is from the beat before last to the last.
func (c *Clock) Blend() fixed.Q10 { return fixed.Q10(c.owed * time.Duration(fixed.One) / c.period) }

// Hold drops the beats that are due, and brings the picture up to the last that was taken.
func (c *Clock) Hold() { c.owed = c.period - 1 }
