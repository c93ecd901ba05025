package terrain

import (
	"math"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

func (s Sun) rise() float32 { return float32(math.Tan(float64(geom.Radians(s.Elevation)))) }

// sun is the disc of the sun or moon. It is drawn on the screen and not into a
// panorama, so that it stays round and sharp at any focal length.
type sun struct {
	direction geom.Vec
	radius    float32 // radians
	spots     float32
	strength  float32 // 1 unless fog veils it
}

func newSun(s Sun, foggy bool) sun {
	strength := float32(1)
	if foggy {
		strength = .4
	}
	return sun{toward(s.Bearing, s.Elevation), geom.Radians(s.Radius), s.Spots, strength}
}

// vanishingPoint returns where a direction shows on the screen. It fails for one well outside the view.
func vanishingPoint(cam *render.Camera, right, ahead, direction geom.Vec) (x, y float32, ok bool) {
	depth := direction.Dot(ahead)
	if depth < .2 {
		return 0, 0, false
	}
	scale := cam.Focal / depth
	return cam.CentreX + direction.Dot(right)*scale, cam.Horizon - direction.Z*scale/render.Aspect, true
}

// disc is the sun on the screen. Its radius, in pixels, is 0 if it is out of sight.
type disc struct {
	*sun
	x, y, radius float32
}

func (s *sun) seenBy(cam *render.Camera) disc {
	right, ahead := cam.Axes()
	x, y, ok := vanishingPoint(cam, right, ahead, s.direction)
	if !ok {
		return disc{sun: s}
	}
	return disc{s, x, y, s.radius * cam.Focal}
}

// shine adds the disc and its corona to the levels of column x.
func (d *disc) shine(levels []int32, x int) {
	const coronaRadii, coronaLevel, brightestCorona = 2, .2, .88
	across, reach := float32(x)+.5-d.x, d.radius*coronaRadii
	if geom.Abs(across) >= reach {
		return
	}
	for y := rowBelow(d.y - reach); y < min(rowBelow(d.y+reach), len(levels)); y++ {
		u, v := across/d.radius, (float32(y)+.5-d.y)*render.Aspect/d.radius
		out, behind := geom.Hypot(u, v), float32(levels[y])/levelUnit
		level := behind + geom.Clamp(1.8*(brightestCorona-behind), 0, coronaLevel)*geom.Smooth(coronaRadii, .4, out)
		if inside := geom.Sat((1-out)*d.radius + .5); inside > 0 {
			seas := geom.Smooth(.45, .62, noise.Fractal(u*1.9+5, v*1.9+9, 3))
			level = geom.Mix(level, 1.02-.06*geom.Smooth(-.5, .8, v)-d.spots*seas, inside)
		}
		levels[y] = int32(geom.Mix(behind, level, d.strength) * levelUnit)
	}
}

type star struct {
	direction     geom.Vec
	bearing, rise float32
	steps         float32 // palette entries by which it outshines the sky
}

func newStars(count int) []star {
	stars := make([]star, count)
	for i := range stars {
		bearing, rise, magnitude := noise.Hash(i, 0, 71), noise.Hash(i, 1, 71)*skyTop, noise.Hash(i, 2, 71)
		steps := (5 + 22*magnitude*magnitude*magnitude) * geom.Smooth(0, .2, rise)
		stars[i] = star{toward(bearing*360, 0).Add(geom.Vec{Z: rise}), bearing, rise, steps}
	}
	return stars
}

func (s *sky) drawStars(f *render.Frame, cam *render.Camera, rows int, seconds float32) {
	right, ahead := cam.Axes()
	for i := range s.stars {
		star := &s.stars[i]
		x, y, ok := vanishingPoint(cam, right, ahead, star.direction)
		if !ok || x < 0 || x >= render.Width || y < 0 || y >= float32(rows) {
			continue
		}
		if pixel := &f.Pix[int(y)][int(x)]; pixel.Ramp() == render.Sky {
			*pixel = pixel.Shifted(int(star.steps * s.clouds.clearAt(star.bearing, star.rise, seconds)))
		}
	}
}
