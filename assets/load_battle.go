package assets

import (
	"fmt"
	"maps"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// loadRules completes a mod's rules from the built-in ones, since it may have been written before some were added.
func (l *loader) loadRules() {
	own := read[combat.Rules](newSource(nil, "").file(".", "rules")).value
	l.Rules = load(l.source, ".", "rules", func(r *combat.Rules) error {
		r.Complete(own)
		return r.Check()
	})
}

// inOrder lists the files of a folder by their ids.
func inOrder[T any](files map[string]*T) (list []*T) {
	for _, id := range slices.Sorted(maps.Keys(files)) {
		list = append(list, files[id])
	}
	return list
}

func (l *loader) loadMachines() {
	l.Weapons = loadAll(l.source, "weapons", func(id string, w *herc.Weapon) error {
		w.ID = id
		err := w.Check()
		if err == nil {
			w.GuessWeights()
		}
		return validate.Join(err, l.needModel(id))
	})
	l.Equipment = loadAll(l.source, "equipment", func(id string, e *herc.Equipment) error {
		e.ID = id
		return e.Check()
	})
	tactics := loadAll(l.source, "tactics", func(id string, t *ai.Tactic) error {
		t.ID = id
		return t.Check()
	})
	l.Tactics = inOrder(tactics)
	l.Chassis = loadAll(l.source, "chassis", func(id string, c *herc.Chassis) error {
		var faults validate.List
		c.ID = id
		if faults.Add(c.Prepare(l.Weapon)) {
			c.GuessPayload()
		}
		faults.At("yields").Finds(c.Yields == "" || l.Equipment[c.Yields] != nil, "equipment", c.Yields)
		faults.At("cockpit").Finds(!c.Playable || l.Cockpits[c.Cockpit] != nil, "cockpit", c.Cockpit)
		faults.At("tactic").Finds(c.Tactic == "" || tactics[c.Tactic] != nil, "tactic", c.Tactic)
		for i, phase := range c.Phases {
			faults.At(fmt.Sprint("stage ", i+1, " tactic")).Finds(phase.Tactic == "" || tactics[phase.Tactic] != nil, "tactic", phase.Tactic)
		}
		return validate.Join(faults.Err(), l.needModel(id))
	})
	l.checker.chassis = l.Chassis
}

// sceneryFile is a piece of scenery, and where a generated mission may stand it.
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

func (l *loader) loadMissions() {
	sceneryFiles := loadAll(l.source, "scenery", func(id string, s *sceneryFile) error { return validate.Join(s.check(), l.needModel(id)) })
	l.Scenery = map[string]*combat.Scenery{}
	for id, file := range sceneryFiles {
		l.Scenery[id] = &file.Scenery
	}
	parts := mission.Catalogue{
		Chassis:        func(id string) *herc.Chassis { return l.Chassis[id] },
		Weapon:         l.Weapon,
		Equipment:      l.Piece,
		Tactics:        l.Tactics,
		Scenery:        func(id string) *combat.Scenery { return l.Scenery[id] },
		PoorVisibility: l.World.Environments.PoorVisibility,
		Voices:         l.loadVoices(),
	}
	l.Answers = inOrder(loadAll(l.source, "answers", func(_ string, a *mission.Answer) error { return a.Prepare(parts) }))
	l.voices = parts.Voices
	l.loadGenerator(parts, sceneryFiles)
	l.judgeMissions(readAll[mission.Mission](l.source, "missions"), parts)
}

// judgeMissions prepares them all before it lays any out, since there is a limit on their ground together.
func (l *loader) judgeMissions(files []*reading[mission.Mission], parts mission.Catalogue) {
	faults := map[string]error{}
	for _, r := range files {
		if r.value != nil {
			r.value.ID = r.id
			faults[r.id] = r.value.Prepare(parts)
		}
	}
	withinLimit := l.source.groundIsWithinLimit(files)
	l.Missions, l.groundFaults = map[string]*mission.Mission{}, map[string]Problems{}
	for _, r := range files {
		sound := r.judge(l.source.findings, func(m *mission.Mission) error {
			for _, id := range m.Recalls() {
				if !slices.ContainsFunc(files, func(other *reading[mission.Mission]) bool { return other.id == id }) {
					faults[r.id] = validate.Join(faults[r.id], validate.Unknown{Kind: "mission", Name: id})
				}
			}
			if l.thorough && faults[r.id] == nil {
				faults[r.id] = m.CheckWaits()
			}
			if l.thorough && withinLimit && l.source.groundIsModded(m) {
				return validate.Join(faults[r.id], m.CheckGround())
			}
			return faults[r.id]
		})
		if sound != nil {
			l.Missions[r.id] = sound
		}
	}
}

func (l *loader) loadPlot() {
	catalogue := campaignfile.Catalogue{
		Mission:         func(id string) bool { return l.Missions[id] != nil },
		PlayableChassis: func(id string) bool { return l.Chassis[id] != nil && l.Chassis[id].Playable },
		Equipment:       func(id string) bool { return l.Equipment[id] != nil },
		Tableau:         func(id string) bool { return l.Story.Tableaux[id] != nil },
	}
	l.Plot = load(l.source, ".", "campaign", func(p *campaignfile.Plot) error {
		p.FillIDs()
		return p.Check(catalogue)
	})
}
