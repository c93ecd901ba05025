package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// contact is the enemy that a pilot has in mind.
type contact struct {
	id       combat.ActorID
	visible  bool
	lastSeen fixed.Vec
	stale    fixed.Countdown // until an unseen contact is forgotten
}

const (
	memory fixed.Countdown = 200 * fixed.Update
)

// perceive keeps the pilot's contact up to date. A shot gives its source away at any range.
func (p *Pilot) perceive(b *combat.Battle) {
	c := &p.contact
	if known := b.Actor(c.id); known == nil || known.Down() || c.stale.Tick() {
		*c = contact{}
	}
	for i := range b.Events {
		e := &b.Events[i]
		if e.Actor != p.self.ID || c.id != combat.Nobody {
			continue
		}
		if attacker := b.Actor(e.Source); attacker != nil && attacker.Able() && attacker.Side != p.self.Side {
			*c = contact{id: attacker.ID, lastSeen: attacker.Position, stale: memory}
		}
	}
	if (b.Updates+int32(p.self.ID))%lookInterval != 0 {
		return
	}
	c.visible = false
	if seen := p.bestInSight(b); seen != nil {
		*c = contact{seen.ID, true, seen.Position, memory}
	}
}

// bestInSight returns the nearest enemy in plain view, favouring the one already engaged and anything armed.
func (p *Pilot) bestInSight(b *combat.Battle) (best *combat.Actor) {
	var least fixed.Length
	for _, other := range b.Actors {
		if other.Side == p.self.Side || !other.Able() || other.ID == p.duty.ignored {
			continue
		}
		distance := other.Position.Sub(p.self.Position).Estimate()
		if distance > p.Sight {
			continue
		}
		if other.ID == p.duty.quarry {
			distance = 0
		}
		if other.ID == p.contact.id {
			distance /= 2
		}
		if kind := other.Chassis.Kind; kind == herc.Structure || kind == herc.Truck {
			distance += p.Sight
		}
		if (best == nil || distance < least) && b.Ground.Clear(p.self.Eye(), other.Centre()) {
			best, least = other, distance
		}
	}
	return best
}
