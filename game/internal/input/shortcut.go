package input

import "slices"

// Shortcut is a command on a screen outside the cockpit. Its controls are fixed, as a menu's are.
type Shortcut uint8

// The shortcuts. NoShortcut has no controls.
const (
	NoShortcut Shortcut = iota
	TogglePlay
	NextKill
	NextCamera
	NextSubject
	Inspect
	Leave
	TestFire
	FiringRange
)

var shortcuts = [...]struct{ key, pad Control }{
	TogglePlay:  {"key:Space", "pad:A"},
	NextKill:    {"key:K", "pad:RS"},
	NextCamera:  {"key:C", "pad:Y"},
	NextSubject: {"key:T", "pad:X"},
	Inspect:     {"key:I", "pad:Start"},
	Leave:       {"key:Escape", "pad:B"},
	TestFire:    {"key:F", "pad:RT"},
	FiringRange: {"key:B", "pad:Y"},
}

// PressedShortcut reports whether one of a shortcut's controls has just gone down.
func (s *State) PressedShortcut(shortcut Shortcut) bool {
	press, controls := s.NewPress(), shortcuts[shortcut]
	return press != "" && (press == controls.key || press == controls.pad)
}

// ShortcutControl returns a shortcut's control on the device in use, or "".
func (s *State) ShortcutControl(shortcut Shortcut) Control {
	if s.UsingPad() {
		return shortcuts[shortcut].pad
	}
	return shortcuts[shortcut].key
}

// ShortcutBound reports whether a shortcut's control on the device in use is bound to any action but one.
func (s *State) ShortcutBound(shortcut Shortcut, but Action) bool {
	for action := range ActionCount {
		if action != but && slices.Contains(s.Bindings.Buttons[action], s.ShortcutControl(shortcut)) {
			return true
		}
	}
	return false
}
