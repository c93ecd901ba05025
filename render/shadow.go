package render

import "scrapsiege/internal/geom"

const (
	// A part casts no shadow under shadowlessBelow pixels of radius. One that is under detailShare
	// of its mesh's size mostly lies in the shadow of the rest, and needs detailShadowFrom.
	shadowlessBelow, detailShadowFrom = 1.5, 5
	detailShare                       = .4
)

// CastShadow darkens the ground that a mesh hides from the light.
func (s *Stage) CastShadow(mesh *Mesh, place geom.Transform) {
	centre, scale := s.groundView.Point(place.Point(mesh.Centre)), place.X.Len()
	if !s.sees(centre, mesh.Radius*scale*s.shadowStretch) {
		return
	}
	toView, plane := s.groundView.Nest(place), s.ground
	plane.origin |= cell(shadowTag)
	pixel := geom.Clamp(centre.Y, nearPlane, 1e9) / (s.Camera.Focal * scale)
	least := geom.Clamp(mesh.Radius*detailShare, shadowlessBelow*pixel, detailShadowFrom*pixel)
	for i := range mesh.Parts {
		part := &mesh.Parts[i]
		if part.Radius < least && len(mesh.Parts) > 1 {
			continue
		}
		height := place.X.Z*part.Centre.X + place.Y.Z*part.Centre.Y + place.Z.Z*part.Centre.Z + place.Origin.Z
		if buried := height < -part.Radius*scale/2; buried {
			continue
		}
		corners, edges := s.corners[:], part.Coarse.Edges
		top, bottom, clipped := s.load(&part.Coarse, &toView)
		if top >= bottom {
			continue
		}
		s.raster.openRows(top, bottom)
		if clipped {
			s.widenClipped(edges)
		} else {
			s.raster.widen(corners, edges)
		}
		s.raster.spans(top, bottom, plane)
	}
}

// widenClipped is Raster.widen for a loaded solid that crosses the near plane.
func (s *Stage) widenClipped(edges []Edge) {
	for _, edge := range edges {
		if from, to, ok := beyondNearPlane(s.points[edge[0]], s.points[edge[1]]); ok {
			s.raster.widen([]corner{s.cornerAt(from), s.cornerAt(to)}, []Edge{{0, 1}})
		}
	}
}

// openRows makes some rows' spans empty, ready to be widened.
func (r *Raster) openRows(top, bottom int) {
	for y := top; y < bottom; y++ {
		r.edges[0][uint8(y)], r.edges[1][uint8(y)] = Width, 0
	}
}

// widen stretches each row's span to wherever an edge crosses it. Given all
// the edges of a convex solid, that leaves the solid's outline.
func (r *Raster) widen(corners []corner, edges []Edge) {
	for _, edge := range edges {
		fall := corners[edge[1]].row - corners[edge[0]].row
		if fall == 0 {
			continue
		}
		upper, lower := &corners[edge[uint32(fall)>>31]], &corners[edge[uint32(fall)>>31^1]]
		first, end := max(int(upper.row), 0), min(int(lower.row), r.rows)
		x, step := upper.toward(lower, first)
		for y := first; y < end; y++ {
			column, left, right := int32(x>>edgeBits), &r.edges[0][uint8(y)], &r.edges[1][uint8(y)]
			*left, *right, x = min(*left, column), max(*right, column), x+step
		}
	}
}
