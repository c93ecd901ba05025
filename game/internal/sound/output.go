package sound

import (
	"io"
	"time"
)

// Output is how the stream is handed to a system's sound device.
type Output struct {
	Rate int // frames a second: Rate, or half of it
	// Buffer is how much is kept mixed. Whatever the device takes at once beyond this is played
	// as silence, and all of it adds to the delay.
	Buffer time.Duration
}

// OutputFor returns the quickest output that leaves no gaps on a system, named as in runtime.GOOS.
func OutputFor(system string) Output {
	switch system {
	case "js":
		// Ebitengine's worklet takes 2,048 frames when it has 1,024 left, whatever the rate. At the full rate
		// that leaves a busy page 21 ms to answer; at half, 43. Synthesis is at half the rate, so nothing is lost.
		return Output{Rate / 2, 86 * time.Millisecond}
	case "windows": // takes what its 50 ms have room for, which after a stall is all of it
		return Output{Rate, 52 * time.Millisecond}
	case "darwin": // takes 32 ms, and after a stall twice running
		return Output{Rate, 64 * time.Millisecond}
	default: // PipeWire takes up to 46 ms; PulseAudio 30, and after a stall twice running
		return Output{Rate, 60 * time.Millisecond}
	}
}

// sip is the most that is mixed in one read. Ebitengine's player tops its buffer up by
// asking for a whole buffer more, which would leave it as much as twice as far behind.
const sip = 4 * time.Millisecond

// Feed returns a stream at Rate as the device should read it: at its own rate, and a sip at a time.
func (o Output) Feed(stream io.Reader) io.Reader {
	return &feed{stream: stream, stride: Rate / o.Rate * FrameBytes}
}

type feed struct {
	stream io.Reader
	stride int // bytes of the stream for each frame that is passed on
	mixed  [Rate * sip / time.Second * FrameBytes]byte
}

func (f *feed) Read(p []byte) (int, error) {
	frames := min(len(p)/FrameBytes, len(f.mixed)/f.stride)
	if _, err := io.ReadFull(f.stream, f.mixed[:frames*f.stride]); err != nil {
		return 0, err
	}
	for i := range frames {
		copy(p[i*FrameBytes:][:FrameBytes], f.mixed[i*f.stride:])
	}
	return frames * FrameBytes, nil
}
