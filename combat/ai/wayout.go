package ai

import (
	"math"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// escape is a way out of a tight spot.
type escape struct {
	Heading fixed.Angle `json:"heading,omitzero"`
	Rate    herc.Rate   `json:"rate,omitzero"`    // 0 if there is no way, and the pilot must wait for room
	Pivots  bool        `json:"pivots,omitzero"`  // it turns on the spot before it sets off
	Scrapes bool        `json:"scrapes,omitzero"` // it will bounce off what is in the way, for want of any clean way out
}

// controls returns what a machine that is making the escape should be asked for.
func (e escape) controls(m *herc.Machine) (throttle herc.Rate, steer fixed.Q10) {
	if e.Pivots && fixed.Abs(e.Heading-m.Heading) > detourStep {
		return 0, steerTo(m, e.Heading)
	}
	return e.Rate, steerTo(m, e.Heading)
}

// A pilot may rehearse this many strides in an update, and save up this many. A machine that can walk
// is out long before they are spent, and one that can barely move would otherwise rehearse without end.
const stridesAllowed, stridesSaved = 50, 300_000

// escaping reports whether the pilot has left its course to get out of a spot:
// for a moment after a collision, and for as long as it takes once it has been getting nowhere.
func (p *Pilot) escaping(wanted fixed.Angle) bool {
	d, patience := &p.driver, p.patience()
	bumped := p.field.bodyOf(p.self).BumpedAt == p.now()
	stuck := d.Stalled >= patience && (p.thinking() || p.now() >= d.EscapeUntil)
	d.Rehearsed = max(d.Rehearsed-stridesAllowed, 0)
	switch {
	case (stuck || bumped && p.now() >= d.EscapeUntil) && d.Rehearsed < stridesSaved:
		way := p.wayOut(wanted, false)
		if way.Rate == 0 && d.Stalled >= patience {
			way = p.wayOut(wanted, true)
		}
		d.Escape, d.EscapeUntil = way, p.now()+second
	case d.Stalled == 0:
		d.EscapeUntil = 0
	}
	return p.now() < d.EscapeUntil
}

// patience returns how long a stall may last before the pilot looks for a way out. In the open it
// allows for a change of direction; in a crowd or on a ruined leg, getting out will itself take long.
func (p *Pilot) patience() int32 {
	if p.self.LegState == herc.Heavy || p.crowding(p.self.Position) > 0 {
		return 2 * second
	}
	return 3 * second
}

// fussyFor is how far into a stall a pilot still prefers an escape that leads its way and leaves it room.
const fussyFor = 6 * second

// wayOut returns the quickest escape, forward or astern.
func (p *Pilot) wayOut(wanted fixed.Angle, scrapes bool) escape {
	const ways, threadsAfter = 12, 3 * second
	gait, d := &p.self.Chassis.Gait, &p.driver
	// Headings that differ each time find gaps that the last try stepped over,
	// and keep a machine with no way out shuffling, so that others can tell.
	offset := fixed.Between(&p.random, -detourStep, detourStep)
	best, least := escape{Heading: wanted + offset}, int32(math.MaxInt16)
	consider := func(e escape, favour int32) {
		e.Scrapes = scrapes
		if e.Rate == 0 {
			return
		}
		way := e.Heading
		if e.Rate < 0 {
			way += halfTurn
		}
		cost := fixed.Share(max(fussyFor-d.Stalled, second), fixed.Abs(int32(way-wanted)), 2*int32(fixed.QuarterTurn)) - favour
		if delay, ok := p.rehearse(e, least-cost); ok {
			best, least = e, cost+delay
		}
	}
	if p.now() < d.EscapeUntil {
		consider(d.Escape, second/2)
	}
	for i := range fixed.Angle(ways) {
		heading := p.self.Heading + offset + fan(i)*(1<<16/ways)
		for _, rate := range [...]herc.Rate{gait.TopRate, -gait.ReverseRate} {
			consider(escape{Heading: heading, Rate: rate}, 0)
			consider(escape{Heading: heading, Rate: rate, Pivots: true}, 0)
		}
	}
	if d.Stalled >= threadsAfter {
		// A narrow gap close ahead or astern needs finer steps.
		for i := range fixed.Angle(ways) {
			heading := p.self.Heading + offset/4 + fan(i)*(detourStep/3)
			consider(escape{Heading: heading, Rate: gait.TopRate}, 0)
			consider(escape{Heading: heading, Rate: -gait.ReverseRate}, 0)
		}
	}
	return best
}

// fan returns 0, 1, -1, 2, -2 and so on, so that the least turn is tried first.
func fan[T fixed.Angle | int32](i T) T { return (i + 1) / 2 * (i%2*2 - 1) }

// rehearse plays an escape through with the machine's own gait, coasting and slow turns included, and returns
// what it costs, in updates, to get somewhere. It fails if that is not under a limit, or if it touches what it must not.
func (p *Pilot) rehearse(e escape, limit int32) (cost int32, ok bool) {
	// Time past overdue counts thrice, so that a slow machine does not take a slow way because it leads the right way.
	const hopeless, overdue = 20 * second, 5 * second
	ghost, d := &p.field.ghost, &p.driver
	// A way once chosen is kept until it would really touch, since every change of mind starts the gait again.
	wary := !e.Scrapes && e != d.Escape
	ghost.Mimic(p.self.Machine)
	for updates := int32(0); updates < hopeless && cost < limit; updates++ {
		d.Rehearsed++
		ghost.Steer(e.controls(ghost))
		before := ghost.Motion
		after := updates
		if e.Scrapes {
			after = 0 // a neighbour that seems to be closing the last gap will bounce off it too
		}
		ghost.Stride()
		if p.touches(before.Position, ghost.Position, after, wary) {
			if !e.Scrapes {
				return 0, false
			}
			ghost.Rebound(&before, p.field.battle.Rules.Rebound)
			if p.touches(before.Position, ghost.Position, after, wary) {
				ghost.Halt(&before)
			}
		}
		if apart(ghost.Position, d.Spot) > somewhere {
			if d.Stalled < fussyFor {
				cost += p.crowding(ghost.Position)
			}
			return cost, cost < limit
		}
		cost++
		if d.Stalled+updates >= overdue {
			cost += 2
		}
	}
	return 0, false
}

// crowding returns what it costs, in updates, to end an escape with less than elbow room from the neighbours.
func (p *Pilot) crowding(at fixed.Vec) (cost int32) {
	for _, other := range p.neighbours {
		if other != nil && mobile(other) && other.Able() {
			gap := apart(at, other.Position) - p.self.Chassis.Radius - other.Chassis.Radius
			cost += fixed.Share(int32(2*second), max(elbowRoom-gap, 0), elbowRoom)
		}
	}
	return cost
}

// touches reports whether a step, taken some updates from now, would meet scenery or close on a neighbour that is too near.
// A wary pilot allows for a neighbour not going where it seems to be going.
func (p *Pilot) touches(from, to fixed.Vec, after int32, wary bool) bool {
	if from == to {
		return false
	}
	for _, other := range p.neighbours {
		if other == nil {
			break
		}
		if p.pushesPast(other) {
			continue
		}
		at, berth := p.foresee(other, after), squeeze/2
		if wary {
			berth += min(wideBerth, apart(at, other.Position)/2)
		}
		if gap := at.Sub(to).Estimate(); gap < p.self.Chassis.Radius+other.Chassis.Radius+berth && gap <= at.Sub(from).Estimate() {
			return true
		}
	}
	return !p.field.battle.Ground.Passable(to, p.self.Altitude())
}

// foresee returns where a neighbour will be, if it keeps going for up to a second.
func (p *Pilot) foresee(other *combat.Actor, after int32) fixed.Vec {
	return other.Position.Add(p.field.bodyOf(other).Velocity.Share(fixed.Length(min(after, second)), 1))
}
