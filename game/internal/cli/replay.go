//go:build !js

package cli

import (
	"errors"
	"fmt"

	"scrapsiege/combat"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/ui"
	"scrapsiege/saves"
)

type replayResult struct {
	Outcome string `json:"outcome"` // in the words that sim uses
	replay.Result
	Hash combat.Hash `json:"hash"`
}

type replayCommand struct {
	File   string `arg:"" help:"The replay."`
	Verify bool   `help:"Play it with no window, and check every update and the result."`
	WAV    string `name:"wav" placeholder:"FILE" help:"Play it with no window, and write its sound to this file."`
	Mute   bool   `help:"Watch without sound."`
	overwrite
}

func (cmd *replayCommand) Run(c *call) error {
	path, wav := cmd.File, cmd.output(cmd.WAV, wavFile)
	r, err := readReplay(path)
	if err != nil {
		return err
	}
	if !cmd.Verify && wav.path == "" {
		lib, err := c.library()
		if err != nil {
			return err
		}
		return c.play(Session{Library: lib, Home: c.Home, Mute: cmd.Mute, Replay: r})
	}
	if err := wav.check(path); err != nil {
		return err
	}
	result, hash, err := r.Verify()
	judgement := "all as recorded"
	if !cmd.Verify && r.Fault == nil && errors.Is(err, replay.ErrDiffers) {
		result, hash, judgement, err = r.Result, r.Hash(), "put right where today's rules differ", nil
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if wav.path != "" {
		if err := c.writeSound(r, wav); err != nil {
			return err
		}
	}
	return answer(c, replayResult{outcomeWord(result.Outcome), result, hash},
		row{"Mission", ui.Printable(r.Name)}, row{"Outcome", outcomeWord(result.Outcome)}, row{"Updates", fmt.Sprintf("%d, %s", result.Updates, judgement)},
		row{"Wrecks", fmt.Sprintf("%d, worth %s", result.Wrecks, ui.FormatInt(result.HullSalvage))}, row{"Hash", fmt.Sprintf("%016x", uint64(hash))})
}

func readReplay(path string) (*replay.Replay, error) {
	content, err := saves.ReadFile(path, replay.MaxBytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	r, err := replay.Read(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}
