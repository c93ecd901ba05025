package render

import "scrapsiege/internal/geom"

const (
	shadowTag    Tag = 1 // ground in shadow
	firstFaceTag Tag = 2
	maxFaces         = 1 << 15 // faces past this many in one picture are left out
	maxCopies        = 1 << 12 // and likewise copies of meshes

	coarseBelow  = .55 // pixels of error under which a part's coarse solid is drawn
	droppedBelow = .45 // pixels of radius under which a part is not drawn at all
)

// Stage turns meshes into pixels in three steps: Begin; Add and CastShadow for
// each mesh; then Shade, over a frame that already holds the sky and ground.
// After that its depths serve to hide sprites. It allocates nothing once made.
type Stage struct {
	Camera Camera
	light  *Lighting
	view   geom.Transform
	raster Raster
	ground slope

	copies   []meshCopy
	faces    []shownFace
	surfaces []surface
	parts    uint16 // parts drawn so far

	points  [MaxSolidPoints]geom.Vec // the current solid, in the camera's space
	corners [MaxSolidPoints]corner   // and on the screen
	polygon [MaxFaceCorners + 2]corner
}

// meshCopy is one placing of a mesh.
type meshCopy struct {
	toView, fromView geom.Transform
	scale            float32
	key              geom.Vec // in the camera's space
	finish           Finish
}

// shownFace is a face that was rasterized; its index is its tag.
type shownFace struct {
	face    *Face
	part    *Part
	copy    uint16
	serial  uint16 // tells this copy of the part from any other
	surface uint16 // index in surfaces; 0 until one of its pixels is shaded
}

// NewStage returns an empty stage.
func NewStage() *Stage {
	return &Stage{
		copies:   make([]meshCopy, 0, maxCopies),
		faces:    make([]shownFace, 0, maxFaces),
		surfaces: make([]surface, 0, maxFaces),
	}
}

// Begin starts a picture of the top rows of the screen. The ground hides whatever is below Z=0.
func (s *Stage) Begin(camera Camera, light *Lighting, rows int) {
	s.Camera, s.light, s.view = camera, light, camera.view()
	s.copies, s.faces, s.surfaces, s.parts = s.copies[:0], s.faces[:firstFaceTag], s.surfaces[:1], 0
	s.raster.rows = rows

	// The plane is sunk a little, so that what rests on the ground wins against it.
	const sunk = 12
	perRow := NearPlane * Aspect / float64((camera.Eye.Z+sunk)*camera.Focal)
	s.ground, _ = newSlope(0, perRow, -perRow*float64(camera.Horizon), 0)
	for y := range rows {
		row := s.raster.cells[y][:]
		row[0] = max(s.ground.origin+s.ground.perY*cell(y), 0)
		for done := 1; done < Width; done *= 2 {
			copy(row[done:], row[:done])
		}
	}
}

// Rows is how many rows from the top the picture covers.
func (s *Stage) Rows() int { return s.raster.rows }

// Lighting returns what Begin was given.
func (s *Stage) Lighting() *Lighting { return s.light }

// Project places a point of the world on the screen. It fails behind the near plane.
func (s *Stage) Project(p geom.Vec) (Spot, bool) {
	p = s.view.Point(p)
	if p.Y < NearPlane {
		return Spot{}, false
	}
	return s.Camera.project(p), true
}

// Segment projects the part of a line that lies beyond the near plane, if any does.
func (s *Stage) Segment(from, to geom.Vec) (a, b Spot, ok bool) {
	from, to = s.view.Point(from), s.view.Point(to)
	switch {
	case from.Y < NearPlane && to.Y < NearPlane:
		return a, b, false
	case from.Y < NearPlane:
		from = onNearPlane(to, from)
	case to.Y < NearPlane:
		to = onNearPlane(from, to)
	}
	return s.Camera.project(from), s.Camera.project(to), true
}

// Sees reports whether any of a sphere of the world may be in the picture.
func (s *Stage) Sees(centre geom.Vec, radius float32) bool {
	return s.sees(s.view.Point(centre), radius)
}

func (s *Stage) sees(p geom.Vec, radius float32) bool {
	// The sides of the view lean, so a sphere reaches further across them than its radius.
	c, reach := &s.Camera, radius*1.35*s.Camera.Focal
	return p.Y+radius > NearPlane &&
		p.X*c.Focal-reach < (Width-c.CentreX)*p.Y && p.X*c.Focal+reach > -c.CentreX*p.Y
}

// Shows reports whether a thing at this depth would be seen at a pixel.
func (s *Stage) Shows(x, y int, depth float32) bool {
	return uint(x) < Width && uint(y) < uint(s.raster.rows) && s.raster.Nearness(x, y)*depth < NearPlane
}

// Bare reports whether no mesh covers a pixel, so that sky or ground shows there.
func (s *Stage) Bare(x, y int) bool { return s.raster.Tag(x, y) < firstFaceTag }

// Add draws a mesh. The placing may turn and scale it evenly, but not mirror it.
func (s *Stage) Add(mesh *Mesh, place geom.Transform, finish Finish) {
	scale := place.X.Len()
	toView := s.view.Nest(place)
	centre := toView.Point(mesh.Centre)
	if len(s.copies) == maxCopies || !s.sees(centre, mesh.Radius*scale) {
		return
	}
	s.copies = append(s.copies, meshCopy{toView, toView.Inverse(), scale, s.keyFor(centre, finish), finish})
	for i := range mesh.Parts {
		part := &mesh.Parts[i]
		at := toView.Point(part.Centre)
		pixels := s.Camera.Focal * scale / geom.Clamp(at.Y, NearPlane, 1e9)
		if part.Radius*pixels < droppedBelow || !s.sees(at, part.Radius*scale) {
			continue
		}
		solid := &part.Fine
		if part.Error*pixels < coarseBelow {
			solid = &part.Coarse
		}
		s.addSolid(part, solid)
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

func (s *Stage) addSolid(part *Part, solid *Solid) {
	which := len(s.copies) - 1
	placed := &s.copies[which]
	clipped := s.load(solid, &placed.toView)
	s.parts++

	// The ray through a pixel, in the mesh's space, is corner + across·x + down·y.
	eye, c := placed.fromView.Origin, &s.Camera
	corner := placed.fromView.Dir(c.ray(0, 0))
	across, down := placed.fromView.X.Mul(1/c.Focal), placed.fromView.Z.Mul(-Aspect/c.Focal)
	for i := range solid.Faces {
		face := &solid.Faces[i]
		gap := face.Offset - face.Normal.Dot(eye)
		if gap >= 0 || len(s.faces) == maxFaces {
			continue
		}
		k := NearPlane / float64(gap)
		plane, ok := newSlope(k*float64(face.Normal.Dot(across)), k*float64(face.Normal.Dot(down)),
			k*float64(face.Normal.Dot(corner)), Tag(len(s.faces)))
		if ok && s.fill(face, plane, clipped) {
			s.faces = append(s.faces, shownFace{face: face, part: part, copy: uint16(which), serial: s.parts})
		}
	}
}

// CastShadow darkens the ground that a mesh hides from the light.
func (s *Stage) CastShadow(mesh *Mesh, place geom.Transform) {
	light := s.light.Shadow
	flatten := geom.Identity()
	flatten.Z = geom.Vec{X: -light.X / light.Z, Y: -light.Y / light.Z}
	toView := s.view.Nest(flatten.Nest(place))
	centre, scale := toView.Point(mesh.Centre), place.X.Len()
	if !s.sees(centre, mesh.Radius*scale*light.Len()/light.Z) {
		return
	}
	inverse := place.Inverse()
	toLight := inverse.Dir(light)
	pixels := s.Camera.Focal * scale / geom.Clamp(centre.Y, NearPlane, 1e9)
	plane := s.ground
	plane.origin |= cell(shadowTag)
	for i := range mesh.Parts {
		part := &mesh.Parts[i]
		if part.Radius*pixels < 1.5 && len(mesh.Parts) > 1 {
			continue
		}
		clipped := s.load(&part.Coarse, &toView)
		for j := range part.Coarse.Faces {
			if face := &part.Coarse.Faces[j]; face.Normal.Dot(toLight) > 0 {
				s.fill(face, plane, clipped)
			}
		}
	}
}

// load projects a solid's points, and reports whether any is behind the near plane.
func (s *Stage) load(solid *Solid, toView *geom.Transform) (clipped bool) {
	points, corners := s.points[:len(solid.Points)], s.corners[:len(solid.Points)]
	for i, p := range solid.Points {
		p = toView.Point(p)
		points[i] = p
		if p.Y < NearPlane {
			clipped = true
			continue
		}
		corners[i] = s.cornerAt(p)
	}
	return clipped
}

func (s *Stage) cornerAt(p geom.Vec) corner {
	scale := s.Camera.Focal / p.Y
	return newCorner(s.Camera.CentreX+p.X*scale, s.Camera.Horizon-p.Z*scale*(1/Aspect))
}

// fill rasterizes one face of the loaded solid, and reports whether any of it lay beyond the near plane.
func (s *Stage) fill(face *Face, plane slope, clipped bool) bool {
	polygon := s.polygon[:0]
	if !clipped {
		for _, i := range face.Corners {
			polygon = append(polygon, s.corners[i])
		}
		s.raster.fill(polygon, plane)
		return true
	}
	last := s.points[face.Corners[len(face.Corners)-1]]
	for _, i := range face.Corners {
		p := s.points[i]
		switch {
		case p.Y >= NearPlane && last.Y < NearPlane:
			polygon = append(polygon, s.cornerAt(onNearPlane(p, last)), s.corners[i])
		case p.Y >= NearPlane:
			polygon = append(polygon, s.corners[i])
		case last.Y >= NearPlane:
			polygon = append(polygon, s.cornerAt(onNearPlane(last, p)))
		}
		last = p
	}
	if len(polygon) < 3 {
		return false
	}
	s.raster.fill(polygon, plane)
	return true
}

// onNearPlane cuts an edge. It always works from the visible end, so that two
// faces which share the edge get the very same point.
func onNearPlane(visible, hidden geom.Vec) geom.Vec {
	p := visible.Mix(hidden, (visible.Y-NearPlane)/(visible.Y-hidden.Y))
	p.Y = NearPlane
	return p
}
