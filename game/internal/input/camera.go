package input

import "slices"

// CameraAxis is one way to move a camera outside the cockpit. Its controls are fixed, as a menu's are.
type CameraAxis uint8

// The camera's axes. CameraTurn, CameraAhead and CameraZoom share their controls with a menu's arrows.
const (
	CameraTurn  CameraAxis = iota // to the right
	CameraAhead                   // forward
	CameraZoom                    // forward, in steps and not at a rate
	CameraSpin                    // to the right
	CameraTilt                    // up
	CameraRise                    // up
)

// Camera returns the demand on an axis. Each device adds from -1 to 1.
func (s *State) Camera(axis CameraAxis) float32 {
	switch axis {
	case CameraTurn:
		return s.buttonPair("key:D", "key:A") + s.stick("pad:LeftX")
	case CameraAhead:
		return s.buttonPair("key:W", "key:S") - s.stick("pad:LeftY")
	case CameraZoom:
		return s.buttonPair("wheel:Up", "wheel:Down")
	case CameraSpin:
		return s.stick("pad:RightX")
	case CameraTilt:
		return s.buttonPair("key:R", "key:F") - s.stick("pad:RightY")
	case CameraRise:
		return s.buttonPair("key:E", "key:Q") + s.buttonPair("pad:RT", "pad:LT")
	}
	return 0
}

// buttonPair reads two buttons as an axis.
func (s *State) buttonPair(more, less Control) (sign float32) {
	if slices.Contains(s.Down, more) {
		sign++
	}
	if slices.Contains(s.Down, less) {
		sign--
	}
	return sign
}

// stick returns one axis of the pad, beyond its dead zone.
func (s *State) stick(axis Control) float32 {
	const dead = .25
	value := s.Axes[axis]
	return (max(value-dead, 0) + min(value+dead, 0)) / (1 - dead)
}
