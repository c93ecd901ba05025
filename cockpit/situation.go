package cockpit

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// situation is what every part of the cockpit reads: the battle, the player's place in it, and the time.
type situation struct {
	sortie *mission.Sortie
	self   *combat.Actor
	now    tick
	goals  []mission.Goal // as of the last update that was observed
	view   *View          // of the latest picture; nil before the first
}

// tick is a time on the cockpit's own clock.
type tick int32

// TicksPerSecond is the rate of the cockpit's clock.
const TicksPerSecond = 60

// The power-up sequence: when each system comes alive.
const (
	lampsUp   tick = 12
	gaugesUp  tick = 36
	screensUp tick = 60
	hudUp     tick = 90
	// PowerUpTicks is the length of the whole sequence.
	PowerUpTicks = 130
)

// warmth returns how far a system has come up, from 0 to 1.
func (s *situation) warmth(up tick) float32 {
	const warming = 30
	return min(max(float32(s.now-up)/warming, 0), 1)
}

func (s *situation) live(a *combat.Actor) bool {
	contact, known := s.sortie.Contact(a.ID)
	return known && contact.Live
}

// hostile reports whether an actor is a standing enemy that the pilot knows to be there.
func (s *situation) hostile(a *combat.Actor) bool {
	return a.Side != s.self.Side && a.Able() && s.live(a)
}

func (s *situation) distanceTo(a *combat.Actor) fixed.Length {
	return a.Position.Sub(s.self.Position).Length()
}

// shieldFacingMe returns how full the half of a shield is that the player's shots would meet: 1 is its even share.
func (s *situation) shieldFacingMe(a *combat.Actor) float32 {
	return ratio(2*a.Shield.Charge[a.HalfFacing(s.self.Position)], a.Chassis.Shield.Capacity)
}

func (s *situation) threatened() bool {
	for i := range s.sortie.Projectiles {
		if p := &s.sortie.Projectiles[i]; p.Target == s.self.ID && !p.Spent {
			return true
		}
	}
	return false
}

func (s *situation) missile() *combat.Projectile {
	for i := len(s.sortie.Projectiles) - 1; i >= 0; i-- {
		if p := &s.sortie.Projectiles[i]; p.Source == s.self.ID && p.Weapon.Family == herc.Missile && !p.Spent {
			return p
		}
	}
	return nil
}

// twistStop returns 1 or -1 while the torso is against its right or left stop, and otherwise 0.
func (s *situation) twistStop() int {
	const near = 60 // angle units, for a joint that is still settling
	if fixed.Abs(s.self.Twist.Angle) < s.self.Chassis.Twist.Limit-near {
		return 0
	}
	return int(fixed.Sign(s.self.Twist.Angle))
}

// isWard reports whether an open objective asks the pilot to protect an actor.
func (s *situation) isWard(a *combat.Actor) bool {
	return slices.ContainsFunc(s.goals, func(g mission.Goal) bool { return g.State == mission.Open && slices.Contains(g.Wards, a) })
}
