//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"strings"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
)

// autoplay is the flags of the commands in which the autopilot plays.
type autoplay struct {
	Seed       int64         `default:"1" placeholder:"N" help:"Seed the random streams (default ${default})."`
	Pilot      mission.Pilot `default:"legs" placeholder:"legs|cockpit|judge|newcomer|idle" help:"How the autopilot plays (default ${default})."`
	Difficulty int           `default:"${normal}" placeholder:"1-4" help:"From easiest to hardest (default ${default})."`
}

func (a *autoplay) options() (mission.Options, error) {
	if a.Difficulty < int(combat.Easiest) || a.Difficulty > int(combat.Hardest) {
		return mission.Options{}, misusef("the difficulty is %d; it must be from %d to %d", a.Difficulty, combat.Easiest, combat.Hardest)
	}
	return mission.Options{Seed: uint64(a.Seed), Difficulty: combat.Difficulty(a.Difficulty)}, nil
}

type simResult struct {
	Outcome      string       `json:"outcome"`
	Updates      int32        `json:"updates"`
	Wrecks       int          `json:"wrecks"`
	HullSalvage  herc.Salvage `json:"hull_salvage"`
	LongestStall int32        `json:"longest_stall"`
	LongestQuiet int32        `json:"longest_quiet"`
	MostFiring   int          `json:"most_firing"`
	PlayerShare  int32        `json:"player_share"`
	PlayerHurt   []string     `json:"player_hurt"`
	Hash         combat.Hash  `json:"hash"`
}

func outcomeWord(o mission.Outcome) string {
	if o == mission.Undecided {
		return "timeout"
	}
	return o.String()
}

type simCommand struct {
	Mission string `placeholder:"ID" help:"Play this mission."`
	autoplay
	seat
	Record string `placeholder:"FILE" help:"Write a replay to this file."`
	overwrite
}

func (cmd *simCommand) Run(c *call) error {
	options, err := cmd.options()
	if err != nil {
		return err
	}
	if cmd.Mission == "" {
		return misuse("sim needs --mission")
	}
	lib, err := c.library()
	if err != nil {
		return err
	}
	m, err := findMission(lib, cmd.Mission)
	if err != nil {
		return err
	}
	if options.Squad, err = cmd.squad(lib, m, cmd.Pilot); err != nil {
		return err
	}
	record := cmd.output(cmd.Record, replayFile)
	if err := record.check(""); err != nil {
		return err
	}
	sortie := lib.Start(m, options)
	gauge := sortie.Gauge()
	stall, err := playOut(sortie, cmd.Pilot, gauge, record)
	if err != nil {
		return err
	}
	haul := sortie.Haul()
	outcome := outcomeWord(sortie.Outcome)
	hurt := []string{}
	for _, internal := range sortie.Player.Faults() {
		hurt = append(hurt, internal.Key())
	}
	share := sortie.Score.Share()
	return answer(c, simResult{outcome, sortie.Updates, len(haul.Wrecks), haul.Hull, stall, gauge.LongestQuiet, gauge.MostFiring, share, hurt, sortie.Hash()},
		row{"Outcome", outcome + " " + sortie.Verdict},
		row{"Time", ui.Clock(sortie.Updates)},
		row{"Wrecks", fmt.Sprintf("%d, worth %s", len(haul.Wrecks), ui.FormatInt(haul.Hull))},
		row{"Longest stall", fmt.Sprintf("%d updates", stall)},
		row{"Longest quiet", fmt.Sprintf("%d updates", gauge.LongestQuiet)},
		row{"Most firing", fmt.Sprintf("%d enemies", gauge.MostFiring)},
		row{"Player's share", fmt.Sprintf("%d%% of the damage", share)},
		row{"Player's faults", cmp.Or(strings.Join(hurt, ", "), "none")},
		row{"Hash", fmt.Sprintf("%016x", uint64(sortie.Hash()))})
}

// playOut lets the autopilot play a sortie, and records it if it is given a file.
func playOut(sortie *mission.Sortie, who mission.Pilot, gauge *mission.Gauge, record *output) (longestStall int32, err error) {
	pilot := sortie.Autopilot(who)
	if record.path == "" {
		pilot.OnUpdate = gauge.Note
		return pilot.PlayOut(), nil
	}
	recorder := replay.Record(sortie)
	pilot.OnUpdate = func() {
		gauge.Note()
		recorder.Note()
	}
	longestStall = pilot.PlayOut()
	content, err := recorder.Bytes()
	if err != nil {
		return 0, err
	}
	return longestStall, record.write(content)
}
