package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// course is where a pilot wants its legs to go.
type course struct {
	heading fixed.Angle
	rate    herc.Rate
	length  fixed.Length  // how far it means to go that way; 0 is indefinitely
	through *combat.Actor // whom it means to run into
}

// driver is the state of a pilot's legwork.
type driver struct {
	Escape      escape `json:"escape,omitzero"`
	EscapeUntil int32  `json:"escape_until,omitzero"`
	Rehearsed   int32  `json:"rehearsed,omitzero"` // strides, beyond what it has been allowed

	Spot    fixed.Vec `json:"spot,omitzero"`    // where it has been trying to leave
	Stalled int32     `json:"stalled,omitzero"` // for how many updates
}

const (
	halfTurn fixed.Angle = -2 * fixed.QuarterTurn
	// somewhere is how far a machine must get for a stall to be over.
	somewhere fixed.Length = 2000
)

// drive turns a course into throttle and steering, going round what is in the way.
func (p *Pilot) drive(want course, c *combat.Command) {
	d := &p.driver
	d.Stalled++
	if want.rate == 0 || p.distanceTo(d.Spot) > somewhere {
		d.Spot, d.Stalled = p.self.Position, 0
	}
	if p.thinking() {
		p.findNeighbours()
	}
	if want.rate > 0 {
		p.considerPushing()
	}
	c.Push = p.pushing() && want.through == nil
	if want.rate != 0 && p.escaping(want.heading) {
		c.Throttle, c.Steer = d.Escape.controls(p.self.Machine)
		return
	}
	want = p.makingRoom(want)
	switch {
	case want.rate > 0 && !c.Push && p.givesWay(want.heading):
		want.rate = 0
	case want.rate > 0:
		want.heading = p.openHeading(want)
		want.rate = p.safeRate(want)
	case want.rate < 0 && p.blockedAstern(somewhere/2):
		want.rate = 0
	}
	c.Throttle, c.Steer = want.rate, steerTo(p.self.Machine, want.heading)
}

func steerTo(m *herc.Machine, heading fixed.Angle) fixed.Q10 {
	const deadZone, damping = 300, 3
	turn, rate := heading-m.Heading, m.Chassis.Gait.Steering.Rate
	if fixed.Abs(turn) <= deadZone {
		return 0
	}
	return fixed.Share(fixed.One, fixed.Limit(turn/damping, rate), max(rate, 1))
}

func (p *Pilot) blockedAstern(reach fixed.Length) bool {
	return p.blocked(feeler{heading: p.self.Heading + halfTurn, reach: reach, berth: squeeze})
}

// safeRate slows for a sharp turn, and stops to make it if there is no room ahead.
func (p *Pilot) safeRate(want course) herc.Rate {
	gait, turn := &p.self.Chassis.Gait, fixed.Abs(want.heading-p.self.Heading)
	stopping := somewhere/2 + p.field.bodyOf(p.self).Velocity.Estimate()*6
	switch {
	case turn < fixed.QuarterTurn/8:
	case p.blocked(feeler{p.self.Heading, stopping, squeeze, want.through}):
		return 0
	case p.self.Chassis.Kind == herc.Flyer:
	case turn > fixed.QuarterTurn || turn > fixed.QuarterTurn/2 && want.length > 0 && want.length < 3*somewhere:
		return min(want.rate, gait.ExitRate)
	}
	return want.rate
}

// underWay reports whether the machine is moving the way that its throttle is set.
func (p *Pilot) underWay() bool {
	return p.self.Speed != 0 && fixed.Sign(p.self.Speed) == fixed.Sign(p.self.Controls.Throttle)
}

// The ways that a pilot tries round an obstacle.
const (
	detourSteps             = 24
	detourStep  fixed.Angle = 1 << 16 / detourSteps
)

// openHeading returns the clear heading that is nearest to the one wanted and to the one held, which keeps
// it to the side already chosen. Everyone leans to the right, so two that meet head on pass each other.
func (p *Pilot) openHeading(want course) fixed.Angle {
	reach := max(2*somewhere, 2*p.self.Chassis.Gait.TopSpeed())
	if want.length > 0 {
		reach = min(reach, want.length)
	}
	for _, f := range [...]feeler{{reach: reach, berth: wideBerth}, {reach: min(reach, somewhere), berth: squeeze}} {
		f.heading, f.except = want.heading, want.through
		if !p.blocked(f) {
			return want.heading
		}
		best, least := want.heading, int32(fixed.QuarterTurn)*3
		for steps := fixed.Angle(1); steps < detourSteps/3; steps++ {
			for _, side := range [...]fixed.Angle{1, -1} {
				f.heading = want.heading + side*steps*detourStep
				cost := int32(steps*detourStep) + int32(fixed.Abs(f.heading-p.self.Heading))*3/4 - int32(side*detourStep/4)
				if cost < least && !p.blocked(f) {
					best, least = f.heading, cost
				}
			}
		}
		if best != want.heading {
			return best
		}
	}
	return want.heading
}

// rateFor returns the least rate at which the machine covers a distance in a second.
func (p *Pilot) rateFor(speed fixed.Length) herc.Rate {
	gait := &p.self.Chassis.Gait
	low, high := gait.TopRate/4, gait.TopRate
	for speed > 0 && low < high {
		if middle := (low + high) / 2; p.self.SpeedAt(middle) < speed {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return high
}
