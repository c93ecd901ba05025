//go:build !js

package cli

import (
	"cmp"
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

const autopilotName = "Autopilot"

// waging is the flags of a command that plays a war.
type waging struct {
	autoplay
	Missions *count `placeholder:"N" help:"Stop after this many more missions, and not at the end of the war."`
	Load     string `placeholder:"FILE" help:"Go on from this save, with its seed and difficulty."`
	Save     string `placeholder:"FILE" help:"Write this save at the end."`
	overwrite
}

// wage plays a war, open or written, that is loaded or else begun.
func (cmd *waging) wage(c *call, open bool, begin func(*assets.Library, mission.Options) *campaign.Campaign) (*campaign.Campaign, error) {
	options, err := cmd.options()
	if err != nil {
		return nil, err
	}
	most := math.MaxInt
	if cmd.Missions != nil {
		most = int(*cmd.Missions)
	}
	lib, err := c.library()
	if err != nil {
		return nil, err
	}
	war, held := begin(lib, options), new(campaign.Save)
	if cmd.Load != "" {
		if war, held, err = loadCampaign(lib, cmd.Load, open); err != nil {
			return nil, fmt.Errorf("%s: %w", cmd.Load, err)
		}
	}
	save := cmd.output(cmd.Save, saveFile)
	if err := save.checkWithBackup(cmd.Load); err != nil {
		return nil, err
	}
	for flown := 0; !war.Over() && flown < most; flown++ {
		if held.Suspended == "" {
			err = flyNext(lib, war, cmd.Pilot)
		} else if err = finishSuspended(war, held, cmd.Pilot); err != nil {
			err = fmt.Errorf("%s: its suspended mission: %w", cmd.Load, err)
		}
		if err != nil {
			return nil, err
		}
		c.progress(war)
	}
	if save.path != "" {
		if err := saveCampaign(war, held, save); err != nil {
			return nil, err
		}
	}
	return war, nil
}

type campaignCommand struct{ waging }

func (cmd *campaignCommand) Run(c *call) error {
	war, err := cmd.wage(c, false, func(lib *assets.Library, options mission.Options) *campaign.Campaign {
		return campaign.New(lib.Catalogue, autopilotName, options.Seed, options.Difficulty, false)
	})
	if err != nil {
		return err
	}
	return reportCampaign(c, war)
}

// flyNext lets the autopilot fly one of the missions on offer, unless any of them is faulty.
func flyNext(lib *assets.Library, war *campaign.Campaign, who mission.Pilot) error {
	for _, offer := range war.Offers() {
		if m := lib.Missions[offer.Mission]; m != nil {
			if err := lib.CheckMission(m); err != nil {
				return err
			}
		}
	}
	war.Autoplay(who)
	return nil
}

func (c *call) progress(war *campaign.Campaign) {
	if r := war.Results[len(war.Results)-1]; !c.JSON {
		outcome := map[bool]string{true: "won", false: "lost"}[r.Won]
		_ = c.err.Line(fmt.Sprintf("%2d  %-18s %-4s  %2d wrecks, %2d whole  %9s", len(war.Results), cmp.Or(r.Type, r.Mission), outcome, r.Wrecks, r.Whole, ui.FormatInt(r.Salvage)))
	}
}

func readSave(path string) (*campaign.Save, error) {
	file, err := saves.ReadFile(path, saves.MaxSize)
	if err != nil {
		return nil, err
	}
	return campaign.Decode(file)
}

func loadCampaign(lib *assets.Library, path string, open bool) (*campaign.Campaign, *campaign.Save, error) {
	save, err := readSave(path)
	if err != nil {
		return nil, nil, err
	}
	if save.Campaign == nil {
		return nil, nil, errors.New("it holds a single mission, and no campaign")
	}
	if isOpen := save.Campaign.Front != nil; isOpen != open {
		return nil, nil, errors.New(map[bool]string{true: "it holds an open war, which the war command plays", false: "it holds the written campaign, which the campaign command plays"}[isOpen])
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
	result := campaignResult{outcomeOf(war), war.Ending, len(war.Results), won, earned, upkeep, unspent, war.Hash()}
	return answer(c, result,
		row{"Outcome", result.Outcome + " " + result.Ending},
		row{"Missions", fmt.Sprintf("%d, of which %d won", result.Missions, won)},
		row{"Salvage earned", ui.FormatInt(earned)},
		row{"Upkeep", fmt.Sprintf("%d%% of that", upkeep)},
		row{"Most unspent", ui.FormatInt(unspent)},
		row{"Hash", fmt.Sprintf("%016x", uint64(result.Hash))})
}

func outcomeOf(war *campaign.Campaign) string {
	if !war.Over() {
		return "unfinished"
	}
	return map[bool]string{true: "won", false: "lost"}[war.Victorious()]
}
