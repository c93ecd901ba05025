package missiongen

import (
	"slices"
	"strings"

	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
)

// Relocate sets a request in an environment, at a place with a name to suit it.
func (g *Generator) Relocate(r *Request, environment string) {
	r.Environment, r.Place = environment, g.placeIn(environment, new(fixed.NewStream(r.Seed)))
}

// Unsurprising returns a request's mission without the groups of its surprises. It is for reading, and cannot be flown.
func (g *Generator) Unsurprising(r *Request, m *mission.Mission) *mission.Mission {
	told := *m
	told.Groups = slices.Clone(m.Groups)
	for _, id := range r.Complications {
		if c := g.Complication(id); c.Surprise {
			told.Groups = slices.DeleteFunc(told.Groups, func(group mission.Group) bool {
				return slices.ContainsFunc(c.Groups, func(its Group) bool { return strings.EqualFold(its.ID, group.ID) })
			})
		}
	}
	return &told
}
