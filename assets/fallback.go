package assets

import (
	"maps"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
)

// ArtWithFallbacks returns art that can draw a sortie made from other data, such as a replay's from a mod
// that has gone. What has no model, cockpit or environment here borrows that of something like it.
func (l *Library) ArtWithFallbacks(s *mission.Sortie) *Art {
	fallbacks := map[string]model.Model{}
	for _, a := range s.Actors {
		if !l.draws(a.Chassis) {
			fallbacks[a.Chassis.ID] = l.bodyLike(a.Chassis)
		}
		for _, fitting := range a.Loadout {
			if w := fitting.Weapon; w != nil && l.Weapons[w.ID] == nil {
				fallbacks[w.ID] = l.weaponLike(w)
			}
		}
	}
	for i, piece := range s.Mission.Parts().Scenery {
		if id := s.Mission.Scenery[i].ID; l.Scenery[id] == nil && len(piece.Solids) > 0 {
			fallbacks[id] = l.sceneryLike(piece.Solids[0].Height)
		} else if l.Scenery[id] == nil {
			fallbacks[id] = nil
		}
	}
	cockpit, environment := s.Player.Chassis.Cockpit, s.Mission.Environment
	_, known := l.World.Environments.recipes[environment]
	if len(fallbacks) == 0 && l.Cockpits[cockpit] != nil && known {
		return &l.Art
	}

	art, models, environments, first := l.Art, *l.World.Models, *l.World.Environments, l.FirstMission()
	models.cache, models.fallbacks = slices.Clone(models.cache), fallbacks
	environments.recipes, environments.baked, environments.models = maps.Clone(environments.recipes), slices.Clone(environments.baked), &models
	art.World, art.Cockpits = World{&models, &environments}, maps.Clone(l.Cockpits)
	if l.Cockpits[cockpit] == nil {
		art.Cockpits[cockpit] = l.Cockpits[l.Chassis[first.Player.Chassis].Cockpit]
	}
	if !known {
		environments.recipes[environment] = environments.recipes[first.Environment]
	}
	return &art
}

// draws reports whether a chassis is to have the library's model of its id. A faulty one is not
// stood in for, so that its fault is reported.
func (l *Library) draws(c *herc.Chassis) bool {
	own := l.Chassis[c.ID]
	return own == c || own != nil && (l.World.Models.checker.check(c.ID) != nil || l.suits(c.ID, c))
}

// suits reports whether the model of one of the library's chassis can be hung on another.
func (l *Library) suits(id string, chassis *herc.Chassis) bool {
	if l.Chassis[id] == nil {
		return false
	}
	model, err := l.World.Models.Model(id)
	if err == nil {
		_, err = rig.Body(chassis, model)
	}
	return err == nil
}

// closest returns the model of the candidate that differs least, or none.
func closest[T any](l *Library, candidates map[string]T, difference func(id string, candidate T) (int, bool)) (model model.Model) {
	best, least := "", 0
	for _, id := range slices.Sorted(maps.Keys(candidates)) {
		if d, ok := difference(id, candidates[id]); ok && (best == "" || max(d, -d) < least) {
			best, least = id, max(d, -d)
		}
	}
	model, _ = l.World.Models.Model(best) // with no model it goes unseen, which is all that can be done
	return model
}

func (l *Library) bodyLike(c *herc.Chassis) model.Model {
	return closest(l, l.Chassis, func(id string, other *herc.Chassis) (int, bool) {
		return int(other.Shield.Radius - c.Shield.Radius), other.Kind == c.Kind && other.LegCount() == c.LegCount() && l.suits(id, c)
	})
}

func (l *Library) weaponLike(w *herc.Weapon) model.Model {
	return closest(l, l.Weapons, func(_ string, other *herc.Weapon) (int, bool) {
		return int(other.Muzzle - w.Muzzle), other.Family == w.Family
	})
}

func (l *Library) sceneryLike(height fixed.Length) model.Model {
	return closest(l, l.Scenery, func(_ string, other *combat.Scenery) (int, bool) {
		if len(other.Solids) == 0 {
			return 0, false
		}
		return int(other.Solids[0].Height - height), true
	})
}
