package enum

import "testing"

func TestNearestGuessesOnlyAtSmallSlips(t *testing.T) {
	words := []string{"armour", "at", "height", "weight"}
	for slip, want := range map[string]string{"armor": "armour", "Wieght": "weight", "hieght": "height", "it": "", "colour": "", "": ""} {
		if got := Nearest(slip, words); got != want {
			t.Errorf("%q: got %q, want %q", slip, got, want)
		}
	}
}
