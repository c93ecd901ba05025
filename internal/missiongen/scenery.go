package missiongen

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
)

// Scenery is a piece that may be stood on the maps of a terrain.
type Scenery struct {
	ID, Terrain string
	// Grid, unless it is 0, is the spacing of streets: all the terrain's scenery stands square in the blocks between them.
	Grid fixed.Length
}

func (g *Generator) sceneryOf(terrain string) []Scenery {
	return slices.DeleteFunc(slices.Clone(g.Scenery), func(s Scenery) bool { return s.Terrain != terrain })
}

// plot is a circle of ground that something has.
type plot struct {
	at     fixed.Vec
	radius fixed.Length
}

// crowds reports whether a plot leaves less than a lane between itself and any other.
func (p plot) crowds(others []plot, lane fixed.Length) bool {
	return slices.ContainsFunc(others, func(other plot) bool {
		apart, least := other.at.Sub(p.at), other.radius+p.radius+lane
		return max(fixed.Abs(apart.X), fixed.Abs(apart.Y)) < least && apart.Length() < least
	})
}

// scatter lays scenery with a lane round every piece and every plot that is taken, so that all the ground joins up.
// Among hills there is less of it, and none of the pieces that stand in for hills on the flat.
func (g *Generator) scatter(m *mission.Mission, pieces []Scenery, taken []plot, random *fixed.Stream) {
	const lane, hillSized = 7000, 12_000
	var grid fixed.Length
	for _, piece := range pieces {
		grid = max(grid, piece.Grid)
	}
	tries, largest := 110, combat.MaxExtent
	if m.Ground != nil && grid == 0 {
		tries, largest = 50, hillSized
	}
	for i := 0; i < tries && len(pieces) > 0; i++ {
		p := mission.Placement{ID: Draw(random, pieces).ID, Heading: fixed.Between[int32](random, 0, 360)}
		for axis := range p.At {
			p.At[axis] = fixed.Between(random, -m.Extent, m.Extent) * 4 / 5
			if grid > 0 {
				p.At[axis] = p.At[axis]/grid*grid + fixed.Sign(p.At[axis])*grid/2
				p.Heading -= p.Heading % 90
			}
		}
		if here := (plot{p.At.Vec(), g.Parts.Scenery(p.ID).Radius()}); here.radius <= largest && !here.crowds(taken, lane) {
			m.Scenery, taken = append(m.Scenery, p), append(taken, here)
		}
	}
}
