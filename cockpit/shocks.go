package cockpit

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// MaxJolt is the furthest that the dashboard moves, in pixels.
const MaxJolt = 5

// shocks is what the pilot feels: the cab on its springs, and the hits of the last moments.
type shocks struct {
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

func (c *Cockpit) feel(e *combat.Event) {
	s := &c.shocks
	if e.Source == c.self.ID && (e.Kind == combat.ArmourHit || e.Kind == combat.Penetrated) {
		s.scoredAt = c.now
	}
	if e.Actor != c.self.ID && (e.Kind != combat.Rammed || e.Source != c.self.ID) {
		return
	}
	bearing := e.From.Sub(c.self.Position).Heading()
	side := ratio((bearing - c.self.Facing()).Sin(), fixed.Unit)
	switch e.Kind {
	case combat.Footfall:
		s.velocity.Y += .45 + ratio(c.self.Chassis.Weight, 3000)
	case combat.Fired:
		if s.firedAt = c.now; !e.Weapon.Family.IsBeam() {
			s.kick(-ratio(c.self.Chassis.Mounts[e.Slot].At.X, 6000), .12+ratio(e.Weapon.Payload.Armour, 3000))
		}
	case combat.ShieldHeld:
		c.takeHit(hit{c.now, bearing, false})
	case combat.ArmourHit, combat.Penetrated:
		force := .5 + min(ratio(e.Amount, 500), 2)
		s.kick(-side*force, force)
		c.takeHit(hit{c.now, bearing, true})
	case combat.Obstructed, combat.SectionLost, combat.KnockedOff:
		s.kick(side, 1.6)
	case combat.Rammed, combat.Crashed, combat.Crippled, combat.Killed:
		s.kick(2, 3.5)
	default:
	}
}

func (s *shocks) kick(sideways, force float32) {
	s.velocity = s.velocity.Add(geom.Vec{X: sideways, Y: force})
	s.rattle = min(s.rattle+force*.7, 3)
}

func (c *Cockpit) takeHit(h hit) {
	s := &c.shocks
	copy(s.hits[1:], s.hits[:])
	s.hits[0] = h
	if c.now-s.flash.at >= flashGap || s.flash.at == c.now {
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
func (c *Cockpit) sway() image.Point {
	if c.Preferences.ReduceShake {
		return image.Point{}
	}
	whole := func(v float32) int { return geom.Floor(geom.Clamp(v, -MaxJolt, MaxJolt) + .5) }
	return image.Pt(whole(c.shocks.offset.X), whole(c.shocks.offset.Y))
}

// Shudder returns how far a blow has moved the picture of the world. The reticle moves with it, so the aim is not disturbed.
func (c *Cockpit) Shudder() image.Point {
	if c.Preferences.ReduceShake {
		return image.Point{}
	}
	shake := func(axis int) int { return geom.Floor((noise.Hash(int(c.now/2), axis, 0)*2-1)*c.shocks.rattle + .5) }
	return image.Pt(shake(0), shake(1))
}

// cabinLight returns the inks of the dashboard as it is lit just now: dim before
// the power is up and after it has failed, and bright as the guns fire.
func (c *Cockpit) cabinLight() (inks [256]render.Ink) {
	steps := int(3*c.warmth(0)) - 3
	switch {
	case c.self.Grounded():
		steps = -2
	case c.now-c.shocks.firedAt < 4 && !c.Preferences.ReduceFlash && !c.self.Carries(herc.ELF):
		steps++
	}
	for ink := range inks {
		inks[ink] = render.Ink(ink).Shifted(steps)
		if c.self.Down() {
			inks[ink] = c.glows.red.Step(2)[inks[ink]]
		}
	}
	return inks
}
