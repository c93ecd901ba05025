package cli

import (
	"flag"
	"fmt"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
)

// autoplay is the flags of the commands in which the autopilot plays.
type autoplay struct {
	seed       int64
	style      ai.Style
	difficulty int
}

func (a *autoplay) define(flags *flag.FlagSet) {
	flags.Int64Var(&a.seed, "seed", 1, "seed the random streams with `N`")
	flags.TextVar(&a.style, "pilot", ai.Legs, "where the autopilot aims: `legs|cockpit|idle`")
	flags.IntVar(&a.difficulty, "difficulty", int(combat.Normal), "`1-4`, from easiest to hardest")
}

func (a *autoplay) options() (mission.Options, error) {
	if a.difficulty < int(combat.Easiest) || a.difficulty > int(combat.Hardest) {
		return mission.Options{}, misusef("the difficulty is %d; it must be from %d to %d", a.difficulty, combat.Easiest, combat.Hardest)
	}
	return mission.Options{Seed: uint64(a.seed), Difficulty: combat.Difficulty(a.difficulty)}, nil
}

type simResult struct {
	Outcome      string       `json:"outcome"`
	Updates      int32        `json:"updates"`
	Wrecks       int          `json:"wrecks"`
	HullSalvage  herc.Salvage `json:"hull_salvage"`
	LongestStall int32        `json:"longest_stall"`
	Hash         combat.Hash  `json:"hash"`
}

func outcomeWord(o mission.Outcome) string {
	if o == mission.Undecided {
		return "timeout"
	}
	return o.String()
}

func defineSim(flags *flag.FlagSet) func(*call) error {
	var auto autoplay
	auto.define(flags)
	id := flags.String("mission", "", "play the mission `ID`")
	record := defineOutput(flags, "record", replayFile, "write a replay to `FILE`")
	return func(c *call) error {
		options, err := auto.options()
		if err != nil {
			return err
		}
		if *id == "" {
			return misuse("sim needs --mission")
		}
		lib, err := c.library()
		if err != nil {
			return err
		}
		m, err := findMission(lib, *id)
		if err != nil {
			return err
		}
		if err := record.check(""); err != nil {
			return err
		}
		sortie := mission.Start(m, lib.Rules, options)
		stall, err := playOut(sortie, auto.style, record)
		if err != nil {
			return err
		}
		haul := sortie.Haul()
		outcome := outcomeWord(sortie.Outcome)
		return answer(c, simResult{outcome, sortie.Updates, len(haul.Wrecks), haul.Hull, stall, sortie.Hash()},
			row{"Outcome", outcome + " " + sortie.Verdict},
			row{"Time", ui.Clock(sortie.Updates)},
			row{"Wrecks", fmt.Sprintf("%d, worth %s", len(haul.Wrecks), ui.FormatInt(haul.Hull))},
			row{"Longest stall", fmt.Sprintf("%d updates", stall)},
			row{"Hash", fmt.Sprintf("%016x", uint64(sortie.Hash()))})
	}
}

// playOut lets the autopilot play a sortie, and records it if it is given a file.
func playOut(sortie *mission.Sortie, style ai.Style, record *output) (longestStall int32, err error) {
	pilot := sortie.Autopilot(style)
	if record.path == "" {
		return pilot.PlayOut(), nil
	}
	recorder := replay.Record(sortie)
	pilot.OnUpdate = recorder.Note
	longestStall = pilot.PlayOut()
	content, err := recorder.Bytes()
	if err != nil {
		return 0, err
	}
	return longestStall, record.write(content)
}
