package cockpit

import (
	"cmp"

	"scrapsiege/combat"
)

// target returns the selected target, or nil.
func (c *controls) target() *combat.Actor { return c.sortie.Actor(c.Target) }

func (c *controls) engage(id combat.ActorID) {
	if target := c.target(); target != nil && target.Able() && (c.Target == c.chosen || c.Track) {
		return
	}
	if a := c.sortie.Actor(id); a != nil && c.hostile(a) {
		c.Target = id
	}
}

func (c *controls) choose(id combat.ActorID) { c.Target, c.chosen = id, id }

// nextTarget takes what is under the reticle, or else the next enemy out, and after the furthest the nearest.
func (c *controls) nextTarget() {
	if c.view != nil {
		if under := c.sortie.Actor(c.view.Sighting.Mark.On); under != nil && under.ID != c.Target && c.hostile(under) {
			c.choose(under.ID)
			return
		}
	}
	c.choose(cmp.Or(c.nearestBeyond(c.target()), c.nearestBeyond(nil), c.Target))
}

// nearestBeyond returns the nearest enemy that is further off than an actor, which may be nil.
func (c *controls) nearestBeyond(past *combat.Actor) combat.ActorID {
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
func (c *controls) keepTarget() {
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
	if c.section > 0 && aimOrder[c.section-1].IsLeg() {
		c.section = 1 // a pilot who takes legs starts again at the first
	}
	c.Target, c.chosen, c.targetDownAt, c.targetSeenAt = c.nearestBeyond(nil), combat.Nobody, c.now, c.now
}
