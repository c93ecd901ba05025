package cockpit

import (
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// The displays that depend on the sensors: the two screens, and then the HUD's targeting.
const (
	targeting    = screenCount
	displayCount = targeting + 1
)

// band is a condition's degree of damage, and for the sensors the severity of their failure.
type band uint8

// criticalBand is the worst that a part can be in and still be there.
const criticalBand band = 3

func bandOf(condition herc.Condition) band { return band(condition.Band()) }

func severityOf(m *herc.Machine) band { return bandOf(herc.ConditionOf(m.Wear(herc.Sensors))) }

// failure is the controller that makes one display drop out.
type failure struct {
	failed bool
	// The window in which it flickers, and the next flip within that. Each must be passed, not merely reached.
	opens, closes, flips tick
}

// run advances the controller. Severity 0 never fails and 3 is always failed. The
// rest flicker in windows; between those, 1 works while 2 and 4 do not.
func (f *failure) run(now tick, severity band, display *fixed.Stream) {
	const (
		soonest, latest = 2 * TicksPerSecond, 7 * TicksPerSecond
		longestWindow   = 240
		longestFlip     = 30
	)
	if severity == 0 || severity == 3 {
		*f = failure{failed: severity == 3}
		return
	}
	if now > f.closes {
		f.opens = now + fixed.Between[tick](display, soonest, latest+1)
		f.closes, f.flips = f.opens+fixed.Between[tick](display, 1, longestWindow+1), f.opens
	}
	switch {
	case now <= f.opens:
		f.failed = severity != 1
	case now > f.flips:
		f.failed, f.flips = !f.failed, now+fixed.Between[tick](display, 1, longestFlip+1)
	}
}

// sensors knows which displays are working.
type sensors struct {
	*situation
	preferences *Preferences
	displays    [displayCount]failure
}

func (s *sensors) run() {
	for i := range s.displays {
		s.displays[i].run(s.now, severityOf(s.self.Machine), s.sortie.Display())
	}
}

// out reports whether a display shows nothing. Whatever shows what the sensors pick up asks here.
// With flicker reduced it does not flip: it spends each whole window in the state opposite to the one that it rests in.
func (s *sensors) out(display screen) bool {
	f := &s.displays[display]
	switch {
	case s.self.Grounded():
		return true
	case s.preferences.ReduceFlicker && f.closes > 0 && s.now > f.opens:
		return severityOf(s.self.Machine) == 1
	}
	return f.failed
}

func (s *sensors) failures() (count int) {
	for display := range displayCount {
		if s.out(display) {
			count++
		}
	}
	return count
}

// mapIsBlind reports whether the tactical map has lost its contacts. It draws on every display, so it is no way round any.
func (s *sensors) mapIsBlind() bool { return s.failures() > 0 }
