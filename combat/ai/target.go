package ai

import (
	"cmp"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// foe is the enemy that a pilot has in mind.
type foe struct {
	ID      combat.ActorID `json:"id,omitzero"`
	At      fixed.Vec      `json:"at,omitzero"`      // where it is known or was last known to be
	Visible bool           `json:"visible,omitzero"` // there is a clear line to it
	Pursued bool           `json:"pursued,omitzero"` // it is worth leaving the march for
	Reach   fixed.Length   `json:"reach,omitzero"`   // of the pilot's own weapons
}

// Foe returns the enemy that the pilot has in mind, if any.
func (p *Pilot) Foe() combat.ActorID { return p.foe.ID }

// trackFoe brings the foe's position up to date, and forgets one that is down or lost.
func (p *Pilot) trackFoe() *combat.Actor {
	target := p.field.battle.Actor(p.foe.ID)
	contact, known := p.field.Contact(p.self, p.foe.ID)
	if !known || target.Down() || target.ID == p.duty.Ignored {
		p.foe = foe{}
		return nil
	}
	p.foe.At, p.foe.Visible = contact.At, p.foe.Visible && contact.Live
	return target
}

// chooseFoe picks among the known enemies. One that the orders allow it to go after comes before any other.
func (p *Pilot) chooseFoe() {
	best, most := foe{}, int32(0)
	reach, attacker, anchor := reachOf(p.self.Machine, p.stageGuns()), p.field.attackerOf(p.self), p.anchor()
	for enemy := range p.field.crowd.near(enemyOf(p.self), p.self.Position, p.field.senses.Shared) {
		contact, known := p.field.Contact(p.self, enemy.ID)
		if !known || !enemy.Able() || enemy.ID == p.duty.Ignored {
			continue
		}
		score := p.appeal(enemy, contact, enemy == attacker)
		pursued := score > 0 && p.pursues(enemy, contact.At, anchor, enemy == attacker)
		if !pursued && (!contact.Live || p.distanceTo(contact.At) > max(reach, p.field.sight)) {
			continue
		}
		if score > 0 && (pursued && !best.Pursued || pursued == best.Pursued && score > most) {
			best, most = foe{ID: enemy.ID, At: contact.At, Visible: contact.Live, Pursued: pursued, Reach: reach}, score
		}
	}
	if best.ID != p.foe.ID {
		p.gunner.takeAim(p.now() + p.hand.Pause/3)
	}
	p.foe = best
	p.foe.Visible = best.Visible && p.field.battle.InView(p.self, p.field.battle.Actor(best.ID))
}

// appeal scores an enemy as a target; 0 means that it is to be left alone.
func (p *Pilot) appeal(enemy *combat.Actor, contact Contact, hitMe bool) int32 {
	const ordered = 1 << 30
	if enemy.ID == p.duty.Quarry {
		return ordered
	}
	weight := [...]int32{herc.Walker: 2000, herc.Flyer: 700, herc.Truck: 500, herc.Turret: 1600, herc.Structure: 200}[enemy.Chassis.Kind]
	harmless := enemy.Chassis.Kind == herc.Truck || enemy.Chassis.Kind == herc.Structure
	switch {
	case p.seeks(enemy) && p.orders.Plan == Attack:
		weight = 6000
	case p.seeks(enemy):
		weight = max(weight+100, 1000)
	case harmless && p.self.Side == combat.Company && !p.leaderIsShooting(enemy):
		return 0 // the company may want it whole
	}
	if hitMe || enemy.Controls.Target == p.self.ID {
		weight = weight * 3 / 2
	}
	weight = p.urgency(enemy, weight)
	rivals := p.field.bodyOf(enemy).Attackers
	if p.manner.Focus && !p.hand.Careless && contact.Live && p.seesOpening(enemy) {
		weight, rivals = weight*3, 0
	}
	if enemy.ID == p.foe.ID && p.foe.Visible {
		weight, rivals = weight*2, max(rivals-1, 0)
	}
	if !contact.Live {
		weight /= 4
	}
	const arms = 12_000 // inside this, nearer is hardly more urgent
	return max(fixed.Share(weight, 10_000, p.distanceTo(contact.At)+arms)*2/(2+rivals), 1)
}

// urgency scales an enemy's weight as a target by what it is doing.
func (p *Pilot) urgency(enemy *combat.Actor, weight int32) int32 {
	switch ward := p.ward(); {
	case ward != nil && enemy.Controls.Target == ward.ID:
		return weight * 4
	case enemy.Player:
		return weight * 3 / 2 // the Tally knows whose account it is
	case p.walledOut(enemy):
		return weight / 2
	case p.field.mannerOf(enemy).Move == Ram, enemy.Towing != combat.Nobody, enemy.Designates(), enemy.Jams():
		return weight * 2 // it must be stopped before it does its work
	case enemy.Controls.Signal.Retreating() && !p.manner.temperament.Chases && !p.self.Player:
		return weight / 2
	}
	return weight
}

func (p *Pilot) seeks(enemy *combat.Actor) bool {
	return (p.orders.Plan == Hunt || p.orders.Plan == Attack) && slices.Contains(p.orders.Subjects, enemy)
}

func (p *Pilot) leaderIsShooting(enemy *combat.Actor) bool {
	leader := p.firstSubject()
	return p.orders.Plan == Escort && leader != nil && leader.Controls.Target == enemy.ID && p.field.attackerOf(enemy) != nil
}

// anchor returns the place that the pilot's leash is tied to.
func (p *Pilot) anchor() fixed.Vec {
	if p.duty.Task == GoThere {
		return p.duty.Place
	}
	if p.onErrand() {
		return p.errand.At
	}
	if ward := p.firstSubject(); ward != nil && p.orders.Plan == Escort {
		return ward.Position
	}
	return p.march.Post
}

// How far from its anchor a pilot goes after an enemy.
const (
	usualLeash fixed.Length = 45_000
	shortLeash fixed.Length = 22_000
)

// pursues reports whether the pilot's orders let it leave its march for an enemy.
func (p *Pilot) pursues(enemy *combat.Actor, at, anchor fixed.Vec, hitMe bool) bool {
	o := &p.orders
	switch {
	case p.self.Chassis.Kind == herc.Truck || o.Plan == Travel || o.Plan == Convoy || o.Plan == Flee:
		return false
	case enemy.ID == p.duty.Quarry:
		return true
	case p.holdsFire() || p.duty.Hurrying:
		return false
	case p.provokedBy(enemy):
		return true
	case p.seeks(enemy):
		return p.distanceTo(at) < usualLeash || hitMe
	case o.Plan == Attack && p.firstSubject() != nil:
		return hitMe && p.distanceTo(at) < shortLeash
	case p.duty.Task == GoThere:
		return apart(at, anchor) < shortLeash
	case enemy.Chassis.Kind == herc.Flyer && p.self.Chassis.Kind != herc.Flyer && o.Plan != Guard:
		return p.distanceTo(at) < shortLeash // it cannot be caught, and will be back
	}
	leash := percentOf(cmp.Or(o.Leash, usualLeash), p.manner.temperament.Leash)
	if p.manner.temperament.Chases && enemy.Controls.Signal.Retreating() {
		leash += leash / 2
	}
	// Nobody stands to be shot at from just beyond the leash.
	if hitMe || enemy.ID == p.foe.ID && p.foe.Pursued {
		leash += leash / 2
	}
	return apart(at, anchor) < leash
}

// provokedBy reports whether an enemy has lately hit one of the Tally's machines near the pilot. No leash holds against that.
func (p *Pilot) provokedBy(enemy *combat.Actor) bool {
	const alarm = 30_000
	its := p.field.bodyOf(enemy)
	return p.self.Side == combat.Tally && p.orders.Plan != Attack &&
		(p.field.attackerWithin(p.self, longGrudge) == enemy || its.StruckAt > 0 && p.now()-its.StruckAt < longGrudge && p.distanceTo(its.Struck) < alarm)
}
