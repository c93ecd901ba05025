package game

import (
	"fmt"
	"io"
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"scrapsiege/game/internal/sound"
)

// openSpeaker plays an endless stream of 16-bit stereo at sound.Rate until the player is
// dropped, so keep it. Call it at most once, before the window opens. It cannot tell
// whether there is a device: that comes later, as an error that isSpeakerError knows.
func openSpeaker(stream io.Reader) (*audio.Player, error) {
	output := sound.OutputFor(runtime.GOOS)
	player, err := audio.NewContext(output.Rate).NewPlayer(output.Feed(stream))
	if err != nil {
		return nil, fmt.Errorf("opening the speaker: %w", err)
	}
	player.SetBufferSize(output.Buffer)
	player.Play()
	return player, nil
}

// isSpeakerError reports whether the window closed because there is no sound device, or it was lost.
// Ebitengine gives such errors no type, and cannot open a window again in the same process.
func isSpeakerError(err error) bool { return err != nil && strings.HasPrefix(err.Error(), "audio:") }
