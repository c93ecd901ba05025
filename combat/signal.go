package combat

import "scrapsiege/internal/data/enum"

// Signal is what a machine shows of its pilot's intent. Friends act on it, and foes can read it.
type Signal uint8

// The signals. Only Fleeing is a rule of the battle.
const (
	NoSignal    Signal = iota
	Aiming             // a heavy weapon is about to fire
	Charging           // it is running in to ram
	Withdrawing        // it is hurt, and making for cover or for help
	Fleeing            // it is leaving the field
	Rallying           // it has reached help, and is leading that back to its Target
)

var signalNames = []string{"none", "aiming", "charging", "withdrawing", "fleeing", "rallying"}

// MarshalText gives the name that is stored.
func (s Signal) MarshalText() ([]byte, error) { return enum.Text(s, signalNames) }

// UnmarshalText reads a stored name.
func (s *Signal) UnmarshalText(text []byte) error { return enum.Parse(s, "signal", signalNames, text) }

// Retreating reports whether the signal is of a machine that has broken off the fight.
func (s Signal) Retreating() bool { return s == Withdrawing || s == Fleeing }

// WindUp is the updates for which a pilot shows Aiming before the shot. For the last Committed
// of them its aim is fixed, which is enough for a machine that is running across it to get clear.
const (
	WindUp    = 16
	Committed = 6
)

// obey gives an actor its pilot's command, and counts how long its signal has stood.
func (b *Battle) obey(a *Actor, c *Command) {
	if c.Signal != a.Controls.Signal {
		a.Shown = 0
	}
	a.Controls = *c
	if c.Signal == NoSignal {
		return
	}
	a.Shown++
	if a.Shown == 1 {
		b.emit(Event{Kind: Signalled, Actor: a.ID, At: a.Position})
	}
}
