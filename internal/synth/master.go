package synth

import "encoding/binary"

// FrameBytes is the size of a frame of output: 16 bits for the left and 16 for the right, little-endian.
const FrameBytes = 4

// Ceiling is the highest level that the mixer puts out, as a share of full scale.
const Ceiling = 0.89

const (
	outSize  = 2 * blockSize // frames of output to a block
	outBytes = outSize * FrameBytes
)

// halfBand is one side of a windowed sinc, for the point midway between two samples.
var halfBand = [...]float32{0.6105, -0.1449, 0.0426, -0.0082}

const doublerTaps = 2 * len(halfBand)

// doubler brings one ear up to the output's rate, and takes out what is too low to hear.
type doubler struct {
	recent [doublerTaps - 1 + blockSize]float32
	drift  float32
}

// run returns the peak of what it writes.
func (d *doubler) run(in *block, out *[outSize]float32) (peak float32) {
	const follow = 0.005 // a cutoff of 19 Hz
	copy(d.recent[:], d.recent[blockSize:])
	drift := d.drift
	for i, v := range in {
		d.recent[doublerTaps-1+i] = v - drift
		drift = drift*(1-follow) + v*follow
	}
	d.drift = flushed(drift)
	for i := range blockSize {
		w := (*[doublerTaps]float32)(d.recent[i:])
		between := halfBand[0]*(w[3]+w[4]) + halfBand[1]*(w[2]+w[5]) + halfBand[2]*(w[1]+w[6]) + halfBand[3]*(w[0]+w[7])
		out[2*i], out[2*i+1] = w[3], between
		if v := magnitude(w[3]); v > peak {
			peak = v
		}
		if v := magnitude(between); v > peak {
			peak = v
		}
	}
	return peak
}

// master is the last stage. Its limiter holds each block back until it has seen
// the next, so that the gain is already down when a peak arrives.
type master struct {
	ears    [2]doubler
	waiting [2][outSize]float32
	allowed float32 // the most gain that the waiting block can take
	gain    float32
}

func (m *master) run(in *stereo, out *[outBytes]byte) {
	const recovery = 1 + blockTime/0.4 // 22 dB a second
	var next [2][outSize]float32
	allowed := Ceiling / max(m.ears[0].run(&in.left, &next[0]), m.ears[1].run(&in.right, &next[1]), Ceiling)
	gain := m.gain
	m.gain = min(gain*recovery, m.allowed, allowed)
	slope := (m.gain - gain) / outSize
	for i := range outSize {
		gain += slope
		left, right := int16(m.waiting[0][i]*gain*32767), int16(m.waiting[1][i]*gain*32767)
		binary.LittleEndian.PutUint32(out[i*FrameBytes:], uint32(uint16(left))|uint32(uint16(right))<<16)
	}
	m.waiting, m.allowed = next, allowed
}
