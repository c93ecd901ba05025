package input

import (
	"fmt"
	"regexp"
	"strings"

	"scrapsiege/internal/data/enum"
)

// inBraces matches an action's name in a prompt.
var inBraces = regexp.MustCompile(`\{[\w-]+\}`)

// controlNames holds the names of each device's controls as the window reports them.
// A joystick's are in lower case, or are numbers.
var controlNames = map[Device]enum.Index{
	Keyboard: keyNameIndex(),
	Mouse:    enum.IndexOf("Left", "Middle", "Right", "Back", "Forward"),
	Wheel:    enum.IndexOf("Up", "Down"),
	Pad:      enum.IndexOf(strings.Fields("A B X Y LB RB LT RT Back Start LS RS Up Down Left Right LeftX LeftY RightX RightY")...),
}

func keyNameIndex() enum.Index {
	const digits, functionKeys = 10, 24
	index := enum.IndexOf(strings.Fields(`A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
		AltLeft AltRight ControlLeft ControlRight MetaLeft MetaRight ShiftLeft ShiftRight
		ArrowDown ArrowLeft ArrowRight ArrowUp Delete End Home Insert PageDown PageUp
		Backquote Backslash BracketLeft BracketRight Comma Equal IntlBackslash Minus Period Quote Semicolon Slash
		Backspace CapsLock ContextMenu Enter Escape NumLock Pause PrintScreen ScrollLock Space Tab
		NumpadAdd NumpadDecimal NumpadDivide NumpadEnter NumpadEqual NumpadMultiply NumpadSubtract`)...)
	for n := range digits {
		index.Add(fmt.Sprint("Digit", n))
		index.Add(fmt.Sprint("Numpad", n))
	}
	for n := range functionKeys {
		index.Add(fmt.Sprint("F", n+1))
	}
	return index
}

// UnmarshalText reads a control in any letter case. A name that it does not know is kept as it is written.
func (c *Control) UnmarshalText(text []byte) error {
	*c = Control(text)
	if c.Name() == "" {
		return nil
	}
	device := Device(strings.ToLower(string(c.Device())))
	chord := strings.Split(c.Name(), "+")
	for i, name := range chord {
		if known, standard := controlNames[device]; standard {
			chord[i] = known.Spelling(name)
		} else {
			chord[i] = strings.ToLower(name)
		}
	}
	*c = device.Of(strings.Join(chord, "+"))
	return nil
}
