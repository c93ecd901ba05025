package preview

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Site is level ground with a view. Hills take a moment to build and to light, so keep a site for the next machine.
type Site struct {
	ground  *combat.Ground
	scenery []mission.Placement
}

// Plain returns a site with nothing on it.
func Plain() Site { return Site{ground: combat.NewGround(clearing)} }

// SiteOf returns a mission's hills and scenery, less whatever would reach the machine's circle.
func SiteOf(m *mission.Mission) Site {
	const nearby = 100_000 // a smaller map is four times as quick to light
	var distant land.Spec
	if m.Ground != nil {
		distant.Seed = m.Ground.Seed
		for _, shape := range m.Ground.Shapes {
			if rises := shape.Kind == land.Hill || shape.Kind == land.Ridge || shape.Kind == land.Plateau; rises && !shape.Reaches(fixed.Vec{}, 2*lap) {
				distant.Shapes = append(distant.Shapes, shape)
			}
		}
	}
	scenery := slices.DeleteFunc(slices.Clone(m.Scenery), func(p mission.Placement) bool { return p.At.Vec().Estimate() < clearing })
	return Site{combat.GroundOf(distant.Build(min(m.Extent, nearby), nil), clearing), scenery}
}
