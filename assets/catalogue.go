package assets

import (
	"cmp"
	"maps"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/front"
	"scrapsiege/internal/land"
	"scrapsiege/internal/missiongen"
)

// Catalogue is the data that battles and the war are made from.
type Catalogue struct {
	Rules     *combat.Rules
	Weapons   map[string]*herc.Weapon
	Equipment map[string]*herc.Equipment
	Chassis   map[string]*herc.Chassis // HERCs, and also vehicles and structures
	Tactics   ai.Tactics
	Scenery   map[string]*combat.Scenery
	Missions  map[string]*mission.Mission
	Answers   []*mission.Answer
	Generator *missiongen.Generator
	OpenWar   *front.Rules
	Plot      *campaignfile.Plot
	Perks     map[string]*campaignfile.Perk

	// Mods are the folders that lie over the built-in data, each over those before it.
	Mods []*Mod

	voices       []*mission.Voice
	afterwords   map[string]campaignfile.Afterwords // by the name of the voice
	source       source
	groundFaults map[string]Problems              // by id, of each mission that CheckMission has laid out
	started      *mission.Mission                 // the last
	land         *land.Field                      // and its hills
	keptLand     map[*mission.Mission]*land.Field // nil unless KeepLand was called
}

// Start sets a mission up. It keeps the last one's hills, since a briefing, its launch and each restart all want them.
func (c *Catalogue) Start(m *mission.Mission, options mission.Options) *mission.Sortie {
	if c.started != m.Original() {
		c.started, c.land = m.Original(), c.landOf(m)
	}
	options.Land = c.land
	return mission.Start(m, c.Rules, options)
}

// FirstMission returns the mission that opens the campaign, or failing that the first of all.
func (c *Catalogue) FirstMission() *mission.Mission {
	missions := c.MissionList()
	for _, m := range missions {
		if m.Campaign {
			return m
		}
	}
	return missions[0]
}

// MissionList returns the missions in the order that they are offered.
func (c *Catalogue) MissionList() []*mission.Mission {
	return slices.SortedFunc(maps.Values(c.Missions), func(a, b *mission.Mission) int {
		return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.ID, b.ID))
	})
}

// ChassisList returns every chassis: by kind, the playable ones first, and then from light to heavy.
func (c *Catalogue) ChassisList() []*herc.Chassis {
	rank := func(chassis *herc.Chassis) int {
		if chassis.Playable {
			return -1
		}
		return int(chassis.Kind)
	}
	return slices.SortedFunc(maps.Values(c.Chassis), func(a, b *herc.Chassis) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Weight, b.Weight), cmp.Compare(a.ID, b.ID))
	})
}

// WeaponList returns the weapons by family, and from weak to strong within each.
func (c *Catalogue) WeaponList() []*herc.Weapon {
	return slices.SortedFunc(maps.Values(c.Weapons), func(a, b *herc.Weapon) int {
		return cmp.Or(cmp.Compare(a.Family, b.Family), cmp.Compare(a.Payload.Armour, b.Payload.Armour),
			cmp.Compare(a.Magazine, b.Magazine), cmp.Compare(a.ID, b.ID))
	})
}

// TemperamentOf returns that of the voice with a wingmate's name, or none.
func (c *Catalogue) TemperamentOf(wingmate string) ai.Temperament {
	for _, v := range c.voices {
		if v.Name == wingmate {
			return v.Temperament
		}
	}
	return ai.Temperament{}
}

// AfterwordsOf returns what the voice with a wingmate's name says after missions, or nothing.
func (c *Catalogue) AfterwordsOf(wingmate string) campaignfile.Afterwords {
	return c.afterwords[wingmate]
}

// EquipmentList returns the equipment in the order that the workshop learns it, and then that which is only taken.
func (c *Catalogue) EquipmentList() []*herc.Equipment {
	return slices.SortedFunc(maps.Values(c.Equipment), func(a, b *herc.Equipment) int {
		return cmp.Or(cmp.Compare(uint32(a.Supply.Chapter-1), uint32(b.Supply.Chapter-1)), cmp.Compare(a.ID, b.ID))
	})
}

// Weapon returns the one with an id, or nil.
func (c *Catalogue) Weapon(id string) *herc.Weapon { return c.Weapons[id] }

// Piece returns the equipment with an id, or nil.
func (c *Catalogue) Piece(id string) *herc.Equipment { return c.Equipment[id] }

// ReadBuild makes a machine from lists as data files give them, and refuses one that a workshop would not make.
func (c *Catalogue) ReadBuild(chassis *herc.Chassis, weapons, equipment []string) (herc.Build, error) {
	b, err := herc.ReadBuild(chassis, weapons, c.Weapon)
	if err == nil {
		b, err = b.ReadStowage(equipment, c.Piece)
	}
	if err == nil {
		err = b.Check()
	}
	return b, err
}

// ModOf returns the mod that supplies a data file, or nil if none does. The top folder is ".".
func (c *Catalogue) ModOf(folder, id string) *Mod {
	if f := c.source.file(folder, id); f.layer != nil {
		return f.mod
	}
	return nil
}
