package sound

import (
	"cmp"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/synth"
)

// surroundings is what goes on sounding outside: the weather, and the nearest of each thing that has a motor.
type surroundings struct {
	weather               *synth.Patch
	air                   [2]synth.Loop // one for each side, so that the weather is wide
	flyer, truck, missile synth.Loop
}

// weatherOf picks the patch for an environment, whose id is TERRAIN-TIME or TERRAIN-TIME-WEATHER.
func weatherOf(sounds *assets.Sounds, environment string) *synth.Patch {
	words := strings.Split(environment, "-")
	return cmp.Or(sounds.Patches["weather-"+words[len(words)-1]], sounds.Patches["air-"+words[0]], sounds.Patches["air"])
}

func (h *hearing) hearSurroundings() {
	s := &h.surroundings
	h.mixer.Sustain(&s.air[0], synth.World, s.weather, synth.Play{Gain: 0.7, Pan: -0.8, Tone: -1})
	h.mixer.Sustain(&s.air[1], synth.World, s.weather, synth.Play{Gain: 0.7, Pan: 0.8, Tone: 1, Delay: 1.3})
	h.sustain(&s.flyer, "flyer", h.nearestMoving(herc.Flyer, afield))
	h.sustain(&s.truck, "truck", h.nearestMoving(herc.Truck, nearby))
	h.sustain(&s.missile, "missile-flight", h.nearestMissile())
}

func (h *hearing) nearestMoving(kind herc.Kind, r reach) (loudest synth.Play) {
	for _, a := range h.sortie.Actors {
		if a.Chassis.Kind == kind && a.Able() && a.Speed != 0 {
			if play := h.passing(a.Pose.Bones[herc.PelvisBone].Origin, a.Prior.Bones[herc.PelvisBone].Origin, r); play.Gain > loudest.Gain {
				loudest = play
			}
		}
	}
	return loudest
}

func (h *hearing) nearestMissile() (loudest synth.Play) {
	for i := range h.sortie.Projectiles {
		if p := &h.sortie.Projectiles[i]; p.Weapon.Family == herc.Missile && !p.Spent {
			if play := h.passing(p.At, p.Prior, nearby); play.Gain > loudest.Gain {
				loudest = play
			}
		}
	}
	return loudest
}

// passing returns how a moving thing is heard: sharp as it comes, and flat as it goes.
func (h *hearing) passing(at, prior fixed.Vec, r reach) synth.Play {
	const perSemitone, most = 300, 5 // of closing in one update
	eye := h.self.Eye()
	receding := float32(at.Sub(eye).Length()-prior.Sub(eye).Length()) / perSemitone
	return deeper(h.from(at, r), min(max(receding, -most), most))
}
