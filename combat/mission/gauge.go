package mission

import (
	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// Gauge measures the pace of a sortie from outside it.
type Gauge struct {
	LongestQuiet int32 // the most updates with no shot fired
	MostFiring   int   // the most enemies that fired, or called a shell, within 5 s

	sortie   *Sortie
	lastShot int32
	firedAt  []int32 // by actor; 0 for never
}

// Gauge returns one that starts now.
func (s *Sortie) Gauge() *Gauge {
	return &Gauge{sortie: s, lastShot: s.Updates, firedAt: make([]int32, len(s.Actors))}
}

// Note takes in the last update. Call it once after each.
func (g *Gauge) Note() {
	const together = 5 * fixed.UpdatesPerSecond
	s := g.sortie
	for i := range s.Events {
		switch e := &s.Events[i]; e.Kind {
		case combat.Fired:
			g.lastShot, g.firedAt[e.Actor-1] = s.Updates, s.Updates
		case combat.ShellCalled:
			g.lastShot, g.firedAt[e.Source-1] = s.Updates, s.Updates
		default:
		}
	}
	firing := 0
	for i, at := range g.firedAt {
		if at > 0 && s.Updates-at < together && s.Actors[i].Side != s.Player.Side {
			firing++
		}
	}
	g.LongestQuiet, g.MostFiring = max(g.LongestQuiet, s.Updates-g.lastShot), max(g.MostFiring, firing)
}
