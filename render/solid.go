package render

import "scrapsiege/internal/geom"

// Add draws a mesh. The placing may turn and scale it evenly, but not mirror it.
func (s *Stage) Add(mesh *Mesh, place geom.Transform, finish Finish) {
	scale := place.X.Len()
	centre := s.view.Point(place.Point(mesh.Centre))
	if len(s.copies) == maxCopies || !s.sees(centre, mesh.Radius*scale) {
		return
	}
	toView, c, key := s.view.Nest(place), &s.Camera, s.keyFor(centre, finish)
	fromView := toView.Inverse()
	s.copies = append(s.copies, meshCopy{
		scale: scale, finish: finish, figure: s.open,
		eye: fromView.Origin, corner: fromView.Dir(c.ray(0, 0)), across: fromView.X.Mul(1 / c.Focal), down: fromView.Z.Mul(-Aspect / c.Focal),
		firstPixel: fromView.Dir(c.ray(.5, .5)),
		right:      fromView.X.Mul(scale), ahead: fromView.Y.Mul(scale), up: fromView.Z.Mul(scale), key: fromView.Dir(key).Mul(scale),
	})
	for i := range mesh.Parts {
		part := &mesh.Parts[i]
		at := toView.Point(part.Centre)
		pixels := s.Camera.Focal * scale / geom.Clamp(at.Y, nearPlane, 1e9)
		if part.Radius*pixels < droppedBelow || !s.sees(at, part.Radius*scale) {
			continue
		}
		solid := &part.Fine
		if part.Error*pixels < coarseBelow {
			solid = &part.Coarse
		}
		s.addSolid(part, solid, &toView)
	}
}

// keyFor cheats the key light. It keeps its side, but is lifted and brought
// round so that a mesh is neither a silhouette against the sun nor flat with the
// sun behind the viewer. It goes by where the mesh stands and not by where the
// camera points, so turning one's head changes no shading.
func (s *Stage) keyFor(centre geom.Vec, finish Finish) geom.Vec {
	key, toViewer := s.view.Dir(s.light.Key), geom.Vec{X: -centre.X, Y: -centre.Y}.Unit()
	aside := geom.Vec{X: toViewer.Y, Y: -toViewer.X}
	front, side := .5+.1*key.Dot(toViewer), .76*key.Dot(aside)
	if finish.Landscape {
		front, side = .2+.42*key.Dot(toViewer), .9*key.Dot(aside)
	}
	return toViewer.Mul(front).Add(aside.Mul(side)).Add(geom.Vec{Z: geom.Sqrt(geom.Sat(1-front*front-side*side)) * .85}).Unit()
}

func (s *Stage) addSolid(part *Part, solid *Solid, toView *geom.Transform) {
	if len(s.parts) == maxParts || len(s.faces)+len(solid.Faces) > maxFaces {
		return
	}
	placed, first := &s.copies[len(s.copies)-1], len(s.faces)
	top, bottom, clipped := s.load(solid, toView)
	if top >= bottom {
		return
	}
	for _, i := range s.facing(solid.Faces, placed.eye) {
		face := &solid.Faces[i]
		gap := face.Offset - face.Normal.Dot(placed.eye)
		corners, order := s.corners[:], face.Corners
		if clipped {
			corners, order = s.clip(face)
		} else if n := len(order); n >= 3 && n <= 4 {
			const mask = MaxSolidPoints - 1
			if fallBetweenPixels(&s.corners[order[0]&mask], &s.corners[order[1]&mask], &s.corners[order[2]&mask], &s.corners[order[n-1]&mask]) {
				continue
			}
		}
		top, bottom := s.raster.trace(corners, order)
		if top >= bottom {
			continue
		}
		k, tag := nearPlane/float64(gap), Tag(len(s.faces))
		plane, ok := newSlope(k*float64(face.Normal.Dot(placed.across)), k*float64(face.Normal.Dot(placed.down)),
			k*float64(face.Normal.Dot(placed.corner)), tag)
		if ok {
			s.raster.spans(top, bottom, plane)
			s.faces, s.surfaceOf[tag] = append(s.faces, shownFace{face, uint16(len(s.parts))}), 0
		}
	}
	s.parts = append(s.parts, shownPart{part, uint16(len(s.copies) - 1), tagRange{Tag(first), Tag(len(s.faces) - first)}})
}

// facing lists the faces that are turned toward a point. It does not branch, since half are and half are not.
func (s *Stage) facing(faces []Face, eye geom.Vec) []uint16 {
	count := 0
	for i := range faces {
		s.front[count&(maxFaces-1)] = uint16(i)
		count += int(uint64(int64((faces[i].Offset-faces[i].Normal.Dot(eye))*256)) >> 63)
	}
	return s.front[:count]
}

// load projects a solid's points. It returns the rows of the picture that they
// may cover, and whether any is behind the near plane and so has no true corner.
func (s *Stage) load(solid *Solid, toView *geom.Transform) (top, bottom int, clipped bool) {
	c, t := &s.Camera, toView
	points, corners := s.points[:len(solid.Points)], s.corners[:len(solid.Points)]
	top, nearest := Height, nearPlane
	for i, p := range solid.Points {
		// This is Transform.Point and cornerAt, which are too long for the compiler to inline.
		x := t.X.X*p.X + t.Y.X*p.Y + t.Z.X*p.Z + t.Origin.X
		y := t.X.Y*p.X + t.Y.Y*p.Y + t.Z.Y*p.Z + t.Origin.Y
		z := t.X.Z*p.X + t.Y.Z*p.Y + t.Z.Z*p.Z + t.Origin.Z
		scale := c.Focal / y
		at := newCorner(c.CentreX+x*scale, c.Horizon-z*scale*(1/Aspect))
		points[i], corners[i] = geom.Vec{X: x, Y: y, Z: z}, at
		top, bottom, nearest = min(top, int(at.row)), max(bottom, int(at.row)), min(nearest, int(y))
	}
	if nearest < nearPlane {
		return 0, s.raster.rows, true
	}
	return max(top, 0), min(bottom, s.raster.rows), false
}

func (s *Stage) cornerAt(p geom.Vec) corner {
	spot := s.Camera.project(p)
	return newCorner(spot.X, spot.Y)
}

// inSequence is the order of corners that were made in order.
var inSequence = func() (order [MaxFaceCorners + 2]uint16) {
	for i := range order {
		order[i] = uint16(i)
	}
	return order
}()

// clip returns what lies beyond the near plane of one face of the loaded solid. If nothing does, that is a single corner.
func (s *Stage) clip(face *Face) (corners []corner, order []uint16) {
	polygon, last := s.cut[:0], s.points[face.Corners[len(face.Corners)-1]]
	for _, i := range face.Corners {
		p := s.points[i]
		switch {
		case p.Y >= nearPlane && last.Y < nearPlane:
			polygon = append(polygon, s.cornerAt(onNearPlane(p, last)), s.corners[i])
		case p.Y >= nearPlane:
			polygon = append(polygon, s.corners[i])
		case last.Y >= nearPlane:
			polygon = append(polygon, s.cornerAt(onNearPlane(last, p)))
		}
		last = p
	}
	if len(polygon) < 3 {
		return s.cut[:], inSequence[:1]
	}
	return polygon, inSequence[:len(polygon)]
}

// onNearPlane cuts an edge. It always works from the visible end, so that two
// faces which share the edge get the very same point.
func onNearPlane(visible, hidden geom.Vec) geom.Vec {
	p := visible.Mix(hidden, (visible.Y-nearPlane)/(visible.Y-hidden.Y))
	p.Y = nearPlane
	return p
}

// beyondNearPlane returns the part of a line of the camera's space that can be drawn, if any can.
func beyondNearPlane(from, to geom.Vec) (a, b geom.Vec, ok bool) {
	switch {
	case from.Y < nearPlane && to.Y < nearPlane:
		return a, b, false
	case from.Y < nearPlane:
		from = onNearPlane(to, from)
	case to.Y < nearPlane:
		to = onNearPlane(from, to)
	}
	return from, to, true
}
