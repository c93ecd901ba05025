package combat

import (
	"slices"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Checkpoint is a battle as it stood between two updates.
type Checkpoint struct {
	updates       int32
	actors        []actorState
	events        []Event
	effects       Effects
	projectiles   []Projectile
	loose         []RecoveredWeapon
	play, display fixed.Stream
}

type actorState struct {
	status      Status
	state       herc.State
	pose, prior herc.Pose
}

// Checkpoint copies all of the battle that changes.
func (b *Battle) Checkpoint() *Checkpoint {
	c := &Checkpoint{
		updates: b.Updates, events: slices.Clone(b.Events), projectiles: slices.Clone(b.Projectiles), loose: slices.Clone(b.loose),
		actors: make([]actorState, len(b.Actors)), play: b.play, display: b.display,
	}
	c.effects.copyFrom(&b.Effects)
	for i, a := range b.Actors {
		c.actors[i] = actorState{a.Status, a.State, a.Pose, a.Prior}
	}
	return c
}

// Restore takes the battle back, or on, to one of its own checkpoints. Pointers to its actors stay good.
func (b *Battle) Restore(c *Checkpoint) {
	b.Updates, b.play, b.display = c.updates, c.play, c.display
	b.Events = append(b.Events[:0], c.events...)
	b.Projectiles = append(b.Projectiles[:0], c.projectiles...)
	b.loose = append(b.loose[:0], c.loose...)
	b.copyFrom(&c.effects)
	for i, a := range b.Actors {
		was := &c.actors[i]
		a.Status, a.State, a.Pose, a.Prior = was.status, was.state, was.pose, was.prior
		b.index.file(a)
	}
}

func (e *Effects) copyFrom(other *Effects) {
	e.Explosions = append(e.Explosions[:0], other.Explosions...)
	e.Debris = append(e.Debris[:0], other.Debris...)
	e.Puffs = append(e.Puffs[:0], other.Puffs...)
	e.smoke = append(e.smoke[:0], other.smoke...)
}
