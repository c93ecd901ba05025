package scene

import (
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// maxLamps bounds the cost of a picture in which everything is exploding.
const maxLamps = 6

// light adds a lamp. When there are too many, the one that matters least to the picture gives way.
func (s *Scene) light(lamp render.Lamp) {
	const byDay = .45    // against the sun, a flash shows less
	const strongest = .8 // any more burns the ground to white
	if !s.Night {
		lamp.Strength *= byDay
	}
	lamp.Strength = geom.Clamp(lamp.Strength, 0, strongest)
	// Night sights would turn a lamp's pool into a blank disc.
	if s.view.Amplified || lamp.Strength < 1.0/render.BlendSteps || !s.stage.Sees(lamp.At, lamp.Reach) {
		return
	}
	for i := range s.lamps {
		if absorb(&s.lamps[i], &lamp) {
			return
		}
	}
	if len(s.lamps) < maxLamps {
		s.lamps = append(s.lamps, lamp)
		return
	}
	weight := func(l *render.Lamp) float32 {
		return l.Strength * l.Reach / (l.At.Sub(s.view.Camera.Eye).Len() + l.Reach)
	}
	least := &s.lamps[0]
	for i := range s.lamps {
		if weight(&s.lamps[i]) < weight(least) {
			least = &s.lamps[i]
		}
	}
	if weight(&lamp) > weight(least) {
		*least = lamp
	}
}

// absorb makes one lamp stand for another of its colour close by, if it can. Laid one over the other they would burn to white.
func absorb(lamp, other *render.Lamp) bool {
	if lamp.Blend != other.Blend || lamp.At.Sub(other.At).Len() > (lamp.Reach+other.Reach)*.3 {
		return false
	}
	mine, its := lamp.Strength*lamp.Reach, other.Strength*other.Reach
	share := its * its / (mine*mine + its*its)
	lamp.At, lamp.Reach = lamp.At.Mix(other.At, share), geom.Mix(lamp.Reach, other.Reach, share)
	lamp.Strength = geom.Mix(lamp.Strength, other.Strength, share) * (1 + share*(1-share)*.5)
	return true
}

const (
	// largeFlash is the radius, in pixels, above which a flash is large.
	largeFlash = 30
	// flashGap keeps large flashes to two a second. The canopy may add a third.
	flashGap seconds = .5
)

// flashGate remembers when the last few large flashes began, the latest first.
type flashGate [4]seconds

// admits reports whether a large flash may show. Once admitted it stays so, as does whatever began with it.
func (g *flashGate) admits(born seconds) bool {
	for _, began := range g {
		if geom.Abs(born-began) < updateTime/2 {
			return true
		}
	}
	if born < g[0]+flashGap {
		return false
	}
	copy(g[1:], g[:])
	g[0] = born
	return true
}

// smallShare returns the share of its radius, from 0 to 1, to which a flash must shrink so as not to be large.
func (s *Scene) smallShare(at geom.Vec, radius float32) float32 {
	return geom.Sat(largeFlash * at.Sub(s.view.Camera.Eye).Len() / (radius * s.view.Camera.Focal))
}

// allowance is smallShare, but 1 for a large flash of a given age that gets through the gate.
func (s *Scene) allowance(at geom.Vec, radius float32, age seconds) float32 {
	share := s.smallShare(at, radius)
	if share < 1 && !s.view.Calm && s.stage.Sees(at, radius) && s.flashGate.admits(s.now-age) {
		return 1
	}
	return share
}

// brightShare is how much of a lamp's reach is more than a glimmer.
const brightShare = .6

// glint adds the brief light of a shot or a hit. These come thick and fast, so none is ever large. A calm view leaves it out.
func (s *Scene) glint(at geom.Vec, reach, strength float32, blend *render.Blend) {
	if !s.view.Calm {
		s.light(render.Lamp{At: at, Reach: reach * s.smallShare(at, reach*brightShare), Strength: strength, Blend: blend})
	}
}

// flash is a glint, lit a moment ago, that may be large if it has been long enough since the last that was.
func (s *Scene) flash(age seconds, at geom.Vec, reach, strength float32, blend *render.Blend) {
	if !s.view.Calm {
		s.light(render.Lamp{At: at, Reach: reach * s.allowance(at, reach*brightShare, age), Strength: strength, Blend: blend})
	}
}
