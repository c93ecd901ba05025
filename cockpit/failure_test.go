package cockpit

import (
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

func TestSeverityBandsBeginAt90And74And51And0(t *testing.T) {
	for condition, want := range map[herc.Condition]band{100: 0, 91: 0, 90: 1, 75: 1, 74: 2, 52: 2, 51: 3, 1: 3, 0: 4} {
		if got := bandOf(condition); got != want {
			t.Errorf("sensors at %d%% have severity %d, want %d", condition, got, want)
		}
	}
}

const anHour tick = 3600 * TicksPerSecond

func TestSeverity0NeverFailsAnd3StaysFailedWithoutDrawing(t *testing.T) {
	for severity, want := range map[band]bool{0: false, 3: true} {
		f, display := failure{failed: !want, closes: 50}, fixed.NewStream(1)
		for now := range tick(2000) {
			f.run(now, severity, &display)
			if f.failed != want {
				t.Fatalf("at severity %d and tick %d, failed is %v", severity, now, f.failed)
			}
		}
		if display != fixed.NewStream(1) {
			t.Errorf("severity %d drew from the stream", severity)
		}
	}
}

// spread is the least and the most of some durations.
type spread struct{ least, most tick }

func (s *spread) add(d tick) {
	if *s == (spread{}) {
		s.least = d
	}
	s.least, s.most = min(s.least, d), max(s.most, d)
}

func TestWindowsOpen2To7SecondsAheadLastUpTo240TicksAndFlipWithin30(t *testing.T) {
	for _, severity := range []band{1, 2, 4} { // 4, though worse than 3, takes the timed branch
		var f failure
		var waits, lengths, flips spread
		display := fixed.NewStream(uint64(severity))
		for now := tick(1); now < 10*anHour; now++ {
			before := f
			f.run(now, severity, &display)
			switch {
			case f.opens != before.opens:
				if now != before.closes+1 {
					t.Fatalf("a window that closed at %d was followed at %d", before.closes, now)
				}
				waits.add(f.opens - now)
				lengths.add(f.closes - f.opens)
				fallthrough
			case now <= f.opens:
				if f.failed != (severity != 1) {
					t.Fatalf("between windows at severity %d, failed is %v", severity, f.failed)
				}
			case (f.failed != before.failed) != (now > before.flips):
				t.Fatalf("at %d, with a flip due after %d, failed went from %v to %v", now, before.flips, before.failed, f.failed)
			case f.failed != before.failed:
				flips.add(f.flips - now)
			}
		}
		if got, want := [3]spread{waits, lengths, flips}, [3]spread{{120, 420}, {1, 240}, {1, 30}}; got != want {
			t.Errorf("at severity %d the waits, windows and flips span %v, want %v", severity, got, want)
		}
	}
}

func TestMissedFlipsAreNotMadeUp(t *testing.T) {
	f, display := failure{opens: 10, closes: 200, flips: 10}, fixed.NewStream(1)
	f.run(150, 1, &display)
	if !f.failed || f.flips <= 150 {
		t.Errorf("after a long gap the controller is %+v, want one flip and the next ahead", f)
	}
}
