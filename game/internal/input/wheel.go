package input

import (
	"math"
	"time"
)

// Scroller turns the movement of a wheel or a trackpad into steps.
//
// A wheel that reports whole notches gives a step for each. Anything else gives one as it starts to
// move, since one notch on macOS is only a small fraction, and then more by distance, at a readable pace.
type Scroller struct {
	up     bool
	owed   float64       // notches; below 0 when a step has been given ahead of its distance
	smooth bool          // this run of movement has had a fraction in it
	moved  bool          // since the last Step
	still  time.Duration // since the last movement
	wait   time.Duration // before the next smooth step
}

const (
	// scrollPause ends a run of movement. A trackpad reports several times in it.
	scrollPause = 100 * time.Millisecond
	// scrollPace is the least time between a trackpad's steps.
	scrollPace = 100 * time.Millisecond
	// mostOwed keeps a free-spinning wheel's steps from going on long after it.
	mostOwed = 12
)

// Turn takes a movement, in notches upward.
func (s *Scroller) Turn(notches float64) {
	if notches == 0 {
		return
	}
	if up := notches > 0; up != s.up {
		*s = Scroller{up: up, wait: s.wait}
	}
	s.owed = min(s.owed+math.Abs(notches), mostOwed)
	s.smooth = s.smooth || notches != math.Trunc(notches)
	s.moved = true
}

// Step is called once a frame, and returns the wheel's control that is pressed in it, or "".
func (s *Scroller) Step(elapsed time.Duration) Control {
	const rounding = 1e-6
	s.still, s.wait = s.still+elapsed, max(s.wait-elapsed, 0)
	if s.moved {
		s.still, s.moved = 0, false
	}
	if s.smooth && s.still >= scrollPause {
		*s = Scroller{}
	}
	if s.owed < rounding || s.smooth && s.wait > 0 {
		return ""
	}
	s.owed--
	if s.smooth {
		s.owed, s.wait = min(s.owed, 0), scrollPace
	}
	if s.up {
		return Wheel.Of("Up")
	}
	return Wheel.Of("Down")
}

// DesktopNotches converts what Ebitengine reports of the wheel on a system, named as in runtime.GOOS.
func DesktopNotches(system string, turned float64) float64 {
	if system == "darwin" { // which reports a tenth for each point that a finger moves
		const pointsPerStep = 45
		return turned * 10 / pointsPerStep
	}
	return turned
}

// WheelUnit is a browser's deltaMode.
type WheelUnit int

// The units, with the values that the standard gives them.
const (
	WheelPixels WheelUnit = iota
	WheelLines
	WheelPages
)

// BrowserNotches converts a wheel event's deltaY. How far a notch scrolls depends on the browser and on the
// system's settings, but wheelDeltaY, which is given as ticks and is 0 where it is missing, is 120 for each.
func BrowserNotches(unit WheelUnit, delta, ticks float64) float64 {
	const ticksPerNotch, linesPerNotch, pixelsPerNotch = 120, 3, 120
	switch {
	case ticks != 0 && math.Mod(ticks, ticksPerNotch) == 0:
		return ticks / ticksPerNotch
	case unit == WheelLines:
		return -delta / linesPerNotch
	case unit == WheelPages:
		return -delta
	default:
		return -delta / pixelsPerNotch
	}
}
