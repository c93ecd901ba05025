package mission

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/internal/fixed"
)

// Autopilot plays the player's seat. It is an ordinary pilot who follows the waypoint that a player is shown.
type Autopilot struct {
	sortie *Sortie
	pilot  *ai.Pilot
}

// autopilotAimError is about the steadiness of a practised hand on a mouse.
const autopilotAimError fixed.Angle = 120

// Autopilot returns a pilot for the player's machine.
func (s *Sortie) Autopilot(style ai.Style) *Autopilot {
	return &Autopilot{s, ai.New(s.Player, ai.Orders{Style: style, Sight: s.SightRange(), AimError: autopilotAimError})}
}

// Decide returns the command for the next update.
func (a *Autopilot) Decide() combat.Command {
	if _, at, ok := a.sortie.Waypoint(); ok {
		a.pilot.GoTo(at)
	}
	return a.pilot.Decide(a.sortie.Battle)
}

// TimeLimit is the most updates that PlayOut lets a sortie run: twenty minutes.
const TimeLimit = 20 * 60 * fixed.UpdatesPerSecond

// PlayOut runs the sortie until it is decided and every machine that is down
// has fallen, or until the time limit. It returns the longest stall: the most
// updates that any able machine spent wanting to move and getting nowhere.
func (a *Autopilot) PlayOut() (longestStall int32) {
	s := a.sortie
	stalls := make([]stall, len(s.Actors))
	for !s.Settled() && s.Updates < TimeLimit {
		s.Update(a.Decide())
		for i, actor := range s.Actors {
			longestStall = max(longestStall, stalls[i].watch(actor, s.commands[i]))
		}
	}
	return longestStall
}

// Settled reports whether the sortie is decided and nothing is still collapsing, so that its haul is final.
func (s *Sortie) Settled() bool {
	for _, a := range s.Actors {
		if a.Down() && !a.Dormant && !a.Fallen() {
			return false
		}
	}
	return s.Outcome != Undecided
}

// stall times how long a machine has tried to leave a spot.
type stall struct {
	spot    fixed.Vec
	updates int32
}

func (s *stall) watch(a *combat.Actor, c combat.Command) int32 {
	const somewhere fixed.Length = 2000
	switch {
	case !a.Able() || a.Position.Sub(s.spot).Estimate() > somewhere || c.Throttle == 0 && c.Steer == 0:
		*s = stall{spot: a.Position}
	default:
		s.updates++
	}
	return s.updates
}
