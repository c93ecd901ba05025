package input

import "testing"

func TestKeysHaveTheirUsualNames(t *testing.T) {
	s, _ := ready()
	s.KeyName = func(key string) string { return map[string]string{"Semicolon": "ö", "W": "ص", "NumpadAdd": "+"}[key] }
	for key, want := range map[string]string{
		"ShiftLeft": "Left Shift", "ControlRight": "Right Ctrl", "AltLeft": "Left Alt", "MetaLeft": "Left Win/Cmd",
		"PageDown": "Page Down", "CapsLock": "Caps Lock", "ContextMenu": "Menu", "IntlBackslash": `Left \`, "F12": "F12",
		"NumpadAdd": "Num +", "NumpadDecimal": "Num point", "NumpadEnter": "Num Enter", "Numpad7": "Num 7", "Digit7": "7",
		"Semicolon": "Ö", "W": "W", "Comma": "Comma", "ArrowUp": "Up Arrow",
	} {
		if got := s.Label(Keyboard.Of(key)); got != want {
			t.Errorf("%s is called %q, want %q", key, got, want)
		}
	}
}
