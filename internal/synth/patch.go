// Package synth makes every sound in the game from data, as it is played: patches
// of layered oscillators, scores that play those patches, and the mixer that
// brings them to 16-bit stereo. It knows nothing of battles or of devices.
// docs/sound.md describes the formats.
package synth

import (
	"fmt"

	"scrapsiege/internal/data/validate"
)

// Patch is a design of sound: an effect, a drum or an instrument. An
// instrument is written as it sounds at A4, 440 Hz.
type Patch struct {
	// Priority, from 0 to 9, decides which sounds give way when there are too many.
	Priority int     `toml:"priority"`
	Vary     float32 `toml:"vary"` // semitones by which each playing may stray, either way
	Echo     float32 `toml:"echo"` // the share that is sent to the reverberation
	Layers   []Layer `toml:"layers"`
}

// Layer is one strand of a patch. Its wave is frequency-modulated, overdriven,
// filtered and then shaped by its envelope. Times are in seconds.
type Layer struct {
	Wave  Wave    `toml:"wave"`
	Pitch Sweep   `toml:"pitch"` // Hz; for a crackle, sparks a second
	Gain  float32 `toml:"gain"`

	FM       Sweep   `toml:"fm"`       // the depth of modulation, in radians
	Ratio    float32 `toml:"ratio"`    // of the modulator's pitch to the wave's
	Feedback float32 `toml:"feedback"` // of the modulator into itself, in radians
	Drive    float32 `toml:"drive"`

	// The cutoff, in Hz, of at most one filter.
	Low       Sweep   `toml:"low"`
	Band      Sweep   `toml:"band"`
	High      Sweep   `toml:"high"`
	Resonance float32 `toml:"q"`

	Delay   float32 `toml:"delay"`
	Attack  float32 `toml:"attack"`
	Hold    float32 `toml:"hold"`
	Decay   float32 `toml:"decay"`   // to fall 60 dB of the way to Sustain
	Sustain float32 `toml:"sustain"` // above 0, the layer sounds until it is released
	Release float32 `toml:"release"` // to fall 60 dB after that

	// One slow oscillator, of Wobble Hz, moves the pitch, level and cutoff by these shares.
	Wobble  float32 `toml:"wobble"`
	Vibrato float32 `toml:"vibrato"`
	Tremolo float32 `toml:"tremolo"`
	Wah     float32 `toml:"wah"`
}

// Sweep is a figure that may change as a layer sounds: [steady], or [from, to, seconds].
// It moves quickly at first, and has gone 95% of the way when the time is up.
type Sweep []float32

// Limits on patches.
const (
	maxLayers   = 6
	maxPriority = 9
	maxHertz    = 10_000
	maxSeconds  = 20
)

// Check reports the first figure that is impossible.
func (p *Patch) Check() error {
	var faults validate.List
	validate.Range(&faults, "priority", p.Priority, 0, maxPriority)
	validate.Range(&faults, "vary", p.Vary, 0, 12)
	validate.Range(&faults, "echo", p.Echo, 0, 1)
	validate.Range(&faults, "its count of layers", len(p.Layers), 1, maxLayers)
	for i := range p.Layers {
		if err := p.Layers[i].check(); err != nil {
			faults.Part(fmt.Sprintf("layer %d", i+1), err)
		}
	}
	return faults.Err()
}

// endless reports whether the patch sounds until it is released.
func (p *Patch) endless() bool {
	for i := range p.Layers {
		if p.Layers[i].Sustain > 0 {
			return true
		}
	}
	return false
}

func (l *Layer) check() error {
	var faults validate.List
	faults.That(l.Wave == noise || len(l.Pitch) > 0, "it needs a pitch")
	faults.That(l.Decay > 0 || l.Sustain > 0, "it needs a decay or a sustain")
	faults.That(len(l.FM) == 0 || l.Ratio > 0 && l.Wave.pitched(), "fm needs a ratio, and a wave that is not noise or crackle")
	faults.That(min(len(l.Low), 1)+min(len(l.Band), 1)+min(len(l.High), 1) <= 1, "it can have only one of low, band and high")
	l.Pitch.check(&faults, "pitch", 1, maxHertz)
	l.FM.check(&faults, "fm", 0, 30)
	l.Low.check(&faults, "low", lowestCutoff, maxHertz)
	l.Band.check(&faults, "band", lowestCutoff, maxHertz)
	l.High.check(&faults, "high", lowestCutoff, maxHertz)
	validate.Range(&faults, "gain", l.Gain, 0.001, 8)
	validate.Range(&faults, "ratio", l.Ratio, 0, 32)
	validate.Range(&faults, "feedback", l.Feedback, 0, 4)
	validate.Range(&faults, "drive", l.Drive, 0, 30)
	validate.Range(&faults, "q", l.Resonance, 0, 40)
	validate.Range(&faults, "delay", l.Delay, 0, maxSeconds)
	validate.Range(&faults, "attack", l.Attack, 0, maxSeconds)
	validate.Range(&faults, "hold", l.Hold, 0, maxSeconds)
	validate.Range(&faults, "decay", l.Decay, 0, maxSeconds)
	validate.Range(&faults, "sustain", l.Sustain, 0, 1)
	validate.Range(&faults, "release", l.Release, 0, maxSeconds)
	validate.Range(&faults, "wobble", l.Wobble, 0, 100)
	validate.Range(&faults, "vibrato", l.Vibrato, 0, 0.9)
	validate.Range(&faults, "tremolo", l.Tremolo, 0, 1)
	validate.Range(&faults, "wah", l.Wah, 0, 0.9)
	return faults.Err()
}

func (s Sweep) check(faults *validate.List, name string, low, high float32) {
	switch len(s) {
	case 0:
	case 1:
		validate.Range(faults, name, s[0], low, high)
	case 3:
		validate.Range(faults, name, s[0], low, high)
		validate.Range(faults, name, s[1], low, high)
		validate.Range(faults, "the time of "+name, s[2], 0, maxSeconds)
	default:
		faults.That(false, "%s must be [steady] or [from, to, seconds]", name)
	}
}

// Speaker is how someone sounds on the radio, where speech is a run of syllables with no words.
type Speaker struct {
	Patch string  `toml:"patch" refers:"patch"` // one syllable, written at 440 Hz
	Pitch float32 `toml:"pitch"`                // Hz
	Lilt  float32 `toml:"lilt"`                 // semitones by which syllables rise and fall
	Pace  float32 `toml:"pace"`                 // syllables a second
	Tone  float32 `toml:"tone"`                 // multiplies the patch's cutoffs: a smaller throat has a higher one
}

// Check reports the first figure that is impossible.
func (s *Speaker) Check(patches map[string]*Patch) error {
	var faults validate.List
	faults.Finds(patches[s.Patch] != nil, "patch", s.Patch)
	validate.Range(&faults, "pitch", s.Pitch, 40, 1000)
	validate.Range(&faults, "lilt", s.Lilt, 0, 12)
	validate.Range(&faults, "pace", s.Pace, 2, 16)
	validate.Range(&faults, "tone", s.Tone, 0.5, 2)
	return faults.Err()
}
