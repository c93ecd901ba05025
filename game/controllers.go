package game

import (
	"maps"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"scrapsiege/game/internal/input"
)

// controllers are the pads and joysticks that are plugged in.
type controllers map[ebiten.GamepadID]*input.Controller

func (c controllers) read(s *input.Snapshot, bindings *input.Bindings) {
	ids := ebiten.AppendGamepadIDs(nil)
	maps.DeleteFunc(c, func(id ebiten.GamepadID, _ *input.Controller) bool { return !slices.Contains(ids, id) })
	for _, id := range ids {
		if c[id] == nil {
			c[id] = new(input.Controller)
		}
		c[id].Report(s, readController(id), bindings)
	}
}

// The standard layout's buttons and axes, in Ebitengine's order.
var (
	padButtons = [...]string{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS", "Up", "Down", "Left", "Right"}
	padAxes    = [...]string{"LeftX", "LeftY", "RightX", "RightY"}
)

func readController(id ebiten.GamepadID) input.Reading {
	r := input.Reading{
		Device: input.Joystick(ebiten.GamepadSDLID(id) + ebiten.GamepadName(id)), Mapped: ebiten.IsStandardGamepadLayoutAvailable(id),
		Axes: map[input.Control]float32{}, PadAxes: map[input.Control]float32{},
	}
	for button := range ebiten.GamepadButtonCount(id) {
		if ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(button)) {
			r.Buttons = append(r.Buttons, r.Device.Of(strconv.Itoa(button+1)))
		}
	}
	for axis := range ebiten.GamepadAxisCount(id) {
		r.Axes[r.Device.Of("axis "+strconv.Itoa(axis+1))] = float32(ebiten.GamepadAxisValue(id, axis))
	}
	for button, name := range padButtons {
		if ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(button)) {
			r.PadButtons = append(r.PadButtons, input.Pad.Of(name))
		}
	}
	for i, name := range padAxes {
		if axis := ebiten.StandardGamepadAxis(i); ebiten.IsStandardGamepadAxisAvailable(id, axis) {
			r.PadAxes[input.Pad.Of(name)] = float32(ebiten.StandardGamepadAxisValue(id, axis))
		}
	}
	return r
}
