package mission

import (
	"scrapsiege/combat/ai"
	"scrapsiege/internal/data/enum"
)

// Pilot is one of the ways in which the autopilot plays.
type Pilot uint8

// The pilots.
const (
	LegsPilot     Pilot = iota // always aims for the legs
	CockpitPilot               // and for the cockpit
	IdlePilot                  // does nothing
	AnywherePilot              // leaves it to the machine's own pilot
	Newcomer                   // aims unsteadily at the middle of things, and never touches its shield
	Judge                      // takes legs only when it can afford to
)

var pilotNames = []string{"legs", "cockpit", "idle", "anywhere", "newcomer", "judge"}

// String returns the name that the command line uses.
func (p Pilot) String() string { return pilotNames[p] }

// UnmarshalText reads a pilot's name.
func (p *Pilot) UnmarshalText(text []byte) error { return enum.Parse(p, "pilot", pilotNames, text) }

var (
	// practisedHand is about the steadiness of a practised player with a mouse.
	practisedHand = ai.Marksmanship{AimError: 260, Pause: 2}
	beginnersHand = ai.Marksmanship{AimError: 700, Pause: 6, Careless: true, Blunt: true}
)

// Autopilot returns a pilot for the player's machine.
func (s *Sortie) Autopilot(p Pilot) *Autopilot {
	hand := practisedHand
	if p == Newcomer {
		hand = beginnersHand
	}
	style := [...]ai.Style{LegsPilot: ai.Legs, CockpitPilot: ai.Cockpit, IdlePilot: ai.Idle, AnywherePilot: ai.Anywhere, Newcomer: ai.Cockpit, Judge: ai.Cockpit}[p]
	return &Autopilot{sortie: s, pilot: ai.New(s.field, s.Player, hand), style: style, judges: p == Judge}
}
