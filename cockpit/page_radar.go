package cockpit

import (
	"math"

	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// radarRanges are the distances to the scope's rim.
var radarRanges = [...]fixed.Length{30_000, 80_000, 120_000}

const scopeRadius = 26

// scopeBearings is the bearing of each pixel from the scope's middle, in turns.
var scopeBearings = func() (turns [screenHeight][screenWidth]float32) {
	for y := range screenHeight {
		for x := range screenWidth {
			turns[y][x] = geom.Atan2(float32(x-screenWidth/2), float32(screenHeight/2-y)*render.Aspect) / (2 * math.Pi)
		}
	}
	return turns
}()

// scope returns the chart of a screen, with the torso pointing up.
func (s surface) scope() chart {
	return chart{s.area, s.self.Prior.Position.Mix(s.self.Position, s.view.Blend), rig.Radians(s.heading()), scopeRadius / float32(radarRanges[s.switches.radarRange])}
}

// radarReach returns how far out on the scope the radar finds others, in pixels. The sweep ends there, at a dotted ring.
func (s surface) radarReach() float32 {
	return scopeRadius * ratio(s.self.Effect.RadarReach(s.sortie.Rules.Senses.Radar), radarRanges[s.switches.radarRange])
}

func (s surface) radarScope() {
	sweep := ratio(s.now%120, 120)
	reach := s.radarReach()
	for y := range screenHeight {
		dy := float32(y-screenHeight/2) * render.Aspect
		for x := screenWidth/2 - scopeRadius; x <= screenWidth/2+scopeRadius; x++ {
			dx := float32(x - screenWidth/2)
			d, level := geom.Hypot(dx, dy), float32(.12)
			if d > scopeRadius+.5 {
				continue
			}
			if s.switches.radar && d <= reach {
				trail := 1 - geom.Frac(sweep-scopeBearings[y][x])
				trail *= trail * trail
				level += .55 * trail * trail * trail
			}
			if s.switches.radar && geom.Abs(d-reach) < .5 && (x+y)&1 == 0 {
				level = .62
			}
			const viewSlope = .62 // the edges of what the canopy shows
			if geom.Abs(d-scopeRadius/2) < .5 || (dx == 0 || dy == 0) && (x+y)&1 == 0 || dy < 0 && geom.Abs(geom.Abs(dx)+dy*viewSlope) < .5 {
				level = max(level+.1, .32)
			}
			if d > scopeRadius-.6 {
				level = .52
			}
			s.set(x, y, phosphorDither.Ink(s.ramp.Shade(level), x, y))
		}
	}
	jammer := s.sortie.JammerOf(s.self)
	if jammer != nil {
		s.jamSnow(jammer)
	}
	scope, plot := s.scope(), plotter{s.instrument}
	plot.actors(s.f, &scope, scopeRadius-2)
	mode, ink := "PAS", s.ramp.At(.55)
	if s.switches.radar {
		mode, ink = "ACT", s.ramp.At(.9)
	}
	s.write(1, 1, render.Left, mode, ink)
	if jammer != nil {
		s.f.Write(render.Pen{Font: s.Small, Ink: jamInk, Edged: true}, s.area.Min.X+1, s.area.Max.Y-6, screenWidth, "JAMMED")
	}
	s.write(1, screenHeight-6, render.Right, numeral(radarRanges[s.switches.radarRange].Metres()), s.ramp.At(.7))
}
