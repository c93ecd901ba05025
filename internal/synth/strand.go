package synth

import "math"

// Rate is the frames a second that the mixer puts out.
const Rate = 48_000

// Sounds are made at half the output's rate, for half the work, in blocks of 2 ms.
// Envelopes and sweeps are worked out once a block, and levels slide across it.
const (
	synthRate = Rate / 2
	blockSize = 48
	blockTime = float32(blockSize) / synthRate
)

type block [blockSize]float32

const (
	silence         = 0.001 // of a layer's peak, below which it ends
	shortestRelease = 0.03  // seconds
	lowestCutoff    = 20    // Hz
)

// falling returns what to multiply by in each block, to be left with a share after a time.
func falling(share float64, seconds float32) float32 {
	if seconds <= 0 {
		return 0
	}
	return float32(math.Pow(share, float64(blockTime/seconds)))
}

// glide is a Sweep under way.
type glide struct{ goal, gap, keep float32 }

func (s Sweep) start() glide {
	switch len(s) {
	case 0:
		return glide{}
	case 1:
		return glide{goal: s[0]}
	}
	return glide{s[1], s[0] - s[1], falling(0.05, s[2])}
}

func (g *glide) next() float32 {
	value := g.goal + g.gap
	g.gap = flushed(g.gap * g.keep)
	return value
}

// flushed ends a decay before it reaches the denormal numbers, which are many times slower.
func flushed(v float32) float32 {
	if v*v < 1e-18 {
		return 0
	}
	return v
}

// strand is a Layer as it sounds.
type strand struct {
	*Layer
	done bool

	age                 float32 // seconds; negative during the delay
	envelope, level     float32 // level is the envelope with gain and tremolo, as the last block left it
	decay, release      float32 // per block
	pitch, depth, sweep glide

	carrier, modulator, wobble phase
	fedBack                    [2]float32
	dice                       Rand
	filter                     filter
}

func (l *Layer) start(dice *Rand) strand {
	s := strand{
		Layer: l, age: -l.Delay, pitch: l.Pitch.start(), depth: l.FM.start(), dice: Rand(dice.next() * 2654435761),
		decay: falling(silence, l.Decay), release: falling(silence, max(l.Release, shortestRelease)),
	}
	switch {
	case len(l.Low) > 0:
		s.sweep, s.filter.pass = l.Low.start(), lowPass
	case len(l.Band) > 0:
		s.sweep, s.filter.pass = l.Band.start(), bandPass
	case len(l.High) > 0:
		s.sweep, s.filter.pass = l.High.start(), highPass
	}
	return s
}

// advance moves the envelope on by a block.
func (s *strand) advance(released bool) {
	switch {
	case released:
		s.envelope *= s.release
	case s.age < s.Attack:
		s.envelope = s.age / s.Attack
		return
	case s.age <= s.Attack+s.Hold+blockTime:
		s.envelope = 1
	default:
		s.envelope = s.Sustain + (s.envelope-s.Sustain)*s.decay
	}
	if s.envelope < silence {
		s.envelope, s.done = 0, true
	}
}

// render adds a block of the strand to out. pitch multiplies its pitch, and tone its cutoff.
func (s *strand) render(out *block, waves *tables, pitch, tone float32, released bool) {
	s.age += blockTime
	if s.age <= 0 {
		s.done = released
		return
	}
	s.advance(released)
	s.wobble += stride(s.Wobble) * blockSize
	swing := waves[sine][0].at(s.wobble)
	hertz := s.pitch.next() * pitch * (1 + s.Vibrato*swing)

	var raw block
	switch {
	case s.Wave == noise:
		s.hiss(&raw)
	case s.Wave == crackle:
		s.spark(&raw, hertz)
	case len(s.FM) > 0:
		s.modulate(&raw, waves.fitting(s.Wave, hertz), waves[sine][0], hertz)
	default:
		s.oscillate(&raw, waves.fitting(s.Wave, hertz), hertz)
	}
	if s.Drive > 0 {
		overdrive(&raw, s.Drive)
	}
	if s.filter.pass != allPass {
		s.filter.run(&raw, s.sweep.next()*tone*(1+s.Wah*swing), s.Resonance)
	}
	level := s.level
	s.level = s.envelope * s.Gain * (1 - s.Tremolo*(1-swing)/2)
	slope := (s.level - level) / blockSize
	for i := range out {
		level += slope
		out[i] += raw[i] * level
	}
}

func (s *strand) hiss(out *block) {
	dice := s.dice
	for i := range out {
		out[i] = dice.Roll()
	}
	s.dice = dice
}

func (s *strand) spark(out *block, perSecond float32) {
	dice, odds := s.dice, uint32(stride(perSecond))
	for i := range out {
		if dice.next() < odds {
			out[i] = 3 * dice.Roll()
		}
	}
	s.dice = dice
}

func (s *strand) oscillate(out *block, wave *table, hertz float32) {
	at, step := s.carrier, stride(hertz)
	for i := range out {
		out[i] = wave.at(at)
		at += step
	}
	s.carrier = at
}

// modulate is two-operator FM. The feedback is the mean of two samples, which keeps it from hunting.
func (s *strand) modulate(out *block, wave, pure *table, hertz float32) {
	carrier, carrierStep := s.carrier, stride(hertz)
	modulator, modulatorStep := s.modulator, stride(hertz*s.Ratio)
	depth := s.depth.next() * placesInRadian
	s.carrier, s.modulator = carrier+carrierStep*blockSize, modulator+modulatorStep*blockSize
	if s.Feedback == 0 { // several times faster, since no sample waits for the last
		for i := range out {
			out[i] = wave.shifted(carrier, pure.at(modulator)*depth)
			carrier, modulator = carrier+carrierStep, modulator+modulatorStep
		}
		return
	}
	feedback, last, before := s.Feedback*placesInRadian/2, s.fedBack[0], s.fedBack[1]
	for i := range out {
		last, before = pure.shifted(modulator, (last+before)*feedback), last
		out[i] = wave.shifted(carrier, last*depth)
		carrier, modulator = carrier+carrierStep, modulator+modulatorStep
	}
	s.fedBack = [2]float32{last, before}
}

// overdrive squares a wave off, leaving its full scale where it was.
func overdrive(b *block, drive float32) {
	for i, v := range b {
		b[i] = v * (1 + drive) / (1 + drive*magnitude(v))
	}
}

func magnitude(v float32) float32 { return float32(math.Abs(float64(v))) }
