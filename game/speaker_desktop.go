//go:build !js

package game

import (
	"io"
	"time"

	"scrapsiege/game/internal/sound"
)

// speakerBuffer is how much sound is kept ready. PulseAudio takes about 20 ms at once.
const speakerBuffer = 30 * time.Millisecond

// withoutDelay returns the stream, to be read no further ahead than it must be.
func withoutDelay(stream io.Reader) io.Reader { return sips{stream} }

// sips reads a stream 4 ms at a time. The player tops its buffer up by reading a whole
// buffer more, which would otherwise leave it as much as twice as far behind.
type sips struct{ stream io.Reader }

func (s sips) Read(p []byte) (int, error) {
	const sip = sound.Rate / 250 * sound.FrameBytes
	return s.stream.Read(p[:min(len(p), sip)])
}
