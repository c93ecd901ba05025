package land

import (
	"math"

	"scrapsiege/internal/geom"
	"scrapsiege/internal/noise"
	"scrapsiege/render"
)

// Weather is what blows about when a terrain's visibility is poor.
type Weather struct {
	Name    string     `toml:"name"`    // ends the ids of its environments
	Wind    [3]float32 `toml:"wind"`    // game units a second; Z is negative for what falls
	Motes   int        `toml:"motes"`   // flakes or drops in each of the two swarms round the viewer
	Size    float32    `toml:"size"`    // of a mote
	Streak  float32    `toml:"streak"`  // seconds of its path that a mote shows
	Flutter float32    `toml:"flutter"` // how far a mote strays from its path
	Opacity float32    `toml:"opacity"` // of a mote
	Banks   float32    `toml:"banks"`   // opacity of the clouds that roll along the ground
}

func (w *Weather) check(c *checker) {
	c.word("name", w.Name)
	for _, speed := range w.Wind {
		c.within("wind", speed, -30_000, 30_000)
	}
	c.within("motes", float32(w.Motes), 0, 4000)
	c.within("size", w.Size, 0, 100)
	c.within("streak", w.Streak, 0, .2)
	c.within("flutter", w.Flutter, 0, 1000)
	c.within("opacity", w.Opacity, 0, 1)
	c.within("banks", w.Banks, 0, 1)
}

// weather is a Weather with its colour.
type weather struct {
	Weather
	tint *render.Blend
}

// Weather draws dust, snow, rain or smog over a shaded picture. In clear weather it does nothing.
func (e *Environment) Weather(f *render.Frame, s *render.Stage, seconds float32) {
	if w := e.weather; w != nil {
		w.drawBanks(f, s, seconds)
		w.drawSwarm(f, s, seconds, 26_000, 600)
		w.drawSwarm(f, s, seconds, 9_000, 610)
	}
}

// drifted returns how far from the eye, on one axis, the nearest copy lies of a
// thing that repeats every period. Its start is a share of the period.
func drifted(start, travelled, eye, period float32) float32 {
	return (geom.Frac(start+(travelled-eye)/period) - .5) * period
}

// drawSwarm draws motes that fill a box which repeats through the world. They
// fade toward the sides of the box round the eye, where they wrap.
func (w *weather) drawSwarm(f *render.Frame, s *render.Stage, seconds, side float32, seed int) {
	const nearest = 700 // any closer and a mote would be inside the cockpit
	eye, wind := s.Camera.Eye, geom.Vec{X: w.Wind[0], Y: w.Wind[1], Z: w.Wind[2]}
	_, ahead := s.Camera.Axes()
	for i := range w.Motes {
		pace := .75 + .5*noise.Hash(i, 3, seed)
		travelled := wind.Mul(pace * seconds)
		offset := geom.Vec{
			X: drifted(noise.Hash(i, 0, seed), travelled.X, eye.X, side),
			Y: drifted(noise.Hash(i, 1, seed), travelled.Y, eye.Y, side),
		}
		depth := offset.Dot(ahead)
		if depth < nearest || !s.Sees(eye.Add(offset), side/16) {
			continue
		}
		offset.Z = drifted(noise.Hash(i, 2, seed), travelled.Z, eye.Z, side/2)
		opacity := w.Opacity * geom.Smooth(nearest, 2*nearest, depth) *
			geom.Smooth(side/2, side/3, geom.Hypot(geom.Hypot(offset.X, offset.Y), 2*offset.Z))
		if opacity == 0 {
			continue
		}
		phase := (seconds*pace*.4 + noise.Hash(i, 4, seed)) * 2 * math.Pi
		at := eye.Add(offset).Add(geom.Vec{X: geom.Sin(phase), Y: geom.Cos(phase * .7)}.Mul(w.Flutter))
		if head, tail, ok := s.Segment(at, at.Sub(wind.Mul(pace*w.Streak))); ok {
			w.drawMote(f, s, head, tail, opacity)
		}
	}
}

// drawMote draws a streak that fades toward its tail.
func (w *weather) drawMote(f *render.Frame, s *render.Stage, head, tail render.Spot, opacity float32) {
	const longest, thickest = 40, 3 // pixels
	width := w.Size * head.Scale
	opacity *= geom.Clamp(width, .55, 1)
	thickness := max(1, min(int(width+.3), thickest))
	dx, dy := tail.X-head.X, tail.Y-head.Y
	length := max(geom.Abs(dx), geom.Abs(dy), 1)
	pixels := min(int(length), longest)
	for i := range pixels {
		left, top := geom.Floor(head.X+dx*float32(i)/length), geom.Floor(head.Y+dy*float32(i)/length)
		table := &w.tint[int(opacity*(1-.7*float32(i)/float32(pixels))*render.BlendSteps+.5)]
		for y := top; y < top+min(thickness, thickest-1); y++ {
			for x := left; x < left+thickness; x++ {
				if s.Shows(x, y, head.Depth) {
					f.Pix[y][x] = table[f.Pix[y][x]]
				}
			}
		}
	}
}

// drawBanks draws low, soft clouds that roll along the ground with the wind.
func (w *weather) drawBanks(f *render.Frame, s *render.Stage, seconds float32) {
	const count, side, seed, windShare = 56, 80_000, 620, .45
	eye := s.Camera.Eye
	for i := range count {
		travel := seconds * windShare * (.6 + .8*noise.Hash(i, 3, seed))
		offset := geom.Vec{
			X: drifted(noise.Hash(i, 0, seed), w.Wind[0]*travel, eye.X, side),
			Y: drifted(noise.Hash(i, 1, seed), w.Wind[1]*travel, eye.Y, side),
		}
		radius := 3500 + 4000*noise.Hash(i, 2, seed)
		height := radius * .17
		spot, ok := s.Project(geom.Vec{X: eye.X + offset.X, Y: eye.Y + offset.Y, Z: height * .8})
		opacity := w.Banks * geom.Smooth(side/2, side/3, offset.Len()) * geom.Smooth(7000, 14_000, spot.Depth)
		if ok && opacity > 0 {
			w.drawBank(f, s, spot, radius*spot.Scale, height*spot.Scale/render.Aspect, opacity)
		}
	}
}

// drawBank blends an ellipse that thins toward its rim; its radii are in pixels.
func (w *weather) drawBank(f *render.Frame, s *render.Stage, at render.Spot, wide, tall, opacity float32) {
	for y := rowBelow(at.Y - tall); y < min(rowBelow(at.Y+tall), s.Rows()); y++ {
		v := (float32(y) + .5 - at.Y) / tall
		inRow := geom.Sat(1 - v*v)
		half := wide * geom.Sqrt(inRow)
		for x := max(int(at.X-half), 0); x < min(int(at.X+half), render.Width); x++ {
			if u := (float32(x) - at.X) / wide; s.Shows(x, y, at.Depth) {
				thick := inRow - u*u
				f.Pix[y][x] = w.tint.Apply(f.Pix[y][x], opacity*thick*thick, x, y)
			}
		}
	}
}
