package assets

import (
	"maps"
	"slices"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
)

// Skirmishes builds the missions of instant action.
type Skirmishes struct {
	catalogue *Catalogue
	text      *mission.SkirmishData
	parts     mission.Catalogue
	scenery   map[string]*sceneryFile
}

// Build returns the mission of an encounter, and fills in what that leaves out: the scenery that
// suits its terrain, every armed enemy HERC but the heaviest and the set pieces as the opposition, and a middling player.
func (s *Skirmishes) Build(e mission.Encounter) (*mission.Mission, error) {
	e.Terrain = TerrainOf(e.Environment)
	if e.Scenery == nil {
		for _, id := range slices.Sorted(maps.Keys(s.scenery)) {
			if file := s.scenery[id]; file.Terrain != "" && file.Terrain == e.Terrain {
				e.Scenery, e.Grid = append(e.Scenery, id), max(e.Grid, file.Grid)
			}
		}
	}
	var playable, enemies []string
	for _, c := range s.catalogue.ChassisList() {
		if c.Playable {
			playable = append(playable, c.ID)
		} else if c.Kind == herc.Walker && c.Stock().HasWeapons() && c.Phases == nil {
			enemies = append(enemies, c.ID)
		}
	}
	if e.Opposition == nil && len(enemies) > 0 {
		e.Opposition = enemies[:max(len(enemies)-1, 1)]
	}
	if e.Player == "" && len(playable) > 0 {
		e.Player = playable[len(playable)/2]
	}
	return mission.Skirmish(e, s.text, s.parts)
}
