package input

import (
	"image"
	"strings"
	"testing"
	"time"
)

func ready() (*State, Snapshot) {
	bindings := DefaultBindings()
	s, snapshot := NewState(&bindings), Snapshot{Elapsed: 10 * time.Millisecond, Focused: true, Devices: []Device{Pad}}
	s.Feed(snapshot)
	return s, snapshot
}

func TestNoDefaultNeedsAKeyThatBrowsersKeepAndNoneHasTwoActions(t *testing.T) {
	bindings := DefaultBindings()
	for action := range ActionCount {
		for _, control := range bindings.Buttons[action] {
			name := control.Name()
			function := len(name) > 1 && name[0] == 'F' && name[1] >= '0' && name[1] <= '9'
			if function || strings.HasPrefix(name, "Control") || strings.HasPrefix(name, "Alt") || strings.HasPrefix(name, "Meta") {
				t.Errorf("%s needs %s", action.Label(), control)
			}
			if rival := bindings.Rival(action, control); rival != "" {
				t.Errorf("%s does both %s and %s", control, action.Label(), rival)
			}
		}
	}
}

func TestKeysAloneAndAPadEachReachEveryAction(t *testing.T) {
	bindings := DefaultBindings()
	for action := range ActionCount {
		// The wheel's zoom has the Zoom key; weapons and the pointer have NextWeapon and the pad's own buttons.
		if action == ZoomIn || action == ZoomOut {
			continue
		}
		if bindings.Bound(action, KeyColumn) == "" {
			t.Errorf("%s has no key", action.Label())
		}
		if _, byStick := stickFor[action]; !byStick && action < Weapon1 && action != Pointer && bindings.Bound(action, PadColumn) == "" {
			t.Errorf("%s has no button on a pad", action.Label())
		}
	}
}

func TestBindingsArePhysicalAndPromptsNameTheLayoutsKeys(t *testing.T) {
	s, snapshot := ready()
	s.KeyName = func(key string) string { return map[string]string{"W": "z", "Digit1": "&", "Digit2": "é"}[key] } // AZERTY
	snapshot.Down = []Control{"key:W", "key:Digit1"}
	s.Feed(snapshot)
	if !s.Held(Faster, true) || !s.Pressed(Weapon1) {
		t.Error("the keys in the places of W and 1 do not act")
	}
	if got, want := s.Phrase("{faster} then {weapon-2}, {pause} or {nonsense}"), "[Z] then [2], [Esc] or {nonsense}"; got != want {
		t.Errorf("the prompt is %q, want %q", got, want)
	}
}

func TestPromptsSpellBracketsOutAndAskForNoMiddleButton(t *testing.T) {
	s, _ := ready()
	if got, want := s.Phrase("{shield-aft} {shield-forward} {fire-3} {fire-1}"), "[Left bracket] [Right bracket] [G] [Left click]"; got != want {
		t.Errorf("the prompt is %q, want %q", got, want)
	}
}

func TestAPointerThatIsLetGoHasNotBeenMoved(t *testing.T) {
	s, snapshot := ready()
	snapshot.Captured, snapshot.Elapsed = true, settlingTime
	for range 10 {
		s.Feed(snapshot)
	}
	snapshot.Captured, snapshot.Pointer.X = false, 160
	s.Feed(snapshot)
	if s.PointerMoved {
		t.Error("it would mark whatever item it reappears over")
	}
}

func TestPromptsFollowTheDeviceInUse(t *testing.T) {
	s, snapshot := ready()
	snapshot.Down = []Control{"pad:A"}
	s.Feed(snapshot)
	if got, want := s.Phrase("{fire-1} {turn-left}"), "[RT] [LeftX]"; got != want {
		t.Errorf("the prompt is %q, want %q", got, want)
	}
}

func TestTwoTapsInSuccessiveFramesAreTwoPresses(t *testing.T) {
	s, snapshot := ready()
	snapshot.Press("key:T", true)
	for frame := range 2 {
		s.Feed(snapshot)
		if !s.Pressed(NextTarget) {
			t.Errorf("the tap in frame %d was dropped", frame)
		}
	}
	snapshot.Fresh = nil
	s.Feed(snapshot)
	if s.Pressed(NextTarget) {
		t.Error("a key that is only held counted as a press")
	}
}

func TestAShoulderButtonShiftsThePad(t *testing.T) {
	s, snapshot := ready()
	snapshot.Down = []Control{"pad:LB", "pad:X"}
	s.Feed(snapshot)
	if !s.Pressed(Radar) || s.Pressed(CentreTorso) {
		t.Error("LB+X should work the radar, and nothing else")
	}
}

func TestADeadZoneIsCutOutAndTheRestStretched(t *testing.T) {
	s, snapshot := ready()
	for _, step := range [][2]float32{{0, 0}, {1, 1}, {.2, 0}, {.6, .5}, {-.6, -.5}} {
		snapshot.Axes = map[Control]float32{"pad:LeftX": step[0]}
		s.Feed(snapshot)
		if got, _ := s.Axis(Steer); got < step[1]-.001 || got > step[1]+.001 {
			t.Errorf("a stick at %v reads %v, want %v", step[0], got, step[1])
		}
	}
}

func TestAHeldArrowRepeatsAfterAPause(t *testing.T) {
	s, snapshot := ready()
	snapshot.Down = []Control{"key:ArrowDown"}
	var moved image.Point
	for frame := range 60 {
		s.Feed(snapshot)
		moved = moved.Add(s.Move())
		if frame == 30 && moved.Y != 1 {
			t.Errorf("after 0.3 s the mark has moved %d, want 1", moved.Y)
		}
	}
	if moved.Y < 4 {
		t.Errorf("after 0.6 s the mark has moved only %d", moved.Y)
	}
}
