package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// findNeighbours notes the nearest few bodies, which are all that the feelers test.
func (p *Pilot) findNeighbours() {
	const reach = 14_000
	var gaps [len(p.neighbours)]fixed.Length
	nearest := &p.neighbours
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

// feeler is a strip of ground to be tried before it is walked.
type feeler struct {
	heading fixed.Angle
	reach   fixed.Length
	berth   fixed.Length // to be kept from whatever is passed
	except  *combat.Actor
}

// The berths that a pilot likes, and will make do with.
const wideBerth, squeeze fixed.Length = 500, 100

// elbowRoom is the gap that lets a machine turn and get away.
const elbowRoom fixed.Length = 2000

// blocked feels for scenery and other machines.
func (p *Pilot) blocked(f feeler) bool {
	lane := combat.Lane{Frame: fixed.Upright(p.self.Position, f.heading), Reach: f.reach, Berth: f.berth}
	if lane.Blocked(p.field.battle.Ground, p.self) {
		return true
	}
	for _, other := range p.neighbours {
		if other == nil || other == f.except || p.pushesPast(other) {
			continue
		}
		lane.Reach = f.reach
		if p.field.bodyOf(other).Velocity.Along(lane.Y) > 50 {
			lane.Reach = min(f.reach, somewhere/2) // it is going the same way
		}
		if lane.Meets(p.self, other) {
			return true
		}
	}
	return false
}

// givesWay reports whether to wait for an ally who is close ahead and on the move, so that a crowd
// takes a gap in turn and leaves each other room to turn. Of two who are in each other's way, the later waits.
func (p *Pilot) givesWay(heading fixed.Angle) bool {
	const cone = fixed.QuarterTurn / 3 * 2
	for _, other := range p.neighbours {
		if other == nil || p.distanceTo(other.Position) > p.self.Chassis.Radius+other.Chassis.Radius+elbowRoom {
			break
		}
		bearing := p.bearingTo(other.Position)
		moving := other.Able() && other.Altitude() == p.self.Altitude() && p.field.manoeuvring(other)
		mutual := fixed.Abs(bearing+halfTurn-other.Heading) < cone
		if other.Side == p.self.Side && moving && fixed.Abs(bearing-heading) < cone && (!mutual || other.ID < p.self.ID) {
			return true
		}
	}
	return false
}

// makingRoom returns a course away from an ally close by who has been stuck for longer than the pilot, or else the one wanted.
// Only a truck is given room by a pilot who is standing still, and for as long as it needs.
func (p *Pilot) makingRoom(want course) course {
	const from, until = 3 * second, 10 * second // after which it is turning on the spot by choice, or beyond help
	gait := &p.self.Chassis.Gait
	for _, other := range p.neighbours {
		if other == nil || p.distanceTo(other.Position) > p.self.Chassis.Radius+other.Chassis.Radius+elbowRoom {
			break
		}
		body := p.field.bodyOf(other)
		struggled, trying := body.Struggled, p.now()-body.TriedAt <= second
		ally := other.Side == p.self.Side && other.Able() && mobile(other) && other.Altitude() == p.self.Altitude()
		owed := struggled >= from && (want.rate != 0 && struggled <= until || other.Chassis.Kind == herc.Truck && trying)
		if !ally || !owed || struggled <= p.driver.Stalled {
			continue
		}
		bearing := p.bearingTo(other.Position)
		if fixed.Abs(bearing-p.self.Heading) >= fixed.QuarterTurn/4*3 {
			return course{heading: bearing + halfTurn, rate: gait.TopRate}
		}
		if gait.ReverseRate > 0 && !p.blockedAstern(somewhere/2) {
			return course{heading: bearing, rate: -gait.ReverseRate}
		}
	}
	return want
}

// manoeuvring reports whether an actor is walking or turning, and has not been so long in one spot that it should be gone round.
func (f *Field) manoeuvring(a *combat.Actor) bool {
	const grace = 8 * second
	return (a.Controls.Throttle != 0 || a.Controls.Steer != 0) && f.battle.Updates-f.bodyOf(a).MovedAt < grace
}
