package sound

import (
	"encoding/binary"
	"io"
	"slices"
	"testing"
	"time"
)

// numbered is a stream in which each frame holds its own number.
type numbered struct{ next uint32 }

func (n *numbered) Read(p []byte) (int, error) {
	for frame := range slices.Chunk(p, FrameBytes) {
		binary.LittleEndian.PutUint32(frame, n.next)
		n.next++
	}
	return len(p), nil
}

// topUp does as Ebitengine's player does between a device's reads: while it has less than its buffer, it asks for a buffer more.
func topUp(t *testing.T, held []byte, size int, feed io.Reader) []byte {
	for len(held) < size {
		more := make([]byte, size)
		n, err := feed.Read(more)
		if err != nil {
			t.Fatal(err)
		}
		held = append(held, more[:n]...)
	}
	return held
}

func TestEveryDeviceIsFedWithoutAGapAndWithLittleToSpare(t *testing.T) {
	// The frames that each takes at once, with no time between for the player to top up.
	for system, devices := range map[string]map[string][]int{
		"linux": {
			"PulseAudio":                        {1440, 1824, 2 * 1440},
			"PipeWire at a quantum of 2048":     {2048},
			"the same, with a card at 44.1 kHz": {2229, 2230},
			"ALSA":                              {1024, 1024, 2 * 1024},
		},
		"darwin":  {"Audio Queue": {1536, 1536, 2 * 1536}},
		"windows": {"WASAPI": {480, 480, 2400}, "WinMM": {512, 4 * 512}},
		"js":      {"an audio worklet": {2048}},
	} {
		output, most := OutputFor(system), 0
		frames := func(d time.Duration) int { return int(d * time.Duration(output.Rate) / time.Second) }
		for name, reads := range devices {
			feed, want := output.Feed(new(numbered)), uint32(0)
			var held []byte
			for _, read := range slices.Repeat(reads, 50) {
				held, most = topUp(t, held, frames(output.Buffer)*FrameBytes, feed), max(most, read)
				if have := len(held) / FrameBytes; have < read || have > frames(output.Buffer+sip) {
					t.Fatalf("%s takes %d frames, and %d are ready", name, read, have)
				}
				for frame := range slices.Chunk(held[:read*FrameBytes], FrameBytes) {
					if got := binary.LittleEndian.Uint32(frame); got != want {
						t.Fatalf("%s was given frame %d, want %d", name, got, want)
					}
					want += uint32(Rate / output.Rate)
				}
				held = held[read*FrameBytes:]
			}
		}
		if spare := frames(output.Buffer) - most; spare > frames(sip) {
			t.Errorf("%s is delayed by %d frames that no device needs", system, spare)
		}
	}
}

func TestAPageHasOver40MillisecondsToAnswerItsWorklet(t *testing.T) {
	const framesLeftWhenItAsks = 1024
	if notice := framesLeftWhenItAsks * time.Second / time.Duration(OutputFor("js").Rate); notice < 40*time.Millisecond {
		t.Errorf("it has %v", notice)
	}
}
