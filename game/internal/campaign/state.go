// Package campaign is the war between the missions: what is on offer, what the
// company owns, the workshop's terms, and the saves that hold it all.
// It draws nothing, and the same choices always give the same war.
package campaign

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/front"
)

// State is all of a campaign that is saved. It names content by id. docs/saves.md describes it.
type State struct {
	Pilot      string            `json:"pilot"`
	Seed       uint64            `json:"seed,string"`
	Difficulty combat.Difficulty `json:"difficulty"`
	Ironman    bool              `json:"ironman"`
	Mods       []Mod             `json:"mods,omitempty"`

	// Chapter and Step, from 0, are the place in today's plot. Until Open has found
	// that, Chapter is as it was at the time of saving, and Step means nothing.
	Chapter int   `json:"-"`
	Step    int   `json:"-"`
	At      Place `json:"at"` // the same, by id
	// Launched is where the save's suspended mission, if it has one, set out from.
	Launched Place `json:"launched,omitzero"`
	// Reached is the number, from 1, of the furthest chapter that the war has been in. The workshop keeps its designs.
	Reached int      `json:"reached"`
	Towns   int      `json:"towns"`  // how many still stand
	Ending  string   `json:"ending"` // "" while the war goes on
	Results []Result `json:"results"`
	// Told is the ids of the chapters whose scenes have been shown. The opening comes with the first.
	Told []string `json:"told"`
	// Met is the ids of the enemy's chassis that the player has seen.
	Met []string `json:"met,omitempty"`

	// Front is the map of an open war, which has no chapters or steps. It is nil in the written campaign.
	Front *front.State `json:"front,omitempty"`

	Company Company `json:"company"`
	History History `json:"-"` // stored as changes
}

// Result is how one mission went.
type Result struct {
	Mission string       `json:"mission"`
	Chapter string       `json:"chapter"` // the id of the one that it was flown in
	Step    string       `json:"step"`    // the id of the one that it counts toward
	Won     bool         `json:"won"`
	Bonus   bool         `json:"bonus"`
	Wrecks  int          `json:"wrecks"`
	Whole   int          `json:"whole"` // of the wrecks, those taken by the legs
	Salvage herc.Salvage `json:"salvage"`
	Held    herc.Salvage `json:"held,omitempty"`   // unspent at the launch
	Upkeep  herc.Salvage `json:"upkeep,omitempty"` // the price of the damage, the losses and the ammunition
	// The parts of the player's damage that were dealt from afar and by missiles, in percent.
	Sniping  int32  `json:"sniping,omitempty"`
	Missiles int32  `json:"missiles,omitempty"`
	Hash     uint64 `json:"hash,string"` // of the battle

	// These are kept only in an open war.
	Name        string `json:"name,omitempty"`
	Type        string `json:"type,omitempty"`
	Environment string `json:"environment,omitempty"`
	Updates     int32  `json:"updates,omitempty"`
	RivalDown   bool   `json:"rival_down,omitempty"`
}

// Company is the machines, the people and the stores.
type Company struct {
	Salvage herc.Salvage `json:"salvage"`
	Bays    []Machine    `json:"bays"`
	Lead    int          `json:"lead"` // the bay of the machine that the player drives
	Stock   []Gun        `json:"stock"`
	Spares  []string     `json:"spares,omitempty"` // the ids of the equipment that is not fitted, in order
	Crew    []Wingmate   `json:"crew"`             // the dead too
	Kills   int32        `json:"kills"`
}

// Machine is one that the company owns. It is saved as a storedMachine.
type Machine struct {
	Chassis   string
	Driver    string // a wingmate, or ""
	Building  int32  // missions until it is finished
	Armour    [herc.RearLeftThigh]herc.Condition
	Internals [herc.RearLeftLeg]herc.Condition
	Guns      [herc.SlotCount]Gun
	Mounts    [herc.SlotCount]string  // the id of each slot's mount
	Equipment [herc.MaxStowage]string // by place; "" for an empty one
}

// Gun is a weapon, fitted or in stock. The zero Gun is an empty mount.
type Gun struct {
	Weapon    string         `json:"weapon,omitempty"`
	Seeker    herc.Seeker    `json:"seeker,omitempty"`
	Condition herc.Condition `json:"condition,omitempty"`
	Fill      herc.Fill      `json:"fill,omitempty"`   // of one that is fitted
	Groups    herc.Triggers  `json:"groups,omitempty"` // of one that is fitted, if the player has set them
}

// Wingmate is someone who has driven for the company.
type Wingmate struct {
	Name    string   `json:"name"`
	Skill   ai.Skill `json:"skill"`
	Sorties int32    `json:"sorties"`
	Kills   int32    `json:"kills"`
	// Practice counts toward the next skill: one for a sortie, and one for a kill.
	Practice int32 `json:"practice"`
	Wounded  int32 `json:"wounded"` // missions until fit
	Scarred  bool  `json:"scarred"` // has been cut out of a dead machine once already
	Dead     bool  `json:"dead"`
	// Perks is the ids of those chosen. It is never changed in place.
	Perks  []string `json:"perks,omitempty"`
	Spared int32    `json:"spared,omitempty"` // wrecks survived after the first, by a perk
	Fell   Fall     `json:"fell,omitzero"`
}

// Fit reports whether the wingmate can drive.
func (w *Wingmate) Fit() bool { return !w.Dead && w.Wounded == 0 }

func (c Company) clone() Company {
	c.Bays, c.Stock, c.Crew = slices.Clone(c.Bays), slices.Clone(c.Stock), slices.Clone(c.Crew)
	c.Spares = slices.Clone(c.Spares)
	return c
}

// Clone returns a state that shares nothing with this one.
func (s State) Clone() State {
	s.Results, s.Told, s.Company, s.History = slices.Clone(s.Results), slices.Clone(s.Told), s.Company.clone(), s.History.clone()
	s.Met, s.Front = slices.Clone(s.Met), s.Front.Clone()
	s.Mods = slices.Clone(s.Mods) // a Mod's lists are never changed in place
	return s
}

// Wingmate returns the member of the crew with a name, or nil.
func (c *Company) Wingmate(name string) *Wingmate {
	if i := slices.IndexFunc(c.Crew, func(w Wingmate) bool { return w.Name == name }); i >= 0 {
		return &c.Crew[i]
	}
	return nil
}

// Totals adds up every mission's result.
func (s *State) Totals() (won, wrecks, whole int, earned int64) {
	for _, r := range s.Results {
		wrecks, whole, earned = wrecks+r.Wrecks, whole+r.Whole, earned+int64(r.Salvage)
		if r.Won {
			won++
		}
	}
	return won, wrecks, whole, earned
}

// Accounts returns the upkeep as a percentage of the salvage earned, and the most salvage held at any launch.
func (s *State) Accounts() (upkeep int64, unspentPeak herc.Salvage) {
	for _, r := range s.Results {
		upkeep, unspentPeak = upkeep+int64(r.Upkeep), max(unspentPeak, r.Held)
	}
	_, _, _, earned := s.Totals()
	return upkeep * 100 / max(earned, 1), unspentPeak
}
