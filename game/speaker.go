package game

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"scrapsiege/game/internal/sound"
)

// speakerBuffer returns how much sound is kept ready for the device. With less than
// the device takes at once there are gaps: PulseAudio takes about 20 ms, and a browser 43.
func speakerBuffer() time.Duration {
	if runtime.GOOS == "js" {
		return 50 * time.Millisecond
	}
	return 30 * time.Millisecond
}

// sips reads a stream 4 ms at a time. The player tops its buffer up by reading a whole
// buffer more, which would otherwise leave it as much as twice as far behind.
type sips struct{ stream io.Reader }

func (s sips) Read(p []byte) (int, error) {
	const sip = sound.Rate / 250 * sound.FrameBytes
	return s.stream.Read(p[:min(len(p), sip)])
}

// openSpeaker plays an endless stream of 16-bit stereo at sound.Rate until the player is
// dropped, so keep it. Call it at most once, before the window opens. It cannot tell
// whether there is a device: that comes later, as an error that isSpeakerError knows.
func openSpeaker(stream io.Reader) (*audio.Player, error) {
	player, err := audio.NewContext(sound.Rate).NewPlayer(sips{stream})
	if err != nil {
		return nil, fmt.Errorf("opening the speaker: %w", err)
	}
	player.SetBufferSize(speakerBuffer())
	player.Play()
	return player, nil
}

// isSpeakerError reports whether the window closed because there is no sound device, or it was lost.
// Ebitengine gives such errors no type, and cannot open a window again in the same process.
func isSpeakerError(err error) bool { return err != nil && strings.HasPrefix(err.Error(), "audio:") }
