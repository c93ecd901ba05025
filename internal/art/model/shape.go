package model

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// rings is a solid as a series of cross-sections with equally many points.
type rings [][]geom.Vec

// faces counts the sides and the two caps. A face that is bent counts once, though it is drawn as triangles.
func (r rings) faces() int {
	if len(r) == 0 {
		return 0
	}
	return (len(r)-1)*len(r[0]) + 2
}

// shape is a solid at two levels of detail.
type shape struct {
	fine, coarse rings   // coarse is nil if fine is as plain as can be
	err          float32 // how far apart they lie
}

// maxRings leaves room in a solid for the hubs of two fanned caps.
const maxRings = render.MaxSolidPoints/render.MaxFaceCorners - 1

// shapeOf returns a node's solid in its own space; fine is nil if it has none.
func shapeOf(n *Node, chamfer float32) (shape, error) {
	given := 0
	for _, has := range []bool{n.Loft != nil, n.Hull != nil, n.Box != nil, n.Tube != nil, n.Column != nil, n.Rod != nil} {
		if has {
			given++
		}
	}
	upright := func(along, a, b float32) geom.Vec { return geom.Vec{X: a, Y: b, Z: along} }
	lying := func(along, a, b float32) geom.Vec { return geom.Vec{X: a, Y: along, Z: b} }
	switch {
	case given > 1:
		return shape{}, errors.New("it has more than one of loft, hull, box, tube, column and rod")
	case n.Loft != nil:
		return sweep(n.Loft, chamfer, upright)
	case n.Hull != nil:
		return sweep(n.Hull, chamfer, lying)
	case n.Box != nil:
		w, d, h := n.Box[0], n.Box[1], n.Box[2]
		return sweep([][]float32{{-h / 2, w, d}, {h / 2, w, d}}, chamfer, upright)
	case n.Tube != nil:
		return lathe(n.Tube, cmp.Or(n.Sides, 6), lying)
	case n.Column != nil && n.Rough > 0:
		return crag(n, upright)
	case n.Column != nil:
		return lathe(n.Column, cmp.Or(n.Sides, 8), upright)
	case n.Rod != nil:
		from, to := vec(n.Rod[0]), vec(n.Rod[1])
		across := to.Sub(from).Cross(geom.Vec{X: .02, Y: .01, Z: 1}).Unit()
		other := across.Cross(to.Sub(from)).Unit()
		return lathe([][2]float32{{0, n.Radius}, {1, n.Radius}}, cmp.Or(n.Sides, 4), func(along, a, b float32) geom.Vec {
			return from.Mix(to, along).Add(across.Mul(a)).Add(other.Mul(b))
		})
	}
	return shape{}, nil
}

// placer sets a point of a cross-section in space.
type placer func(along, a, b float32) geom.Vec

func checkRingCount(count int) error {
	if count < 2 || count > maxRings {
		return fmt.Errorf("a solid needs 2 to %d sections, not %d", maxRings, count)
	}
	return nil
}

// sweep joins rectangles with their corners cut off. The coarse form keeps the corners and shrinks to the same area.
func sweep(sections [][]float32, chamfer float32, place placer) (shape, error) {
	var s shape
	if err := checkRingCount(len(sections)); err != nil {
		return s, err
	}
	for _, section := range sections {
		if len(section) < 3 || len(section) > 4 || !(section[1] > 0 && section[2] > 0) {
			return s, fmt.Errorf("section %v needs a place, two sizes above 0 and perhaps an offset", section)
		}
		var v [4]float32
		copy(v[:], section)
		ring := func(corners ...[2]float32) (points []geom.Vec) {
			for _, c := range corners {
				points = append(points, place(v[0], c[0], c[1]+v[3]))
			}
			return points
		}
		a, b := v[1]/2, v[2]/2
		cut := min(a, b) * min(chamfer, .95)
		s.fine = append(s.fine, ring([][2]float32{{a, b - cut}, {a - cut, b}, {cut - a, b}, {-a, b - cut}, {-a, cut - b}, {cut - a, -b}, {a - cut, -b}, {a, cut - b}}...))
		shrink := geom.Sqrt(1 - cut*cut/(2*a*b))
		a, b = a*shrink, b*shrink
		s.coarse = append(s.coarse, ring([][2]float32{{a, b}, {-a, b}, {-a, -b}, {a, -b}}...))
		s.err = max(s.err, cut*.4)
	}
	if chamfer == 0 {
		s.fine, s.coarse = s.coarse, nil
	}
	return s, nil
}

// lathe joins regular polygons. The coarse form has about half the sides.
func lathe(profile [][2]float32, sides int, place placer) (shape, error) {
	var s shape
	if err := checkRingCount(len(profile)); err != nil {
		return s, err
	}
	if sides < 3 || sides > render.MaxFaceCorners {
		return s, fmt.Errorf("sides is %d; it must be 3 to %d", sides, render.MaxFaceCorners)
	}
	fewer := max(sides/2, 4)
	for _, step := range profile {
		if !(step[1] > 0) {
			return s, fmt.Errorf("a radius must be above 0, not %v", step[1])
		}
		ring := func(sides int, radius float32) (points []geom.Vec) {
			for i := range sides {
				angle := (float32(i) + .5) / float32(sides) * 2 * math.Pi
				points = append(points, place(step[0], geom.Cos(angle)*radius, geom.Sin(angle)*radius))
			}
			return points
		}
		s.fine = append(s.fine, ring(sides, step[1]))
		if fewer < sides {
			s.coarse = append(s.coarse, ring(fewer, step[1]*(1+1.6/float32(fewer*fewer))))
			s.err = max(s.err, step[1]*4/float32(fewer*fewer))
		}
	}
	return s, nil
}

// crag is a column weathered inward into flutes and uneven ledges.
func crag(n *Node, place placer) (shape, error) {
	s, err := lathe(n.Column, cmp.Or(n.Sides, 12), place)
	for j, ring := range s.fine {
		for i := range ring {
			worn := .2*float32(i&1) + .22*noise.Hash(i, n.Seed, 0) + .42*noise.Flat(float32(i)*.4, 0, n.Seed) + .1*noise.Hash(i, j, n.Seed)
			kept := 1 - worn*geom.Sat(n.Rough)*.75
			ring[i] = geom.Vec{X: ring[i].X * kept, Y: ring[i].Y * kept, Z: ring[i].Z * (1 - .1*n.Rough*noise.Hash(i/2, j, n.Seed+1))}
		}
	}
	return shape{fine: s.fine}, err
}

// skin closes rings into a solid whose faces all look outward.
func skin(r rings, place *geom.Transform) render.Solid {
	var solid render.Solid
	for _, ring := range r {
		for _, p := range ring {
			solid.Points = append(solid.Points, place.Point(p))
		}
	}
	n := len(r[0])
	var polygons [][]uint16
	for start := 0; start+n < len(solid.Points); start += n {
		for i := range n {
			a, b := uint16(start+i), uint16(start+(i+1)%n)
			polygons = append(polygons, []uint16{a, b, b + uint16(n), a + uint16(n)})
		}
	}
	first, last := make([]uint16, n), make([]uint16, n)
	for i := range n {
		first[i], last[i] = uint16(n-1-i), uint16(len(solid.Points)-n+i)
	}
	polygons = append(polygons, first, last)

	// Mirroring, or sections listed backward, turns a solid inside out, which shows as negative volume.
	var volume float32
	for _, polygon := range polygons {
		volume += areaOf(solid.Points, polygon).Dot(solid.Points[polygon[0]].Sub(solid.Points[0]))
	}
	for _, polygon := range polygons {
		if volume < 0 {
			slices.Reverse(polygon)
		}
		addPolygon(&solid, polygon)
	}
	return solid
}

// areaOf returns a polygon's normal, twice as long as its area.
func areaOf(points []geom.Vec, polygon []uint16) (sum geom.Vec) {
	origin := points[polygon[0]]
	for i := 2; i < len(polygon); i++ {
		sum = sum.Add(points[polygon[i-1]].Sub(origin).Cross(points[polygon[i]].Sub(origin)))
	}
	return sum
}

// addPolygon adds one face if the polygon is flat and convex, and otherwise a fan of triangles.
func addPolygon(solid *render.Solid, polygon []uint16) {
	area := areaOf(solid.Points, polygon)
	if area.Len() < 1 {
		return
	}
	normal := area.Unit()
	if len(polygon) == 3 || flatAndConvex(solid.Points, polygon, normal) {
		solid.Faces = append(solid.Faces, render.Face{Normal: normal, Offset: normal.Dot(solid.Points[polygon[0]]), Corners: polygon})
		return
	}
	if len(polygon) == 4 {
		addPolygon(solid, polygon[:3])
		addPolygon(solid, []uint16{polygon[0], polygon[2], polygon[3]})
		return
	}
	var middle geom.Vec
	for _, i := range polygon {
		middle = middle.Add(solid.Points[i].Mul(1 / float32(len(polygon))))
	}
	hub := uint16(len(solid.Points))
	solid.Points = append(solid.Points, middle)
	for i, corner := range polygon {
		addPolygon(solid, []uint16{hub, corner, polygon[(i+1)%len(polygon)]})
	}
}

func flatAndConvex(points []geom.Vec, polygon []uint16, normal geom.Vec) bool {
	const tolerance = 1 // game units
	for i, corner := range polygon {
		a, b, c := points[corner], points[polygon[(i+1)%len(polygon)]], points[polygon[(i+2)%len(polygon)]]
		if geom.Abs(b.Sub(a).Dot(normal)) > tolerance || b.Sub(a).Cross(c.Sub(b)).Dot(normal) < 0 {
			return false
		}
	}
	return true
}
