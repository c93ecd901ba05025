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
	detour     fixed.Angle // 1 or -1 while going round something, so as not to dither
	neighbours [8]*combat.Actor

	recoverUntil int32
	recovery     course

	spot    fixed.Vec // where it has been trying to leave
	stalled int32     // for how many updates
}

// Stalled returns how many updates the pilot has spent wanting to move and getting nowhere.
func (p *Pilot) Stalled() int32 { return p.driver.stalled }

const (
	halfTurn fixed.Angle = -2 * fixed.QuarterTurn
	// somewhere is how far a machine must get for a stall to be over.
	somewhere fixed.Length = 2000
)

// drive turns a course into throttle and steering, going round what is in the way.
func (p *Pilot) drive(want course, c *combat.Command) {
	gait, d := &p.self.Chassis.Gait, &p.driver
	if d.stalled++; want.rate == 0 || p.distanceTo(d.spot) > somewhere {
		d.spot, d.stalled = p.self.Position, 0
	}
	if p.thinking() {
		p.findNeighbours()
	}
	if want.rate != 0 {
		want = p.recovering(want)
	}
	switch {
	case want.rate > 0:
		want.heading = p.openHeading(want)
		want.rate = p.safeRate(want)
	case want.rate < 0 && p.blocked(p.self.Heading+halfTurn, somewhere/2, nil):
		want.rate = 0
	}
	const deadZone, damping = 300, 3
	if turn := want.heading - p.self.Heading; fixed.Abs(turn) > deadZone {
		c.Steer = fixed.Share(fixed.One, fixed.Limit(turn/damping, gait.Steering.Rate), max(gait.Steering.Rate, 1))
	}
	c.Throttle = want.rate
}

// safeRate slows for a sharp turn, and stops to make it if there is no room ahead.
func (p *Pilot) safeRate(want course) herc.Rate {
	gait, turn := &p.self.Chassis.Gait, fixed.Abs(want.heading-p.self.Heading)
	stopping := somewhere/2 + p.field.bodyOf(p.self).velocity.Estimate()*6
	switch {
	case turn < fixed.QuarterTurn/8:
	case p.blocked(p.self.Heading, stopping, want.through):
		return 0
	case p.self.Chassis.Kind == herc.Flyer:
	case turn > fixed.QuarterTurn || turn > fixed.QuarterTurn/2 && want.length > 0 && want.length < 3*somewhere:
		return min(want.rate, gait.ExitRate)
	}
	return want.rate
}

// recovering overrides a course for a moment after a collision, or when the pilot has been getting nowhere.
func (p *Pilot) recovering(want course) course {
	const patience = 4 * second
	gait, d := &p.self.Chassis.Gait, &p.driver
	bumped := p.field.bodyOf(p.self).bumpedAt == p.now()
	stuck := d.stalled%patience == patience-1 && p.self.TurnRate() == 0 && p.now()-p.field.bodyOf(p.self).movedAt > second
	if bumped && p.now() >= d.recoverUntil || stuck || d.stalled%(3*patience) == patience*3/2 {
		d.recoverUntil, d.detour = p.now()+second, -d.detour
		d.recovery = course{heading: want.heading + p.eitherSide()*fixed.QuarterTurn/3, rate: -gait.ReverseRate}
		if !bumped {
			d.recoverUntil += 2 * second
		}
		// Whichever way is clear without turning gets it out soonest.
		if gait.ReverseRate == 0 || !p.blocked(p.self.Heading, somewhere, nil) && (!bumped || p.self.Speed >= 0) {
			d.recovery = course{heading: p.self.Heading + p.eitherSide()*fixed.QuarterTurn/3, rate: gait.TopRate, length: somewhere}
		}
	}
	if p.now() < d.recoverUntil {
		return d.recovery
	}
	return want
}

// openHeading returns the clear heading nearest to the one wanted, keeping to the side already chosen.
// Everyone tries the right first, so two that meet head on pass each other.
func (p *Pilot) openHeading(want course) fixed.Angle {
	const detourStep fixed.Angle = 2731 // 15 degrees
	d := &p.driver
	reach := max(2*somewhere, 2*p.self.Chassis.Gait.TopSpeed())
	if want.length > 0 {
		reach = min(reach, want.length)
	}
	if !p.blocked(want.heading, reach, want.through) {
		d.detour = 0
		return want.heading
	}
	for _, reach := range [...]fixed.Length{reach, somewhere / 2} {
		for steps := fixed.Angle(1); steps < 12; steps++ {
			for _, side := range [...]fixed.Angle{1, -1} {
				if heading := want.heading + side*steps*detourStep; side != -d.detour && !p.blocked(heading, reach, want.through) {
					d.detour = side
					return heading
				}
			}
		}
		d.detour = 0
	}
	return want.heading
}

// findNeighbours notes the nearest few bodies, which are all that the feelers test.
func (p *Pilot) findNeighbours() {
	const reach = 14_000
	var gaps [len(p.driver.neighbours)]fixed.Length
	nearest := &p.driver.neighbours
	clear(nearest[:])
	for side := range combat.Side(len(p.field.crowd)) {
		for other := range p.field.crowd.near(side, p.self.Position, reach) {
			gap := p.distanceTo(other.Position) - other.Chassis.Radius
			for i := 0; i < len(nearest) && other != nil && other != p.self; i++ {
				if nearest[i] == nil || gap < gaps[i] {
					nearest[i], gaps[i], other, gap = other, gap, nearest[i], gaps[i]
				}
			}
		}
	}
}

// blocked feels along a heading for scenery and other machines.
func (p *Pilot) blocked(heading fixed.Angle, reach fixed.Length, except *combat.Actor) bool {
	const step, berth = 700, 400
	ground, feeler := p.field.battle.Ground, fixed.Upright(p.self.Position, heading)
	at, stride, aside := feeler.Origin, feeler.Y.Times(step), feeler.X.Times(berth)
	for along := fixed.Length(0); along < reach; along += step {
		at = at.Add(stride)
		if ground.Blocks(at) || along > 0 && (ground.Blocks(at.Add(aside)) || ground.Blocks(at.Sub(aside))) {
			return true
		}
	}
	for _, other := range p.driver.neighbours {
		if other == nil || other == except {
			continue
		}
		width, ahead := p.self.Chassis.Radius+other.Chassis.Radius+berth, reach
		if p.field.bodyOf(other).velocity.Along(feeler.Y) > 50 {
			ahead = min(reach, somewhere/2) // it is going the same way
		}
		at := feeler.Local(other.Position)
		if at.Y > 0 && fixed.Abs(at.Z) < width && apart(fixed.Vec{Y: min(at.Y, ahead)}, at) < width {
			return true
		}
	}
	return false
}

// rateFor returns the least rate at which a gait covers a distance in a second.
func rateFor(gait *herc.Gait, speed fixed.Length) herc.Rate {
	low, high := gait.TopRate/4, gait.TopRate
	for speed > 0 && low < high {
		if middle := (low + high) / 2; gait.SpeedAt(middle) < speed {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return high
}
