package input

import (
	"testing"
	"time"
)

// scroll makes the same movement a number of times, some frames apart, and returns the steps up less the steps down.
func scroll(notches float64, times, framesApart int) (steps int) {
	var s Scroller
	for frame := range times*framesApart + 60 {
		if frame < times*framesApart && frame%framesApart == 0 {
			s.Turn(notches)
		}
		steps += map[Control]int{"wheel:Up": 1, "wheel:Down": -1}[s.Step(time.Second/60)]
	}
	return steps
}

func TestOneNotchIsOneStep(t *testing.T) {
	for name, notch := range map[string]float64{
		"Linux":                   DesktopNotches("linux", -1),
		"Windows":                 DesktopNotches("windows", -1),
		"macOS":                   DesktopNotches("darwin", -.1),
		"macOS, accelerated":      DesktopNotches("darwin", -6),
		"Chromium on Linux":       BrowserNotches(WheelPixels, 120, -120),
		"Chromium on Windows":     BrowserNotches(WheelPixels, 100, -120),
		"Safari":                  BrowserNotches(WheelPixels, 4.000244, -12),
		"Firefox, by three lines": BrowserNotches(WheelLines, 3, 0),
		"Firefox, by six lines":   BrowserNotches(WheelLines, 6, -120),
		"a page at a time":        BrowserNotches(WheelPages, 1, 0),
	} {
		if down, up := scroll(notch, 5, 10), scroll(-notch, 1, 1); down != -5 || up != 1 {
			t.Errorf("%s: five notches down give %d steps, and one up gives %d", name, down, up)
		}
	}
}

func TestNotchesCountWhenTheyComeTogetherOrInParts(t *testing.T) {
	if steps := scroll(3, 2, 1); steps != 6 {
		t.Errorf("six notches in two frames give %d steps", steps)
	}
	if steps := scroll(.125, 24, 1); steps != 3 {
		t.Errorf("three notches in eighths give %d steps", steps)
	}
}

func TestATrackpadDoesNotRace(t *testing.T) {
	for name, c := range map[string]struct {
		eachFrame   float64
		least, most int
	}{
		"a creep on macOS":     {DesktopNotches("darwin", .1), 1, 2},
		"a flick on macOS":     {DesktopNotches("darwin", 6), 5, 10},
		"a flick on Windows":   {DesktopNotches("windows", .7), 5, 10},
		"a creep in a browser": {BrowserNotches(WheelPixels, -2, 6), 1, 2},
		"a flick in a browser": {BrowserNotches(WheelPixels, -130, 390), 5, 10},
	} {
		if steps := scroll(c.eachFrame, 60, 1); steps < c.least || steps > c.most {
			t.Errorf("%s gives %d steps in a second, want %d to %d", name, steps, c.least, c.most)
		}
	}
}
