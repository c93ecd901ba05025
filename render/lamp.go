package render

import (
	"math"

	"scrapsiege/internal/geom"
)

// Lamp is a point of light that falls on the ground and on meshes.
type Lamp struct {
	At       geom.Vec
	Reach    float32 // distance at which its light ends
	Strength float32 // blend amount beside it
	Blend    *Blend  // from Palette.Lamplight
}

// Light adds a lamp to a picture that has been shaded.
func (s *Stage) Light(f *Frame, lamp Lamp) {
	at := s.view.Point(lamp.At)
	if !s.sees(at, lamp.Reach) {
		return
	}
	// Toward its reach a lamp is too faint to change any ink.
	const faintest = .015
	radius := lamp.Reach * geom.Sqrt(geom.Sat(1-float32(math.Cbrt(faintest/float64(lamp.Strength)))))
	// Comparing packed cells turns most pixels away before any arithmetic.
	farthest, nearest := cellAt(at.Y+radius), cellAt(at.Y-radius)
	perReach, perColumn := 1/(lamp.Reach*lamp.Reach), 1/s.Camera.Focal
	for y := range s.raster.rows {
		ray, cells, out := s.Camera.ray(.5, float32(y)+.5), &s.raster.cells[y], &f.Pix[y]
		left, right := s.Camera.chord(at, radius, ray.Z)
		for x := left; x < right; x++ {
			c := cells[x]
			if uint64(c-farthest) > uint64(nearest-farthest) {
				continue
			}
			depth := NearPlane * nearnessUnit / float32(c>>tagBits)
			toLamp := geom.Vec{X: at.X - (ray.X+perColumn*float32(x))*depth, Y: at.Y - depth, Z: at.Z - ray.Z*depth}
			near := 1 - toLamp.Dot(toLamp)*perReach
			if near <= 0 {
				continue
			}
			amount := lamp.Strength * near * near * near
			if c.tag() >= firstFaceTag && s.surfaces[s.surfaceOf[c.tag()]].normal.Dot(toLamp) < 0 {
				amount *= .3
			}
			out[x] = lamp.Blend.Apply(out[x], amount, x, y)
		}
	}
}

// chord returns the columns in which a sphere of the camera's space may show, on the row whose rays have a given rise.
func (c *Camera) chord(centre geom.Vec, radius, rise float32) (left, right int) {
	// The row's rays lie in a plane, which cuts the sphere in a circle.
	slant := geom.Hypot(1, rise)
	along, off := (centre.Y+centre.Z*rise)/slant, (centre.Z-centre.Y*rise)/slant
	squared := radius*radius - off*off
	if squared <= 0 {
		return 0, 0
	}
	gap := along*along - squared
	if along <= 0 || gap <= 1 {
		return 0, Width
	}
	middle, half, scale := centre.X*along, geom.Sqrt(squared*(centre.X*centre.X+gap)), c.Focal*slant/gap
	return int(geom.Clamp(c.CentreX+(middle-half)*scale, 0, Width)), int(geom.Clamp(c.CentreX+(middle+half)*scale+1, 0, Width))
}
