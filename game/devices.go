package game

import (
	"image"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/geom"
)

// devices reads the keyboard, the mouse, pads and sticks into snapshots.
type devices struct {
	last       time.Time
	cursor     geom.Vec
	wheel      float64 // turned and not yet reported
	fullscreen bool
	pads       []ebiten.GamepadID
}

// Keys that stand for either of a left and right pair, which is already reported.
var eitherKeys = map[ebiten.Key]bool{ebiten.KeyAlt: true, ebiten.KeyControl: true, ebiten.KeyShift: true, ebiten.KeyMeta: true}

var mouseButtons = [...]string{"Left", "Middle", "Right", "Back", "Forward"}

func (d *devices) read(window image.Point, picture image.Rectangle) input.Snapshot {
	now := time.Now()
	s := input.Snapshot{Focused: ebiten.IsFocused(), Captured: captured(), Window: window, Typed: ebiten.AppendInputChars(nil)}
	if !d.last.IsZero() {
		s.Elapsed = now.Sub(d.last)
	}
	d.last = now
	for key := range ebiten.KeyMax + 1 {
		if ebiten.IsKeyPressed(key) && !eitherKeys[key] {
			s.Press(input.Keyboard.Of(key.String()), inpututil.IsKeyJustPressed(key))
		}
	}
	d.readMouse(&s, picture)
	d.pads = ebiten.AppendGamepadIDs(d.pads[:0])
	for _, id := range d.pads {
		if s.Axes == nil {
			s.Axes = map[input.Control]float32{}
		}
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			readPad(&s, id)
		} else {
			readJoystick(&s, id)
		}
	}
	return s
}

func (d *devices) readMouse(s *input.Snapshot, picture image.Rectangle) {
	for button, name := range mouseButtons {
		if ebiten.IsMouseButtonPressed(ebiten.MouseButton(button)) {
			s.Press(input.Mouse.Of(name), inpututil.IsMouseButtonJustPressed(ebiten.MouseButton(button)))
		}
	}
	x, y := ebiten.CursorPositionF()
	cursor := geom.Vec{X: float32(x), Y: float32(y)}
	s.Pointer = ui.PixelAt(image.Pt(int(x), int(y)), picture)
	s.Motion, d.cursor = cursor.Sub(d.cursor).Mul(float32(1/ebiten.Monitor().DeviceScaleFactor())), cursor

	_, turned := ebiten.Wheel()
	switch d.wheel += turned / wheelNotch; {
	case d.wheel >= 1:
		d.wheel = 0
		s.Press(input.Wheel.Of("Up"), true)
	case d.wheel <= -1:
		d.wheel = 0
		s.Press(input.Wheel.Of("Down"), true)
	}
}

// The standard layout's buttons and axes, in Ebitengine's order.
var (
	padButtons = [...]string{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS", "Up", "Down", "Left", "Right"}
	padAxes    = [...]string{"LeftX", "LeftY", "RightX", "RightY"}
)

func readPad(s *input.Snapshot, id ebiten.GamepadID) {
	s.Devices = append(s.Devices, input.Pad)
	for button, name := range padButtons {
		if ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(button)) {
			s.Down = append(s.Down, input.Pad.Of(name))
		}
	}
	for axis, name := range padAxes {
		// Of several pads, the one that is pushed furthest speaks.
		control, value := input.Pad.Of(name), float32(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxis(axis)))
		if geom.Abs(value) >= geom.Abs(s.Axes[control]) {
			s.Axes[control] = value
		}
	}
}

func readJoystick(s *input.Snapshot, id ebiten.GamepadID) {
	device := input.Joystick(ebiten.GamepadSDLID(id) + ebiten.GamepadName(id))
	s.Devices = append(s.Devices, device)
	for button := range ebiten.GamepadButtonCount(id) {
		if ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(button)) {
			s.Down = append(s.Down, device.Of(strconv.Itoa(button+1)))
		}
	}
	for axis := range ebiten.GamepadAxisCount(id) {
		s.Axes[device.Of("axis "+strconv.Itoa(axis+1))] = float32(ebiten.GamepadAxisValue(id, axis))
	}
}

// leftFullscreen reports whether the window has just stopped being fullscreen.
func (d *devices) leftFullscreen() bool {
	was := d.fullscreen
	d.fullscreen = ebiten.IsFullscreen()
	return was && !d.fullscreen
}

// keyNames remembers what the player's layout prints on each key, which in a browser is slow to ask.
type keyNames struct{ known map[string]string }

func (k *keyNames) lookUp(name string) string {
	printed, asked := k.known[name]
	var key ebiten.Key
	if asked || key.UnmarshalText([]byte(name)) != nil {
		return printed
	}
	if k.known == nil {
		k.known = map[string]string{}
	}
	k.known[name] = ebiten.KeyName(key)
	return k.known[name]
}
