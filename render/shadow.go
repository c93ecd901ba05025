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
	scale := place.X.Len()
	groundView, groundLevel := s.groundView, float32(0)
	if s.land != nil {
		groundView, groundLevel = s.drape(place.Point(mesh.Centre), mesh.Radius*scale)
	}
	centre := groundView.Point(place.Point(mesh.Centre))
	if !s.sees(centre, mesh.Radius*scale*s.shadowStretch) {
		return
	}
	toView, plane := groundView.Nest(place), s.ground
	plane.origin |= cell(shadowTag)
	// On hills a shadow falls only on ground at about its own depth, and not on a crest before it or a slope far behind.
	const leeway = 1800
	reach := mesh.Radius*scale*s.shadowStretch + leeway + centre.Y/16
	farthest, nearest := cellAt(centre.Y+reach), cellAt(centre.Y-reach)
	pixel := geom.Clamp(centre.Y, nearPlane, 1e9) / (s.Camera.Focal * scale)
	least := geom.Clamp(mesh.Radius*detailShare, shadowlessBelow*pixel, detailShadowFrom*pixel)
	for i := range mesh.Parts {
		part := &mesh.Parts[i]
		if part.Radius < least && len(mesh.Parts) > 1 {
			continue
		}
		height := place.X.Z*part.Centre.X + place.Y.Z*part.Centre.Y + place.Z.Z*part.Centre.Z + place.Origin.Z
		if buried := height-groundLevel < -part.Radius*scale/2; buried {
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
		if s.land == nil {
			s.raster.spans(top, bottom, plane)
		} else {
			s.raster.shadeSpans(top, bottom, farthest, nearest)
		}
	}
}

// drape returns the view of the shadow of something on hills, and the height of the ground under it. The
// shadow lies in the plane that touches the land where the light through the thing's centre comes down.
func (s *Stage) drape(centre geom.Vec, radius float32) (view geom.Transform, groundLevel float32) {
	const steepest, leastReach = .7, 700 // the share of the light's fall that the ground may match
	run := geom.Vec{X: -s.light.Shadow.X, Y: -s.light.Shadow.Y}.Mul(1 / s.light.Shadow.Z)
	groundLevel = s.land.At(centre)
	at := centre.Add(run.Mul(centre.Z - groundLevel))
	at = at.Mix(centre.Add(run.Mul(centre.Z-s.land.At(at))), .6)
	at.Z = s.land.At(at)
	slope := s.land.Slope(at, max(radius, leastReach))
	// A point falls along the light by its height over the plane, and further where the plane drops away from it.
	fall := geom.Vec{X: run.X, Y: run.Y, Z: -1}.Mul(1 / max(1+slope.Dot(run), 1-steepest))
	flatten := geom.Identity()
	flatten.X, flatten.Y, flatten.Z = flatten.X.Sub(fall.Mul(slope.X)), flatten.Y.Sub(fall.Mul(slope.Y)), flatten.Z.Add(fall)
	flatten.Origin = fall.Mul(slope.Dot(at) - at.Z)
	return s.view.Nest(flatten), groundLevel
}

// shadeSpans puts in shadow the bare ground between the edges that were last traced, if it is between two depths.
func (r *Raster) shadeSpans(top, bottom int, farthest, nearest cell) {
	for y := top; uint(y) < Height && y < bottom; y++ {
		row := &r.cells[y]
		for x := max(int(r.edges[0][y]), 0); x < min(int(r.edges[1][y]), Width); x++ {
			if c := row[x]; c.tag() == 0 && uint64(c-farthest) < uint64(nearest-farthest) {
				row[x] = c | cell(shadowTag)
			}
		}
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
