package input

import (
	"image"
	"maps"
	"slices"
	"time"

	"scrapsiege/internal/geom"
)

// Snapshot is every device at one moment, as the window reports it.
type Snapshot struct {
	Elapsed time.Duration // since the last
	Down    []Control     // a tap, or a turn of the wheel, is down for one snapshot
	Fresh   []Control     // those of Down that are known to have been pressed since the last, even if they were down in it too
	Axes    map[Control]float32
	Devices []Device // the pads and joysticks that are plugged in

	Pointer image.Point // in the picture's pixels
	Motion  geom.Vec    // of the mouse since the last, in the window's units
	Typed   []rune

	Focused  bool
	Captured bool        // the pointer is locked to the window
	Window   image.Point // its size
}

// State follows the devices from one snapshot to the next.
type State struct {
	Snapshot
	Bindings *Bindings
	// KeyName returns what the player's layout prints on a key, or "". It may be nil.
	KeyName func(key string) string
	// PointerMoved is set when the pointer is somewhere new, and Lost when the device in use has just gone.
	PointerMoved, Lost bool

	held     map[Control]hold
	pressed  []Control
	rests    map[Control]float32 // where each axis was first seen, until it has moved from there
	known    map[Device]bool
	using    Device
	settling time.Duration
	repeat   repeater
	clicks   clickRun
}

// hold is a button that is down.
type hold struct {
	as    Control // itself, or with the shoulder button that was down when it was pressed
	stale bool    // it was down before the game could see it pressed, and does nothing until released
}

// NewState returns a state in which nothing is held.
func NewState(bindings *Bindings) *State {
	return &State{Bindings: bindings, held: map[Control]hold{}, rests: map[Control]float32{}, known: map[Device]bool{}, using: Keyboard}
}

// settlingTime is how long the mouse is ignored after a change of capture, focus or size, in which the pointer jumps about.
const settlingTime = 150 * time.Millisecond

// Press adds a control that is down to a snapshot.
func (s *Snapshot) Press(c Control, fresh bool) {
	s.Down = append(s.Down, c)
	if fresh {
		s.Fresh = append(s.Fresh, c)
	}
}

// Feed takes the next snapshot.
func (s *State) Feed(next Snapshot) {
	last := s.Snapshot
	s.Snapshot, s.PointerMoved = next, next.Pointer != last.Pointer && last.Focused && !last.Captured && !next.Captured && s.settling == 0
	s.settling = max(s.settling-min(next.Elapsed, settlingTime/4), 0)
	if next.Captured != last.Captured || next.Window != last.Window || next.Focused != last.Focused {
		s.settling = settlingTime
	}
	if s.settling > 0 || !next.Captured || !next.Focused {
		s.Motion = geom.Vec{}
	}
	s.Lost = s.using.Of("").Column() == PadColumn && !slices.Contains(next.Devices, s.using)
	if s.Lost || s.Motion != (geom.Vec{}) {
		s.using = Mouse
	}
	s.feedButtons(last.Focused)
	s.feedAxes()
	s.repeat.feed(s)
	s.clicks.feed(s)
}

// shoulders are the pad's shift keys, which give it enough buttons for the whole cockpit.
var shoulders = [...]Control{"pad:LB", "pad:RB"}

func (s *State) feedButtons(wasFocused bool) {
	maps.DeleteFunc(s.held, func(c Control, _ hold) bool {
		return !s.Focused || !slices.Contains(s.Down, c) || slices.Contains(s.Fresh, c)
	})
	s.pressed = s.pressed[:0]
	for _, c := range s.Down {
		if _, already := s.held[c]; already || !s.Focused {
			continue
		}
		h := hold{as: c, stale: !wasFocused || c.Column() == PadColumn && !s.known[c.Device()]}
		for _, shoulder := range shoulders {
			if c.Device() == Pad && !slices.Contains(shoulders[:], c) && slices.Contains(s.Down, shoulder) {
				h.as = shoulder + "+" + Control(c.Name())
			}
		}
		s.held[c] = h
		if !h.stale {
			s.pressed, s.using = append(s.pressed, h.as), c.Device()
		}
	}
	clear(s.known)
	for _, device := range s.Devices {
		s.known[device] = true
	}
}

// awake marks an axis that has left its first position.
const awake = 2

func (s *State) feedAxes() {
	const deliberate = .35 // more than any drift
	maps.DeleteFunc(s.rests, func(c Control, _ float32) bool { return !s.known[c.Device()] })
	for c, value := range s.Axes {
		switch rest, seen := s.rests[c]; {
		case !seen:
			s.rests[c] = value
		case rest != awake && geom.Abs(value-rest) > deliberate:
			s.rests[c] = awake
		case rest == awake && c.Device() == Pad && geom.Abs(value) > 2*deliberate:
			s.using = Pad
		}
	}
}

// Release makes everything that is down do nothing until it is pressed again, so that a press does not act on two screens.
func (s *State) Release() {
	for c, h := range s.held {
		s.held[c] = hold{h.as, true}
	}
	s.pressed, s.repeat.move = s.pressed[:0], image.Point{}
}

func (s *State) down(c Control) bool {
	for _, h := range s.held {
		if h.as == c && !h.stale {
			return true
		}
	}
	return false
}

// Held reports whether any of an action's controls is down. With mouse false, the mouse's buttons do not count.
func (s *State) Held(a Action, mouse bool) bool {
	return slices.ContainsFunc(s.Bindings.Buttons[a], func(c Control) bool { return s.down(c) && (mouse || c.Device() != Mouse) })
}

// Pressed reports whether any of an action's controls has just gone down.
func (s *State) Pressed(a Action) bool { return s.anyPressed(s.Bindings.Buttons[a]...) }

func (s *State) anyPressed(controls ...Control) bool {
	return slices.ContainsFunc(s.pressed, func(c Control) bool { return slices.Contains(controls, c) })
}

// NewPress returns a control that has just gone down, or "". A pad's shoulder buttons count only with another.
func (s *State) NewPress() Control {
	for _, c := range s.pressed {
		if !slices.Contains(shoulders[:], c) {
			return c
		}
	}
	return ""
}

// Axis returns an axis from -1 to 1, and whether it is in use: bound, plugged in, and moved since it was.
func (s *State) Axis(a Axis) (value float32, live bool) {
	binding := s.Bindings.Axes[a]
	if s.rests[binding.Control] != awake || !s.Focused {
		return 0, false
	}
	value, dead := s.Axes[binding.Control], float32(binding.DeadZone)/100
	size := geom.Sat((geom.Abs(value) - dead) / (1 - dead))
	if value < 0 != binding.Invert {
		size = -size
	}
	return size, true
}

// MovedAxis returns the axis that has gone furthest from where it was in a snapshot's Axes,
// if any has gone far, and whether it went the negative way.
func (s *State) MovedAxis(from map[Control]float32) (moved Control, negative bool) {
	furthest := float32(.55)
	for c, before := range from {
		now, plugged := s.Axes[c]
		travel := geom.Abs(now - before)
		if c.Device() == Pad { // flight gear's axes are also the Pad's, and its own names tell a stick from a throttle
			travel -= 2 * sameTravel
		}
		if plugged && travel > furthest {
			moved, negative, furthest = c, now < before, travel
		}
	}
	return moved, negative
}

// UsingPad reports whether a pad or a joystick was the last thing touched.
func (s *State) UsingPad() bool { return s.using.Of("").Column() == PadColumn }
