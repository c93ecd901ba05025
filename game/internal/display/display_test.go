package display

import (
	"image"
	"slices"
	"testing"
	"time"
)

func TestTheFirstWindowFitsItsScreen(t *testing.T) {
	for screen, want := range map[image.Point]image.Point{
		{1920, 1080}: {1280, 960}, {3840, 2160}: {1280, 960}, {1366, 768}: {640, 480}, {1080, 1920}: {960, 720},
		{600, 1024}: {540, 405}, {800, 480}: {576, 432}, {320, 240}: {288, 216}, {}: {640, 480},
	} {
		if got := FirstSize(screen); got != want {
			t.Errorf("on %v the window is %v, want %v", screen, got, want)
		}
	}
}

func TestTheFullscreenSettingAndTheWindowComeToAgree(t *testing.T) {
	// Each phase lasts for so many frames of 100 ms, or until the setting has to change.
	type phase struct {
		wanted, actual, mayEnter bool
		frames                   int
	}
	for name, c := range map[string]struct {
		phases []phase
		want   []Move
	}{
		"saved, it waits for a gesture":   {[]phase{{true, false, false, 99}}, nil},
		"and asks once on it":             {[]phase{{true, false, false, 99}, {true, false, true, 9}, {true, true, true, 99}}, []Move{Enter}},
		"refused, it reads Off":           {[]phase{{true, false, true, 99}}, []Move{Enter, Follow}},
		"entered by F11, it reads On":     {[]phase{{false, false, false, 1}, {false, true, false, 1}}, []Move{Follow}},
		"begun in fullscreen":             {[]phase{{false, true, true, 1}}, []Move{Follow}},
		"left by Esc, it reads Off":       {[]phase{{true, true, true, 1}, {true, false, true, 1}}, []Move{Follow}},
		"turned off":                      {[]phase{{true, true, true, 1}, {false, true, true, 9}, {false, false, true, 99}}, []Move{Leave}},
		"turned off, but only F11 leaves": {[]phase{{true, true, true, 1}, {false, true, true, 99}}, []Move{Leave, Follow}},
	} {
		var f Fullscreen
		var moves []Move
		for _, p := range c.phases {
			for i := 0; i < p.frames && !slices.Contains(moves, Follow); i++ {
				if move := f.Step(p.wanted, p.actual, p.mayEnter, 100*time.Millisecond); move != Stay {
					moves = append(moves, move)
				}
			}
		}
		if !slices.Equal(moves, c.want) {
			t.Errorf("%s: the moves are %v, want %v", name, moves, c.want)
		}
	}
}
