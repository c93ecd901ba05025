package enum

import "testing"

func TestNearestGuessesOnlyAtSmallSlips(t *testing.T) {
	words := []string{"armour", "at", "height", "name", "weight"}
	for slip, want := range map[string]string{"armor": "armour", "Wieght": "weight", "hieght": "height", "nmae": "name", "it": "", "colour": "", "": ""} {
		if got := Nearest(slip, words); got != want {
			t.Errorf("%q: got %q, want %q", slip, got, want)
		}
	}
}
