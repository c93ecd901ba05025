package input

import (
	"maps"
	"slices"
	"testing"
	"time"
)

// rig is a device that the system maps as a standard pad, plugged into the game.
type rig struct {
	*State
	controller Controller
	reading    Reading
}

const gear Device = "joy-1"

func newRig(padAxes ...Control) *rig {
	bindings := DefaultBindings()
	r := &rig{State: NewState(&bindings), reading: Reading{Device: gear, Mapped: true, PadAxes: map[Control]float32{}}}
	r.reading.Axes = map[Control]float32{"joy-1:axis 1": 0, "joy-1:axis 2": 0, "joy-1:axis 3": -1, "joy-1:axis 4": 0, "joy-1:axis 5": 0}
	for _, axis := range padAxes {
		r.reading.PadAxes[axis] = 0
	}
	r.hold()
	r.hold()
	return r
}

func newThrottle() *rig { return newRig("pad:LeftX", "pad:LeftY") }
func newRealPad() *rig  { return newRig("pad:LeftX", "pad:LeftY", "pad:RightX", "pad:RightY") }

// hold plays a frame with only these buttons down.
func (r *rig) hold(buttons ...Control) {
	reading := r.reading
	reading.Axes, reading.PadAxes = maps.Clone(reading.Axes), maps.Clone(reading.PadAxes)
	for _, button := range buttons {
		if button.Device() == Pad {
			reading.PadButtons = append(reading.PadButtons, button)
		} else {
			reading.Buttons = append(reading.Buttons, button)
		}
	}
	snapshot := Snapshot{Elapsed: 10 * time.Millisecond, Focused: true}
	r.controller.Report(&snapshot, reading, r.Bindings)
	r.Feed(snapshot)
}

// push moves one axis under each of its names, and returns the name by which it would be bound.
func (r *rig) push(value float32, names ...Control) Control {
	before := maps.Clone(r.Axes)
	for _, name := range names {
		if name.Device() == Pad {
			r.reading.PadAxes[name] = value
		} else {
			r.reading.Axes[name] = value
		}
	}
	r.hold()
	moved, _ := r.MovedAxis(before)
	return moved
}

func TestFlightGearIsBoundByItsOwnNames(t *testing.T) {
	r := newThrottle()
	got := []Control{r.push(1, "joy-1:axis 3"), r.push(.8, "joy-1:axis 1", "pad:LeftX")}
	r.hold("joy-1:14")
	got = append(got, r.NewPress())
	r.hold("joy-1:1", "pad:A")
	got = append(got, r.NewPress())
	if want := []Control{"joy-1:axis 3", "joy-1:axis 1", "joy-1:14", "joy-1:1"}; !slices.Equal(got, want) {
		t.Errorf("the names are %v, want %v", got, want)
	}
}

func TestFlightGearKeepsItsPadBindingsUntilTheSameControlIsBoundAgain(t *testing.T) {
	for _, rebound := range []bool{false, true} {
		r := newThrottle()
		r.Bindings.Axes[Lever] = AxisBinding{Control: "joy-1:axis 3"}
		if rebound {
			r.Bindings.Bind(Zoom, "joy-1:1")
			r.Bindings.Axes[Twist], r.Bindings.Axes[Elevate] = AxisBinding{Control: "joy-1:axis 1"}, AxisBinding{Control: "joy-1:axis 5"}
		}
		r.push(.8, "joy-1:axis 1", "pad:LeftX")
		steer, _ := r.Axis(Steer)
		twist, _ := r.Axis(Twist)
		r.hold("joy-1:1", "pad:A")
		targets, zooms := r.Pressed(NextTarget), r.Pressed(Zoom)
		r.reading.Axes["joy-1:axis 5"] = 1 // the TWCS's rocker, which is mapped as the triggers
		r.hold("pad:RT")
		r.hold("pad:RT")
		got := []bool{steer > 0, targets, r.Held(Fire1, false), twist > 0, zooms}
		if want := []bool{!rebound, !rebound, !rebound, rebound, rebound}; !slices.Equal(got, want) {
			t.Errorf("rebound %v: steering, targeting, firing, twisting and zooming are %v, want %v", rebound, got, want)
		}
	}
}

func TestARealPadsControlsHaveOneNameEach(t *testing.T) {
	r := newRealPad()
	for _, frames := range [][][]Control{
		{{"joy-1:1", "pad:A"}, {}},
		{{"joy-1:7"}, {"joy-1:7", "pad:RT"}, {"joy-1:7"}, {}}, // a trigger closes its switch early
		{{"joy-1:5", "pad:LB"}, {"joy-1:5", "pad:LB", "joy-1:3", "pad:X"}, {}},
		{{"joy-1:18"}, {}, {}}, // a paddle
	} {
		var pressed []Control
		for _, buttons := range frames {
			r.hold(buttons...)
			if r.NewPress() != "" {
				pressed = append(pressed, r.NewPress())
			}
		}
		if len(pressed) != 1 || pressed[0].Device() != Pad && pressed[0] != "joy-1:18" {
			t.Errorf("%v gave %v", frames, pressed)
		}
	}
	if name := r.push(1, "joy-1:axis 1", "pad:LeftX"); name != "pad:LeftX" {
		t.Errorf("a thumbstick is bound as %q", name)
	}
	if name := r.push(.9, "joy-1:axis 5"); name != "joy-1:axis 5" {
		t.Errorf("a spare axis is bound as %q", name)
	}
	r.Bindings.Bind(Zoom, "joy-1:18")
	r.hold("joy-1:7", "pad:RT", "joy-1:18")
	if !r.Pressed(Zoom) || !r.Pressed(Fire1) {
		t.Error("a bound paddle and the trigger do not work together")
	}
}
