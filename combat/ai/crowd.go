package ai

import (
	"iter"

	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// crowd keeps the actors of each side in order from west to east, so that
// looking round costs by the actors that are near, and not by all there are.
type crowd [2][]member

type member struct {
	x, y  fixed.Length
	actor *combat.Actor
}

func newCrowd(b *combat.Battle) (c crowd) {
	for _, a := range b.Actors {
		c[a.Side] = append(c[a.Side], member{actor: a})
	}
	return c
}

// sort is an insertion sort, since the order barely changes in an update.
func (c *crowd) sort() {
	for _, side := range c {
		for i, m := range side {
			m.x, m.y = m.actor.Position.X, m.actor.Position.Y
			for ; i > 0 && side[i-1].x > m.x; i-- {
				side[i] = side[i-1]
			}
			side[i] = m
		}
	}
}

// near yields a side's actors that are in the world, and in the square that reaches each way from a point.
func (c *crowd) near(side combat.Side, at fixed.Vec, reach fixed.Length) iter.Seq[*combat.Actor] {
	return func(yield func(*combat.Actor) bool) {
		for _, m := range c.eastOf(side, at.X-reach) {
			if m.x > at.X+reach || m.y >= at.Y-reach && m.y <= at.Y+reach && !m.actor.Dormant && !yield(m.actor) {
				return
			}
		}
	}
}

func (c *crowd) eastOf(side combat.Side, x fixed.Length) []member {
	low, high := 0, len(c[side])
	for low < high {
		if middle := (low + high) / 2; c[side][middle].x < x {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return c[side][low:]
}

func enemyOf(a *combat.Actor) combat.Side { return combat.Company + combat.Tally - a.Side }
