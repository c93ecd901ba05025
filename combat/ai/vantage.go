package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// vantage is a spot that the shape of the land recommends: behind a crest to fight from, or in dead ground to close through.
type vantage struct {
	At       fixed.Vec `json:"at,omitzero"`
	Until    int32     `json:"until,omitzero"`   // the pilot makes for it, or holds it, before this update
	LookAt   int32     `json:"look_at,omitzero"` // and will not look for another before this one
	HullDown bool      `json:"hull_down,omitzero"`
}

// How long a pilot gives a vantage. It then fights in the open for a while, so that two of them cannot wait each other out.
const (
	deadGroundTime           = 7 * second
	openTime, lookAgainAfter = 6 * second, 3 * second
)

// usesGround reports whether the pilot's tactic leaves time for a vantage.
func (p *Pilot) usesGround(target *combat.Actor) bool {
	return p.field.battle.Ground.Land != nil && p.self.Chassis.Kind == herc.Walker && p.foe.Reach > 0 &&
		(p.manner.Crest > 0 || p.manner.DeadGround) && (!p.hand.Careless || p.spots()) && target.HasWeapons() && target.Chassis.Kind != herc.Flyer
}

// vantageCourse returns the way to the pilot's vantage, or how to stand on it, if it has one.
func (p *Pilot) vantageCourse(s standoff, target *combat.Actor) (want course, has bool) {
	v := &p.manoeuvre.Vantage
	if !p.usesGround(target) || p.breaking() {
		return course{}, false
	}
	if p.thinking() && p.now() >= max(v.LookAt, v.Until) && p.foe.Visible {
		*v = p.findVantage(s, target)
	}
	if p.now() >= v.Until {
		return course{}, false
	}
	there := p.distanceTo(v.At) < somewhere/2
	spoiled := v.HullDown && p.thinking() && (!p.coversLegs(v.At, target) || there && !p.spots() && (p.gunner.Masked || p.gunner.Screened))
	if spoiled || there && !v.HullDown || s.distance < s.touching+3*elbowRoom {
		v.Until, v.LookAt = 0, p.now()+lookAgainAfter
		return course{}, false
	}
	if there {
		return course{heading: s.bearing}, true
	}
	return p.toward(v.At, p.self.Chassis.Gait.TopRate), true
}

// findVantage tries rings of spots round the pilot, the nearest first. One that fights at a distance wants
// a crest within range, and one that is still closing will take dead ground that is nearer to the foe.
func (p *Pilot) findVantage(s standoff, target *combat.Actor) vantage {
	const step, rings, directions, worthwhile = 3000, 4, 10, 5000
	closing, hullDownTime := s.distance > s.hold*3/2 && p.manner.DeadGround, p.manner.Crest*second
	standsOff := hullDownTime > 0 && p.style(target) != Legs
	for ring := range fixed.Length(rings + 1) {
		for i := range min(int32(ring)*directions+1, directions) {
			turn := fan(i) * 360 / directions // ahead first, and then to each side
			at := p.field.battle.Ground.Land.Under(p.self.Position.Add(fixed.Direction(s.bearing+fixed.Degrees(turn), 0).Times(ring * step)))
			distance := apart(at, p.foe.At)
			if ring > 0 && (!p.field.chart.free(at, p.build()) || !p.field.chart.straight(p.self.Position, at, p.build())) {
				continue
			}
			if standsOff && distance < p.foe.Reach*3/4 && distance > s.hold/2 && p.coversLegs(at, target) {
				return vantage{At: at, Until: p.now() + hullDownTime, LookAt: p.now() + hullDownTime + openTime, HullDown: true}
			}
			if closing && distance < s.distance-worthwhile && !p.field.battle.Ground.Land.Clear(target.Eye(), at.Add(fixed.Vec{Z: p.eyeHeight()})) {
				return vantage{At: at, Until: p.now() + deadGroundTime, LookAt: p.now() + deadGroundTime}
			}
		}
	}
	return vantage{LookAt: p.now() + lookAgainAfter}
}

// coversLegs reports whether, from a spot, the pilot's guns would bear on a foe who could not see its knees.
// A spotter needs only its eye to show.
func (p *Pilot) coversLegs(at fixed.Vec, target *combat.Actor) bool {
	field, hips := p.field.battle.Ground.Land, p.self.Chassis.Gait.Height
	if p.spots() {
		return !field.Clear(target.Eye(), at.Add(fixed.Vec{Z: hips})) && field.Clear(at.Add(fixed.Vec{Z: p.eyeHeight()}), target.Eye())
	}
	return !field.Clear(target.Eye(), at.Add(fixed.Vec{Z: hips * 2 / 3})) &&
		field.Clear(at.Add(fixed.Vec{Z: (hips + 2*p.eyeHeight()) / 3}), target.Place(herc.FrontCockpit))
}

func (p *Pilot) eyeHeight() fixed.Length { return p.self.Eye().Z - p.self.Position.Z }
