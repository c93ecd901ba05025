package land

import (
	"cmp"
	"fmt"
	"iter"

	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Spec describes ground, as read from data. With no shapes it is the flat plane.
type Spec struct {
	Seed   uint32        `toml:"seed,omitzero" json:"seed"`
	Water  *fixed.Length `toml:"water,omitzero" json:"water"` // the level below which the ground is flooded
	Frozen bool          `toml:"frozen,omitzero" json:"frozen"`
	Shapes []Shape       `toml:"shapes,omitzero,inline,multiline" json:"shapes"` // each is laid on those before it
}

// Point is a place on the map: east, then north.
type Point [2]fixed.Length

// Vec returns the point at Z=0.
func (p Point) Vec() fixed.Vec { return fixed.Vec{X: p[0], Y: p[1]} }

// Shape is one landform, round a point or along a path.
type Shape struct {
	Kind    Kind         `toml:"shape" json:"shape"`
	At      Point        `toml:"at,omitzero" json:"at"`
	Path    []Point      `toml:"path,omitzero" json:"path"`       // in place of At
	Radius  fixed.Length `toml:"radius,omitzero" json:"radius"`   // from the point or path; for noise and dunes, from crest to trough
	Height  fixed.Length `toml:"height,omitzero" json:"height"`   // or depth
	Edge    fixed.Length `toml:"edge,omitzero" json:"edge"`       // the width of a cliff, bank or cutting
	Heading int32        `toml:"heading,omitzero" json:"heading"` // of the wind that made dunes, in degrees
}

// Kind is a sort of landform.
type Kind uint8

// The kinds.
const (
	Hill Kind = iota
	Ridge
	Valley
	Plateau
	Crater
	River
	Road
	Noise
	Dunes
)

var kindNames = []string{"hill", "ridge", "valley", "plateau", "crater", "river", "road", "noise", "dunes"}

// String returns the name that data files use.
func (k Kind) String() string { return kindNames[k] }

// MarshalText gives the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return enum.Text(k, kindNames) }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) error { return enum.Parse(k, "shape", kindNames, text) }

// Everywhere reports whether shapes of the kind cover the whole map.
func (k Kind) Everywhere() bool { return k == Noise || k == Dunes }

// Limits on a Spec, which bound the time that it takes to build.
const (
	maxShapes                  = 100
	maxPathPoints              = 32
	maxRadius     fixed.Length = 200_000
	maxPlace      fixed.Length = 800_000 // from the middle, each way
	// maxArea is the most ground that shapes may touch between them: the largest map, eight times.
	maxArea = 8 * int64(maxPlace) * int64(maxPlace)
)

// Check reports each figure that is impossible, for a map that reaches extent from its middle.
func (s *Spec) Check(extent fixed.Length) error {
	var faults validate.List
	if s.Water != nil {
		validate.Range(&faults, "water", *s.Water, -maxHeight, maxHeight)
	}
	faults.At("frozen").That(!s.Frozen || s.Water != nil, "it is frozen, but has no water")
	faults.At("water").That(s.Water == nil || len(s.Shapes) > 0, "it has water, but no shapes to hold it")
	if !validate.Range(&faults, "its count of shapes", len(s.Shapes), 0, maxShapes) {
		return faults.Err()
	}
	for i := range s.Shapes {
		faults.Part(fmt.Sprint("shapes ", i+1), s.Shapes[i].Check())
	}
	faults.At("shapes").That(faults.Err() != nil || s.Area(extent) <= maxArea, "its shapes would cover the largest map more than 8 times")
	return faults.Err()
}

// Check reports each figure that is impossible.
func (s *Shape) Check() error {
	var faults validate.List
	validate.Range(&faults, "radius", s.Radius, Spacing, maxRadius)
	validate.Range(&faults, "edge", s.Edge, 0, maxRadius)
	validate.Range(&faults, "heading", s.Heading, -360, 360)
	if s.Kind == Road {
		faults.At("path").That(len(s.Path) > 1, "a road needs a path of two points or more")
		faults.At("height").That(s.Height == 0, "a road takes its heights from the ground at its points")
	} else {
		validate.Range(&faults, "height", s.Height, 1, maxHeight)
	}
	faults.At("path").That(s.Path == nil || s.At == Point{}, "it has both at and path")
	faults.That(!s.Kind.Everywhere() || s.Path == nil && s.At == Point{}, "%q covers the whole map, and takes no at or path", s.Kind)
	if validate.Range(&faults, "its count of path points", len(s.Path), 0, maxPathPoints) {
		for _, p := range s.points() {
			faults.That(max(fixed.Abs(p[0]), fixed.Abs(p[1])) <= maxPlace, "%v is off the map", p)
		}
	}
	return faults.Err()
}

func (s *Shape) points() []Point {
	if len(s.Path) > 0 {
		return s.Path
	}
	return []Point{s.At}
}

// stretches yields the two ends of each straight part of a shape's path. A single point is one of no length.
func (s *Shape) stretches() iter.Seq2[fixed.Vec, fixed.Vec] {
	return func(yield func(from, to fixed.Vec) bool) {
		points := s.points()
		for i := range max(len(points)-1, 1) {
			if !yield(points[i].Vec(), points[min(i+1, len(points)-1)].Vec()) {
				return
			}
		}
	}
}

// edge returns the width of a shape's side. Unless it is given, a plateau's is a cliff and any other's can be walked.
func (s *Shape) edge() fixed.Length {
	switch s.Kind {
	case Plateau:
		return cmp.Or(s.Edge, max(s.Height/3, 2*Spacing))
	case River:
		return cmp.Or(s.Edge, 5*s.Height)
	default:
		return cmp.Or(s.Edge, 2*s.Radius)
	}
}

// Reach returns the furthest from its point or path that a shape changes the ground.
func (s *Shape) Reach() fixed.Length {
	switch s.Kind {
	case Plateau:
		return s.Radius*5/4 + s.edge() + 2*s.Height
	case River, Road:
		return s.Radius*3/2 + s.edge()
	case Crater:
		return s.Radius * 2
	default:
		return s.Radius * 5 / 4
	}
}

// Reaches reports whether a shape may change the ground within some distance of a point.
func (s *Shape) Reaches(p fixed.Vec, within fixed.Length) bool {
	for from, to := range s.stretches() {
		line := to.Sub(from)
		nearest := from.Add(line.Unit().Times(max(0, min(p.Sub(from).Along(line.Unit()), line.Length()))))
		if s.Kind.Everywhere() || nearest.Sub(p).Length() < s.Reach()+within {
			return true
		}
	}
	return false
}

// Area sums the ground that building each shape visits, in square units. A nil Spec has none.
func (s *Spec) Area(extent fixed.Length) (area int64) {
	if s != nil {
		for i := range s.Shapes {
			area += s.Shapes[i].area(extent)
		}
	}
	return area
}

func (s *Shape) area(extent fixed.Length) (area int64) {
	side := func(a, b fixed.Length) int64 { return int64(min(fixed.Abs(a-b)+2*s.Reach(), 2*extent)) }
	if s.Kind.Everywhere() {
		return side(-extent, extent) * side(-extent, extent)
	}
	for from, to := range s.stretches() {
		area += side(from.X, to.X) * side(from.Y, to.Y)
	}
	return area
}
