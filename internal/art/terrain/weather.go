package terrain

import (
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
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

// weather is a Weather with its colour and its motes.
type weather struct {
	Weather
	tint  *render.Blend
	motes []mote
}

type mote struct {
	start geom.Vec // in a box of side 1
	pace  float32  // share of the wind's speed
	phase float32  // of its flutter, in turns
}

func newWeather(spec Weather, tint *render.Blend) *weather {
	w := &weather{spec, tint, make([]mote, spec.Motes)}
	for i := range w.motes {
		chance := func(n int) float32 { return noise.Hash(i, n, 600) }
		w.motes[i] = mote{geom.Vec{X: chance(0), Y: chance(1), Z: chance(2)}, .75 + .5*chance(3), chance(4)}
	}
	return w
}

// Weather draws dust, snow, rain or smog over a shaded picture. In clear weather it does nothing.
func (e *Environment) Weather(f *render.Frame, s *render.Stage, seconds float32) {
	const farSwarm, nearSwarm = 24_000, 9_000 // sides of their boxes
	if w := e.weather; w != nil {
		w.drawBanks(f, s, seconds)
		w.drawSwarm(f, s, seconds, farSwarm)
		w.drawSwarm(f, s, seconds, nearSwarm)
	}
}

// centred returns how far v is from the nearest whole number plus a half, from -0.5 to 0.5.
func centred(v float32) float32 { return geom.Frac(v) - .5 }

// sway is a cheap wave from -1 to 1, with a period of 1.
func sway(turns float32) float32 {
	t := centred(turns)
	return 16 * t * (.5 - geom.Abs(t))
}

// drawSwarm draws motes that fill a box, half as tall as it is wide, which repeats
// through the world. They fade toward the sides of the box round the eye, where they wrap.
func (w *weather) drawSwarm(f *render.Frame, s *render.Stage, seconds, side float32) {
	const nearest = 700 // any closer and a mote would be inside the cockpit
	cam, wind := &s.Camera, geom.Vec{X: w.Wind[0], Y: w.Wind[1], Z: w.Wind[2]}
	right, ahead := cam.Axes()
	blown, eye := wind.Mul(seconds/side), cam.Eye.Mul(1/side)
	halfView, margin := max(cam.CentreX, render.Width-cam.CentreX)/cam.Focal, wind.Len()*w.Streak+w.Flutter
	for i := range w.motes {
		m := &w.motes[i]
		place := m.start.Add(blown.Mul(m.pace)).Sub(eye)
		offset := geom.Vec{X: centred(place.X) * side, Y: centred(place.Y) * side}
		depth := offset.Dot(ahead)
		if geom.Abs(offset.Dot(right)) > depth*halfView+margin {
			continue
		}
		offset.Z = centred(2*place.Z) * side / 2
		opacity := w.Opacity * geom.Smooth(nearest, 2*nearest, depth) *
			geom.Smooth(side/2, side/3, geom.Vec{X: offset.X, Y: offset.Y, Z: 2 * offset.Z}.Len())
		if opacity == 0 {
			continue
		}
		turns := seconds*m.pace*.4 + m.phase
		at := cam.Eye.Add(offset).Add(geom.Vec{X: sway(turns), Y: sway(turns * .7)}.Mul(w.Flutter))
		head, tail, ok := s.Segment(at, at.Sub(wind.Mul(m.pace*w.Streak)))
		if ok && max(head.Y, tail.Y) > 0 && min(head.Y, tail.Y) < float32(s.Rows()) {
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
		table := w.tint.Step(int(opacity*(1-.7*float32(i)/float32(pixels))*render.BlendSteps + .5))
		for y := top; y < top+min(thickness, thickest-1); y++ {
			for x := left; x < left+thickness; x++ {
				if s.Shows(x, y, head.Depth) {
					f.Pix[y][x] = table[f.Pix[y][x]]
				}
			}
		}
	}
}

// drawBanks draws low, soft clouds that roll along the ground with the wind. They repeat through the world as motes do.
func (w *weather) drawBanks(f *render.Frame, s *render.Stage, seconds float32) {
	const count, side, windShare = 40, 80_000, .45
	eye := s.Camera.Eye
	for i := range count {
		chance := func(n int) float32 { return noise.Hash(i, n, 620) }
		travel := seconds * windShare * (.6 + .8*chance(0))
		offset := geom.Vec{
			X: centred(chance(1)+(w.Wind[0]*travel-eye.X)/side) * side,
			Y: centred(chance(2)+(w.Wind[1]*travel-eye.Y)/side) * side,
		}
		at := geom.Vec{X: eye.X + offset.X, Y: eye.Y + offset.Y}
		at.Z = s.Land().At(at)
		foot, ok := s.Project(at)
		opacity := w.Banks * geom.Smooth(side/2, side/3, offset.Len()) * geom.Smooth(8000, 16_000, foot.Depth)
		if ok && opacity > 0 {
			w.drawBank(f, s, foot, (3500+4000*chance(3))*foot.Scale, opacity, float32(i)*9+seconds*.25)
		}
	}
}

// drawBank blends a mound that reaches radius pixels to either side of its foot. Its top billows as churn changes.
func (w *weather) drawBank(f *render.Frame, s *render.Stage, foot render.Spot, radius, opacity, churn float32) {
	bottom := min(rowBelow(foot.Y), s.Rows())
	for x := max(int(foot.X-radius), 0); x < min(int(foot.X+radius), render.Width); x++ {
		u := (float32(x) - foot.X) / radius
		body := 1 - u*u
		tall := radius * body * (.1 + .3*noise.Flat(u*3.5, churn, 621))
		for y := rowBelow(foot.Y - tall); y < bottom; y++ {
			if up := (foot.Y - float32(y) - .5) / tall; s.Shows(x, y, foot.Depth) {
				f.Pix[y][x] = w.tint.Apply(f.Pix[y][x], opacity*body*(1-up)*geom.Limit(up*4), x, y)
			}
		}
	}
}
