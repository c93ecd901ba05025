package render

import "scrapsiege/internal/geom"

// Stain darkens a round patch of the ground by some steps down its ramp, and half as many toward the rim.
// Call it before any mesh is added.
func (s *Stage) Stain(f *Frame, at geom.Vec, radius float32, steps int) {
	const core = .45 // of the radius squared
	at.Z = s.land.At(at)
	centre, c := s.view.Point(at), &s.Camera
	if centre.Y < radius*2 || radius*c.Focal < 1.5*centre.Y || !s.sees(centre, radius) {
		return
	}
	steps = int(float32(steps)*(1-s.light.HazeAt(centre.Y)) + .5)
	var rise float32 // the most that the patch lies above or below its middle
	if s.land != nil {
		rise = radius * (s.land.Slope(at, radius).Len() + .05)
	}
	top, bottom := float32(Height), float32(0)
	for _, corner := range [...]geom.Vec{{Y: radius, Z: rise}, {Y: -radius, Z: rise}, {Y: radius, Z: -rise}, {Y: -radius, Z: -rise}} {
		y := c.project(centre.Add(corner)).Y
		top, bottom = min(top, y), max(bottom, y)
	}
	perColumn, perArea := 1/c.Focal, 1/(radius*radius)
	for y := max(int(top), 0); y < min(int(bottom)+1, s.raster.rows); y++ {
		ray := c.ray(.5, float32(y)+.5)
		left, right := c.Chord(centre, radius+rise, ray.Z)
		for x := left; x < right; x++ {
			depth := s.raster.cells[y][x].depth()
			dx, dy := (ray.X+float32(x)*perColumn)*depth-centre.X, depth-centre.Y
			switch out := (dx*dx + dy*dy) * perArea; {
			case out < core:
				f.Pix[y][x] = f.Pix[y][x].Shifted(-steps)
			case out < 1:
				f.Pix[y][x] = f.Pix[y][x].Shifted(-(steps + (x+y)&1) / 2)
			}
		}
	}
}
