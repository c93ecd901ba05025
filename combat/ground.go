package combat

import (
	"fmt"

	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Scenery is what a landform or a building blocks, as read from data.
type Scenery struct {
	Solids []Solid `toml:"solid" json:"solid"`
}

// Solid is a box if it has a Size, and otherwise a cone or a cylinder.
type Solid struct {
	At     [2]fixed.Length `toml:"at" json:"at"`
	Size   [2]fixed.Length `toml:"size" json:"size"`
	Radius fixed.Length    `toml:"radius" json:"radius"`
	Top    *fixed.Length   `toml:"top" json:"top"` // the radius at the top, if it tapers
	Height fixed.Length    `toml:"height" json:"height"`
}

// Limits on the ground.
const (
	MaxExtent    fixed.Length = 400_000 // from the middle of a map to its edge
	maxSolidSize fixed.Length = 100_000
	maxSolids                 = 64
)

// Check reports each figure that is impossible.
func (s *Scenery) Check() error {
	var faults validate.List
	validate.Range(&faults, "its count of solids", len(s.Solids), 0, maxSolids)
	for i, solid := range s.Solids {
		faults := faults.At(fmt.Sprint("solid ", i+1))
		for axis := range 2 {
			validate.Range(faults, "at", solid.At[axis], -maxSolidSize, maxSolidSize)
			validate.Range(faults, "size", solid.Size[axis], 0, maxSolidSize)
		}
		validate.Range(faults, "radius", solid.Radius, 0, maxSolidSize)
		validate.Range(faults, "height", solid.Height, 1, maxSolidSize)
		faults.That(solid.Radius > 0 != (solid.Size[0] > 0 && solid.Size[1] > 0), "a solid needs either a radius or a size")
		if solid.Top != nil {
			validate.Range(faults, "top", *solid.Top, 0, solid.Radius)
		}
	}
	return faults.Err()
}

// apron is a kerb of height 1 round every solid. Only a walker's centre is
// tested against the grid, and this keeps its cockpit out of the wall.
const apron fixed.Length = 1300

// heightAt returns the solid's height at an offset from its middle.
func (s *Solid) heightAt(offset fixed.Vec, kerb fixed.Length) fixed.Length {
	outside := offset.Length() - s.Radius
	if s.Radius == 0 {
		outside = max(fixed.Abs(offset.X)-s.Size[0]/2, fixed.Abs(offset.Y)-s.Size[1]/2)
	}
	switch {
	case outside >= kerb:
		return 0
	case outside >= 0:
		return 1
	case s.Top == nil || -outside >= s.Radius-*s.Top:
		return s.Height
	}
	return max(fixed.Share(s.Height, -outside, s.Radius-*s.Top), 1)
}

// Ground is the plane Z=0 and a grid of the heights of what stands on it.
type Ground struct {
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

// NewGround returns an empty square that reaches extent from its middle each way.
func NewGround(extent fixed.Length) *Ground {
	across := int(2*extent>>cellBits) + 1
	return &Ground{extent, across, make([]uint16, across*across), make([]bool, blocksAcross(extent)*blocksAcross(extent))}
}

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

// SolidHeight returns the height of the scenery over a point; off the map there is none.
func (g *Ground) SolidHeight(p fixed.Vec) fixed.Length {
	if !g.Contains(p) || !*g.block(p) {
		return 0
	}
	return fixed.Length(*g.cell(p)) * heightStep
}

// Passable reports whether a body may be centred at a point: it is over the map, and not inside scenery.
func (g *Ground) Passable(p fixed.Vec) bool { return g.Contains(p) && g.SolidHeight(p) <= p.Z }

// BlocksNear is the wider query: whether any cell of the square round a point blocks.
func (g *Ground) BlocksNear(p fixed.Vec, radius fixed.Length) bool {
	blocked := max(fixed.Abs(p.X), fixed.Abs(p.Y))+radius >= g.extent
	g.eachCell(p, radius, func(_ fixed.Vec, cell *uint16) { blocked = blocked || fixed.Length(*cell)*heightStep > p.Z })
	return blocked
}

// Raycast returns how much of a ray is left before the plane, and then the scenery, stop it.
func (g *Ground) Raycast(origin, direction fixed.Vec, length fixed.Length) fixed.Length {
	if direction.Z < 0 && origin.Z+direction.Times(length).Z < 0 {
		length = fixed.Share(max(origin.Z, 0), fixed.Unit, -direction.Z)
	}
	for along := fixed.Length(0); along < length; along += cellSize / 2 {
		if p := origin.Add(direction.Times(along)); g.SolidHeight(p) > max(p.Z, heightStep) {
			return along
		}
	}
	return length
}

// Clear reports whether no scenery stands between two points.
func (g *Ground) Clear(from, to fixed.Vec) bool {
	line := to.Sub(from)
	return g.Raycast(from, line.Unit(), line.Length()) == line.Length()
}
