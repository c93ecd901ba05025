package model

import (
	"image"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"fmt"
	"slices"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// coat is a paint with its decals looked up.
type coat struct {
	*Paint
	layers []layer
}

type layer struct {
	*Decal
	coat    *coat
	letters func() *image.Alpha // the mask of its text, made when it is first baked
}

const (
	maxDecalNesting = 3
	maxDecals       = 12
	maxLetters      = 32 // in a decal
)

// CheckPaint finds the faults that a paint has of its own.
func (k *Kit) CheckPaint(p *Paint) error {
	var faults validate.List
	validate.Range(&faults, "tone", p.Tone, 0, 2)
	validate.Range(&faults, "shine", p.Shine, 0, 1)
	validate.Range(&faults, "panel", p.Panel, 0, maxExtent)
	validate.Range(&faults, "joints", p.Joints, 0, maxExtent)
	validate.Range(&faults, "grain", p.Grain, 0, 2)
	validate.Range(&faults, "its count of decals", len(p.Decals), 0, maxDecals)
	for _, decal := range p.Decals {
		faults.Finds(k.Paints[decal.Paint] != nil, "paint", decal.Paint)
		faults.Add(decal.check())
	}
	return faults.Err()
}

// coat resolves a paint, with extra decals laid over its own.
func (k *Kit) coat(name string, extra []Decal, depth int) (*coat, error) {
	paint, ok := k.Paints[name]
	if !ok {
		return nil, validate.Unknown{Kind: "paint", Name: name}
	}
	if paint.Ramp >= render.RampCount {
		return nil, fmt.Errorf("paint %q: its ramp must be a name, not %d", name, paint.Ramp)
	}
	decals := slices.Concat(extra, paint.Decals)
	if depth > maxDecalNesting || len(decals) > maxDecals {
		return nil, fmt.Errorf("paint %q: decals go more than %d deep or %d to a surface", name, maxDecalNesting, maxDecals)
	}
	c := &coat{Paint: paint}
	for i := range decals {
		decal := &decals[i]
		if err := decal.check(); err != nil {
			return nil, err
		}
		inner, err := k.coat(decal.Paint, nil, depth+1)
		if err != nil {
			return nil, err
		}
		c.layers = append(c.layers, layer{decal, inner, sync.OnceValue(func() *image.Alpha { return stencil(k.Stencil, decal.Text) })})
	}
	return c, nil
}

func (d *Decal) check() error {
	var faults validate.List
	faults.That(d.Text == "" || d.Y != nil && d.Z != nil, "the decal %.40q needs y and z spans to fill", d.Text)
	faults.That(len(d.Text) <= maxLetters, "the decal %.40q has more than %d letters", d.Text, maxLetters)
	return faults.Err()
}

// stencil returns a mask that some text just fills.
func stencil(face font.Face, text string) *image.Alpha {
	text = norm.NFC.String(text) // a face draws one rune at a time
	height := face.Metrics().Ascent.Round()
	const gap = 1 // after the last glyph
	mask := image.NewAlpha(image.Rect(0, 0, font.MeasureString(face, text).Round()-gap, height))
	(&font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(0, height)}).DrawString(text)
	return mask
}

// at returns the paint that shows at a point of the solid's own space.
func (c *coat) at(p geom.Vec, mirrored bool) *Paint {
	for _, l := range c.layers {
		if l.covers(p, mirrored) {
			return l.coat.at(p, mirrored)
		}
	}
	return c.Paint
}

func (d layer) covers(p geom.Vec, mirrored bool) bool {
	onRight := p.X > 0
	if d.Fold {
		p.X = geom.Abs(p.X)
	}
	if !d.X.holds(p.X) || !d.Y.holds(p.Y) || !d.Z.holds(p.Z) {
		return false
	}
	along := p.Dot(vec(d.Along))
	if d.Spokes > 0 {
		along += geom.Atan2(p.X, p.Y) / geom.Radians(360) * float32(d.Spokes)
	}
	if !d.Band.holds(along) || d.Stripes > 0 && geom.Frac(along) >= d.Stripes {
		return false
	}
	if d.Ring != nil && !d.Ring.holds(d.radius(p)) {
		return false
	}
	if d.Text != "" && !d.lettered(p, onRight != mirrored) {
		return false
	}
	return d.patterned(p)
}

func (d *Decal) radius(p geom.Vec) float32 {
	if d.Grid > 0 {
		return geom.Hypot(geom.Frac(p.X/d.Grid)-.5, geom.Frac(p.Z/d.Grid)-.5) * d.Grid
	}
	return geom.Hypot(p.X, p.Z)
}

// lettered reads toward the nose on a machine's right side, and away from it on the left.
func (d layer) lettered(p geom.Vec, towardNose bool) bool {
	across, down := (p.Y-d.Y[0])/(d.Y[1]-d.Y[0]), (d.Z[1]-p.Z)/(d.Z[1]-d.Z[0])
	if !towardNose {
		across = 1 - across
	}
	mask := d.letters()
	size := mask.Rect.Size()
	return mask.AlphaAt(int(across*float32(size.X)), int(down*float32(size.Y))).A != 0
}

func (d *Decal) patterned(p geom.Vec) bool {
	if d.Grain != [3]float32{} {
		p = geom.Vec{X: p.X * d.Grain[0], Y: p.Y * d.Grain[1], Z: p.Z * d.Grain[2]}
	}
	switch {
	case d.Cells > 0:
		return noise.Hash(geom.Floor(p.X), geom.Floor(p.Y), geom.Floor(p.Z)) < d.Cells
	case d.Mottle > 0:
		// Smooth noise bunches about a half, so the threshold is drawn in toward it.
		return noise.Value(p.X, p.Y, p.Z) < .5+(d.Mottle-.5)*.62
	case d.Splinter > 0:
		return noise.Hash(geom.Floor(p.X*.7+p.Z*.8), geom.Floor(p.Z*1.1-p.Y*.7-p.X*.5), geom.Floor(p.Y*.5+p.X*.3)) < d.Splinter
	}
	return true
}
