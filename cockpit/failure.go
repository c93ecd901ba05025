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

func (c *Cockpit) runDisplays() {
	for i := range c.displays {
		c.displays[i].run(c.now, severityOf(c.self.Machine), c.sortie.Display())
	}
}

// out reports whether a display shows nothing. Whatever shows what the sensors pick up asks here.
// With flicker reduced it does not flip: it spends each whole window in the state opposite to the one that it rests in.
func (c *Cockpit) out(display screen) bool {
	f := &c.displays[display]
	switch {
	case c.self.Grounded():
		return true
	case c.Preferences.ReduceFlicker && f.closes > 0 && c.now > f.opens:
		return severityOf(c.self.Machine) == 1
	}
	return f.failed
}

// Failures returns how many displays the sensors are holding down.
func (c *Cockpit) Failures() (count int) {
	for display := range displayCount {
		if c.out(display) {
			count++
		}
	}
	return count
}

// mapIsBlind reports whether the tactical map has lost its contacts. It draws on every display, so it is no way round any.
func (c *Cockpit) mapIsBlind() bool { return c.Failures() > 0 }
