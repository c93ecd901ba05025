package game

import (
	"fmt"
	"io"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"scrapsiege/game/internal/sound"
)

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
	prepareSpeaker()
	player, err := audio.NewContext(sound.Rate).NewPlayer(sips{stream})
	if err != nil {
		return nil, fmt.Errorf("opening the speaker: %w", err)
	}
	player.SetBufferSize(speakerBuffer)
	player.Play()
	return player, nil
}

// isSpeakerError reports whether the window closed because there is no sound device, or it was lost.
// Ebitengine gives such errors no type, and cannot open a window again in the same process.
func isSpeakerError(err error) bool { return err != nil && strings.HasPrefix(err.Error(), "audio:") }
