//go:build !js

package cli

import (
	"errors"
	"fmt"
	"math"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/saves"
)

type campaignResult struct {
	Outcome       string       `json:"outcome"`
	Ending        string       `json:"ending"`
	Missions      int          `json:"missions"`
	MissionsWon   int          `json:"missions_won"`
	SalvageEarned int64        `json:"salvage_earned"`
	Upkeep        int64        `json:"upkeep"`
	UnspentPeak   herc.Salvage `json:"unspent_peak"`
	Hash          combat.Hash  `json:"hash"`
}

type campaignCommand struct {
	autoplay
	Missions *count `placeholder:"N" help:"Stop after this many more missions, and not at the end of the war."`
	Load     string `placeholder:"FILE" help:"Go on from this save, with its seed and difficulty."`
	Save     string `placeholder:"FILE" help:"Write this save at the end."`
	overwrite
}

func (cmd *campaignCommand) Run(c *call) error {
	options, err := cmd.options()
	if err != nil {
		return err
	}
	most := math.MaxInt
	if cmd.Missions != nil {
		most = int(*cmd.Missions)
	}
	lib, err := c.library()
	if err != nil {
		return err
	}
	war, held := campaign.New(lib.Catalogue, "Autopilot", options.Seed, options.Difficulty, false), new(campaign.Save)
	if cmd.Load != "" {
		if war, held, err = loadCampaign(lib, cmd.Load); err != nil {
			return fmt.Errorf("%s: %w", cmd.Load, err)
		}
	}
	save := cmd.output(cmd.Save, saveFile)
	if err := save.checkWithBackup(cmd.Load); err != nil {
		return err
	}
	for flown := 0; !war.Over() && flown < most; flown++ {
		if held.Suspended == "" {
			err = flyNext(lib, war, cmd.Pilot)
		} else if err = finishSuspended(war, held, cmd.Pilot); err != nil {
			err = fmt.Errorf("%s: its suspended mission: %w", cmd.Load, err)
		}
		if err != nil {
			return err
		}
		c.progress(war)
	}
	if save.path != "" {
		if err := saveCampaign(war, held, save); err != nil {
			return err
		}
	}
	return reportCampaign(c, war)
}

// flyNext lets the autopilot fly one of the missions on offer, unless any of them is faulty.
func flyNext(lib *assets.Library, war *campaign.Campaign, who mission.Pilot) error {
	for _, offer := range war.Offers() {
		if err := lib.CheckMission(lib.Missions[offer.Mission]); err != nil {
			return err
		}
	}
	war.Autoplay(who)
	return nil
}

func (c *call) progress(war *campaign.Campaign) {
	if r := war.Results[len(war.Results)-1]; !c.JSON {
		outcome := map[bool]string{true: "won", false: "lost"}[r.Won]
		_ = c.err.Line(fmt.Sprintf("%2d  %-18s %-4s  %2d wrecks, %2d whole  %9s", len(war.Results), r.Mission, outcome, r.Wrecks, r.Whole, ui.FormatInt(r.Salvage)))
	}
}

func readSave(path string) (*campaign.Save, error) {
	file, err := saves.ReadFile(path, saves.MaxSize)
	if err != nil {
		return nil, err
	}
	return campaign.Decode(file)
}

func loadCampaign(lib *assets.Library, path string) (*campaign.Campaign, *campaign.Save, error) {
	save, err := readSave(path)
	if err != nil {
		return nil, nil, err
	}
	if save.Campaign == nil {
		return nil, nil, errors.New("it holds a single mission, and no campaign")
	}
	war, err := campaign.Open(lib.Catalogue, *save.Campaign)
	return war, save, err
}

// finishSuspended lets the autopilot fly the rest of a save's suspended mission.
func finishSuspended(war *campaign.Campaign, save *campaign.Save, who mission.Pilot) error {
	recorded, err := replay.Read([]byte(save.Suspended))
	if err != nil {
		return err
	}
	resumed, err := recorded.Resume()
	if err != nil {
		return err
	}
	resumed.Sortie.Autopilot(who).PlayOut()
	war.Conclude(resumed.Sortie)
	save.Suspended = ""
	return nil
}

// saveCampaign writes the war with all else that its save held.
func saveCampaign(war *campaign.Campaign, held *campaign.Save, save *output) error {
	held.SavedAt, held.Campaign = time.Now().UTC(), &war.State
	file, err := held.Encode()
	if err != nil {
		return save.failure(err)
	}
	return save.writeWithBackup(file)
}

func reportCampaign(c *call, war *campaign.Campaign) error {
	won, _, _, earned := war.Totals()
	upkeep, unspent := war.Accounts()
	result := campaignResult{"unfinished", war.Ending, len(war.Results), won, earned, upkeep, unspent, war.Hash()}
	if war.Over() {
		result.Outcome = map[bool]string{true: "won", false: "lost"}[war.Victorious()]
	}
	return answer(c, result,
		row{"Outcome", result.Outcome + " " + result.Ending},
		row{"Missions", fmt.Sprintf("%d, of which %d won", result.Missions, won)},
		row{"Salvage earned", ui.FormatInt(earned)},
		row{"Upkeep", fmt.Sprintf("%d%% of that", upkeep)},
		row{"Most unspent", ui.FormatInt(unspent)},
		row{"Hash", fmt.Sprintf("%016x", uint64(result.Hash))})
}
