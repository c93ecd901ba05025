package terrain

import (
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// skyTop is the highest rise that the panoramas hold: the top of a cockpit's view with the guns fully up.
const skyTop = 1.15

// sky is everything above the horizon. It is drawn a column at a time, since a
// column of the screen keeps to one bearing.
type sky struct {
	glow   *panorama
	sun    sun
	clouds *cloudLayer
	stars  []star
	ridges []ridge // nearest first
}

func newSky(t *Time, ridges []Ridge, foggy bool) *sky {
	s := &sky{
		glow:   newPanorama(512, 128, skyTop, func(bearing, rise float32) float32 { return glowAt(t, bearing, rise, foggy) }),
		sun:    newSun(t.Sun, foggy),
		clouds: newCloudLayer(t.Clouds, foggy),
		stars:  newStars(t.Sky.Stars),
	}
	for i := len(ridges) - 1; i >= 0; i-- {
		s.ridges = append(s.ridges, newRidge(&ridges[i], t.Sun, i))
	}
	return s
}

// glowAt returns the level of the clear sky.
func glowAt(t *Time, bearing, rise float32, foggy bool) float32 {
	aside, above := radiansBetween(t.Sun.Bearing/360, bearing), rise-t.Sun.rise()
	low := geom.Exp(-rise * (2.6 + 7*rise))
	glow := t.Sun.Glow*(geom.Exp(-geom.Hypot(aside*.45, above*.83)/.11)+.3*low*(1/(1+aside*aside)-.75)) +
		t.Sun.Halo*geom.Exp(-geom.Hypot(aside, above)/.063)
	if foggy {
		// Far things are the plain colour of the fog, and must not show against it.
		lifted := geom.Smooth(0, .5, rise)
		return geom.Mix(t.Sky.Horizon, t.Sky.Zenith, lifted) + glow*geom.Smooth(0, .1, rise)
	}
	if t.Sky.Aurora > 0 {
		glow += t.Sky.Aurora * auroraAt(bearing, rise)
	}
	return geom.Mix(t.Sky.Zenith, t.Sky.Horizon, low) + glow
}

// auroraAt returns the brightness of curtains that have a sharp, wandering hem and fade upward in rays.
func auroraAt(bearing, rise float32) (sum float32) {
	for curtain := range 2 {
		seed := 40 + curtain*4
		hem := .07 + .09*float32(curtain) + .17*loopNoise(bearing, 11, 0, seed) + .035*loopNoise(bearing, 43, 0, seed+1)
		if above := rise - hem; above > -.02 && above < .5 {
			rays := loopNoise(bearing+rise*.012, 210, 0, seed+2)
			present := geom.Smooth(.25, .7, loopNoise(bearing, 8, 0, seed+3))
			sum += present * geom.Smooth(-.02, .008, above) * geom.Exp(-above/(.035+.06*rays)) * (.7 + .3*rays)
		}
	}
	return sum
}

// draw paints the top rows of the frame, or each column down to a skyline if there is one.
func (s *sky) draw(f *render.Frame, cam *render.Camera, rows int, skyline *[render.Width]int, seconds float32) {
	if rows == 0 {
		return
	}
	var buffer, glow [render.Height]int32
	skyRamp, hazeRamp := scaleOf(render.Sky), scaleOf(render.Haze)
	disc := s.sun.seenBy(cam)
	for x := range render.Width {
		line, bottom := sightlineAt(cam, x), rows
		if skyline != nil {
			bottom = skyline[x]
		}
		for i := range s.ridges {
			ridge := &s.ridges[i]
			if top := rowBelow(cam.Horizon - ridge.crestAt(line.bearing)/line.drop); top < bottom {
				levels := buffer[top:bottom]
				ridge.face.sample(levels, line.bearing, line.rise(top), line.drop)
				line.paint(f, top, levels, hazeRamp)
				bottom = top
			}
		}
		levels := buffer[:bottom]
		if x&1 == 0 { // the glow is soft enough for two columns to share it
			s.glow.sample(glow[:rows], line.bearing, line.rise(0), line.drop)
		}
		copy(levels, glow[:])
		disc.shine(levels, x)
		s.clouds.shade(levels, &line, cam.Focal, seconds)
		line.paint(f, 0, levels, skyRamp)
	}
	s.drawStars(f, cam, rows, seconds)
}
