package ai

import (
	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// choosePrize picks the wreck that a scavenger goes for: by its worth over its distance. It keeps one that it has hooked.
func (p *Pilot) choosePrize() {
	const reach, arms = 100_000, 20_000
	if p.prize = p.self.Towing; p.prize != combat.Nobody || !p.manner.Scavenges || !p.self.Winches() || p.manner.stays {
		return
	}
	var most fixed.Length
	for wreck := range p.field.crowd.near(p.self.Side, p.self.Position, reach) {
		if !wreck.Fallen() || !wreck.Salvageable() || p.field.mannerOf(wreck).stays || p.field.battle.TowerOf(wreck) != nil {
			continue
		}
		if worth := fixed.Share(fixed.Length(wreck.HullValue()), arms, p.distanceTo(wreck.Position)+arms); worth > most {
			p.prize, most = wreck.ID, worth
		}
	}
}

// scavenge hooks the prize, and then flees with it for as long as that takes.
func (p *Pilot) scavenge(c *combat.Command) (want course, applies bool) {
	prize := p.field.battle.Actor(p.prize)
	if prize == nil {
		return want, false
	}
	c.Hook = prize.ID
	if p.self.Towing != prize.ID {
		return p.toward(prize.Position, p.self.Chassis.Gait.TopRate), !p.FallingBack()
	}
	if n := &p.nerve; !p.FallingBack() || n.Signal != combat.Fleeing {
		*n = nerve{Scene: prize.Position}
		if p.foe.ID != combat.Nobody {
			n.Scene = p.foe.At
		}
		p.flee(fleeFor)
	}
	return want, false
}
