package assets

import (
	"fmt"
	"slices"
	"strings"

	"scrapsiege/herc"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/data/limits"
	"scrapsiege/internal/data/validate"
)

// modelChecker finds the faults of the models that mods have changed. Each is checked when it is first wanted.
type modelChecker struct {
	source    source
	kit       *model.Kit
	chassis   map[string]*herc.Chassis // each must suit the model of its id
	scattered map[string]bool          // the models that a terrain strews over its ground

	restyled bool             // a mod has parts or paints, which any model may use
	faults   map[string]error // by id, of each that has been checked; nil if it is sound
	total    model.Cost       // of those
	// excess is set once the total has passed a limit. It is then the fault of them all, so that none is baked.
	excess Problems
}

func newModelChecker(s source, kit *model.Kit) *modelChecker {
	restyled := slices.ContainsFunc([]string{"kit", "paints"}, func(folder string) bool {
		return slices.ContainsFunc(s.ids(folder), func(id string) bool { return s.fromMod(folder, id) })
	})
	return &modelChecker{source: s, kit: kit, scattered: map[string]bool{}, restyled: restyled, faults: map[string]error{}}
}

// spend adds a file's cost to the total. If that passes a limit, the file is blamed.
func (c *modelChecker) spend(cost model.Cost, on file) {
	c.total.Faces, c.total.Texels = c.total.Faces+cost.Faces, c.total.Texels+cost.Texels
	const cause = "with this one, the models have more than %d %s in all"
	switch {
	case c.total.Faces > limits.Faces:
		c.excess = Problems{{File: on.name(), Cause: fmt.Sprintf(cause, limits.Faces, "faces")}}
	case c.total.Texels > limits.Texels:
		c.excess = Problems{{File: on.name(), Cause: fmt.Sprintf(cause, limits.Texels, "texels")}}
	}
}

// isModded reports whether a mod may have spoilt a model. The others are checked by tests.
func (c *modelChecker) isModded(id string) bool {
	return c.restyled || c.source.fromMod("models", id) || c.source.fromMod("chassis", id) || c.source.modded() && c.scattered[id]
}

// check returns the faults that baking a model and using it would meet, in a fraction of the time.
func (c *modelChecker) check(id string) error {
	if !c.isModded(id) {
		return nil
	}
	if _, checked := c.faults[id]; !checked && c.excess == nil {
		found := newFindings()
		c.judge(id, found, kitFaults{})
		c.faults[id] = found.sorted().Err()
	}
	if c.excess != nil {
		return c.excess
	}
	return c.faults[id]
}

// checkAll finds the faults of every model, as far as the limits on them all.
func (c *modelChecker) checkAll() {
	told := kitFaults{}
	for _, id := range c.source.ids("models") {
		if c.excess == nil && c.isModded(id) {
			c.judge(id, c.source.findings, told)
		}
	}
	c.source.add(c.excess...)
}

func (c *modelChecker) judge(id string, found *findings, told kitFaults) {
	r := read[model.Recipe](c.source.file("models", id))
	r.judge(found, func(recipe *model.Recipe) error {
		model, cost, err := c.kit.Measure(recipe)
		c.spend(cost, r.file)
		var unfit error
		if chassis := c.chassis[id]; chassis != nil {
			_, unfit = rig.Body(chassis, model)
		}
		return validate.Join(told.sift(err), unfit, c.checkProp(id, model))
	})
}

// checkSharedPart finds the faults that a file of the kit has of its own.
func (c *modelChecker) checkSharedPart(r *reading[model.Recipe]) error {
	if c.excess != nil {
		return nil
	}
	cost, err := c.kit.CheckShared(r.value)
	c.spend(cost, r.file)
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

// checkProp holds a scattered model to few solids, since a frame draws it hundreds of times.
func (c *modelChecker) checkProp(id string, model model.Model) error {
	const mostSolids = 100
	solids := 0
	for _, piece := range model {
		solids += len(piece.Mesh.Parts)
	}
	if solids > mostSolids && c.scattered[id] {
		return fmt.Errorf("a terrain scatters it, so it may have %d solids and not %d", mostSolids, solids)
	}
	return nil
}
