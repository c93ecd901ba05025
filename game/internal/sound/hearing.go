package sound

import (
	"scrapsiege/assets"
	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/synth"
)

// updateTime is the seconds from one Observe to the next.
const updateTime = 1.0 / fixed.UpdatesPerSecond

// stage is the mixer and what can be played on it.
type stage struct {
	mixer  *synth.Mixer
	sounds *assets.Sounds
}

// play starts one of the battle's effects.
func (s stage) play(patch string, play synth.Play) {
	s.mixer.Play(synth.World, s.sounds.Patches[patch], play)
}

// sustain keeps one of the battle's loops going, for as long as it is given some gain.
func (s stage) sustain(loop *synth.Loop, patch string, play synth.Play) {
	s.mixer.Sustain(loop, synth.World, s.sounds.Patches[patch], play)
}

// hearing is one sortie, as one machine in it hears it.
type hearing struct {
	stage
	guns   map[*herc.Weapon]gun
	sortie *mission.Sortie
	self   *combat.Actor
	random synth.Rand

	machinery    machinery
	threats      threats
	surroundings surroundings
	instruments  instruments
	radio        radio
	sortieMusic  sortieMusic
}

func newHearing(on stage, guns map[*herc.Weapon]gun, sortie *mission.Sortie, dash *cockpit.Cockpit) *hearing {
	h := &hearing{
		stage: on, guns: guns, sortie: sortie, self: sortie.Player,
		machinery:    machinery{reserve: sortie.Player.Reserve},
		surroundings: surroundings{weather: weatherOf(on.sounds, sortie.Mission.Environment)},
		instruments:  newInstruments(on, sortie, dash),
		radio:        newRadio(on, sortie, dash),
		sortieMusic:  newSortieMusic(on, sortie),
	}
	if dash != nil && sortie.Updates == 0 {
		h.powerUp()
	}
	return h
}

func (h *hearing) listen(id combat.ActorID) {
	if a := h.sortie.Actor(id); a != nil && a != h.self {
		h.self, h.machinery.reserve = a, a.Reserve
	}
}

func (h *hearing) observe() {
	h.hearEvents()
	h.hearWreckage()
	h.hearThreats()
	h.hearMachinery()
	h.hearSurroundings()
	h.instruments.observe(h.self == h.sortie.Player)
	h.radio.observe()
	h.sortieMusic.observe(h.self)
}

// reach is the distance at which a sound has half the level that it has close by.
type reach = fixed.Length

const (
	nearby     reach = 5000   // 30 m: feet, engines and falling scrap
	afield     reach = 12_000 // guns and hits
	farAndWide reach = 22_000 // explosions
)

// from returns how a sound made at a point is heard. Its Gain is 0 if it is too faint to be worth a voice.
func (h *hearing) from(at fixed.Vec, r reach) synth.Play {
	const (
		dullest  = 90_000 // the distance
		width    = 0.85   // even a sound that is dead abeam reaches both ears
		shadow   = 0.25   // how much further off a sound that is dead astern seems
		faintest = 0.06
	)
	line := at.Sub(h.self.Eye())
	distance, bearing := float32(line.Estimate()), line.Heading()-h.self.Facing()
	gain := float32(r) / (float32(r) + distance)
	if gain < faintest {
		return synth.Play{}
	}
	// What happens to the listener's own machine is all round the cockpit, not to one side.
	apart := min(float32(line.Level().Estimate())/float32(nearby/2), 1)
	return synth.Play{
		Gain: gain,
		Pan:  width * apart * float32(bearing.Sin()) / fixed.Unit,
		Far:  min(distance/dullest+shadow*apart*max(-float32(bearing.Cos())/fixed.Unit, 0), 1),
	}
}

// once returns how a single sound is heard. Those of other machines are spread
// over a moment, or all that happen in an update would land as one.
func (h *hearing) once(at fixed.Vec, r reach, own bool) synth.Play {
	const spread = 0.03 // seconds
	play := h.from(at, r)
	if !own {
		play.Delay = spread * (1 + h.random.Roll()) / 2
	}
	return play
}

func louder(play synth.Play, by float32) synth.Play {
	play.Gain *= by
	return play
}

// deeper lowers a sound and its filters by some semitones.
func deeper(play synth.Play, semitones float32) synth.Play {
	play.Pitch, play.Tone = play.Pitch-semitones, play.Tone-semitones
	return play
}

// share returns how much of a whole a part is, from 0 to 1.
func share[T ~int16 | ~int32](part, whole T) float32 {
	return min(max(float32(part)/float32(max(whole, 1)), 0), 1)
}

// when returns a gain if a condition holds, and otherwise silence.
func when(condition bool, gain float32) synth.Play {
	if !condition {
		return synth.Play{}
	}
	return synth.Play{Gain: gain}
}
