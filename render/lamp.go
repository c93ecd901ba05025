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
	lamp.At = at
	// Comparing packed cells turns most pixels away before any arithmetic.
	farthest, nearest := cellAt(at.Y+radius), cellAt(at.Y-radius)
	for y := range s.raster.rows {
		ray := s.Camera.ray(.5, float32(y)+.5)
		if s.land != nil {
			left, right := s.Camera.Chord(at, radius, ray.Z)
			s.lightLand(&f.Pix[y], y, left, right, &lamp, nearest, farthest, ray)
		} else if ray.Z < 0 {
			s.lightGround(&f.Pix[y], y, &lamp, radius, ray)
		}
		if runs := s.runsOf(y); len(runs) > 0 {
			left, right := s.Camera.Chord(at, radius, ray.Z)
			for _, r := range runs {
				if from, to := max(left, int(r.left)), min(right, int(r.right)); from < to {
					s.lightMeshes(&f.Pix[y], y, from, to, &lamp, nearest, farthest, ray)
				}
			}
		}
	}
}

// lightGround lights the bare ground of a row, which is all at one depth. The lamp
// is in the camera's space, and the ray is that of the row's first pixel.
func (s *Stage) lightGround(out *[Width]Ink, y int, lamp *Lamp, radius float32, ray geom.Vec) {
	depth := -s.Camera.Eye.Z / ray.Z
	toLamp := lamp.At.Sub(ray.Mul(depth))
	offRow := toLamp.Y*toLamp.Y + toLamp.Z*toLamp.Z
	if offRow >= radius*radius {
		return
	}
	pixel, half := depth/s.Camera.Focal, geom.Sqrt(radius*radius-offRow)
	left, right := int(geom.Clamp((toLamp.X-half)/pixel+1, 0, Width)), int(geom.Clamp((toLamp.X+half)/pixel+1, 0, Width))
	middle, step, across := 1-offRow/(lamp.Reach*lamp.Reach), pixel/lamp.Reach, (float32(left)*pixel-toLamp.X)/lamp.Reach
	cells, strength := &s.raster.cells[y], lamp.Strength
	for x := left; x < right; x++ {
		near := middle - across*across
		out[x], across = lamp.Blend.Apply(out[x], strength*near*near*near*float32(1-cells[x].meshBit()), x, y), across+step
	}
}

// lightLand is lightGround for a stretch of a row of hills.
func (s *Stage) lightLand(out *[Width]Ink, y, left, right int, lamp *Lamp, nearest, farthest cell, ray geom.Vec) {
	cells, perReach, perColumn := &s.raster.cells[y], 1/(lamp.Reach*lamp.Reach), 1/s.Camera.Focal
	at, strength, blend := lamp.At, lamp.Strength, lamp.Blend
	for x := left; x < right; x++ {
		c := cells[x]
		if uint64(c-farthest) > uint64(nearest-farthest) || c.tag() >= firstFaceTag {
			continue
		}
		depth := c.depth()
		dx, dy, dz := at.X-(ray.X+perColumn*float32(x))*depth, at.Y-depth, at.Z-ray.Z*depth
		const unseen = .03 / BlendSteps // the dither never rounds so little light up to a step
		if near := 1 - (dx*dx+dy*dy+dz*dz)*perReach; strength*near*near*near > unseen {
			out[x] = blend.Apply(out[x], strength*near*near*near, x, y)
		}
	}
}

// lightMeshes is lightGround for a stretch of a row that meshes cover.
func (s *Stage) lightMeshes(out *[Width]Ink, y, left, right int, lamp *Lamp, nearest, farthest cell, ray geom.Vec) {
	cells, perReach, perColumn := &s.raster.cells[y], 1/(lamp.Reach*lamp.Reach), 1/s.Camera.Focal
	for x := left; x < right; x++ {
		c := cells[x]
		if uint64(c-farthest) > uint64(nearest-farthest) {
			continue
		}
		depth := c.depth()
		toLamp := geom.Vec{X: lamp.At.X - (ray.X+perColumn*float32(x))*depth, Y: lamp.At.Y - depth, Z: lamp.At.Z - ray.Z*depth}
		near := geom.Limit(1 - toLamp.Dot(toLamp)*perReach)
		const behind = .3 // of the light, for a face that is turned away
		facing := behind + (1-behind)*geom.Limit(s.surfaceAt(c).normal.Dot(toLamp))
		out[x] = lamp.Blend.Apply(out[x], lamp.Strength*near*near*near*facing, x, y)
	}
}

// Lift moves every mesh that is not landscape some steps up its ramp, and fewer as haze hides it.
func (s *Stage) Lift(f *Frame, steps int) {
	for y := range s.raster.rows {
		for _, r := range s.runsOf(y) {
			for x := r.left; x < r.right; x++ {
				if face := s.surfaceAt(s.raster.cells[y][x]); face.outline {
					hazy := float32(face.haze) / (BlendSteps << 8)
					f.Pix[y][x] = f.Pix[y][x].Shifted(int(float32(steps) * (1 - hazy*hazy*hazy)))
				}
			}
		}
	}
}

// Chord returns the columns in which a sphere of the camera's space may show, on the row whose rays have a given rise.
func (c *Camera) Chord(centre geom.Vec, radius, rise float32) (left, right int) {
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
