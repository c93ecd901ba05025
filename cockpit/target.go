package cockpit

import (
	"cmp"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// target returns the selected target, or nil.
func (c *Cockpit) target() *combat.Actor { return c.sortie.Actor(c.Target) }

// Tracked returns what the torso should follow, or nil. Tracking needs a live contact and working sensors.
func (c *Cockpit) Tracked() *combat.Actor {
	if target := c.target(); c.Track && target != nil && c.live(target) && target.Able() && !c.displays[targeting].failed {
		return target
	}
	return nil
}

func (c *Cockpit) live(a *combat.Actor) bool {
	contact, known := c.sortie.Contact(a.ID)
	return known && contact.Live
}

// hostile reports whether an actor is a standing enemy that the pilot knows to be there.
func (c *Cockpit) hostile(a *combat.Actor) bool {
	return a.Side != c.self.Side && a.Able() && c.live(a)
}

func (c *Cockpit) distanceTo(a *combat.Actor) fixed.Length {
	return a.Position.Sub(c.self.Position).Length()
}

// Engage makes a target of the enemy that the pilot is shooting at, unless they have chosen or are tracking one that still stands.
func (c *Cockpit) Engage(id combat.ActorID) {
	if target := c.target(); target != nil && target.Able() && (c.Target == c.chosen || c.Track) {
		return
	}
	if a := c.sortie.Actor(id); a != nil && c.hostile(a) {
		c.Target = id
	}
}

func (c *Cockpit) choose(id combat.ActorID) { c.Target, c.chosen = id, id }

// nextTarget takes what is under the reticle, or else the next enemy out, and after the furthest the nearest.
func (c *Cockpit) nextTarget() {
	if c.view != nil {
		if under := c.sortie.Actor(c.view.Sighting.Mark.On); under != nil && under.ID != c.Target && c.hostile(under) {
			c.choose(under.ID)
			return
		}
	}
	c.choose(cmp.Or(c.nearestBeyond(c.target()), c.nearestBeyond(nil), c.Target))
}

// nearestBeyond returns the nearest enemy that is further off than an actor, which may be nil.
func (c *Cockpit) nearestBeyond(past *combat.Actor) combat.ActorID {
	nearer := func(a, b *combat.Actor) bool {
		return cmp.Or(cmp.Compare(c.distanceTo(a), c.distanceTo(b)), cmp.Compare(a.ID, b.ID)) < 0
	}
	var best *combat.Actor
	for _, a := range c.sortie.Actors {
		if c.hostile(a) && (past == nil || nearer(past, a)) && (best == nil || nearer(a, best)) {
			best = a
		}
	}
	if best == nil {
		return combat.Nobody
	}
	return best.ID
}

const (
	// lingering is how long a fallen target stays selected, so that its worth can be read.
	lingering = 3 * TicksPerSecond
	// remembering is how long one stays selected once it is out of sight.
	remembering = 10 * TicksPerSecond
)

// keepTarget drops a target that is lost or long down, and picks the nearest enemy when there is none.
func (c *Cockpit) keepTarget() {
	if target := c.target(); target != nil {
		if target.Able() {
			c.targetDownAt = c.now
		}
		contact, known := c.sortie.Contact(target.ID)
		if contact.Live || target.Down() {
			c.targetSeenAt = c.now
		}
		if (known || target.Down()) && c.now-c.targetDownAt < lingering && c.now-c.targetSeenAt < remembering {
			return
		}
	}
	c.Target, c.chosen, c.targetDownAt, c.targetSeenAt = c.nearestBeyond(nil), combat.Nobody, c.now, c.now
}

// worthOf returns what an actor's hull would pay if it fell now.
func worthOf(a *combat.Actor) herc.Salvage {
	if !a.Salvageable() {
		return 0
	}
	return combat.Payout(a.HullValue())
}

// worthWatch notices the target's worth falling.
type worthWatch struct {
	of     combat.ActorID
	worth  herc.Salvage
	lost   herc.Salvage // in the latest run of hits
	lostAt tick
}

// lossShown is how long a fall in worth is shown.
const lossShown = 2 * TicksPerSecond

func (w *worthWatch) watch(target *combat.Actor, now tick) {
	if target == nil {
		return
	}
	worth := worthOf(target)
	if target.ID != w.of || now-w.lostAt > lossShown {
		w.lost = 0
	}
	if target.ID == w.of && worth < w.worth {
		w.lost, w.lostAt = w.lost+w.worth-worth, now
	}
	w.of, w.worth = target.ID, worth
}
