package campaign

import (
	"fmt"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/internal/data/campaignfile"
)

// Mod is what a war takes from one mod. The folder's name is for telling the player what is
// missing: the same things under another name will do.
type Mod struct {
	Name      string   `json:"name"`
	Chassis   []string `json:"chassis,omitempty"`
	Weapons   []string `json:"weapons,omitempty"`
	Equipment []string `json:"equipment,omitempty"`
	// Campaign is set if the war follows the mod's campaign, which offers Missions.
	Campaign bool     `json:"campaign,omitempty"`
	Missions []string `json:"missions,omitempty"`
}

func (s *State) followsMod() bool {
	return slices.ContainsFunc(s.Mods, func(m Mod) bool { return m.Campaign })
}

// owns returns the ids of the company's chassis and weapons.
func (c *Company) owns() (chassis, weapons []string) {
	guns := slices.Clone(c.Stock)
	for _, m := range c.Bays {
		chassis, guns = append(chassis, m.Chassis), append(guns, m.Guns[:]...)
	}
	for _, gun := range guns {
		if gun.Weapon != "" {
			weapons = append(weapons, gun.Weapon)
		}
	}
	return distinct(chassis), distinct(weapons)
}

// equipment returns the ids of all that the company has, fitted or not.
func (c *Company) equipment() []string {
	ids := slices.Clone(c.Spares)
	for _, m := range c.Bays {
		ids = append(ids, m.equipment()...)
	}
	return distinct(ids)
}

func distinct(ids []string) []string {
	slices.Sort(ids)
	return slices.Compact(ids)
}

func missionsOf(story *campaignfile.Plot) (ids []string) {
	for _, chapter := range story.Chapters {
		for _, step := range chapter.Steps {
			for _, offer := range step.Offers {
				ids = append(ids, offer.Mission)
			}
		}
	}
	return distinct(ids)
}

// noteMods brings Mods up to date. A mod's campaign counts only if the war has been played
// under it, so that just opening a save with a mod loaded does not tie the two together.
func (c *Campaign) noteMods(played bool) {
	c.Mods = nil
	chassis, weapons := c.Company.owns()
	for _, mod := range c.catalogue.Mods {
		supplied := func(folder string, ids []string) []string {
			return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return c.catalogue.ModOf(folder, id) != mod })
		}
		taken := Mod{Name: mod.Name, Chassis: supplied("chassis", chassis), Weapons: supplied("weapons", weapons), Equipment: supplied("equipment", c.Company.equipment())}
		if played && c.catalogue.ModOf(".", "campaign") == mod {
			taken.Campaign, taken.Missions = true, missionsOf(c.catalogue.Plot)
		}
		if taken.Campaign || len(taken.Chassis)+len(taken.Weapons)+len(taken.Equipment) > 0 {
			c.Mods = append(c.Mods, taken)
		}
	}
}

func (c *Campaign) loaded(mod Mod) bool {
	return slices.ContainsFunc(c.catalogue.Mods, func(m *assets.Mod) bool { return m.Name == mod.Name })
}

func (m Mod) missing(what string) error {
	return fmt.Errorf("it needs %s, from the mod %.40q; start the game with --data and that folder", what, m.Name)
}

// checkCampaign refuses a war whose campaign came from a mod that is not there, under any name.
func (c *Campaign) checkCampaign() error {
	for _, mod := range c.Mods {
		renamed := c.catalogue.ModOf(".", "campaign") != nil && !slices.ContainsFunc(mod.Missions, func(id string) bool { return c.offering(id) == nil })
		if mod.Campaign && !c.loaded(mod) && !renamed {
			return mod.missing("its campaign")
		}
	}
	return nil
}

// checkOwned refuses a company that owns something which the library does not have.
func (c *Campaign) checkOwned(company *Company) error {
	lacking := func(kind, id string, supplies func(Mod) []string) error {
		what := fmt.Sprintf("the %s %.40q", kind, id)
		for _, mod := range c.Mods {
			if slices.Contains(supplies(mod), id) && !c.loaded(mod) {
				return mod.missing(what)
			}
		}
		return fmt.Errorf("it needs %s, which the game's data lacks", what)
	}
	chassis, weapons := company.owns()
	for _, id := range chassis {
		if found := c.catalogue.Chassis[id]; found == nil || !found.Playable {
			return lacking("chassis", id, func(m Mod) []string { return m.Chassis })
		}
	}
	for _, id := range weapons {
		if c.catalogue.Weapons[id] == nil {
			return lacking("weapon", id, func(m Mod) []string { return m.Weapons })
		}
	}
	for _, id := range company.equipment() {
		if c.catalogue.Equipment[id] == nil {
			return lacking("equipment", id, func(m Mod) []string { return m.Equipment })
		}
	}
	return nil
}
