//go:build !js

package game

import (
	"strings"
	"testing"
)

func TestAFailureIsShownWhereThereIsNoConsole(t *testing.T) {
	var shown []string
	code := run([]string{"--mission", "nope"}, func(message string) { shown = append(shown, message) })
	if code != 2 || len(shown) != 1 || !strings.Contains(shown[0], `"nope"`) {
		t.Errorf("the exit code is %d, and the dialogs are %q", code, shown)
	}
}
