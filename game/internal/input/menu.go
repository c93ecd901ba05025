package input

import (
	"image"
	"slices"
	"strings"
	"time"
)

// Menus have fixed controls, so that no binding can lock a player out of the screen that would undo it.
var (
	accept = []Control{"key:Enter", "key:NumpadEnter", "key:Space", "pad:A"}
	back   = []Control{"key:Escape", "pad:B", "mouse:Right"}
	erase  = []Control{"key:Delete", "key:Backspace", "pad:X"}
	arrows = []struct {
		toward   image.Point
		controls []Control
	}{
		{image.Pt(0, -1), []Control{"key:ArrowUp", "key:W", "pad:Up", "wheel:Up"}},
		{image.Pt(0, 1), []Control{"key:ArrowDown", "key:S", "pad:Down", "wheel:Down"}},
		{image.Pt(-1, 0), []Control{"key:ArrowLeft", "key:A", "pad:Left"}},
		{image.Pt(1, 0), []Control{"key:ArrowRight", "key:D", "pad:Right"}},
	}
)

// Accept reports a press that chooses the marked item of a menu.
func (s *State) Accept() bool { return s.anyPressed(accept...) }

// Back reports a press that leaves a menu.
func (s *State) Back() bool { return s.anyPressed(back...) }

// Erase reports a press that empties the marked item.
func (s *State) Erase() bool { return s.anyPressed(erase...) }

// PressedInMenu is Pressed, but for the controls that work a menu, which keep their meaning there.
func (s *State) PressedInMenu(a Action) bool {
	return slices.ContainsFunc(s.Bindings.Buttons[a], func(c Control) bool { return s.anyPressed(c) && !worksMenus(c) })
}

// LostInMenu reports whether an action has a control that means something else in a menu.
func (s *State) LostInMenu(a Action) bool {
	return slices.ContainsFunc(s.Bindings.Buttons[a], worksMenus)
}

func worksMenus(c Control) bool {
	for _, arrow := range arrows {
		if slices.Contains(arrow.controls, c) {
			return true
		}
	}
	return c == "mouse:Left" || slices.Contains(accept, c)
}

// Clicked reports a press of the left mouse button.
func (s *State) Clicked() bool { return s.anyPressed("mouse:Left") }

// Dragging reports whether the left mouse button is down.
func (s *State) Dragging() bool { return s.down("mouse:Left") }

// Move returns a step through a menu: one for each press, and more as a direction is held.
func (s *State) Move() image.Point { return s.repeat.move }

// Leaning returns the menu direction that is held.
func (s *State) Leaning() image.Point { return s.repeat.held }

type repeater struct {
	held, move image.Point
	wait       time.Duration
}

func (r *repeater) feed(s *State) {
	const firstWait, laterWait = 350 * time.Millisecond, 70 * time.Millisecond
	held, fresh := image.Pt(s.lean("pad:LeftX"), s.lean("pad:LeftY")), false
	if held.Y != 0 {
		held.X = 0
	}
	for _, arrow := range arrows {
		if slices.ContainsFunc(arrow.controls, s.down) && !fresh {
			held, fresh = arrow.toward, s.anyPressed(arrow.controls...)
		}
	}
	r.move = image.Point{}
	r.wait -= s.Elapsed
	switch {
	case held != r.held || fresh:
		r.move, r.wait = held, firstWait
	case r.wait <= 0:
		r.move, r.wait = held, laterWait
	}
	r.held = held
}

// lean returns which way a stick is pushed well over, if it is.
func (s *State) lean(c Control) int {
	const far = .6
	if s.rests[c] != awake || !s.Focused {
		return 0
	}
	return int(s.Axes[c] / far)
}

// MenuPrompt names the menus' controls for {accept} and {back}, on the device in use.
func (s *State) MenuPrompt(text string) string {
	if s.UsingPad() {
		return strings.NewReplacer("{accept}", "A", "{back}", "B").Replace(text)
	}
	return strings.NewReplacer("{accept}", "Enter", "{back}", "Esc").Replace(text)
}
