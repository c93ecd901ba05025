package combat

import (
	"fmt"

	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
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

// Limits on scenery.
const (
	maxSolidSize fixed.Length = 100_000
	maxSolids    int          = 64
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
	outside := max(fixed.Abs(offset.X)-s.Size[0]/2, fixed.Abs(offset.Y)-s.Size[1]/2)
	if s.Radius != 0 {
		outside = offset.Length() - s.Radius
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

// Radius returns that of a circle which holds the scenery.
func (s *Scenery) Radius() (radius fixed.Length) {
	for _, solid := range s.Solids {
		radius = max(radius, land.Point(solid.At).Vec().Length()+solid.Radius+land.Point(solid.Size).Vec().Length()/2)
	}
	return radius
}
