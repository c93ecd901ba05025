package input

import (
	"image"
	"time"
)

// ClickRun numbers, from 1, the runs of quick clicks in one place. A single click is a run, and so is a double click.
type ClickRun uint32

// ClickRun returns the run that the latest click belongs to, and whether an earlier click began it.
func (s *State) ClickRun() (run ClickRun, again bool) { return s.clicks.run, s.clicks.again }

type clickRun struct {
	run   ClickRun
	again bool
	at    image.Point   // of the latest click
	left  time.Duration // in which another would join its run
}

func (c *clickRun) feed(s *State) {
	const (
		longestGap = 400 * time.Millisecond
		// A frame counts for no more than this, since the first click may have opened a screen that was slow to build.
		longestFrame = 100 * time.Millisecond
		drift        = 2 // pixels of the picture, either way
	)
	c.left = max(c.left-min(s.Elapsed, longestFrame), 0)
	switch {
	case s.Clicked():
		moved := s.Pointer.Sub(c.at)
		c.again = c.left > 0 && max(moved.X, -moved.X, moved.Y, -moved.Y) <= drift
		if !c.again {
			c.run++
		}
		c.at, c.left = s.Pointer, longestGap
	case len(s.pressed) > 0:
		c.left = 0
	}
}
