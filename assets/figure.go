package assets

import (
	"maps"
	"slices"

	"scrapsiege/herc"
	"scrapsiege/internal/figure"
)

// Figure returns the meshes of a machine and its weapons. Each has the model that shares its id.
func (l *Library) Figure(m *herc.Machine) (figure.Figure, error) {
	model, err := l.Model(m.Chassis.ID)
	if err != nil {
		return nil, err
	}
	f, err := figure.Body(m.Chassis, model)
	if err != nil {
		return nil, l.source.blame("models", m.Chassis.ID, err)
	}
	for slot, fitting := range m.Loadout {
		if fitting.Weapon == nil {
			continue
		}
		if model, err = l.Model(fitting.Weapon.ID); err != nil {
			return nil, err
		}
		f = f.Armed(herc.Slot(slot), model)
	}
	return f, nil
}

// checkModels finds every fault that building any model would, and any model that is missing.
func (l *Library) checkModels() error {
	ids, err := l.source.ids("models")
	if err != nil {
		return err
	}
	ids = slices.AppendSeq(slices.AppendSeq(slices.AppendSeq(ids, maps.Keys(l.Chassis)), maps.Keys(l.Weapons)), maps.Keys(l.Scenery))
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		model, err := l.buildModel(id, l.kit.Outline)
		if err != nil {
			return err
		}
		if chassis := l.Chassis[id]; chassis != nil {
			if _, err := figure.Body(chassis, model); err != nil {
				return l.source.blame("models", id, err)
			}
		}
	}
	return nil
}
