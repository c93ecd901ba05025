package ai

import (
	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// Router finds ways round scenery for someone who is not one of the battle's pilots.
// It has a chart of its own, so using it changes nothing in the battle.
type Router struct{ search search }

// NewRouter surveys a ground.
func NewRouter(g *combat.Ground) *Router { return &Router{newSearch(NewChart(g))} }

// Next returns the point to walk straight toward, on the way from one place to another.
func (r *Router) Next(from, goal fixed.Vec) fixed.Vec {
	if r.search.chart.straight(from, goal, slim) {
		return goal
	}
	var corners [4]fixed.Vec
	for _, corner := range corners[:r.search.plan(from, goal, walker{}, corners[:])] {
		if apart(from, corner) > 2*squareSize {
			return corner
		}
	}
	return goal
}
