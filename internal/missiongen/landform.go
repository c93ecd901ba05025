package missiongen

import (
	"fmt"
	"slices"

	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Roughness is how hilly a generated ground is.
type Roughness uint8

// The degrees of roughness.
const (
	Flat Roughness = iota
	Rolling
	Rugged
)

var roughnessNames = []string{"flat", "rolling", "rugged"}

// String returns the word for it.
func (r Roughness) String() string { return roughnessNames[r] }

// MarshalText gives that word.
func (r Roughness) MarshalText() ([]byte, error) { return enum.Text(r, roughnessNames) }

// UnmarshalText reads it.
func (r *Roughness) UnmarshalText(text []byte) error {
	return enum.Parse(r, "roughness", roughnessNames, text)
}

// Landforms is what one terrain's generated ground is made from, as read from data.
type Landforms struct {
	Terrain string        `toml:"terrain" refers:"lower"`
	Water   *fixed.Length `toml:"water"`
	Frozen  bool          `toml:"frozen"`
	Rolling []Landform    `toml:"rolling"`
	Rugged  []Landform    `toml:"rugged"`
}

// Landform is a shape with no place. Each copy is laid by chance, and is up to a quarter larger or smaller.
type Landform struct {
	Kind   land.Kind    `toml:"shape"`
	Count  int          `toml:"count"`  // 0 means 1
	Length fixed.Length `toml:"length"` // of its path, if it has one
	Radius fixed.Length `toml:"radius"`
	Height fixed.Length `toml:"height"`
	Edge   fixed.Length `toml:"edge"`
}

func (l *Landforms) check() error {
	const mostKinds, mostOfEach = 8, 12
	var faults validate.List
	for name, forms := range [...][]Landform{Rolling: l.Rolling, Rugged: l.Rugged} {
		key := Roughness(name).String()
		validate.Range(&faults, "its count of "+key, len(forms), min(name, 1), mostKinds)
		for i, form := range forms {
			var own validate.List
			validate.Range(&own, "count", form.Count, 0, mostOfEach)
			validate.Range(&own, "length", form.Length, 0, 3*extent)
			validate.Range(&own, "radius", form.Radius, 2*land.Spacing, extent)
			validate.Range(&own, "height", form.Height, 2, 24_000)
			validate.Range(&own, "edge", form.Edge, 0, extent)
			own.At("shape").That(form.Kind != land.Road, "a road needs a place, so it cannot be a landform")
			faults.Part(fmt.Sprint(key, " ", i+1), own.Err())
		}
	}
	return faults.Err()
}

// lay draws a generated ground. Cliffs keep clear of the plots that are taken, and take their own.
func (l *Landforms) lay(roughness Roughness, taken []plot, random *fixed.Stream) (*land.Spec, []plot) {
	const lane, tries = 9000, 12
	spec := &land.Spec{Seed: random.Draw(), Water: l.Water, Frozen: l.Frozen}
	for _, form := range [...][]Landform{Rolling: l.Rolling, Rugged: l.Rugged}[roughness] {
		for laid, try := 0, 0; laid < max(form.Count, 1) && try < tries*max(form.Count, 1); try++ {
			shape := form.draw(random)
			plots := form.obstacles(&shape)
			if !slices.ContainsFunc(plots, func(p plot) bool { return p.crowds(taken, lane) }) {
				spec.Shapes, taken, laid = append(spec.Shapes, shape), append(taken, plots...), laid+1
			}
		}
	}
	return spec, taken
}

func (f *Landform) draw(random *fixed.Stream) land.Shape {
	size := fixed.Between(random, fixed.One*3/4, fixed.One*5/4)
	shape := land.Shape{Kind: f.Kind, Radius: fixed.Scale(f.Radius, size), Height: fixed.Scale(f.Height, size), Edge: fixed.Scale(f.Edge, size)}
	if f.Kind == land.River {
		shape.Height = f.Height // its bed must keep its depth under the water
	}
	if f.Kind.Everywhere() {
		shape.Heading = fixed.Between[int32](random, 0, 360)
		return shape
	}
	// Long shapes keep nearer to the middle, so that they cross the ground that is fought over.
	spread := extent - min(f.Length/3, extent*2/3)
	middle := fixed.Vec{X: fixed.Between(random, -spread, spread), Y: fixed.Between(random, -spread, spread)}
	if f.Length == 0 {
		shape.At = land.Point{middle.X, middle.Y}
		return shape
	}
	const stretch = 30_000 // between the bends of a path
	frame, bends := fixed.Upright(middle, fixed.Angle(random.Draw())), f.Length/stretch+1
	for i := range bends + 1 {
		wander := f.Length / bends / 4
		at := frame.Point(fixed.Vec{X: fixed.Between(random, -wander, wander+1), Y: f.Length*i/bends - f.Length/2})
		shape.Path = append(shape.Path, land.Point{at.X, at.Y})
	}
	return shape
}

// obstacles returns circles that hold a shape's cliffs, if it has any.
func (f *Landform) obstacles(shape *land.Shape) (plots []plot) {
	if f.Kind != land.Plateau && f.Kind != land.River || f.Edge > 2*f.Height {
		return nil
	}
	radius := shape.Radius*5/4 + shape.Height/2
	if shape.Path == nil {
		return []plot{{at: shape.At.Vec(), radius: radius}}
	}
	for i, p := range shape.Path {
		plots = append(plots, plot{at: p.Vec(), radius: radius}, plot{at: p.Vec().Mix(shape.Path[max(i-1, 0)].Vec(), fixed.One/2), radius: radius})
	}
	return plots
}
