package synth

import "math"

type pass uint8

const (
	allPass pass = iota
	lowPass
	bandPass
	highPass
)

// filter is a two-pole state-variable filter with trapezoidal integrators,
// which stays stable however fast its cutoff moves.
type filter struct {
	pass      pass
	band, low float32 // the integrators
}

// flat is the least resonance, at which a low-pass has no peak.
const flat = math.Sqrt2 / 2

// run filters a block in place. A band-pass has a gain of 1 at its centre.
func (f *filter) run(b *block, cutoff, resonance float32) {
	angle := math.Pi * min(max(cutoff, lowestCutoff), maxHertz) / synthRate
	g := angle * (15 - angle*angle) / (15 - 6*angle*angle) // its tangent, near enough
	damping := 1 / max(resonance, flat)
	a1 := 1 / (1 + g*(g+damping))
	a2 := g * a1
	a3 := g * a2
	var ofInput, ofBand, ofLow float32
	switch f.pass {
	case lowPass:
		ofLow = 1
	case bandPass:
		ofBand = damping
	default:
		ofInput, ofBand, ofLow = 1, -damping, -1
	}
	// The usual steps are multiplied out, so that each sample waits on the last for one product and one sum.
	bandBand, across, lowLow, inLow := 2*a1-1, 2*a2, 1-2*a3, 2*a3
	band, low := f.band, f.low
	for i, in := range b {
		nextBand := (across*in - across*low) + bandBand*band
		nextLow := (inLow*in + across*band) + lowLow*low
		b[i] = ofInput*in + (ofBand*(band+nextBand)+ofLow*(low+nextLow))*0.5
		band, low = nextBand, nextLow
	}
	f.band, f.low = flushed(band), flushed(low)
}
