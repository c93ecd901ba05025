package input

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
)

// Control is one button or axis, written DEVICE:NAME. A key is named for its place on a US keyboard.
type Control string

// Device is a kind of input: one of these, or a joystick's own id.
type Device string

// The devices that every player may have. All standard gamepads are the one Pad.
const (
	Keyboard Device = "key"
	Mouse    Device = "mouse"
	Wheel    Device = "wheel"
	Pad      Device = "pad"
)

// Joystick returns the device for a stick that calls itself by a name, which may hold anything.
func Joystick(name string) Device {
	return Device(fmt.Sprintf("joy-%08x", crc32.ChecksumIEEE([]byte(name))))
}

// Of returns one of a device's controls.
func (d Device) Of(name string) Control { return Control(string(d) + ":" + name) }

// Device returns what the control is part of.
func (c Control) Device() Device {
	device, _, _ := strings.Cut(string(c), ":")
	return Device(device)
}

// Name returns the control's name on its device.
func (c Control) Name() string {
	_, name, _ := strings.Cut(string(c), ":")
	return name
}

// Column is a family of devices. An action has at most one binding in each.
type Column uint8

// The columns.
const (
	KeyColumn Column = iota
	MouseColumn
	PadColumn // joysticks too
	ColumnCount
)

// Column returns the family that the control belongs to.
func (c Control) Column() Column {
	switch c.Device() {
	case Keyboard:
		return KeyColumn
	case Mouse, Wheel:
		return MouseColumn
	default:
		return PadColumn
	}
}

// AxisBinding ties an axis to a device's.
type AxisBinding struct {
	Control  Control `json:"control"`
	Invert   bool    `json:"invert"`
	DeadZone int     `json:"dead_zone"` // percent of the travel each way
}

// MaxDeadZone is the largest dead zone, in percent.
const MaxDeadZone = 60

// Bindings say which controls do what.
type Bindings struct {
	Buttons map[Action][]Control `json:"buttons"`
	Axes    map[Axis]AxisBinding `json:"axes"`
}

// DefaultBindings returns the bindings that the game comes with. A joystick has none, as its layout is unknown.
func DefaultBindings() Bindings {
	const deadZone = 20
	b := Bindings{Buttons: map[Action][]Control{}, Axes: map[Axis]AxisBinding{
		Steer: {"pad:LeftX", false, deadZone}, Drive: {"pad:LeftY", true, 2 * deadZone}, Lever: {"", false, deadZone / 2},
		Twist: {"pad:RightX", false, deadZone}, Elevate: {"pad:RightY", true, deadZone},
	}}
	for action := range ActionCount {
		b.Buttons[action] = slices.Clone(actions[action].defaults)
	}
	return b
}

// Check reports the first binding that is impossible.
func (b *Bindings) Check() error {
	for axis := range AxisCount {
		if zone := b.Axes[axis].DeadZone; zone < 0 || zone > MaxDeadZone {
			return fmt.Errorf("the dead zone of %s is %d; it must be from 0 to %d", axisNames[axis], zone, MaxDeadZone)
		}
	}
	if b.Buttons == nil || b.Axes == nil {
		return fmt.Errorf("the bindings are missing")
	}
	return nil
}

// Bound returns an action's control in a column, or "".
func (b *Bindings) Bound(action Action, column Column) Control {
	for _, control := range b.Buttons[action] {
		if control.Column() == column {
			return control
		}
	}
	return ""
}

// Bind gives an action a control, in place of the one that it had in that column.
func (b *Bindings) Bind(action Action, control Control) {
	b.Unbind(action, control.Column())
	b.Buttons[action] = append(b.Buttons[action], control)
}

// Unbind empties one column of an action.
func (b *Bindings) Unbind(action Action, column Column) {
	b.Buttons[action] = slices.DeleteFunc(b.Buttons[action], func(c Control) bool { return c.Column() == column })
}

// uses reports whether a control is bound to anything.
func (b *Bindings) uses(control Control) bool {
	for _, controls := range b.Buttons {
		if slices.Contains(controls, control) {
			return true
		}
	}
	for _, axis := range b.Axes {
		if axis.Control == control {
			return true
		}
	}
	return false
}

// Rival returns the label of another action that an action's control is also bound to, or "".
func (b *Bindings) Rival(action Action, control Control) string {
	for other := range ActionCount {
		if other != action && slices.Contains(b.Buttons[other], control) {
			return other.Label()
		}
	}
	return ""
}

// AxisRival returns the label of another axis that is bound to the same control, or "".
func (b *Bindings) AxisRival(axis Axis) string {
	for other := range AxisCount {
		if control := b.Axes[axis].Control; other != axis && control != "" && b.Axes[other].Control == control {
			return other.Label()
		}
	}
	return ""
}
