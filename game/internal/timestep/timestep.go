// Package timestep turns frame times into fixed steps, such as a battle's updates.
package timestep

import (
	"time"

	"scrapsiege/internal/fixed"
)

// Clock holds the time that has passed and has not yet been played.
type Clock struct{ period, owed time.Duration }

// New returns a clock with a number of steps in a second.
func New(perSecond int) Clock { return Clock{period: time.Second / time.Duration(perSecond)} }

// Updates returns a clock that steps once for each update of a battle.
func Updates() Clock { return New(fixed.UpdatesPerSecond) }

// Add lets time pass. Call Step until it reports false.
func (c *Clock) Add(elapsed time.Duration) { c.owed += elapsed }

// Step takes one step, and reports whether one was due.
func (c *Clock) Step() bool {
	if c.owed < c.period {
		return false
	}
	c.owed -= c.period
	return true
}

// Blend returns how far the picture is from the step before last to the last.
func (c *Clock) Blend() fixed.Q10 { return fixed.Q10(c.owed * time.Duration(fixed.One) / c.period) }

// DropDue drops the steps that are due, and brings the picture up to the last that was taken.
func (c *Clock) DropDue() { c.owed = c.period - 1 }
