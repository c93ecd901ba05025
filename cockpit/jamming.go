package cockpit

import (
	"math"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// Jamming is drawn in yellow over a picture that still shows. A sensor fault is grey, and leaves no picture.
var jamInk = render.Yellow.At(.95)

// jamSnow fills the wedge of the scope that the jammer lies in.
func (s surface) jamSnow(jammer *combat.Actor) {
	const spread = .09 // turns either side of its bearing
	frame := int(s.now / 4)
	if s.preferences.ReduceFlicker {
		frame = 0
	}
	bearing := rig.Radians(jammer.Position.Sub(s.self.Position).Heading()-s.heading()) / (2 * math.Pi)
	for y := range screenHeight {
		for x := screenWidth/2 - scopeRadius; x <= screenWidth/2+scopeRadius; x++ {
			if geom.Hypot(float32(x-screenWidth/2), float32(y-screenHeight/2)*render.Aspect) > scopeRadius-.6 {
				continue
			}
			strength := max(1-geom.Abs(geom.Frac(scopeBearings[y][x]-bearing+2.5)-.5)/spread, 0)
			if speck := noise.Hash(x, y, frame); speck < .03+strength {
				s.set(x, y, render.Yellow.At(.3+.6*strength*(1-speck/2)))
			}
		}
	}
}

// redacted reports whether jamming hides a target's damage. A jammer cannot hide its own.
func (s *situation) redacted(target *combat.Actor) bool { return s.self.Jammed && !target.Jams() }

// redaction stands in for the target's diagram and gauges: lines of a report, struck out.
func (s surface) redaction() {
	const top, pitch = 9, 6
	for i, width := range [...]int{31, 22, 0, 54, 38} {
		s.f.Fill(s.box(3, top+i*pitch, width, 4), render.Yellow.At(.3))
	}
	s.write(3, top+2*pitch, render.Left, "REDACTED", jamInk)
}

// lockJammed reports whether jamming is what keeps a loaded rack from a lock.
func (in *instrument) lockJammed() bool {
	if !in.self.Jammed || in.locking() > 0 {
		return false
	}
	for slot := range herc.SlotCount {
		if in.self.Armed(slot) && in.self.Loadout[slot].Weapon.Family == herc.Missile && in.self.Mounts[slot].Rounds > 0 {
			return true
		}
	}
	return false
}
