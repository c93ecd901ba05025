package land

import (
	"math"

	"scrapsiege/internal/fixed"
)

// Pad is ground that is made level, for something to stand on.
type Pad struct {
	At     fixed.Vec
	Radius fixed.Length
}

// Build makes the field of a Spec that has passed Check, or nil if that is flat.
func (s *Spec) Build(extent fixed.Length, pads []Pad) *Field {
	if s == nil || len(s.Shapes) == 0 {
		return nil
	}
	b := builder{Field: newField(extent)}
	b.nearest = make([]nearest, len(b.heights))
	for i := range s.Shapes {
		shape := &s.Shapes[i]
		// The seed goes by the shape's place and kind, so that adding a shape leaves the others as they were.
		first := shape.points()[0]
		b.lay(shape, s.Seed*31+uint32(first[0])*7+uint32(first[1])*13+uint32(shape.Kind)*101+uint32(shape.Radius))
	}
	if s.Water != nil {
		b.water, b.frozen = *s.Water, s.Frozen
	}
	b.level(pads)
	b.bound()
	return b.Field
}

type builder struct {
	*Field
	nearest []nearest // by post
}

// nearest is the point of the present shape's path that a post is nearest to. It is zero for a post that is out of reach.
type nearest struct {
	closeness int64        // math.MaxInt64 less the square of the distance
	level     fixed.Length // there, on a straight grade between the path's points
}

func (b *builder) set(i int, height fixed.Length) {
	b.heights[i] = int16(fixed.Limit(height, maxHeight))
}

// each visits the posts within a reach of the box that two points span.
func (b *builder) each(from, to fixed.Vec, reach fixed.Length, visit func(i int, at fixed.Vec)) {
	span := func(a, c fixed.Length) (first, last int) {
		return max(int((min(a, c)-reach+b.reach)>>postBits), 0), min(int((max(a, c)+reach+b.reach)>>postBits)+1, b.across-1)
	}
	west, east := span(from.X, to.X)
	south, north := span(from.Y, to.Y)
	for y := south; y <= north; y++ {
		for x := west; x <= east; x++ {
			visit(y*b.across+x, b.post(x, y))
		}
	}
}

func (b *builder) lay(s *Shape, seed uint32) {
	form := newForm(s, seed)
	if s.Kind.Everywhere() {
		b.each(fixed.Vec{}, fixed.Vec{}, b.reach, func(i int, at fixed.Vec) { b.set(i, fixed.Length(b.heights[i])+form.cover(at)) })
		return
	}
	reach := s.Reach()
	for from, to := range s.stretches() {
		b.measure(from, to, reach)
	}
	for from, to := range s.stretches() {
		b.each(from, to, reach, func(i int, at fixed.Vec) {
			n := b.nearest[i]
			if n.closeness == 0 {
				return
			}
			b.nearest[i] = nearest{}
			distance := fixed.Length(fixed.Sqrt(math.MaxInt64 - n.closeness))
			b.set(i, form.reshape(fixed.Length(b.heights[i]), at, distance, n.level))
			if s.Kind == Road {
				b.roads[i] = max(b.roads[i], uint8(ratio(s.Radius+Spacing/2-distance, Spacing).clamped().of(math.MaxUint8)))
			}
		})
	}
}

// measure notes, for the posts within reach of one stretch of a path, whether it is the nearest so far.
func (b *builder) measure(from, to fixed.Vec, reach fixed.Length) {
	dx, dy := int64(to.X-from.X), int64(to.Y-from.Y)
	start, end := b.bed(from), b.bed(to)
	b.each(from, to, reach, func(i int, at fixed.Vec) {
		x, y := int64(at.X-from.X), int64(at.Y-from.Y)
		along := share((x*dx + y*dy) << shareBits / max(dx*dx+dy*dy, 1)).clamped()
		x, y = x-dx*int64(along)>>shareBits, y-dy*int64(along)>>shareBits
		if squared := x*x + y*y; squared < int64(reach)*int64(reach) && math.MaxInt64-squared > b.nearest[i].closeness {
			b.nearest[i] = nearest{math.MaxInt64 - squared, start + along.of(end-start)}
		}
	})
}

// level flattens the pads, each at the height of its middle. All are blended into their
// surroundings before any is made exact, so that one pad's skirt does not tilt another.
func (b *builder) level(pads []Pad) {
	const leastSkirt, mostSkirt = 6000, 12_000
	heights := make([]fixed.Length, len(pads))
	for i, pad := range pads {
		heights[i] = b.Elevation(pad.At)
	}
	for _, exact := range [...]bool{false, true} {
		for n, pad := range pads {
			radius, skirt := pad.Radius+Spacing, max(leastSkirt, min(2*pad.Radius, mostSkirt))
			if exact {
				skirt = 1
			}
			b.each(pad.At, pad.At, radius+skirt, func(i int, at fixed.Vec) {
				was := fixed.Length(b.heights[i])
				b.set(i, was+ratio(radius+skirt-at.Sub(pad.At).Length(), skirt).eased().of(heights[n]-was))
			})
		}
	}
}
