package synth

// room is reverberation: four delay lines that feed one another, losing treble as they go.
type room struct {
	lines [len(roomDelays)][roomSize]float32
	at    uint32
	dull  [len(roomDelays)]float32
}

// roomDelays, in samples, share no factor, so that echoes do not pile up at one pitch.
var roomDelays = [...]uint32{1021, 1499, 2111, 2833}

const (
	roomSize = 1 << 12
	// roomTail is the seconds after which a room that is fed nothing is silent.
	roomTail = 4
)

// run adds the room's answer to a mix.
func (r *room) run(in *block, out *stereo) {
	const (
		keep   = 0.74 / 2 // of each trip round; the mixing below doubles
		treble = 0.45
		bias   = 1e-12 // keeps the tail out of the denormal numbers
	)
	a, b, c, d := r.dull[0], r.dull[1], r.dull[2], r.dull[3]
	for i, v := range in {
		at := r.at + uint32(i)
		a += (r.lines[0][(at-roomDelays[0])%roomSize] - a) * treble
		b += (r.lines[1][(at-roomDelays[1])%roomSize] - b) * treble
		c += (r.lines[2][(at-roomDelays[2])%roomSize] - c) * treble
		d += (r.lines[3][(at-roomDelays[3])%roomSize] - d) * treble
		out.left[i] += a + c
		out.right[i] += b - d
		v = v*0.5 + bias
		r.lines[0][at%roomSize] = v + (a+b+c+d)*keep
		r.lines[1][at%roomSize] = v + (a-b+c-d)*keep
		r.lines[2][at%roomSize] = (a+b-c-d)*keep - v
		r.lines[3][at%roomSize] = v + (a-b-c+d)*keep
	}
	r.at, r.dull = r.at+blockSize, [...]float32{a, b, c, d}
}
