// Package panel paints metalwork. Flat shapes are cast into a height map,
// which is lit once, with shadows, grime and chipped edges.
package panel

import (
	"fmt"
	"image"

	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Casting is one shape laid on a panel or cut into it. It has one outline, in pixels.
type Casting struct {
	Box   *[4]float32 `toml:"box"`  // x, y, width, height; Radius rounds its corners
	Disc  *[2]float32 `toml:"disc"` // its middle
	Pipe  geom.Path   `toml:"pipe"` // the points that it runs through
	Shape geom.Path   `toml:"shape"`
	// Radius is that of a disc, a pipe, or a box's corners.
	Radius float32 `toml:"radius"`

	Form   Form    `toml:"form"`
	Height float32 `toml:"height"`
	Bevel  float32 `toml:"bevel"`

	Ramp    render.Ramp `toml:"ramp"`
	Tone    float32     `toml:"tone"` // 0 leaves the paint that is there
	Pattern Pattern     `toml:"pattern"`

	Mirror bool       `toml:"mirror"` // also on the other side of the screen
	Repeat int        `toml:"repeat"`
	Step   [2]float32 `toml:"step"`
}

// Form is what a casting does to the height map.
type Form uint8

// The forms.
const (
	Slab  Form = iota // sets a bevelled top at Height
	Raise             // adds Height to the metal already there; a negative one cuts
	Hose              // lays a round pipe on a bed at Height
)

// UnmarshalText reads a form's name.
func (f *Form) UnmarshalText(text []byte) error {
	return enum.Parse(f, "form", []string{"slab", "raise", "hose"}, text)
}

// Pattern varies a casting's paint.
type Pattern uint8

// The patterns.
const (
	Plain Pattern = iota
	Hazard
	Ribbed
)

// UnmarshalText reads a pattern's name.
func (p *Pattern) UnmarshalText(text []byte) error {
	return enum.Parse(p, "pattern", []string{"plain", "hazard", "ribbed"}, text)
}

// Limits on castings.
const (
	maxCastings = 200
	maxPoints   = 64
	maxRepeat   = 64
	maxReach    = 1000 // pixels, for every length
	// maxWork bounds the time that a panel takes: it is the pixels that castings span, times their points, in screens.
	maxWork = 1000
)

// Check reports the first thing about a list of castings that is impossible.
func Check(castings []Casting) error {
	var faults validate.List
	validate.Range(&faults, "its count of castings", len(castings), 0, maxCastings)
	var work int64
	for i := range castings {
		if c := &castings[i]; faults.Part(fmt.Sprint("casting ", i+1), c.check()) {
			span := c.bounds().Inset(-1).Size()
			work += int64(min(span.X, render.Width)*min(span.Y, render.Height)) * int64(len(c.points())*max(c.Repeat, 1))
		}
	}
	faults.At("castings").That(work <= maxWork*render.Width*render.Height, "it would take too long to paint; use fewer points or repeats in its large castings")
	return faults.Err()
}

func (c *Casting) check() error {
	var faults validate.List
	outlines := 0
	for _, given := range []bool{c.Box != nil, c.Disc != nil, len(c.Pipe) >= 2, len(c.Shape) >= 3} {
		if given {
			outlines++
		}
	}
	faults.That(outlines == 1, "it needs one of a box, a disc, a pipe of two points or a shape of three")
	if outlines != 1 {
		return faults.Err()
	}
	validate.Range(&faults, "its count of points", len(c.Pipe)+len(c.Shape), 0, maxPoints)
	validate.Range(&faults, "repeat", c.Repeat, 0, maxRepeat)
	validate.Range(&faults, "radius", c.Radius, 0, maxReach)
	validate.Range(&faults, "bevel", c.Bevel, 0, maxReach)
	validate.Range(&faults, "height", c.Height, -maxReach, maxReach)
	validate.Range(&faults, "tone", c.Tone, 0, 2)
	for _, p := range append(c.points(), c.Step) {
		if !validate.Range(&faults, "an x", p[0], -maxReach, maxReach) || !validate.Range(&faults, "a y", p[1], -maxReach, maxReach) {
			break // the corners of a box follow from one another
		}
	}
	return faults.Err()
}

func (c *Casting) points() [][2]float32 {
	switch {
	case c.Box != nil:
		return [][2]float32{{c.Box[0], c.Box[1]}, {c.Box[0] + c.Box[2], c.Box[1] + c.Box[3]}}
	case c.Disc != nil:
		return [][2]float32{*c.Disc}
	}
	return append(append([][2]float32(nil), c.Pipe...), c.Shape...)
}

// bounds holds every pixel of the outline.
func (c *Casting) bounds() (box image.Rectangle) {
	for _, p := range c.points() {
		box = box.Union(render.Box(geom.Floor(p[0]), geom.Floor(p[1]), 1, 1))
	}
	return box.Inset(-int(c.Radius) - 1)
}

// depth returns how far inside the outline a point lies; outside it is negative.
func (c *Casting) depth(x, y float32) float32 {
	switch {
	case c.Box != nil:
		w, h := c.Box[2]/2, c.Box[3]/2
		a, b := geom.Abs(x-c.Box[0]-w)-w+c.Radius, geom.Abs(y-c.Box[1]-h)-h+c.Radius
		return c.Radius - geom.Hypot(max(a, 0), max(b, 0)) - min(max(a, b), 0)
	case c.Disc != nil:
		return c.Radius - geom.Hypot(x-c.Disc[0], (y-c.Disc[1])*render.Aspect)
	case len(c.Pipe) >= 2:
		return c.Radius - c.Pipe.Distance(x, y)
	case c.Shape.Encloses(x, y):
		return c.Shape.EdgeDistance(x, y)
	}
	return -c.Shape.EdgeDistance(x, y)
}
