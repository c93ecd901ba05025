package cli

import (
	"flag"
	"fmt"

	"scrapsiege/combat"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/ui"
)

type replayResult struct {
	Updates int32       `json:"updates"`
	Hash    combat.Hash `json:"hash"`
}

func defineReplay(flags *flag.FlagSet) func(*call) error {
	verify := flags.Bool("verify", false, "play it with no window, and check every update against its hash")
	wav := defineOutput(flags, "wav", wavFile, "play it with no window, and write its sound to `FILE`")
	mute := flags.Bool("mute", false, "watch without sound")
	return func(c *call) error {
		path := c.operands[0]
		r, err := readReplay(path)
		if err != nil {
			return err
		}
		if !*verify && wav.path == "" {
			lib, err := c.library()
			if err != nil {
				return err
			}
			return c.Play(Session{Library: lib, Home: c.home, Mute: *mute, Replay: r})
		}
		if err := wav.check(path); err != nil {
			return err
		}
		hash, err := r.Verify()
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if wav.path != "" {
			if err := c.writeSound(r, wav); err != nil {
				return err
			}
		}
		return answer(c, replayResult{r.Updates, hash},
			"Mission\t"+ui.Legible(r.Name), fmt.Sprintf("Updates\t%d, all as recorded", r.Updates), fmt.Sprintf("Hash\t%016x", uint64(hash)))
	}
}

func readReplay(path string) (*replay.Replay, error) {
	content, err := readFile(path, replay.MaxBytes)
	if err != nil {
		return nil, err
	}
	r, err := replay.Read(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}
