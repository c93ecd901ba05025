package assets

import (
	"cmp"
	"maps"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// loadRules completes a mod's rules from the built-in ones, since it may have been written before some were added.
func (l *Library) loadRules() {
	own := read[combat.Rules](newSource(nil, "").file(".", "rules")).value
	l.Rules = load(l.source, ".", "rules", func(r *combat.Rules) error {
		r.Complete(own)
		return r.Check()
	})
}

func (l *Library) weapon(id string) *herc.Weapon { return l.Weapons[id] }

func (l *Library) loadMachines() {
	l.Weapons = loadAll(l.source, "weapons", func(id string, w *herc.Weapon) error {
		w.ID = id
		return validate.Join(w.Check(), l.needModel(id))
	})
	l.Chassis = loadAll(l.source, "chassis", func(id string, c *herc.Chassis) error {
		var faults validate.List
		c.ID = id
		faults.Add(c.Prepare(l.weapon))
		faults.At("cockpit").Finds(!c.Playable || l.Cockpits[c.Cockpit] != nil, "cockpit", c.Cockpit)
		return validate.Join(faults.Err(), l.needModel(id))
	})
}

// sceneryFile is a piece of scenery, and where instant action may stand it.
type sceneryFile struct {
	combat.Scenery
	Terrain string       `toml:"terrain" refers:"lower"` // the one that it suits, if any
	Grid    fixed.Length `toml:"grid"`                   // the spacing of the streets that it stands between, if any
}

func (s *sceneryFile) check() error {
	var faults validate.List
	validate.Range(&faults, "grid", s.Grid, 0, combat.MaxExtent)
	return validate.Join(faults.Err(), s.Check())
}

// missionParts is the part of the library that missions are made from.
type missionParts struct {
	catalogue    mission.Catalogue
	sceneryFiles map[string]*sceneryFile
	groundFaults map[string]Problems // by id, of each mission that CheckMission has laid out
}

func (l *Library) loadMissions() {
	l.sceneryFiles = loadAll(l.source, "scenery", func(id string, s *sceneryFile) error { return validate.Join(s.check(), l.needModel(id)) })
	l.Scenery = map[string]*combat.Scenery{}
	for id, file := range l.sceneryFiles {
		l.Scenery[id] = &file.Scenery
	}
	voices := loadAll(l.source, "voices", func(_ string, v *mission.Voice) error { return v.Prepare() })
	l.catalogue = mission.Catalogue{
		Chassis:        func(id string) *herc.Chassis { return l.Chassis[id] },
		Weapon:         l.weapon,
		Scenery:        func(id string) *combat.Scenery { return l.Scenery[id] },
		PoorVisibility: l.PoorVisibility,
	}
	for _, id := range slices.Sorted(maps.Keys(voices)) {
		l.catalogue.Voices = append(l.catalogue.Voices, voices[id])
	}
	l.judgeMissions(readAll[mission.Mission](l.source, "missions"))
}

// judgeMissions prepares them all before it lays any out, since there is a limit on their ground together.
func (l *Library) judgeMissions(files []*reading[mission.Mission]) {
	faults := map[string]error{}
	for _, r := range files {
		if r.value != nil {
			r.value.ID = r.id
			faults[r.id] = r.value.Prepare(l.catalogue)
		}
	}
	withinLimit := l.groundIsWithinLimit(files)
	l.Missions, l.groundFaults = map[string]*mission.Mission{}, map[string]Problems{}
	for _, r := range files {
		sound := r.judge(l.source.findings, func(m *mission.Mission) error {
			if l.thorough && faults[r.id] == nil {
				faults[r.id] = m.CheckWaits()
			}
			if l.thorough && withinLimit && l.groundIsModded(m) {
				return validate.Join(faults[r.id], m.CheckGround())
			}
			return faults[r.id]
		})
		if sound != nil {
			l.Missions[r.id] = sound
		}
	}
}

// Skirmish builds a mission for instant action, and fills in what the encounter leaves out: the scenery
// that suits its terrain, every armed enemy HERC but the heaviest as the opposition, and a middling player.
func (l *Library) Skirmish(e mission.Encounter) (*mission.Mission, error) {
	if e.Scenery == nil {
		for _, id := range slices.Sorted(maps.Keys(l.sceneryFiles)) {
			if file := l.sceneryFiles[id]; file.Terrain != "" && file.Terrain == l.environments[e.Environment].terrainID {
				e.Scenery, e.Grid = append(e.Scenery, id), max(e.Grid, file.Grid)
			}
		}
	}
	var playable, enemies []string
	for _, c := range l.ChassisList() {
		if c.Playable {
			playable = append(playable, c.ID)
		} else if c.Kind == herc.Walker && c.Stock() != (herc.Loadout{}) {
			enemies = append(enemies, c.ID)
		}
	}
	if e.Opposition == nil && len(enemies) > 0 {
		e.Opposition = enemies[:max(len(enemies)-1, 1)]
	}
	if e.Player == "" && len(playable) > 0 {
		e.Player = playable[len(playable)/2]
	}
	return mission.Skirmish(e, l.catalogue)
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
