package cockpit

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
)

// MaxJolt is the furthest that the dashboard moves, in pixels.
const MaxJolt = 5

// shocks is what the pilot feels: the cockpit on its springs, and the hits of the last moments.
type shocks struct {
	*situation
	preferences *Preferences

	offset, velocity geom.Vec // of the dashboard, in pixels and pixels a tick
	rattle           float32  // pixels of shudder in the view
	hits             [8]hit
	flash            hit // the last that lit the canopy
	firedAt          tick
	scoredAt         tick // when a shot of the pilot's last reached a hull
}

// hit is a shot that the player's machine took.
type hit struct {
	at      tick
	bearing fixed.Angle // from the machine to the shooter
	through bool        // it got past the shield
}

// flashGap holds the canopy to one flash a second, which with the two that the scene may make is three.
const flashGap = TicksPerSecond

func (s *shocks) feel(e *combat.Event) {
	if e.Source == s.self.ID && (e.Kind == combat.ArmourHit || e.Kind == combat.Penetrated) {
		s.scoredAt = s.now
	}
	if e.Kind == combat.ShellLanded {
		s.feelBurst(e.At)
	}
	if e.Actor != s.self.ID && (e.Kind != combat.Rammed || e.Source != s.self.ID) {
		return
	}
	bearing := e.From.Sub(s.self.Position).Heading()
	side := ratio((bearing - s.self.Facing()).Sin(), fixed.Unit)
	switch e.Kind {
	case combat.Footfall:
		s.velocity.Y += .45 + ratio(s.self.Chassis.Weight, 3000)
	case combat.Fired:
		s.firedAt = s.now
		if !e.Weapon.Family.IsBeam() {
			s.kick(-ratio(s.self.Chassis.Mounts[e.Slot].At.X, 6000), .12+ratio(e.Weapon.Payload.Armour, 3000))
		}
	case combat.ShieldHeld:
		s.takeHit(hit{s.now, bearing, false})
	case combat.ArmourHit, combat.Penetrated:
		force := .5 + min(ratio(e.Amount, 500), 2)
		s.kick(-side*force, force)
		s.takeHit(hit{s.now, bearing, true})
	case combat.Obstructed, combat.SectionLost, combat.KnockedOff:
		s.kick(side, 1.6)
	case combat.Rammed, combat.Crashed, combat.Crippled, combat.Killed:
		s.kick(2, 3.5)
	default:
	}
}

// feelBurst shakes the cockpit for a shell, the less the further off it lands.
func (s *shocks) feelBurst(at fixed.Vec) {
	const reach, hardest = 6, 3 // times the burst's radius, and pixels a tick
	line := at.Sub(s.self.Position)
	if force := hardest * (1 - ratio(line.Level().Length(), reach*s.sortie.Rules.Barrage.Radius)); force > 0 {
		s.kick(-force*ratio((line.Heading()-s.self.Facing()).Sin(), fixed.Unit), force)
	}
}

func (s *shocks) kick(sideways, force float32) {
	s.velocity = s.velocity.Add(geom.Vec{X: sideways, Y: force})
	s.rattle = min(s.rattle+force*.7, 3)
}

func (s *shocks) takeHit(h hit) {
	copy(s.hits[1:], s.hits[:])
	s.hits[0] = h
	if s.now-s.flash.at >= flashGap || s.flash.at == s.now {
		s.flash = h
	}
}

func (s *shocks) settle() {
	const stiffness, damping, stilling = .16, .76, .86
	s.velocity = s.velocity.Sub(s.offset.Mul(stiffness)).Mul(damping)
	s.offset = s.offset.Add(s.velocity)
	s.rattle *= stilling
}

// sway returns how far the dashboard is from its place.
func (s *shocks) sway() image.Point {
	if s.preferences.ReduceShake {
		return image.Point{}
	}
	whole := func(v float32) int { return geom.Floor(geom.Clamp(v, -MaxJolt, MaxJolt) + .5) }
	return image.Pt(whole(s.offset.X), whole(s.offset.Y))
}

func (s *shocks) shudder() image.Point {
	if s.preferences.ReduceShake {
		return image.Point{}
	}
	shake := func(axis int) int { return geom.Floor((noise.Hash(int(s.now/2), axis, 0)*2-1)*s.rattle + .5) }
	return image.Pt(shake(0), shake(1))
}
