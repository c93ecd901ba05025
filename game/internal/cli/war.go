//go:build !js

package cli

import (
	"fmt"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/front"
)

type warResult struct {
	Outcome  string      `json:"outcome"`
	Code     front.Code  `json:"code"`
	Missions int         `json:"missions"`
	Score    front.Score `json:"score"`
	Hash     combat.Hash `json:"hash"`
	Flown    []flight    `json:"flown"`
}

type flight struct {
	Name        string          `json:"name"`
	Type        string          `json:"type"`
	Environment string          `json:"environment"`
	Outcome     mission.Outcome `json:"outcome"`
	Updates     int32           `json:"updates"`
}

type warCommand struct {
	waging
	Code  *front.Code `placeholder:"CODE" xor:"code" help:"Play the war with this code, options and all, in place of a seed."`
	Today bool        `xor:"code" help:"Play the war of the day."`
}

func (cmd *warCommand) Run(c *call) error {
	war, err := cmd.wage(c, true, func(lib *assets.Library, options mission.Options) *campaign.Campaign {
		code := front.Code{Seed: options.Seed}
		if cmd.Code != nil {
			code = *cmd.Code
		} else if cmd.Today {
			code = front.OfTheDay(time.Now())
		}
		return campaign.NewOpenWar(lib.Catalogue, autopilotName, code, options.Difficulty)
	})
	if err != nil {
		return err
	}
	result := warResult{outcomeOf(war), war.Front.Code, len(war.Results), war.Front.Score, war.Hash(), []flight{}}
	for _, r := range war.Results {
		result.Flown = append(result.Flown, flight{r.Name, r.Type, r.Environment, map[bool]mission.Outcome{true: mission.Won, false: mission.Lost}[r.Won], r.Updates})
	}
	won, _, _, _ := war.Totals()
	return answer(c, result,
		row{"Outcome", result.Outcome},
		row{"Code", result.Code.String()},
		row{"Missions", fmt.Sprintf("%d, of which %d won", result.Missions, won)},
		row{"Score", fmt.Sprint(result.Score)},
		row{"Hash", fmt.Sprintf("%016x", uint64(result.Hash))})
}
