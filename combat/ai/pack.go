package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// pack is an actor's part in the teamwork of its side. The Field works it out from what pilots
// have shown in their Commands, so that no pilot reads another's mind.
type pack struct {
	Pinner   combat.ActorID `json:"pinner,omitzero"`   // of the enemies that have it as their target, the one that holds its front
	Flankers int32          `json:"flankers,omitzero"` // how many of them may go round
	Rank     int32          `json:"rank,omitzero"`     // its own place among those that may go round its target
	// Ward is the retreating ally that it is to screen, before an update.
	Ward      combat.ActorID `json:"ward,omitzero"`
	WardUntil int32          `json:"ward_until,omitzero"`
}

// joinPack counts an attacker among those of its target.
func (f *Field) joinPack(a, target *combat.Actor) {
	its, manner := &f.bodyOf(target).Pack, f.mannerOf(a)
	if a.Chassis.Kind != herc.Walker || a.Controls.Signal.Retreating() {
		return
	}
	if pinner := f.battle.Actor(its.Pinner); pinner == nil || !pinner.Player && manner.Pin > f.mannerOf(pinner).Pin {
		its.Pinner = a.ID
	}
	if manner.Flank > 0 {
		f.bodyOf(a).Pack.Rank = its.Flankers
		its.Flankers++
	}
}

// findScreen gives a retreating actor the nearest ally that will screen it.
func (f *Field) findScreen(hurt *combat.Actor) {
	const reach = 35_000
	var nearest *combat.Actor
	least := fixed.Length(reach)
	for ally := range f.crowd.near(hurt.Side, hurt.Position, reach) {
		able := ally.Able() && ally.Chassis.Kind == herc.Walker && !ally.Player && !ally.Controls.Signal.Retreating()
		if distance := apart(ally.Position, hurt.Position); able && f.mannerOf(ally).Screens && distance < least {
			nearest, least = ally, distance
		}
	}
	if nearest != nil {
		its := &f.bodyOf(nearest).Pack
		its.Ward, its.WardUntil = hurt.ID, f.battle.Updates+second
	}
}

// ward returns the ally that the pilot is screening, or nil.
func (p *Pilot) ward() *combat.Actor {
	if own := &p.field.bodyOf(p.self).Pack; p.now() < own.WardUntil {
		return p.field.battle.Actor(own.Ward)
	}
	return nil
}

// screen stands between the foe and an ally who is retreating from it.
func (p *Pilot) screen(s standoff, target *combat.Actor) (want course, applies bool) {
	ward := p.ward()
	if ward == nil || !p.foe.Visible || target.Controls.Target != ward.ID {
		return want, false
	}
	gap := apart(ward.Position, p.foe.At)
	place := p.foe.At.Add(ward.Position.Sub(p.foe.At).Level().Unit().Times(min(max(gap/2, s.touching+2*elbowRoom), s.hold)))
	p.manoeuvre.Doing = Screening
	if p.distanceTo(place) < somewhere {
		return course{heading: s.bearing}, true
	}
	return p.toward(place, p.self.Chassis.Gait.TopRate), true
}

// envelop takes a pilot round its foe while another pins that: to the rear if the shield there is the weaker, and
// otherwise to a flank. It does not apply once the pilot is there, or faces a half that is down.
func (p *Pilot) envelop(s standoff, target *combat.Actor) (want course, applies bool) {
	const nearly, perRank = fixed.QuarterTurn / 4, fixed.QuarterTurn / 3
	m, pinner := &p.manoeuvre, p.field.battle.Actor(p.field.bodyOf(target).Pack.Pinner)
	if p.manner.Flank == 0 || p.hand.Careless || pinner == nil || pinner == p.self || target.Chassis.Kind != herc.Walker || !p.foe.Visible || p.seesOpening(target) {
		return want, false
	}
	axis, own := pinner.Position.Sub(p.foe.At).Heading(), s.bearing+halfTurn
	rank := fixed.Angle(p.field.bodyOf(p.self).Pack.Rank)
	side := fixed.Sign(own - axis)
	if fixed.Abs(own-axis) < nearly/2 {
		side = rank%2*2 - 1
	}
	slot := axis + side*(fixed.Degrees(p.manner.Flank)-rank/2%3*perRank)
	if charge := target.Shield.Charge; charge[herc.Rear] < charge[herc.Front]*3/4 && p.self.Side == combat.Tally {
		slot = target.Heading + halfTurn - side*(nearly+rank/2%2*perRank)
	}
	if fixed.Abs(slot-own) < nearly {
		m.RoundUntil = 0
		return want, false
	}
	// A foe that keeps turning would have it run for ever, so it goes round only for a time, and then fights where it is.
	const longest, rest = 8 * second, 6 * second
	if p.now() >= m.RoundFrom {
		m.RoundUntil, m.RoundFrom = p.now()+longest, p.now()+longest+rest
	}
	if p.now() >= m.RoundUntil {
		return want, false
	}
	m.Doing = Flanking
	return p.goRound(s, fixed.Limit(slot-own, fixed.QuarterTurn/2), max(s.hold, min(s.distance*3/4, 2*s.hold))), true
}

// goRound makes for the place that is some way round the foe, at a distance from it.
func (p *Pilot) goRound(s standoff, by fixed.Angle, distance fixed.Length) course {
	return p.toward(p.foe.At.Add(fixed.Direction(s.bearing+halfTurn+by, 0).Times(distance)), p.self.Chassis.Gait.TopRate)
}

// seesOpening reports whether the half of an enemy's shield that faces the pilot is down.
func (p *Pilot) seesOpening(enemy *combat.Actor) bool {
	return enemy.Chassis.Shield.Capacity > 0 && enemy.Shield.Charge[enemy.HalfFacing(p.self.Position)] <= thinShield && !p.walledOut(enemy)
}

func (p *Pilot) walledOut(enemy *combat.Actor) bool {
	const spent = 1000
	return enemy.BulwarkCharge() > spent && enemy.BulwarkFaces(p.self.Position)
}

// outflank goes round a bulwark, and near enough to turn faster than its bearer does.
func (p *Pilot) outflank(s standoff, target *combat.Actor) (want course, applies bool) {
	const margin = fixed.QuarterTurn / 3
	offNose := s.bearing + halfTurn - target.Heading
	if !p.foe.Visible || !target.Bulwarked() || fixed.Abs(offNose)-margin > target.Chassis.Bulwark.Arc || p.self.LegState == herc.Heavy {
		return want, false
	}
	m := &p.manoeuvre
	if fixed.Abs(offNose) > margin {
		m.Side = fixed.Sign(offNose)
	}
	m.Doing, m.TackUntil = Flanking, p.now()+3*second
	return p.goRound(s, m.Side*(fixed.QuarterTurn/2), s.touching+3*elbowRoom), true
}

// keepApart tacks away from an ally who, as the foe sees them, overlaps the pilot. One shot cannot then hit both, and each can be told from the other.
func (p *Pilot) keepApart(s standoff) {
	for _, other := range p.neighbours {
		if other == nil || other.Side != p.self.Side || !other.Able() || other.Chassis.Kind != herc.Walker {
			continue
		}
		sight := fixed.Upright(p.self.Position, s.bearing)
		if aside := sight.Local(other.Position).X; fixed.Abs(aside) < p.self.Chassis.Shield.Radius+other.Chassis.Shield.Radius {
			m := &p.manoeuvre
			m.Side, m.TackUntil = 1, p.now()+3*second
			if aside > 0 != m.Giving {
				m.Side = -1
			}
			return
		}
	}
}
