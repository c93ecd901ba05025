package assets

import (
	"runtime"
	"slices"
	"sync"

	"scrapsiege/internal/art/model"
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

// Model returns a model, which is read and baked unless it is cached.
func (l *Library) Model(id string) (model.Model, error) {
	if model, ok := l.standIns[id]; ok {
		return model, nil
	}
	if model, ok := l.models.use(id); ok {
		return model, nil
	}
	if err := l.checkModel(id); err != nil {
		return nil, err
	}
	model, err := l.buildModel(id, l.kit.Build)
	if err == nil {
		l.models = append(l.models, bakedModel{id, model, model.Bytes()})
	}
	return model, err
}

// Preload bakes the models of one scene on every processor, and makes room for
// them by forgetting others. If any is at fault it bakes none, and Model will report the fault.
func (l *Library) Preload(ids []string) {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	if slices.ContainsFunc(ids, func(id string) bool { return l.checkModel(id) != nil }) {
		return
	}
	baked, kept := make([]bakedModel, len(ids)), 0
	var bakers sync.WaitGroup
	processors := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, id := range ids {
		if _, ok := l.models.use(id); ok {
			kept++
			continue
		}
		bakers.Go(func() {
			processors <- struct{}{}
			defer func() { <-processors }()
			if model, err := l.buildModel(id, l.kit.Build); err == nil {
				baked[i] = bakedModel{id, model, model.Bytes()}
			}
		})
	}
	bakers.Wait()
	baked = slices.DeleteFunc(baked, func(b bakedModel) bool { return b.id == "" })
	l.models = append(l.models, baked...)
	l.models.trim(kept + len(baked))
}

func (l *Library) buildModel(id string, build func(*model.Recipe) (model.Model, error)) (model.Model, error) {
	r := read[model.Recipe](l.source.file("models", id))
	if len(r.slips) > 0 {
		return nil, r.slips
	}
	model, err := build(r.value)
	return model, r.blame(err)
}
