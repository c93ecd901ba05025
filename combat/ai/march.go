package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// march is how far a pilot has got with its orders.
type march struct {
	Leg   int         `json:"leg,omitzero"`  // the point of the route that is next
	Post  fixed.Vec   `json:"post,omitzero"` // the ground to hold
	Watch fixed.Angle `json:"watch,omitzero"`
	// Once it has reached a place it stays, though whatever kept it from going nearer may move.
	Settled    bool      `json:"settled,omitzero"`
	SettledFor fixed.Vec `json:"settled_for,omitzero"`
	// A hunter is told where its subject is, but only now and then.
	Tip      fixed.Vec `json:"tip,omitzero"`
	TipUntil int32     `json:"tip_until,omitzero"`
}

// How near a place counts as being there.
const (
	closeEnough fixed.Length = 3500
	// nearEnough serves when something stands in the way, and for flyers.
	nearEnough fixed.Length = 10_000
)

// marchingCourse carries out the pilot's orders while it is not fighting.
func (p *Pilot) marchingCourse() course {
	o, m, gait := &p.orders, &p.march, &p.self.Chassis.Gait
	if p.duty.Task == GoThere {
		return p.settle(p.duty.Place.Add(huddle(o.Station)), gait.TopRate, p.self.Heading)
	}
	if p.onErrand() {
		return p.settle(p.errand.At.Add(huddle(o.Station)), gait.TopRate, p.self.Heading+fixed.QuarterTurn)
	}
	subject := p.firstSubject()
	if o.Plan == Escort && subject != nil {
		m.Post, m.Watch = p.self.Position, p.self.Heading
		return p.keepStation(subject)
	}
	rate := p.rateFor(o.Speed)
	if o.Plan == Patrol && len(o.Route) > 1 {
		m.Leg %= len(o.Route)
	}
	if m.Leg < len(o.Route) {
		return p.followRoute(rate)
	}
	if subject == nil || o.Plan != Hunt && o.Plan != Attack {
		return p.settle(m.Post, rate, m.Watch)
	}
	const tipEvery = 8 * second
	if p.now() >= m.TipUntil {
		m.Tip, m.TipUntil = p.nearestSubject().Position, p.now()+tipEvery
	}
	m.Post, m.Watch = p.self.Position, p.self.Heading
	return p.settle(m.Tip.Add(huddle(o.Station)), rate, p.self.Heading+fixed.QuarterTurn)
}

func (p *Pilot) followRoute(rate herc.Rate) course {
	o, m := &p.orders, &p.march
	point := o.Route[m.Leg]
	// A file closes up at the end of its road, and any other formation keeps spread out all the way.
	if spread := point.Add(huddle(o.Station)); (o.Plan != Convoy || m.Leg == len(o.Route)-1) && p.field.chart.straight(point, spread, p.build()) {
		point = spread
	}
	m.Post, m.Watch = p.self.Position, p.self.Heading
	// A point along the way need only be passed, which keeps a group from bunching on it.
	if passing := m.Leg < len(o.Route)-1 || o.Plan == Patrol; passing && p.distanceTo(point) < 2*closeEnough || p.reached(point) {
		m.Leg, m.Post = m.Leg+1, point
	}
	return p.toward(point, rate)
}

// reached reports whether the pilot is at a place, or as near as a crowd will let it come.
func (p *Pilot) reached(place fixed.Vec) bool {
	const jostling = 3 * second
	m, distance := &p.march, p.distanceTo(place)
	switch {
	case distance >= nearEnough+p.self.Chassis.Radius:
		return false
	case p.self.Chassis.Kind == herc.Flyer || m.Settled && apart(place, m.SettledFor) < somewhere/2:
		return true
	}
	m.Settled, m.SettledFor = distance < closeEnough || p.driver.Stalled > jostling || p.keptFrom(place), place
	return m.Settled
}

// keptFrom reports whether a place lies in scenery, under something that the pilot is already beside, or too near the player.
func (p *Pilot) keptFrom(place fixed.Vec) bool {
	if player := p.yieldsTo(); player != nil {
		if room := p.roomFor(player); apart(player.Position, place) < room-somewhere && p.distanceTo(player.Position) < room+somewhere {
			return true
		}
	}
	for _, other := range p.neighbours {
		if other == nil {
			break
		}
		touching := other.Chassis.Radius + p.self.Chassis.Radius
		if other.Altitude() == 0 && apart(other.Position, place) < touching+wideBerth && p.distanceTo(other.Position) < touching+somewhere {
			return true
		}
	}
	return !p.field.battle.Ground.Passable(place, 0)
}

// settle goes to a place and stands there facing one way. A flyer circles it.
func (p *Pilot) settle(place fixed.Vec, rate herc.Rate, facing fixed.Angle) course {
	if !p.reached(place) {
		return p.toward(place, rate)
	}
	p.duty.Hurrying = false
	if p.self.Chassis.Kind == herc.Flyer {
		return course{heading: p.bearingTo(place) + fixed.QuarterTurn, rate: rate}
	}
	return course{heading: facing}
}

// huddle returns where a station is from the middle of its group: the first in the middle, the rest in rings of six.
func huddle(station int) fixed.Vec {
	if station == 0 {
		return fixed.Vec{}
	}
	ring, place := int32(station-1)/6, int32(station-1)%6
	return fixed.Direction(fixed.Degrees(90+place/2*60+place%2*180+ring*30), 0).Times(6000 + 4500*fixed.Length(ring))
}

// StationOn returns where a station is in the wedge behind a leader, in the leader's space.
func StationOn(station int) fixed.Vec {
	row := fixed.Length(station / 3)
	return [...]fixed.Vec{{X: 8000, Y: -3000}, {X: -8000, Y: -3000}, {Y: -9000}}[station%3].Add(fixed.Vec{Y: -8000 * row})
}

// keepStation holds a place in the wedge behind a ward, or falls in on its track where the ground is too narrow.
func (p *Pilot) keepStation(ward *combat.Actor) course {
	gait, frame := &p.self.Chassis.Gait, fixed.Upright(ward.Position.Level(), ward.Heading)
	offset := StationOn(p.orders.Station)
	if !mobile(ward) {
		offset = offset.Add(offset.Unit().Times(ward.Chassis.Radius))
	}
	station := frame.Point(offset)
	if !p.field.chart.straight(ward.Position, station, p.build()) || !p.field.battle.Ground.Passable(station, 0) {
		station = ward.Position.Add(p.self.Position.Sub(ward.Position).Level().Unit().Times(offset.Estimate()))
	}
	speed := p.field.bodyOf(ward).Velocity.Along(frame.Y) * second
	lag := station.Sub(p.self.Position).Along(frame.Y)
	switch {
	case p.pensIn(ward):
		return course{heading: p.bearingTo(ward.Position) + halfTurn, rate: gait.TopRate}
	case speed < 300 || p.distanceTo(station) > nearEnough:
		return p.settle(station, gait.TopRate, ward.Heading)
	case speed+lag/2 < 300 && p.self.Chassis.Kind != herc.Flyer:
		return course{heading: ward.Heading}
	}
	p.duty.Hurrying = false
	return p.toward(station.Add(frame.Y.Times(nearEnough)), p.rateFor(max(speed+lag/2, 1)))
}

// pensIn reports whether the pilot stands so near a halted ward that it might not be able to set off again.
func (p *Pilot) pensIn(ward *combat.Actor) bool {
	return mobile(ward) && p.field.bodyOf(ward).Parked && p.self.Altitude() == 0 &&
		p.distanceTo(ward.Position) < p.self.Chassis.Radius+ward.Chassis.Radius+elbowRoom
}

func (p *Pilot) firstSubject() *combat.Actor {
	for _, a := range p.orders.Subjects {
		if a.Able() && a != p.self {
			return a
		}
	}
	return nil
}

func (p *Pilot) nearestSubject() (nearest *combat.Actor) {
	for _, a := range p.orders.Subjects {
		if a.Able() && (nearest == nil || p.distanceTo(a.Position) < p.distanceTo(nearest.Position)) {
			nearest = a
		}
	}
	return nearest
}
