package render

import (
	"cmp"

	"scrapsiege/internal/geom"
)

const (
	shadowTag    Tag = 1 // ground in shadow
	firstFaceTag Tag = 2
	maxFaces         = 1 << 15 // faces past this many in one picture are left out
	maxParts         = 1 << 13 // and likewise parts
	maxCopies        = 1 << 12 // and copies of meshes

	coarseBelow  = .55 // pixels of error under which a part's coarse solid is drawn
	droppedBelow = .45 // pixels of radius under which a part is not drawn at all
)

// Stage turns meshes into pixels in three steps: Begin; Add and CastShadow for
// each mesh; then Shade, over a frame that already holds the sky and ground.
// After that its depths serve to hide sprites. It allocates nothing once made.
type Stage struct {
	Camera  Camera
	light   *Lighting
	haze    *Blend // the light's, or clearAir
	view    geom.Transform
	rim     geom.Vec // the back light, in the camera's space
	raster  Raster
	ground  slope      // of the plane Z=0
	land    *HeightMap // in its place, unless this is nil
	skyline [Width]int

	// groundView is view for shadows: it first flattens the world along the light, which makes a thing up to shadowStretch times as long.
	groundView    geom.Transform
	shadowStretch float32

	// figures starts with one that stands for no figure. open is the one being added.
	figures []figure
	open    uint8

	copies []meshCopy
	faces  []shownFace
	parts  []shownPart
	// surfaceOf is each tag's index in surfaces, once Shade has found that it shows.
	surfaceOf [1 << tagBits]uint16
	surfaces  [maxFaces]surface
	// runs lists the pixels that meshes cover, as Shade found them. Those of row y start at runs[firstRun[y]].
	runs     []run
	firstRun [Height + 1]int
	lit      [Width]litTexel // the row being shaded
	backdrop [Width]Ink      // and what it held before, if a figure is fading

	points  [MaxSolidPoints]geom.Vec   // the current solid, in the camera's space
	corners [MaxSolidPoints]corner     // and on the screen
	front   [maxFaces]uint16           // its faces that are turned to the eye
	cut     [MaxFaceCorners + 2]corner // what is left of a face that crosses the near plane
}

// meshCopy is one placing of a mesh.
type meshCopy struct {
	scale  float32
	finish Finish
	figure uint8

	// The rest is in the mesh's space. The ray through a point of the screen is eye + depth·(corner + across·x + down·y).
	eye, corner, across, down geom.Vec
	firstPixel                geom.Vec // corner, but for the middle of the top left pixel
	right, ahead, up, key     geom.Vec // the camera's axes and the light, each of length 1
}

// shownPart is a copy of a part that was rasterized.
type shownPart struct {
	*Part
	copy uint16
	tags tagRange
}

// tagRange is the tags of one part's faces, which run in sequence.
type tagRange struct{ first, count Tag }

func (r tagRange) holds(c cell) bool { return c.tag()-r.first < r.count }

// shownFace is a face that was rasterized; its index is its tag.
type shownFace struct {
	*Face
	part uint16
}

// run is a stretch of one row: from left up to right.
type run struct{ left, right int16 }

// NewStage returns an empty stage.
func NewStage() *Stage {
	return &Stage{
		figures: make([]figure, 1, maxFigures+1),
		copies:  make([]meshCopy, 0, maxCopies),
		faces:   make([]shownFace, 0, maxFaces),
		parts:   make([]shownPart, 0, maxParts),
		runs:    make([]run, 0, Height*Width/2),
	}
}

// The ground is sunk a little, so that what rests on it wins against it.
const sunk = 12

// Begin starts a picture of the top rows of the screen. The ground hides whatever is below Z=0.
func (s *Stage) Begin(camera Camera, light *Lighting, rows int) { s.BeginOn(nil, camera, light, rows) }

// Land returns what BeginOn was given.
func (s *Stage) Land() *HeightMap { return s.land }

// BeginOn is Begin for ground with hills, unless land is nil.
func (s *Stage) BeginOn(land *HeightMap, camera Camera, light *Lighting, rows int) {
	s.land = land
	s.Camera, s.light, s.view = camera, light, camera.view()
	s.copies, s.faces, s.parts = s.copies[:0], s.faces[:firstFaceTag], s.parts[:0]
	s.figures, s.open = s.figures[:1], 0
	s.raster.rows, s.rim, s.haze = rows, s.view.Dir(light.Rim), cmp.Or(light.Haze, &clearAir)
	flatten := geom.Identity()
	flatten.Z = geom.Vec{X: -light.Shadow.X, Y: -light.Shadow.Y}.Mul(1 / light.Shadow.Z)
	s.groundView, s.shadowStretch = s.view.Nest(flatten), light.Shadow.Len()/light.Shadow.Z

	if land != nil {
		s.traceLand()
		return
	}
	perRow := nearPlane * Aspect / float64((camera.Eye.Z+sunk)*camera.Focal)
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
	if p.Y < nearPlane {
		return Spot{}, false
	}
	return s.Camera.project(p), true
}

// Segment projects the part of a line that lies beyond the near plane, if any does.
func (s *Stage) Segment(from, to geom.Vec) (a, b Spot, ok bool) {
	from, to, ok = beyondNearPlane(s.view.Point(from), s.view.Point(to))
	if !ok {
		return a, b, false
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
	return p.Y+radius > nearPlane &&
		p.X*c.Focal-reach < (Width-c.CentreX)*p.Y && p.X*c.Focal+reach > -c.CentreX*p.Y
}

// Shows reports whether a thing at this depth would be seen at a pixel.
func (s *Stage) Shows(x, y int, depth float32) bool {
	return uint(x) < Width && uint(y) < uint(s.raster.rows) && s.raster.cells[y][x].nearness()*depth < nearPlane
}

// Scanline is Shows for many pixels of one row, at one depth.
type Scanline struct {
	cells *[Width]cell
	limit cell
}

// Scanline returns the test for a row of the picture.
func (s *Stage) Scanline(y int, depth float32) Scanline {
	return Scanline{&s.raster.cells[y], cellAt(depth)}
}

// Shows reports whether the thing would be seen in a column of the picture.
func (l Scanline) Shows(x int) bool { return l.cells[x] < l.limit }

// Share is Shows as 1 or 0, for loops that would rather multiply than branch.
func (l Scanline) Share(x int) int { return int(uint64(l.cells[x]-l.limit) >> 63) }

// cellAt returns the cell of bare ground at a depth.
func cellAt(depth float32) cell {
	return cell(nearPlane*nearnessUnit/geom.Clamp(depth, nearPlane/2, 1e9)) << tagBits
}

// Bare reports whether no mesh covers a pixel, so that sky or ground shows there.
func (s *Stage) Bare(x, y int) bool { return s.raster.Tag(x, y) < firstFaceTag }
