package assets

import (
	"runtime"
	"slices"
	"sync"

	"scrapsiege/herc"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/art/rig"
)

// keptModelBytes is how much of baked models is cached, unless the latest Preload alone wants more.
const keptModelBytes = 24 << 20

type bakedModel struct {
	id    string
	model model.Model
	bytes int
}

// modelCache holds baked models, the most recently used last.
type modelCache []bakedModel

func (c *modelCache) use(id string) (model model.Model, ok bool) {
	i := slices.IndexFunc(*c, func(b bakedModel) bool { return b.id == id })
	if i < 0 {
		return nil, false
	}
	found := (*c)[i]
	*c = append(slices.Delete(*c, i, i+1), found)
	return found.model, true
}

// trim forgets the least recently used models until the rest fit, but spares a number of the latest.
func (c *modelCache) trim(spared int) {
	total := 0
	for _, b := range *c {
		total += b.bytes
	}
	for total > keptModelBytes && len(*c) > spared {
		total -= (*c)[0].bytes
		*c = slices.Delete(*c, 0, 1)
	}
}

// Models bakes models when they are wanted, and keeps those that were used last.
type Models struct {
	source    source
	kit       *model.Kit
	checker   *modelChecker
	cache     modelCache
	fallbacks map[string]model.Model // they come before the cache, and are never forgotten
	keepAll   bool
}

// Model returns a model, which is read and baked unless it is cached.
func (m *Models) Model(id string) (model.Model, error) {
	if model, ok := m.fallbacks[id]; ok {
		return model, nil
	}
	if model, ok := m.cache.use(id); ok {
		return model, nil
	}
	if err := m.checker.check(id); err != nil {
		return nil, err
	}
	model, err := m.build(id, m.kit.Build)
	if err == nil {
		m.cache = append(m.cache, bakedModel{id, model, model.Bytes()})
	}
	return model, err
}

// Preload bakes the models of one scene on every processor, and makes room for
// them by forgetting others. If any is at fault it bakes none, and Model will report the fault.
func (m *Models) Preload(ids []string) {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	if slices.ContainsFunc(ids, func(id string) bool { return m.checker.check(id) != nil }) {
		return
	}
	baked, kept := make([]bakedModel, len(ids)), 0
	var bakers sync.WaitGroup
	processors := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, id := range ids {
		if _, ok := m.cache.use(id); ok {
			kept++
			continue
		}
		bakers.Go(func() {
			processors <- struct{}{}
			defer func() { <-processors }()
			if model, err := m.build(id, m.kit.Build); err == nil {
				baked[i] = bakedModel{id, model, model.Bytes()}
			}
		})
	}
	bakers.Wait()
	baked = slices.DeleteFunc(baked, func(b bakedModel) bool { return b.id == "" })
	m.cache = append(m.cache, baked...)
	if !m.keepAll {
		m.cache.trim(kept + len(baked))
	}
}

func (m *Models) build(id string, build func(*model.Recipe) (model.Model, error)) (model.Model, error) {
	r := read[model.Recipe](m.source.file("models", id))
	if len(r.slips) > 0 {
		return nil, r.slips
	}
	model, err := build(r.value)
	return model, r.blame(err)
}

// Figure returns the meshes of a machine with its weapons and equipment. Each has the model that shares its id.
// Equipment need not have one, and then goes unseen.
func (m *Models) Figure(machine *herc.Machine) (rig.Figure, error) {
	model, err := m.Model(machine.Chassis.ID)
	if err != nil {
		return nil, err
	}
	f, err := rig.Body(machine.Chassis, model)
	if err != nil {
		return nil, m.source.file("models", machine.Chassis.ID).blame(err)
	}
	body := f
	for slot, fitting := range machine.Loadout {
		if fitting.Weapon == nil {
			continue
		}
		if model, err = m.Model(fitting.Weapon.ID); err != nil {
			return nil, err
		}
		f = f.Armed(herc.Slot(slot), model)
	}
	for place, e := range machine.Stowage {
		if !m.shows(e) {
			continue
		}
		if model, err = m.Model(e.ID); err != nil {
			return nil, err
		}
		f = f.Equipped(body, machine.Chassis, place, model)
	}
	return f, nil
}

// shows reports whether a place holds equipment that has a model.
func (m *Models) shows(e *herc.Equipment) bool {
	return e != nil && m.source.file("models", e.ID).layer != nil
}

// IDsOf lists the models that Figure needs for a build.
func (m *Models) IDsOf(b herc.Build) []string {
	ids := []string{b.Chassis.ID}
	for _, fitting := range b.Loadout {
		if fitting.Weapon != nil {
			ids = append(ids, fitting.Weapon.ID)
		}
	}
	for _, e := range b.Stowage {
		if m.shows(e) {
			ids = append(ids, e.ID)
		}
	}
	return ids
}
