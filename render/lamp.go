package render

import "scrapsiege/internal/geom"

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
	left, top, right, bottom := 0, 0, Width, s.raster.rows
	if at.Y-lamp.Reach > NearPlane {
		spot := s.Camera.project(at)
		radius := lamp.Reach * s.Camera.Focal / geom.Sqrt(at.Y*at.Y-lamp.Reach*lamp.Reach) * 1.15
		left, right = max(int(spot.X-radius), 0), min(int(spot.X+radius)+1, Width)
		top, bottom = max(int(spot.Y-radius), 0), min(int(spot.Y+radius)+1, bottom)
	}
	// Comparing packed cells turns most pixels away before any arithmetic.
	cellAt := func(depth float32) cell { return cell(NearPlane/depth*nearnessUnit) << tagBits }
	farthest, nearest := cellAt(at.Y+lamp.Reach), cellAt(geom.Clamp(at.Y-lamp.Reach, NearPlane, 1e9))
	perReach, perColumn := 1/(lamp.Reach*lamp.Reach), 1/s.Camera.Focal
	for y := top; y < bottom; y++ {
		ray := s.Camera.ray(.5, float32(y)+.5)
		for x := left; x < right; x++ {
			c := s.raster.cells[y][x]
			if c < farthest || c > nearest {
				continue
			}
			depth := NearPlane / c.nearness()
			toLamp := geom.Vec{X: at.X - (ray.X+perColumn*float32(x))*depth, Y: at.Y - depth, Z: at.Z - ray.Z*depth}
			near := 1 - toLamp.Dot(toLamp)*perReach
			if near <= 0 {
				continue
			}
			amount := lamp.Strength * near * near * near
			if c.tag() >= firstFaceTag && s.surfaces[s.faces[c.tag()].surface].normal.Dot(toLamp) < 0 {
				amount *= .3
			}
			f.Pix[y][x] = lamp.Blend.Apply(f.Pix[y][x], amount, x, y)
		}
	}
}
