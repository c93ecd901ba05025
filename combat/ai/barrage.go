package ai

import (
	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// caller is the state of a pilot's use of the guns off the map.
type caller struct {
	Called int32 `json:"called,omitzero"` // shells of this salvo
	From   int32 `json:"from,omitzero"`   // the update in which the next salvo may start
	// Galled is the updates for which it has been under attack from afar, or without landing a shot.
	Galled int32 `json:"galled,omitzero"`
}

// callShells has a spotter call salvoes on its foe. Any other of the Tally's machines calls them on an attacker
// that it cannot answer, and larger ones the longer that goes on, so that no range and no rock is safe for long.
func (p *Pilot) callShells(target *combat.Actor, c *combat.Command) {
	const patience, armedBeyond, afar, largest = 6 * second, 22_000, 40_000, 6
	k, attacker := &p.caller, p.field.attackerWithin(p.self, longGrudge)
	k.Galled++
	if attacker == nil || p.field.bodyOf(p.self).StruckAt == p.now() && p.distanceTo(attacker.Position) < afar {
		k.Galled = 0
	}
	if p.holdsFire() || p.now() < k.From || !p.field.battle.MayCall(p.self) {
		return
	}
	if p.spots() && target != nil && p.field.Exposed(target) && p.distanceTo(p.foe.At) < p.self.Chassis.Designator.Reach {
		c.Call = p.callOn(target, p.manner.Salvo)
	} else if k.Galled > patience {
		distance := p.distanceTo(p.field.tracks[attacker.ID-1].At)
		if distance > afar || distance > armedBeyond && p.self.HasWeapons() && !p.FallingBack() {
			c.Call = p.callOn(attacker, min(1+k.Galled/patience, largest))
		}
	}
}

func (p *Pilot) spots() bool { return p.manner.Salvo > 0 && p.self.Designates() }

// callOn returns where to put the next shell of a salvo, or nowhere if an ally would be under it. The first falls
// where the enemy will be if it keeps its course, the next where it is, and the rest at random between and beside.
func (p *Pilot) callOn(enemy *combat.Actor, salvo int32) fixed.Vec {
	k, rule, track := &p.caller, &p.field.battle.Rules.Barrage, &p.field.tracks[enemy.ID-1]
	var travel fixed.Vec
	if track.Live {
		travel = p.field.bodyOf(enemy).Velocity.Level().Share(fixed.Length(rule.Fall), 1)
	}
	at := track.At.Level()
	switch k.Called {
	case 0:
		at = at.Add(travel)
	case 1:
	default:
		at = at.Add(travel.Share(3, 4)).Add(fixed.Direction(fixed.Angle(p.random.Draw()), 0).Times(max(travel.Estimate()/3, rule.Radius/2)))
	}
	for ally := range p.field.crowd.near(p.self.Side, at, rule.Radius+elbowRoom) {
		if ally.Able() {
			return fixed.Vec{}
		}
	}
	if k.Called++; k.Called >= salvo {
		k.Called, k.From = 0, p.now()+3*second+2*p.hand.Pause
	}
	at.X |= 1 // the very middle of the map would be no call
	return at
}
