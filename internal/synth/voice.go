package synth

import "math"

// Play says how a patch is to sound.
type Play struct {
	Gain   float32
	Pan    float32 // from -1, left, to 1
	Pitch  float32 // semitones up
	Tone   float32 // semitones by which the filters open
	Far    float32 // from 0 to 1: the further, the duller, and the more of it is echo
	Delay  float32 // seconds
	Length float32 // seconds until it is released; 0 leaves it to end by itself
}

// stereo is a block for each ear.
type stereo struct{ left, right block }

// voice is a patch as it sounds.
type voice struct {
	patch   *Patch // nil while the voice is free
	serial  uint32
	strands [maxLayers]strand

	play              Play
	wanted, present   colour
	stray             float32 // semitones, of this playing's variation
	age               float32 // seconds; negative during the delay
	released, leaving bool
	deck              *deck   // whose note it is, if any
	fader             float32 // its deck's level, or what is left as it leaves
	left, right       float32 // the gains at the end of the last block
	dulled            float32 // the state of the distance filter
}

// colour is a Play as multipliers.
type colour struct{ left, right, pitch, tone float32 }

func (v *voice) aim(p Play) {
	v.play = p
	pan := min(max(p.Pan, -1), 1)
	v.wanted = colour{p.Gain * root(1-pan), p.Gain * root(1+pan), Semitones(p.Pitch + v.stray), Semitones(p.Tone + v.stray)}
}

func root(v float32) float32 { return float32(math.Sqrt(float64(v))) }

func (c *colour) approach(goal colour) {
	const share = blockTime / 0.05 // smooths changes that come ten times a second
	c.left += flushed(goal.left-c.left) * share
	c.right += flushed(goal.right-c.right) * share
	c.pitch += (goal.pitch - c.pitch) * share
	c.tone += (goal.tone - c.tone) * share
}

// leaveTime is the seconds in which a voice that must make room fades away.
const leaveTime = 0.012

// render adds a block of the voice to the dry mix and to what the room will echo.
func (v *voice) render(dry *stereo, wet *block, waves *tables) {
	v.age += blockTime
	if v.age <= 0 {
		if v.leaving || v.released {
			v.patch = nil
		}
		return
	}
	v.released = v.released || v.play.Length > 0 && v.age > v.play.Length
	v.present.approach(v.wanted)
	var mono block
	sounding := false
	for i := range v.patch.Layers {
		if s := &v.strands[i]; !s.done {
			s.render(&mono, waves, v.present.pitch, v.present.tone, v.released)
			sounding = true
		}
	}
	if v.play.Far > 0 {
		v.dull(&mono)
	}
	switch {
	case v.leaving:
		v.fader = max(v.fader-blockTime/leaveTime, 0)
	case v.deck != nil:
		v.fader = v.deck.gain
	}
	v.spread(&mono, dry, wet)
	if !sounding || v.leaving && v.fader == 0 {
		v.patch = nil
	}
}

// dull takes away the treble, as air does.
func (v *voice) dull(b *block) {
	near := 1 - min(v.play.Far, 1)
	share, state := 0.12+0.88*near*near, v.dulled
	for i, in := range b {
		state = state*(1-share) + in*share
		b[i] = state
	}
	v.dulled = flushed(state)
}

func (v *voice) spread(mono *block, dry *stereo, wet *block) {
	left, right := v.left, v.right
	v.left, v.right = v.present.left*v.fader, v.present.right*v.fader
	leftSlope, rightSlope := (v.left-left)/blockSize, (v.right-right)/blockSize
	echo := v.patch.Echo * (0.5 + v.play.Far)
	for i, in := range mono {
		left, right = left+leftSlope, right+rightSlope
		l, r := in*left, in*right
		dry.left[i] += l
		dry.right[i] += r
		wet[i] += (l + r) * echo
	}
}

// worth is how much a voice would be missed. One step of priority is worth 3 dB of loudness.
func worth(patch *Patch, loudness float32) float32 {
	return loudness * loudness * float32(int(1)<<patch.Priority)
}

func (v *voice) worth() float32 {
	var envelope float32
	for i := range v.patch.Layers {
		switch s := &v.strands[i]; {
		case s.done:
		case s.age <= s.Attack && !v.released: // its peak is still to come
			envelope = 1
		default:
			envelope = max(envelope, s.envelope)
		}
	}
	return worth(v.patch, v.play.Gain*envelope*v.fader)
}

// choir is a limited number of voices, and some spares in which those that gave way can fade.
type choir struct {
	voices []voice
	limit  int
}

func newChoir(limit int) choir { return choir{make([]voice, limit+limit/2), limit} }

// admit finds a voice for a newcomer, if need be in place of one that is worth less. It may return nil.
func (c *choir) admit(worth float32) *voice {
	var free, least *voice
	singing := 0
	for i := range c.voices {
		switch v := &c.voices[i]; {
		case v.patch == nil:
			free = v
		case !v.leaving:
			singing++
		}
	}
	if singing < c.limit {
		return free
	}
	for i := range c.voices {
		if v := &c.voices[i]; v.patch != nil && !v.leaving {
			if its := v.worth(); its < worth {
				least, worth = v, its
			}
		}
	}
	switch {
	case least == nil:
		return nil
	case least.age <= 0: // it has not been heard yet, so it needs no fade
		return least
	case free != nil:
		least.leaving = true
	}
	return free
}

// render reports whether any voice was in use.
func (c *choir) render(dry *stereo, wet *block, waves *tables) (busy bool) {
	for i := range c.voices {
		if v := &c.voices[i]; v.patch != nil {
			v.render(dry, wet, waves)
			busy = true
		}
	}
	return busy
}
