package assets

import (
	"fmt"

	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/data/validate"
)

// Figure returns the meshes of a machine and its weapons. Each has the model that shares its id.
func (l *Library) Figure(m *herc.Machine) (rig.Figure, error) {
	model, err := l.Model(m.Chassis.ID)
	if err != nil {
		return nil, err
	}
	f, err := rig.Body(m.Chassis, model)
	if err != nil {
		return nil, l.source.file("models", m.Chassis.ID).blame(err)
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

// needModel requires the model that draws something.
func (l *Library) needModel(id string) error {
	if l.source.file("models", id).layer == nil {
		return fmt.Errorf("%w; it needs models/%s%s", validate.Unknown{Kind: "model", Name: id}, id, extension)
	}
	return nil
}
