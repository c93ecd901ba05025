package input

import (
	"testing"
	"time"
)

// pressing returns a state in which a control has just gone down.
func pressing(c Control) *State {
	s := NewState(new(DefaultBindings()))
	idle := Snapshot{Elapsed: time.Second / 60, Focused: true, Devices: []Device{Pad}}
	s.Feed(idle)
	idle.Press(c, true)
	s.Feed(idle)
	return s
}

func TestEachShortcutAnswersToItsKeyAndItsPadButtonAndNoOther(t *testing.T) {
	for want := TogglePlay; int(want) < len(shortcuts); want++ {
		for _, control := range []Control{shortcuts[want].key, shortcuts[want].pad} {
			s := pressing(control)
			for shortcut := range Shortcut(len(shortcuts)) {
				if got := s.PressedShortcut(shortcut); got != (shortcuts[shortcut].key == control || shortcuts[shortcut].pad == control) {
					t.Errorf("with %s down, shortcut %d is pressed: %v", control, shortcut, got)
				}
			}
			if got := s.ShortcutControl(want); got != control {
				t.Errorf("after %s, shortcut %d is shown as %s", control, want, got)
			}
		}
	}
}

func TestKeysAndSticksMoveTheCameraAlike(t *testing.T) {
	for _, c := range []struct {
		axis       CameraAxis
		key, stick Control
		lean       float32
	}{{CameraTurn, "key:D", "pad:LeftX", 1}, {CameraAhead, "key:W", "pad:LeftY", -1}, {CameraTilt, "key:R", "pad:RightY", -1}} {
		pushed, drifting := pressing("pad:A"), pressing("pad:A")
		pushed.Axes, drifting.Axes = map[Control]float32{c.stick: c.lean}, map[Control]float32{c.stick: c.lean / 5}
		if got := [...]float32{pressing(c.key).Camera(c.axis), pushed.Camera(c.axis), drifting.Camera(c.axis)}; got != [...]float32{1, 1, 0} {
			t.Errorf("%s, and %s pushed and drifting, give %v", c.key, c.stick, got)
		}
	}
}

func TestEscapeAndThePadAreNoGestureToABrowser(t *testing.T) {
	for control, want := range map[Control]bool{"mouse:Left": true, "key:Enter": true, "key:Escape": false, "pad:A": false} {
		if s := pressing(control); s.UserGesture() != want || !s.Active() {
			t.Errorf("%s is a gesture: %v; it is activity: %v", control, s.UserGesture(), s.Active())
		}
	}
}
