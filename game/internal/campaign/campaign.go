package campaign

import (
	"encoding/json"
	"hash/fnv"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/front"
)

// Campaign is a war in play. Read its State freely; change it through the methods.
type Campaign struct {
	State
	catalogue       *assets.Catalogue
	sketches, built []made // the latest of an open war's missions
}

// New starts a war.
func New(catalogue *assets.Catalogue, pilot string, seed uint64, difficulty combat.Difficulty, ironman bool) *Campaign {
	c := establish(catalogue, State{Pilot: pilot, Seed: seed, Difficulty: difficulty, Ironman: ironman, Towns: len(catalogue.Plot.Towns)})
	c.moveOn()
	c.noteMods(true)
	return c
}

// establish gives a new war its company.
func establish(catalogue *assets.Catalogue, state State) *Campaign {
	c := &Campaign{catalogue: catalogue, State: state}
	c.Company.Salvage = catalogue.Plot.Salvage
	for _, id := range catalogue.Plot.Machines {
		c.Company.Bays = append(c.Company.Bays, newMachine(catalogue.Chassis[id]))
	}
	c.recruit(new(Report))
	c.assignCrew()
	return c
}

// Over reports whether the war has ended.
func (c *Campaign) Over() bool { return c.Ending != "" }

// Victorious reports whether it has ended well.
func (c *Campaign) Victorious() bool {
	if c.Front != nil {
		return c.Front.Won()
	}
	return c.Over() && c.catalogue.Plot.Ending(c.Ending).Victory
}

// WalkAway ends the war in place of its last mission.
func (c *Campaign) WalkAway() {
	if c.AtTheEnd() && !c.Over() {
		c.Ending = c.catalogue.Plot.WalkAway
	}
}

// Squad returns the bays whose machines will launch, the player's first.
func (c *Campaign) Squad() []int {
	squad := []int{c.Company.Lead}
	for bay := range c.Company.Bays {
		driver := c.Company.Wingmate(c.Company.Bays[bay].Driver)
		if driver != nil && driver.Fit() && c.Walks(bay) && len(squad) <= mission.MaxWingmates {
			squad = append(squad, bay)
		}
	}
	return squad
}

// Hires reports whether the company has no machine that walks and is light enough for a mission. The player then flies it alone in the mission's own, on loan.
func (c *Campaign) Hires(m *mission.Mission) bool {
	for bay := range c.Company.Bays {
		if m.Admits(c.Member(bay).Build) == nil && (c.Walks(bay) || bay == c.Company.Lead) {
			return false
		}
	}
	return true
}

// Options returns how a mission starts: with the squad as the bay has left it. Ask the mission whether it Admits the first of them.
func (c *Campaign) Options(m *mission.Mission) mission.Options {
	options := mission.Options{Seed: c.missionSeed(), Difficulty: c.Difficulty}
	if c.Hires(m) {
		options.Squad = m.Squad()[:1]
		return options
	}
	for _, bay := range c.Squad() {
		member := c.Member(bay)
		if driver := c.Company.Wingmate(c.Company.Bays[bay].Driver); driver != nil {
			gains := c.gainsOf(driver)
			member.Name, member.Skill, member.Knack = driver.Name, driver.Skill, mission.Knack{Aim: gains.Aim, Pause: gains.Pause}
		}
		options.Squad = append(options.Squad, member)
	}
	return options
}

func (c *Campaign) missionSeed() uint64 {
	const stride = 0x9e3779b97f4a7c15 // keeps neighbouring seeds' missions unrelated
	return c.Seed*stride + uint64(len(c.Results))
}

// Hash fingerprints every battle of the war, and the company that they have left.
func (c *Campaign) Hash() combat.Hash {
	sum := fnv.New64a()
	// Writing to a hash cannot fail, and neither can encoding these types.
	_ = json.NewEncoder(sum).Encode(struct {
		Results []Result
		Company Company
		Front   *front.State `json:",omitempty"`
	}{append([]Result{}, c.Results...), c.Company.normal(), c.Front})
	return combat.Hash(sum.Sum64())
}

// normal returns the company with no nil lists, which a save does not tell from empty ones.
func (c Company) normal() Company {
	c.Stock, c.Crew = append([]Gun{}, c.Stock...), append([]Wingmate{}, c.Crew...)
	return c
}

// Rewind goes back to a state of this war that was cloned earlier, to fly a mission again.
func (c *Campaign) Rewind(to State) { c.State = to.Clone() }
