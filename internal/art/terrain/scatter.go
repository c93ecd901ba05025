package terrain

import (
	"math"

	"scrapsiege/internal/art/model"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Prop is a small model strewn over the ground, at most one to each square of a grid.
type Prop struct {
	Model   string     `toml:"model" refers:"lower"`
	Spacing float32    `toml:"spacing"` // side of a square
	Share   float32    `toml:"share"`   // of the squares that have one
	Scale   [2]float32 `toml:"scale"`   // least and most; small ones are commoner
	Reach   float32    `toml:"reach"`   // distance at which it has shrunk to nothing
}

func (p *Prop) check(c *checker) {
	const mostSquares = 20 // from the viewer to the reach
	c.note("model", p.Model != "", "it needs a model")
	c.within("spacing", p.Spacing, 500, 50_000)
	c.within("share", p.Share, 0, 1)
	c.within("the least scale", p.Scale[0], .05, 10)
	c.within("the most scale", p.Scale[1], p.Scale[0], 10)
	c.within("reach", p.Reach, p.Spacing, p.Spacing*mostSquares)
}

// scattering is a Prop with its model.
type scattering struct {
	Prop
	model model.Model
	seed  int
}

func newScatterings(props []Prop, model func(id string) (model.Model, error)) ([]scattering, error) {
	var all []scattering
	for i, prop := range props {
		built, err := model(prop.Model)
		if err != nil {
			return nil, err
		}
		all = append(all, scattering{prop, built, 500 + 8*i})
	}
	return all, nil
}

// Scatter adds the props near the camera to a stage, with their shadows.
func (e *Environment) Scatter(s *render.Stage) {
	for i := range e.props {
		e.props[i].addTo(s)
	}
}

func (p *scattering) addTo(s *render.Stage) {
	const shadowReach = 800 // of a prop just outside the view
	eye := s.Camera.Eye
	square := func(v float32) int { return geom.Floor(v / p.Spacing) }
	for j := square(eye.Y - p.Reach); j <= square(eye.Y+p.Reach); j++ {
		for i := square(eye.X - p.Reach); i <= square(eye.X+p.Reach); i++ {
			middle := geom.Vec{X: (float32(i) + .5) * p.Spacing, Y: (float32(j) + .5) * p.Spacing}
			if !s.Sees(middle, p.Spacing+shadowReach) {
				continue
			}
			if place, ok := p.placeIn(i, j, eye); ok && settle(&place, s.Land()) {
				for _, piece := range p.model {
					s.Add(&piece.Mesh, place, render.Finish{Landscape: true})
					s.CastShadow(&piece.Mesh, place)
				}
			}
		}
	}
}

// settle stands a prop on the land, and reports whether it can stand there: not in water, or on a cliff.
func settle(place *geom.Transform, heights *render.HeightMap) bool {
	const footprint, steepest = 300, .45
	if heights == nil {
		return true
	}
	height, slope := heights.At(place.Origin), heights.Slope(place.Origin, footprint).Len()
	place.Origin.Z = height - slope*footprint*place.X.Len() // its downhill side must not hang in the air
	return height > heights.Floor && slope < steepest
}

// placeIn returns the prop in one square of the grid, if it has one within reach of the eye.
func (p *scattering) placeIn(i, j int, eye geom.Vec) (geom.Transform, bool) {
	const (
		fullSize  = .55 // share of the reach within which a prop has finished growing
		leastSize = .02
	)
	chance := func(n int) float32 { return noise.Hash(i, j, p.seed+n) }
	// Props gather in drifts a few squares across.
	if chance(0) >= p.Share*2*noise.Flat(float32(i)*.3, float32(j)*.3, p.seed+1) {
		return geom.Transform{}, false
	}
	at := geom.Vec{X: (float32(i) + chance(2)) * p.Spacing, Y: (float32(j) + chance(3)) * p.Spacing}
	grown := geom.Smooth(p.Reach, p.Reach*fullSize, geom.Hypot(at.X-eye.X, at.Y-eye.Y))
	if grown < leastSize {
		return geom.Transform{}, false
	}
	scale := geom.Mix(p.Scale[0], p.Scale[1], chance(4)*chance(4))
	return geom.Identity().Moved(at).Yawed(chance(5) * 2 * math.Pi).Scaled(scale * grown), true
}
