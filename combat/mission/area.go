package mission

import "scrapsiege/internal/fixed"

// Areas measures, after Prepare, the work that CheckGround would do. It returns, in square game
// units, the area of the map, and the sums of the squares that are searched round its solids and round the shapes of its land.
func (m *Mission) Areas() (ground, scenery, shapes int64) {
	const margin = 5000 // about what laying a solid out adds to its width, however small it is
	if !m.laidOut {
		return 0, 0, 0
	}
	for _, p := range m.Scenery {
		for _, solid := range p.scenery.Solids {
			side := int64(fixed.Scale(2*solid.Radius+solid.Size[0]+solid.Size[1], p.Scale())) + margin
			scenery += side * side
		}
	}
	return 4 * int64(m.Extent) * int64(m.Extent), scenery, m.Ground.Area(m.Extent)
}
