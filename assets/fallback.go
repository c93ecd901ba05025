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

// Dress returns a library that can draw a sortie made from other data, such as a replay's from a mod
// that has gone. What has no model, cockpit or environment here borrows that of something like it.
func (l *Library) Dress(s *mission.Sortie) *Library {
	standIns := map[string]model.Model{}
	for _, a := range s.Actors {
		if !l.draws(a.Chassis) {
			standIns[a.Chassis.ID] = l.bodyLike(a.Chassis)
		}
		for _, fitting := range a.Loadout {
			if w := fitting.Weapon; w != nil && l.Weapons[w.ID] == nil {
				standIns[w.ID] = l.weaponLike(w)
			}
		}
	}
	for i, piece := range s.Mission.Parts().Scenery {
		if id := s.Mission.Scenery[i].ID; l.Scenery[id] == nil && len(piece.Solids) > 0 {
			standIns[id] = l.sceneryLike(piece.Solids[0].Height)
		} else if l.Scenery[id] == nil {
			standIns[id] = nil
		}
	}
	cockpit, environment := s.Player.Chassis.Cockpit, s.Mission.Environment
	_, known := l.environments[environment]
	if len(standIns) == 0 && l.Cockpits[cockpit] != nil && known {
		return l
	}

	dressed, first := *l, l.FirstMission()
	dressed.models, dressed.Cockpits, dressed.environments = slices.Clone(l.models), maps.Clone(l.Cockpits), maps.Clone(l.environments)
	dressed.baked = slices.Clone(l.baked)
	dressed.standIns = standIns
	if l.Cockpits[cockpit] == nil {
		dressed.Cockpits[cockpit] = l.Cockpits[l.Chassis[first.Player.Chassis].Cockpit]
	}
	if !known {
		dressed.environments[environment] = l.environments[first.Environment]
	}
	return &dressed
}

// draws reports whether a chassis is to have the library's model of its id. A faulty one is not
// stood in for, so that its fault is reported.
func (l *Library) draws(c *herc.Chassis) bool {
	own := l.Chassis[c.ID]
	return own == c || own != nil && (l.checkModel(c.ID) != nil || l.suits(c.ID, c))
}

// suits reports whether the model of one of the library's chassis can be hung on another.
func (l *Library) suits(id string, chassis *herc.Chassis) bool {
	if l.Chassis[id] == nil {
		return false
	}
	model, err := l.Model(id)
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
	model, _ = l.Model(best) // with no model it goes unseen, which is all that can be done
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
