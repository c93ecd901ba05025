package mission

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
)

// Checkpoint is a sortie as it stood between two updates. It holds what can be
// watched, but not the pilots' plans: after Restore, go on with Show and not with Update.
type Checkpoint struct {
	battle *combat.Checkpoint
	field  ai.Checkpoint
	sortie Sortie
	pilots []ai.Pilot // the wingmates', for the orders that they obey
}

// Checkpoint copies the sortie's state.
func (s *Sortie) Checkpoint() *Checkpoint {
	c := &Checkpoint{battle: s.Battle.Checkpoint(), field: s.field.Checkpoint(), sortie: s.detached()}
	for _, w := range s.wingmates {
		c.pilots = append(c.pilots, *w.pilot)
	}
	return c
}

// Restore takes the sortie back, or on, to one of its own checkpoints.
func (s *Sortie) Restore(c *Checkpoint) {
	*s = c.sortie.detached()
	s.Battle.Restore(c.battle)
	s.field.Restore(c.field)
	for i, w := range s.wingmates {
		*w.pilot = c.pilots[i]
	}
}

// detached returns a copy of the sortie that shares none of the lists that updates change.
func (s *Sortie) detached() Sortie {
	d := *s
	d.Radio, d.Log = slices.Clone(s.Radio), slices.Clone(s.Log)
	d.wingmates, d.groups, d.felledBy = slices.Clone(s.wingmates), slices.Clone(s.groups), slices.Clone(s.felledBy)
	d.progress, d.actedAt, d.marks = slices.Clone(s.progress), slices.Clone(s.actedAt), slices.Clone(s.marks)
	return d
}
