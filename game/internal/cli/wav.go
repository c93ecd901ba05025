//go:build !js

package cli

import (
	"bufio"
	"encoding/binary"
	"io"

	"scrapsiege/assets"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/sound"
)

// writeSound writes what the player of a replay heard, as a WAV file that is exactly as long.
func (c *call) writeSound(r *replay.Replay, wav *output) error {
	lib, err := c.library()
	if err != nil {
		return err
	}
	return wav.stream(func(w io.Writer) error { return playSound(w, lib, r) })
}

func playSound(w io.Writer, lib *assets.Library, r *replay.Replay) error {
	p, err := r.Play()
	if err != nil {
		return err
	}
	out, ears := bufio.NewWriterSize(w, 64<<10), sound.New(&lib.Sounds, lib.Weapons)
	ears.Enter(p.Sortie, nil)
	err = writeWAVHeader(out, uint32(r.Updates-r.First)*sound.UpdateBytes)
	for err == nil && !p.Done() {
		if err = p.Step(); err == nil {
			ears.Observe()
			_, err = io.CopyN(out, ears, sound.UpdateBytes)
		}
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

// writeWAVHeader starts a file of so many bytes of 16-bit stereo.
func writeWAVHeader(w io.Writer, dataBytes uint32) error {
	const headerBytes, formatBytes, pcm, channels, bits = 44, 16, 1, 2, 16
	type tag [4]byte
	return binary.Write(w, binary.LittleEndian, struct {
		riff                  tag
		size                  uint32
		wave, format          tag
		formatSize            uint32
		encoding, channels    uint16
		rate, bytesPerSecond  uint32
		frameBytes, sampleBit uint16
		data                  tag
		dataSize              uint32
	}{
		tag([]byte("RIFF")), headerBytes - 8 + dataBytes, tag([]byte("WAVE")), tag([]byte("fmt ")), formatBytes,
		pcm, channels, sound.Rate, sound.Rate * sound.FrameBytes, sound.FrameBytes, bits, tag([]byte("data")), dataBytes,
	})
}
