package cockpit

import (
	"image"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
)

// wayOut is what the legs should do about a shell. It is told from the legs and not the torso, since it names a control.
type wayOut uint8

const (
	keepGoing wayOut = iota
	fullAheadOut
	backOut
	turnLeft
	turnRight
)

var waysOut = [...]struct {
	words string
	arrow image.Point
}{
	keepGoing:    {"KEEP GOING", image.Pt(0, -1)},
	fullAheadOut: {"FULL AHEAD", image.Pt(0, -1)},
	backOut:      {"BACK UP", image.Pt(0, 1)},
	turnLeft:     {"TURN LEFT", image.Pt(-1, 0)},
	turnRight:    {"TURN RIGHT", image.Pt(1, 0)},
}

// incoming is a shell that the pilot is under, or is walking under.
type incoming struct {
	due int32 // updates until it lands; 0 if there is no such shell
	way wayOut
}

// incoming returns the shell that matters most: the soonest that will hit if nothing changes, or else the soonest that is being left behind.
func (s *situation) incoming() (worst incoming) {
	if !s.self.Able() {
		return worst
	}
	for i := range s.sortie.Shells {
		shell := &s.sortie.Shells[i]
		way, threatens := s.wayOutOf(shell)
		hits, worstHits := way != keepGoing, worst.way != keepGoing
		if threatens && (worst.due == 0 || hits && !worstHits || hits == worstHits && shell.Due < worst.due) {
			worst = incoming{shell.Due, way}
		}
	}
	return worst
}

// wayOutOf judges a shell by where the machine is, and by where it will be at the burst: gunners lead a walking machine.
func (s *situation) wayOutOf(shell *combat.Shell) (way wayOut, threatens bool) {
	gait, legs := &s.self.Chassis.Gait, fixed.Upright(s.self.Position, s.self.Heading)
	at, radius := rig.Vec(legs.Local(shell.At)), float32(s.sortie.Rules.Barrage.Radius)
	walked := float32(s.self.SpeedAt(s.self.Speed)) * float32(shell.Due) / fixed.UpdatesPerSecond
	now, then := geom.Hypot(at.X, at.Y) < radius, geom.Hypot(at.X, at.Y-walked) < radius
	switch {
	case !then:
		return keepGoing, now
	case !now && walked < 0:
		return fullAheadOut, true
	case !now && at.X > 0:
		return turnLeft, true
	case !now:
		return turnRight, true
	}
	// Turning is slow, so from inside the ring the way out is the quicker end of the line that the legs are on.
	half := geom.Sqrt(max(radius*radius-at.X*at.X, 0))
	if (half-at.Y)*float32(gait.TopRate) < (half+at.Y)*float32(gait.ReverseRate) {
		return backOut, true
	}
	return fullAheadOut, true
}

// FromShell reports whether a blow among an update's events was a shell's. Like a ram's, it has no weapon.
func FromShell(events []combat.Event, blow *combat.Event) bool {
	return blow.Weapon == nil && slices.ContainsFunc(events, func(e combat.Event) bool {
		return e.Kind == combat.ShellLanded && e.Source == blow.Source && e.At.Level() == blow.From.Level()
	})
}
