package play

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
)

// guide finds the way to the waypoint for a pilot who has left the legs to themselves.
type guide struct {
	router   *ai.Router // surveyed when it is first wanted
	detour   detour
	corner   fixed.Vec
	replanAt int32
	waypoint fixed.Vec
	movedAt  int32 // the last update in which the waypoint moved
}

func (g *guide) start(s *mission.Sortie) {
	if g.router == nil {
		g.router = ai.NewRouter(s.Ground)
	}
	_, g.waypoint, _ = s.Waypoint()
	g.detour, g.replanAt, g.movedAt = detour{}, 0, s.Updates
}

// next returns the heading and the throttle, from 0 to 1, for one update. It keeps station on a waypoint that moves.
func (g *guide) next(s *mission.Sortie) (heading fixed.Angle, throttle float32, arrived bool) {
	const (
		slowing = 9000 // the distance over which the throttle eases
		settled = 2 * fixed.UpdatesPerSecond
	)
	self := s.Player
	_, at, ok := s.Waypoint()
	if at != g.waypoint {
		g.waypoint, g.movedAt = at, s.Updates
	}
	gap := at.Sub(self.Position).Level().Length() - standOff(s, at)
	if !ok || gap <= 0 {
		return self.Heading, 0, !ok || s.Updates-g.movedAt > settled
	}
	if s.Updates >= g.replanAt {
		g.corner, g.replanAt = g.router.Next(self.Position, at.Level()), s.Updates+fixed.UpdatesPerSecond
	}
	heading, wait := g.detour.follow(s.Battle, self, g.corner.Sub(self.Position).Heading())
	if wait || fixed.Abs(heading-self.Heading) > fixed.QuarterTurn {
		return heading, 0, false
	}
	return heading, min(.25+float32(gap)/slowing, 1), false
}

// standOff returns how near to walk to a waypoint: well short of any machine or building that stands on it.
func standOff(s *mission.Sortie, at fixed.Vec) fixed.Length {
	const ofPlace, ofMachine = 2000, 9000
	for _, a := range s.Actors {
		if a.Position == at && a != s.Player {
			return ofMachine + a.Chassis.Radius
		}
	}
	return ofPlace
}

// follow is plan for a course that is given, and not the one that the legs are on.
func (d *detour) follow(b *combat.Battle, self *combat.Actor, course fixed.Angle) (heading fixed.Angle, wait bool) {
	d.active, d.course = true, course
	heading, wait = d.plan(b, self)
	if heading == course {
		d.side = 0
	}
	return heading, wait
}
