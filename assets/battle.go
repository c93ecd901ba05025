package assets

import (
	"cmp"
	"maps"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
)

func (l *Library) loadRules() (err error) {
	if l.Rules, err = read[combat.Rules](l.source, ".", "rules"); err != nil {
		return err
	}
	return l.source.blame(".", "rules", l.Rules.Check())
}

func (l *Library) weapon(id string) *herc.Weapon { return l.Weapons[id] }

func (l *Library) loadMachines() (err error) {
	l.Weapons, err = readAll(l.source, "weapons", func(id string, w *herc.Weapon) error {
		w.ID = id
		return w.Check()
	})
	if err != nil {
		return err
	}
	l.Chassis, err = readAll(l.source, "chassis", func(id string, c *herc.Chassis) error {
		c.ID = id
		return c.Prepare(l.weapon)
	})
	return err
}

func (l *Library) loadMissions() (err error) {
	l.Scenery, err = readAll(l.source, "scenery", func(_ string, s *combat.Scenery) error { return s.Check() })
	if err != nil {
		return err
	}
	voices, err := readAll(l.source, "voices", func(_ string, v *mission.Voice) error { return v.Prepare() })
	if err != nil {
		return err
	}
	catalogue := mission.Catalogue{
		Chassis:        func(id string) *herc.Chassis { return l.Chassis[id] },
		Weapon:         l.weapon,
		Scenery:        func(id string) *combat.Scenery { return l.Scenery[id] },
		PoorVisibility: l.PoorVisibility,
	}
	for _, id := range slices.Sorted(maps.Keys(voices)) {
		catalogue.Voices = append(catalogue.Voices, voices[id])
	}
	l.Missions, err = readAll(l.source, "missions", func(id string, m *mission.Mission) error {
		m.ID = id
		return m.Prepare(catalogue)
	})
	return err
}

// MissionList returns the missions in the order that they are offered.
func (l *Library) MissionList() []*mission.Mission {
	return slices.SortedFunc(maps.Values(l.Missions), func(a, b *mission.Mission) int {
		return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.ID, b.ID))
	})
}

// ChassisList returns every chassis: by kind, the playable ones first, and then from light to heavy.
func (l *Library) ChassisList() []*herc.Chassis {
	rank := func(c *herc.Chassis) int {
		if c.Playable {
			return -1
		}
		return int(c.Kind)
	}
	return slices.SortedFunc(maps.Values(l.Chassis), func(a, b *herc.Chassis) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Weight, b.Weight), cmp.Compare(a.ID, b.ID))
	})
}

// WeaponList returns the weapons by family, and from weak to strong within each.
func (l *Library) WeaponList() []*herc.Weapon {
	return slices.SortedFunc(maps.Values(l.Weapons), func(a, b *herc.Weapon) int {
		return cmp.Or(cmp.Compare(a.Family, b.Family), cmp.Compare(a.Payload.Armour, b.Payload.Armour),
			cmp.Compare(a.Magazine, b.Magazine), cmp.Compare(a.ID, b.ID))
	})
}
