package synth

import (
	"encoding/binary"
	"math"
	"testing"
)

// take is some of a mixer's output, with full scale at 1.
type take struct{ left, right signal }

type signal []float64

func record(m *Mixer, seconds float64) (t take) {
	stream := make([]byte, int(seconds*Rate)*FrameBytes)
	_, _ = m.Read(stream) // it never fails
	for ; len(stream) > 0; stream = stream[FrameBytes:] {
		t.left = append(t.left, float64(int16(binary.LittleEndian.Uint16(stream)))/32768)
		t.right = append(t.right, float64(int16(binary.LittleEndian.Uint16(stream[2:])))/32768)
	}
	return t
}

func (s signal) between(from, to float64) signal { return s[int(from*Rate):int(to*Rate)] }

func (s signal) peak() (peak float64) {
	for _, v := range s {
		peak = max(peak, math.Abs(v))
	}
	return peak
}

// steepest returns the largest step from one sample to the next.
func (s signal) steepest() (step float64) {
	for i := 1; i < len(s); i++ {
		step = max(step, math.Abs(s[i]-s[i-1]))
	}
	return step
}

// at returns the amplitude at one frequency.
func (s signal) at(hertz float64) float64 {
	var re, im float64
	for i, v := range s {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(s)))
		sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / Rate)
		re, im = re+v*window*cos, im+v*window*sin
	}
	return 2 * math.Hypot(re, im) / float64(len(s))
}

func near(t *testing.T, name string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.5f, want %.5f within %g", name, got, want, within)
	}
}

// tone returns a patch of one sine that sounds until it is released.
func tone(hertz, gain float32) *Patch {
	return &Patch{Layers: []Layer{{Pitch: Sweep{hertz}, Gain: gain, Sustain: 1}}}
}

// held is a Play that outlasts any test.
var held = Play{Gain: 1, Length: 100}
