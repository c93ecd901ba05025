package combat

import (
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// MaxExtent is the furthest from the middle of a map to its edge.
const MaxExtent fixed.Length = 400_000

// Ground is the land, and a grid of the heights of what stands on it.
type Ground struct {
	Land *land.Field // nil for the plane Z=0

	extent  fixed.Length
	across  int
	heights []uint16 // in heightSteps
	// built says which blocks of cells hold any scenery. It is small enough to stay in the cache, as heights is not.
	built []bool
}

const (
	cellBits                = 9
	cellSize   fixed.Length = 1 << cellBits
	heightStep fixed.Length = 8
	blockBits               = cellBits + 4
)

// NewGround returns a flat, empty square that reaches extent from its middle each way.
func NewGround(extent fixed.Length) *Ground { return GroundOf(nil, extent) }

// GroundOf returns a square of land with no scenery. Cliffs and deep water are fenced with a kerb, as solids are.
func GroundOf(field *land.Field, extent fixed.Length) *Ground {
	const kerb = 1000 // from the middle of a barrier; it keeps a machine's feet off the wall
	across := int(2*extent>>cellBits) + 1
	g := &Ground{field, extent, across, make([]uint16, across*across), make([]bool, blocksAcross(extent)*blocksAcross(extent))}
	for barrier := range field.Barriers {
		g.eachCell(barrier, kerb, func(centre fixed.Vec, cell *uint16) { *cell, *g.block(centre) = 1, true })
	}
	return g
}

// Elevation returns the height of the land under a point.
func (g *Ground) Elevation(p fixed.Vec) fixed.Length { return g.Land.Elevation(p) }

// Extent returns the distance from the middle to each edge.
func (g *Ground) Extent() fixed.Length { return g.extent }

// Contains reports whether a point is over the map.
func (g *Ground) Contains(p fixed.Vec) bool {
	return fixed.Abs(p.X) < g.extent && fixed.Abs(p.Y) < g.extent
}

func (g *Ground) cell(p fixed.Vec) *uint16 {
	return &g.heights[int((p.Y+g.extent)>>cellBits)*g.across+int((p.X+g.extent)>>cellBits)]
}

func blocksAcross(extent fixed.Length) int { return int(2*extent>>blockBits) + 2 }

func (g *Ground) block(p fixed.Vec) *bool {
	return &g.built[int((p.Y+g.extent)>>blockBits)*blocksAcross(g.extent)+int((p.X+g.extent)>>blockBits)]
}

// Place stands scenery on the ground.
func (g *Ground) Place(s *Scenery, at fixed.Vec, heading fixed.Angle, scale fixed.Q10) {
	place := fixed.Upright(at, heading)
	for i := range s.Solids {
		solid := &s.Solids[i]
		middle := fixed.Vec{X: fixed.Scale(solid.At[0], scale), Y: fixed.Scale(solid.At[1], scale)}
		frame := fixed.Upright(place.Point(middle), heading)
		reach := fixed.Scale(solid.Radius+(solid.Size[0]+solid.Size[1])/2, scale) + 2*apron
		g.eachCell(frame.Origin, reach, func(centre fixed.Vec, cell *uint16) {
			offset := frame.Local(centre).Share(fixed.Length(fixed.One), fixed.Length(scale))
			if height := solid.heightAt(offset, fixed.Share(apron, fixed.One, scale)); height > 0 {
				*cell, *g.block(centre) = max(*cell, uint16(fixed.Scale(height, scale)/heightStep+1)), true
			}
		})
	}
}

// eachCell visits the cells of the square that bounds a circle.
func (g *Ground) eachCell(middle fixed.Vec, radius fixed.Length, visit func(centre fixed.Vec, cell *uint16)) {
	span := func(v fixed.Length) (first, last int) {
		return max(int((v-radius+g.extent)>>cellBits), 0), min(int((v+radius+g.extent)>>cellBits), g.across-1)
	}
	centre := func(i int) fixed.Length { return fixed.Length(i)*cellSize + cellSize/2 - g.extent }
	west, east := span(middle.X)
	south, north := span(middle.Y)
	for y := south; y <= north; y++ {
		for x := west; x <= east; x++ {
			visit(fixed.Vec{X: centre(x), Y: centre(y)}, &g.heights[y*g.across+x])
		}
	}
}

// SolidHeight returns how far scenery stands above the land at a point; off the map there is none.
func (g *Ground) SolidHeight(p fixed.Vec) fixed.Length {
	if !g.Contains(p) || !*g.block(p) {
		return 0
	}
	return fixed.Length(*g.cell(p)) * heightStep
}

// Passable reports whether a body at some altitude may be centred over a point: one on the map, and clear of scenery, cliffs and deep water.
func (g *Ground) Passable(p fixed.Vec, altitude fixed.Length) bool {
	return g.Contains(p) && g.SolidHeight(p) <= altitude
}

// BlocksNear is the wider query: whether any cell of the square round a point would stop a walker.
func (g *Ground) BlocksNear(p fixed.Vec, radius fixed.Length) bool {
	blocked := max(fixed.Abs(p.X), fixed.Abs(p.Y))+radius >= g.extent
	g.eachCell(p, radius, func(_ fixed.Vec, cell *uint16) { blocked = blocked || *cell > 0 })
	return blocked
}

// Raycast returns how much of a ray is left before the land, and then the scenery, stop it.
func (g *Ground) Raycast(origin, direction fixed.Vec, length fixed.Length) fixed.Length {
	length = g.Land.Raycast(origin, direction, length)
	for along := fixed.Length(0); along < length; along += cellSize / 2 {
		p := origin.Add(direction.Times(along))
		if solid := g.SolidHeight(p); solid > heightStep && solid > p.Z-g.Elevation(p) {
			return along
		}
	}
	return length
}

// Clear reports whether neither land nor scenery stands between two points.
func (g *Ground) Clear(from, to fixed.Vec) bool {
	line := to.Sub(from)
	return g.Raycast(from, line.Unit(), line.Length()) == line.Length()
}
