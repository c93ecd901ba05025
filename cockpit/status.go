package cockpit

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
)

// Notice returns the tone of the latest notice to reach the strip, and how many have.
func (c *Cockpit) Notice() (Tone, int) { return c.messages.tone, c.messages.shown }

// Caption returns the radio line that is showing, and how many have been shown.
func (c *Cockpit) Caption() (mission.Line, int) {
	return c.messages.caption, c.messages.heard + c.messages.calls
}

// Tip returns the tip that is showing, as it was given.
func (c *Cockpit) Tip() string { return c.messages.tip }

// Prompting reports whether a tip, a lesson's prompt or the orders are on the glass.
func (c *Cockpit) Prompting() bool {
	return c.messages.tip != "" || c.situation.sortie.Prompt != "" || c.orders.open
}

// Failures returns how many displays the sensors are holding down.
func (c *Cockpit) Failures() int { return c.sensors.failures() }

// Threatened reports whether a missile is homing on the player.
func (c *Cockpit) Threatened() bool { return c.situation.threatened() }

// Incoming reports whether the player is under a shell, or is walking under one.
func (c *Cockpit) Incoming() bool { return c.situation.incoming().due > 0 }

// Locking returns how near the best loaded rack is shown to be to a lock on the target, from 0 to 1.
func (c *Cockpit) Locking() float32 { return c.instrument.locking() }

// Missile returns the player's newest missile in flight, or nil.
func (c *Cockpit) Missile() *combat.Projectile { return c.situation.missile() }

// Tracked returns what the torso should follow, or nil.
func (c *Cockpit) Tracked() *combat.Actor { return c.controls.tracked() }

// Section returns the section of the target that the pilot has chosen, if there is one.
func (c *Cockpit) Section() (herc.Section, bool) { return c.sectionOf(c.controls.target()) }

// AtTwistStop reports whether the torso has turned as far as it can.
func (c *Cockpit) AtTwistStop() bool { return c.situation.twistStop() != 0 }

// Senses reports whether an actor is a standing enemy that the instruments are showing.
func (c *Cockpit) Senses(a *combat.Actor) bool {
	return c.situation.hostile(a) && !c.sensors.out(targeting)
}

// Shudder returns how far a blow has moved the picture of the world. The reticle moves with it, so the aim is not disturbed.
func (c *Cockpit) Shudder() image.Point { return c.shocks.shudder() }
