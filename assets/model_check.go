package assets

import (
	"fmt"
	"slices"
	"strings"

	"scrapsiege/internal/art/model"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/data/limits"
	"scrapsiege/internal/data/validate"
)

// modelChecks is what is known of the models that mods have changed. Each is checked when it is first wanted.
type modelChecks struct {
	restyled bool             // a mod has parts or paints, which any model may use
	faults   map[string]error // by id, of each that has been checked; nil if it is sound
	total    model.Cost       // of those
	// excess is set once the total has passed a limit. It is then the fault of them all, so that none is baked.
	excess Problems
}

func newModelChecks(s source) *modelChecks {
	restyled := slices.ContainsFunc([]string{"kit", "paints"}, func(folder string) bool {
		return slices.ContainsFunc(s.ids(folder), func(id string) bool { return s.fromMod(folder, id) })
	})
	return &modelChecks{restyled: restyled, faults: map[string]error{}}
}

// spend adds a file's cost to the total. If that passes a limit, the file is blamed.
func (c *modelChecks) spend(cost model.Cost, on file) {
	c.total.Faces, c.total.Texels = c.total.Faces+cost.Faces, c.total.Texels+cost.Texels
	const cause = "with this one, the models have more than %d %s in all"
	switch {
	case c.total.Faces > limits.Faces:
		c.excess = Problems{{File: on.name(), Cause: fmt.Sprintf(cause, limits.Faces, "faces")}}
	case c.total.Texels > limits.Texels:
		c.excess = Problems{{File: on.name(), Cause: fmt.Sprintf(cause, limits.Texels, "texels")}}
	}
}

// modelIsModded reports whether a mod may have spoilt a model. The others are checked by tests.
func (l *Library) modelIsModded(id string) bool {
	return l.modelChecks.restyled || l.source.fromMod("models", id) || l.source.fromMod("chassis", id) || l.source.modded() && l.scatters(id)
}

// checkModel returns the faults that baking a model and using it would meet, in a fraction of the time.
func (l *Library) checkModel(id string) error {
	c := l.modelChecks
	if !l.modelIsModded(id) {
		return nil
	}
	if _, checked := c.faults[id]; !checked && c.excess == nil {
		found := newFindings()
		l.judgeModel(id, found, kitFaults{})
		c.faults[id] = found.sorted().Err()
	}
	if c.excess != nil {
		return c.excess
	}
	return c.faults[id]
}

// checkModels finds the faults of every model, as far as the limits on them all.
func (l *Library) checkModels() {
	told := kitFaults{}
	for _, id := range l.source.ids("models") {
		if l.modelChecks.excess == nil && l.modelIsModded(id) {
			l.judgeModel(id, l.source.findings, told)
		}
	}
	l.source.add(l.modelChecks.excess...)
}

func (l *Library) judgeModel(id string, found *findings, told kitFaults) {
	r := read[model.Recipe](l.source.file("models", id))
	r.judge(found, func(recipe *model.Recipe) error {
		model, cost, err := l.kit.Measure(recipe)
		l.modelChecks.spend(cost, r.file)
		var unfit error
		if chassis := l.Chassis[id]; chassis != nil {
			_, unfit = rig.Body(chassis, model)
		}
		return validate.Join(told.sift(err), unfit, l.checkProp(id, model))
	})
}

// checkSharedPart finds the faults that a file of the kit has of its own. Only a thorough
// load looks for them, since otherwise they show in the models that use it.
func (l *Library) checkSharedPart(r *reading[model.Recipe]) error {
	if !l.thorough || l.modelChecks.excess != nil {
		return nil
	}
	cost, err := l.kit.CheckShared(r.value)
	l.modelChecks.spend(cost, r.file)
	return err
}

// kitFaults is the faults already met within shared parts, which every model that uses those would repeat.
type kitFaults map[string]bool

// sift returns the faults of a model but for those that have been met before.
func (told kitFaults) sift(err error) error {
	var fresh validate.List
	for _, fault := range validate.Split(err) {
		if at := strings.LastIndex(fault.Error(), `kit "`); at >= 0 {
			within := fault.Error()[at:]
			if told[within] {
				continue
			}
			told[within] = true
		}
		fresh.Add(validate.Faults{fault})
	}
	return fresh.Err()
}
