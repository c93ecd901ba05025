package input

import "image"

// PressedAnything reports whether any button has just gone down.
func (s *State) PressedAnything() bool { return s.NewPress() != "" }

// PressedPointer reports whether any of the pointer's buttons has just gone down.
func (s *State) PressedPointer() bool { return s.NewPress().Device() == Mouse }

// Active reports whether the player has done anything in this frame.
func (s *State) Active() bool {
	return s.PressedAnything() || s.PointerMoved || s.Move() != image.Point{}
}

// UserGesture reports a press that a browser takes as permission to lock the pointer.
func (s *State) UserGesture() bool {
	press := s.NewPress()
	return press.Device() == Mouse || press.Device() == Keyboard && press != Keyboard.Of("Escape")
}
