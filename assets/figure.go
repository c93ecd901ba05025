package assets

import (
	"fmt"
	"slices"
	"strings"

	"scrapsiege/herc"
	"scrapsiege/internal/check"
	"scrapsiege/internal/figure"
	"scrapsiege/internal/kit"
)

// Figure returns the meshes of a machine and its weapons. Each has the model that shares its id.
func (l *Library) Figure(m *herc.Machine) (figure.Figure, error) {
	model, err := l.Model(m.Chassis.ID)
	if err != nil {
		return nil, err
	}
	f, err := figure.Body(m.Chassis, model)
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
		return fmt.Errorf("%w; it needs models/%s%s", check.Unknown{Kind: "model", Name: id}, id, extension)
	}
	return nil
}

// checkModels finds every fault that building any model would.
func (l *Library) checkModels() {
	restyled := slices.ContainsFunc([]string{"kit", "paints"}, func(folder string) bool {
		return slices.ContainsFunc(l.source.ids(folder), func(id string) bool { return l.source.fromMod(folder, id) })
	})
	told := kitFaults{}
	for _, id := range l.source.ids("models") {
		if !restyled && !l.source.fromMod("models", id) && !l.source.fromMod("chassis", id) && !l.scatters(id) {
			continue
		}
		load(l.source, "models", id, func(recipe *kit.Recipe) error {
			model, err := l.kit.Outline(recipe)
			var unfit error
			if chassis := l.Chassis[id]; chassis != nil {
				_, unfit = figure.Body(chassis, model)
			}
			return check.Join(told.sift(err), unfit, l.checkProp(id, model))
		})
	}
}

// kitFaults is the faults already met within shared parts, which every model that uses those would repeat.
type kitFaults map[string]bool

// sift returns the faults of a model but for those that have been met before.
func (told kitFaults) sift(err error) error {
	var fresh check.List
	for _, fault := range check.Split(err) {
		if at := strings.LastIndex(fault.Error(), `kit "`); at >= 0 {
			within := fault.Error()[at:]
			if told[within] {
				continue
			}
			told[within] = true
		}
		fresh.Add(check.Faults{fault})
	}
	return fresh.Err()
}
