package play

import (
	"cmp"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// detour walks the legs round obstacles, and back onto the pilot's
// course. The dashboard hides the ground for some thirty metres, so whatever
// stops a machine is out of sight by the time that it does. Standing enemies
// are left alone, since the pilot may mean to ram them.
type detour struct {
	active bool
	course fixed.Angle // that the pilot was holding
	side   fixed.Angle // 1 to go round by the right, -1 by the left, 0 until that is chosen
}

// plan returns the heading to steer for, and whether the legs must turn before
// they take another step. It leaves the detour inactive if none is needed, or none would help.
func (d *detour) plan(b *combat.Battle, self *combat.Actor) (heading fixed.Angle, wait bool) {
	const (
		nearest  fixed.Length = 2500 // that the legs feel ahead, when standing
		stopping fixed.Length = 500
		onCourse fixed.Angle  = 100
	)
	stride := self.Position.Sub(self.Prior.Position).Length()
	reach := nearest + 12*stride
	if !d.active {
		*d = detour{course: self.Heading}
	}
	heading, found := d.opening(b, self, reach)
	d.active = found && (heading != d.course || fixed.Abs(self.Heading-d.course) > onCourse)
	return heading, d.active && !isClear(b, self, self.Heading, stopping+5*stride, 0)
}

// opening returns the clear heading that is nearest to the course. It keeps to one side, so as not to dither.
func (d *detour) opening(b *combat.Battle, self *combat.Actor, reach fixed.Length) (fixed.Angle, bool) {
	const step, widest, berth = fixed.QuarterTurn / 8, fixed.QuarterTurn / 2 * 3, 350
	for turn := fixed.Angle(0); turn <= widest; turn += step {
		for _, side := range [...]fixed.Angle{cmp.Or(d.side, 1), cmp.Or(d.side, -1)} {
			if heading := d.course + side*turn; isClear(b, self, heading, reach, berth) {
				if turn > 0 {
					d.side = side
				}
				return heading, true
			}
		}
	}
	return d.course, false
}

// isClear reports whether a strip of ground, berth wide to each side, is free of scenery and obstacles.
func isClear(b *combat.Battle, self *combat.Actor, heading fixed.Angle, reach, berth fixed.Length) bool {
	lane := combat.Lane{Frame: fixed.Upright(self.Position, heading), Reach: reach, Berth: berth}
	return !lane.Blocked(b.Ground, self) && !slices.ContainsFunc(b.Actors, func(other *combat.Actor) bool {
		return isObstacle(other, self) && lane.Meets(self, other)
	})
}

// isObstacle reports whether an actor is a wreck, or a friend on the ground.
func isObstacle(a, self *combat.Actor) bool {
	return a != self && !a.Dormant && (a.Down() || a.Side == self.Side && a.Chassis.Kind != herc.Flyer)
}

// isUpAgainstObstacle reports whether one that could be pushed aside is no further off than a machine rebounds.
func isUpAgainstObstacle(b *combat.Battle, self *combat.Actor) bool {
	const rebound = 1500
	return slices.ContainsFunc(b.Actors, func(a *combat.Actor) bool {
		return isObstacle(a, self) && a.CanBePushed() && a.Position.Sub(self.Position).Estimate() < self.Chassis.Radius+a.Chassis.Radius+rebound
	})
}
