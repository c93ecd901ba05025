//go:build e2e

package e2e

import (
	"strings"
	"testing"
)

func TestTheFirstWindowFitsAPortraitScreen(t *testing.T) {
	d := openDisplay(t, "1080x1920")
	_, places := d.start(builtProgram(t), "--mute")
	if !places.Scan() {
		t.Fatal("the game did not start")
	}
	geometry := string(d.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Scrapsiege", "getwindowgeometry"))
	if !strings.Contains(geometry, "960x720") {
		t.Errorf("want a window of 960x720, got: %s", geometry)
	}
}
