package input

import (
	"cmp"
	"strings"
	"unicode"
)

// Label names a control as the player sees it.
func (s *State) Label(c Control) string {
	name := c.Name()
	switch c.Device() {
	case "":
		return "-"
	case Keyboard:
		label := s.keyLabel(name)
		return cmp.Or(specks[label], label)
	case Mouse:
		return name + " click"
	case Wheel:
		return "Wheel " + name
	case Pad:
		return name
	default:
		return "Joy " + name
	}
}

// usLabels are the usual names of keys, where the layout gives none and the key's own name will not do.
var usLabels = map[string]string{
	"BracketLeft": "[", "BracketRight": "]", "Comma": ",", "Period": ".", "Minus": "-", "Equal": "=", "Semicolon": ";",
	"Quote": "'", "Backquote": "`", "Backslash": `\`, "Slash": "/", "IntlBackslash": `Left \`,
	"ShiftLeft": "Left Shift", "ShiftRight": "Right Shift", "AltLeft": "Left Alt", "AltRight": "Right Alt",
	"Control": "Ctrl", "ControlLeft": "Left Ctrl", "ControlRight": "Right Ctrl",
	"Meta": "Win/Cmd", "MetaLeft": "Left Win/Cmd", "MetaRight": "Right Win/Cmd",
	"ArrowUp": "Up Arrow", "ArrowDown": "Down Arrow", "ArrowLeft": "Left Arrow", "ArrowRight": "Right Arrow",
	"PageUp": "Page Up", "PageDown": "Page Down",
	"Escape": "Esc", "ContextMenu": "Menu", "PrintScreen": "Print Screen",
	"CapsLock": "Caps Lock", "NumLock": "Num Lock", "ScrollLock": "Scroll Lock",
	"NumpadAdd": "Num +", "NumpadSubtract": "Num -", "NumpadMultiply": "Num *", "NumpadDivide": "Num /",
	"NumpadDecimal": "Num point", "NumpadEqual": "Num =",
}

// specks spells out the marks that are only a pixel or two by themselves.
var specks = map[string]string{",": "Comma", ".": "Full stop", ";": "Semicolon", ":": "Colon", "'": "Apostrophe", "`": "Backtick"}

func (s *State) keyLabel(key string) string {
	// The number row is known by its numbers on every layout.
	if digit, found := strings.CutPrefix(key, "Digit"); found {
		return digit
	}
	name, onNumpad := strings.CutPrefix(key, "Numpad")
	if s.KeyName != nil && !onNumpad {
		if printed := []rune(s.KeyName(key)); len(printed) == 1 && readable(printed[0]) {
			return string(unicode.ToUpper(printed[0]))
		}
	}
	if label, found := usLabels[key]; found {
		return label
	}
	if onNumpad {
		return "Num " + name
	}
	return key
}

// readable reports whether what a layout prints on a key is in a script that the fonts have.
func readable(c rune) bool {
	return c > ' ' && c <= '~' || unicode.IsLetter(c) && unicode.In(c, unicode.Latin, unicode.Greek, unicode.Cyrillic)
}

// Prompt names the control for an action on the device that the player is using, or else on another.
func (s *State) Prompt(a Action) string {
	order := []Column{MouseColumn, KeyColumn, PadColumn}
	if s.UsingPad() {
		order = []Column{PadColumn, KeyColumn, MouseColumn}
		if stick, ok := stickFor[a]; ok && s.Bindings.Bound(a, PadColumn) == "" {
			return s.Label(s.Bindings.Axes[stick].Control)
		}
	}
	for _, column := range order {
		if c := s.Bindings.Bound(a, column); c != "" {
			return s.Label(c)
		}
	}
	return "(unbound)"
}

var stickFor = map[Action]Axis{
	Faster: Drive, Slower: Drive, TurnLeft: Steer, TurnRight: Steer, TwistLeft: Twist, TwistRight: Twist, AimUp: Elevate, AimDown: Elevate,
}

// Phrase replaces each {action} in a text with the player's control for it.
func (s *State) Phrase(text string) string {
	text = inBraces.ReplaceAllStringFunc(text, strings.ToLower)
	for action := range ActionCount {
		if placeholder := "{" + actions[action].name + "}"; strings.Contains(text, placeholder) {
			text = strings.ReplaceAll(text, placeholder, "["+s.spoken(action)+"]")
		}
	}
	return text
}

// spoken names an action's control as it should be read in a sentence.
func (s *State) spoken(a Action) string {
	name := s.Prompt(a)
	if key := s.Bindings.Bound(a, KeyColumn); key != "" && name == s.Label(Mouse.Of("Middle")) { // which a trackpad lacks
		name = s.Label(key)
	}
	switch name { // these would be lost between the brackets that mark a control
	case "[":
		return "Left bracket"
	case "]":
		return "Right bracket"
	}
	return name
}
