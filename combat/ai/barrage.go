package ai

import (
	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// caller is the state of a pilot's use of the guns off the map.
type caller struct {
	Called int32 `json:"called,omitzero"` // shells of this salvo
	From   int32 `json:"from,omitzero"`   // the update in which the next salvo may start
	// Galled is the updates for which it has been under attack without firing back.
	Galled int32 `json:"galled,omitzero"`
}

// callShells has a spotter call salvoes on its foe. Any other of the Tally's machines calls single
// shells on an attacker that it cannot answer, so that no range and no rock is safe for long.
func (p *Pilot) callShells(target *combat.Actor, c *combat.Command) {
	const patience, armedBeyond, unarmedBeyond = 8 * second, 20_000, 40_000
	k, attacker := &p.caller, p.field.attackerWithin(p.self, longGrudge)
	k.Galled++
	if attacker == nil || c.Fire != 0 || p.FallingBack() {
		k.Galled = 0
	}
	if p.holdsFire() || p.now() < k.From || !p.field.battle.MayCall(p.self) {
		return
	}
	if p.spots() && target != nil && p.field.Exposed(target) && p.distanceTo(p.foe.At) < p.self.Chassis.Designator.Reach {
		c.Call = p.placeFor(target)
		if k.Called >= p.manner.Salvo {
			k.Called, k.From = 0, p.now()+4*second+2*p.hand.Pause
		}
	} else if k.Galled > patience {
		distance := p.distanceTo(p.field.tracks[attacker.ID-1].At)
		if distance > unarmedBeyond || distance > armedBeyond && p.self.HasWeapons() {
			c.Call = p.placeFor(attacker)
		}
	}
}

func (p *Pilot) spots() bool { return p.manner.Salvo > 0 && p.self.Designates() }

// placeFor returns where to put a shell on an enemy: where it will be if it keeps its course, and where it is, by turns.
// It returns nowhere if an ally would be under it.
func (p *Pilot) placeFor(enemy *combat.Actor) fixed.Vec {
	rule, track := &p.field.battle.Rules.Barrage, &p.field.tracks[enemy.ID-1]
	at := track.At.Level()
	if track.Live && p.caller.Called%2 == 0 {
		at = at.Add(p.field.bodyOf(enemy).Velocity.Level().Share(fixed.Length(rule.Fall), 1))
	}
	for ally := range p.field.crowd.near(p.self.Side, at, rule.Radius+elbowRoom) {
		if ally.Able() {
			return fixed.Vec{}
		}
	}
	p.caller.Called++
	return at
}
