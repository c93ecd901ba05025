package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// escape is a way out of a tight spot.
type escape struct {
	heading fixed.Angle
	rate    herc.Rate // 0 if there is no way, and the pilot must wait for room
	pivots  bool      // it turns on the spot before it sets off
	scrapes bool      // it will bounce off what is in the way, for want of any clean way out
}

// controls returns what a machine that is making the escape should be asked for.
func (e escape) controls(m *herc.Machine) (throttle herc.Rate, steer fixed.Q10) {
	if e.pivots && fixed.Abs(e.heading-m.Heading) > detourStep {
		return 0, steerTo(m, e.heading)
	}
	return e.rate, steerTo(m, e.heading)
}

// escaping reports whether the pilot has left its course to get out of a spot:
// for a moment after a collision, and for as long as it takes once it has been getting nowhere.
func (p *Pilot) escaping(wanted fixed.Angle) bool {
	const patience = 3 * second
	d := &p.driver
	bumped := p.field.bodyOf(p.self).bumpedAt == p.now()
	switch {
	case d.stalled >= patience && (p.thinking() || p.now() >= d.escapeUntil), bumped && p.now() >= d.escapeUntil:
		way := p.wayOut(wanted, false)
		if way.rate == 0 && d.stalled >= patience {
			way = p.wayOut(wanted, true)
		}
		d.escape, d.escapeUntil = way, p.now()+second
	case d.stalled == 0:
		d.escapeUntil = 0
	}
	return p.now() < d.escapeUntil
}

// fussyFor is how far into a stall a pilot still prefers an escape that leads its way and leaves it room.
const fussyFor = 6 * second

// wayOut returns the quickest escape, forward or astern.
func (p *Pilot) wayOut(wanted fixed.Angle, scrapes bool) escape {
	const ways, hopeless = 12, 20 * second
	gait, d := &p.self.Chassis.Gait, &p.driver
	best, least := escape{heading: wanted}, int32(hopeless)
	consider := func(e escape, favour int32) {
		if e.scrapes = scrapes; e.rate == 0 {
			return
		}
		way := e.heading
		if e.rate < 0 {
			way += halfTurn
		}
		cost := fixed.Share(max(fussyFor-d.stalled, second), fixed.Abs(int32(way-wanted)), 2*int32(fixed.QuarterTurn)) - favour
		if updates, ok := p.rehearse(e, least-cost); ok {
			best, least = e, cost+updates
		}
	}
	if p.now() < d.escapeUntil {
		consider(d.escape, second/2)
	}
	// Headings that differ each time find gaps that the last try stepped over.
	first := p.self.Heading + fixed.Between(&p.random, -detourStep, detourStep)
	for i := range fixed.Angle(ways) {
		heading := first + (i+1)/2*(i%2*2-1)*(1<<16/ways) // the least turn first
		for _, rate := range [...]herc.Rate{gait.TopRate, -gait.ReverseRate} {
			consider(escape{heading: heading, rate: rate}, 0)
			consider(escape{heading: heading, rate: rate, pivots: true}, 0)
		}
	}
	return best
}

// rehearse plays an escape through with the machine's own gait, coasting and slow turns included, and returns
// the updates that it takes to get somewhere. It fails if that is not under a limit, or if it touches what it must not.
func (p *Pilot) rehearse(e escape, limit int32) (updates int32, ok bool) {
	ghost := &p.field.ghost
	ghost.Chassis, ghost.Motion, ghost.LegState = p.self.Chassis, p.self.Motion, p.self.LegState
	for ; updates < limit; updates++ {
		ghost.Steer(e.controls(ghost))
		before := ghost.Motion
		if ghost.Stride(); p.touches(before.Position, ghost.Position, updates) {
			if !e.scrapes {
				return 0, false
			}
			if ghost.Rebound(&before, p.field.battle.Rules.Rebound); p.touches(before.Position, ghost.Position, updates) {
				ghost.Halt(&before)
			}
		}
		if apart(ghost.Position, p.driver.spot) > somewhere {
			if p.driver.stalled < fussyFor {
				updates += p.crowding(ghost.Position)
			}
			return updates, updates < limit
		}
	}
	return 0, false
}

// crowding returns what it costs, in updates, to end an escape with less than elbow room from the neighbours.
func (p *Pilot) crowding(at fixed.Vec) (cost int32) {
	for _, other := range p.driver.neighbours {
		if other != nil && mobile(other) && other.Able() {
			gap := apart(at, other.Position) - p.self.Chassis.Radius - other.Chassis.Radius
			cost += fixed.Share(int32(2*second), max(elbowRoom-gap, 0), elbowRoom)
		}
	}
	return cost
}

// touches reports whether a step, taken some updates from now, would meet scenery or close on a neighbour that is too near.
func (p *Pilot) touches(from, to fixed.Vec, after int32) bool {
	if from == to {
		return false
	}
	for _, other := range p.driver.neighbours {
		if other == nil {
			break
		}
		at, berth := p.foresee(other, after), squeeze/2
		if at != other.Position {
			berth = wideBerth // it may not go where it seems to be going
		}
		if gap := at.Sub(to).Estimate(); gap < p.self.Chassis.Radius+other.Chassis.Radius+berth && gap <= at.Sub(from).Estimate() {
			return true
		}
	}
	return p.field.battle.Ground.Blocks(to)
}

// foresee returns where a neighbour will be, if it keeps going for up to a second.
func (p *Pilot) foresee(other *combat.Actor, after int32) fixed.Vec {
	return other.Position.Add(p.field.bodyOf(other).velocity.Share(fixed.Length(min(after, second)), 1))
}
