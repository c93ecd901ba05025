package assets

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"scrapsiege/internal/art/model"
	"scrapsiege/internal/art/terrain"
	"scrapsiege/internal/data/validate"
)

// keptEnvironments is how many baked environments are cached: a mission's and
// the menu's. Each takes a few megabytes.
const keptEnvironments = 2

// terrains is the part of the library that holds terrain files and the environments baked from them.
type terrains struct {
	environments map[string]environmentRecipe
	baked        []bakedEnvironment // the most recently used last
}

type environmentRecipe struct {
	terrainID string
	terrain   *terrain.Terrain
	when      terrain.Conditions
}

type bakedEnvironment struct {
	id string
	*terrain.Environment
}

func (l *Library) loadTerrains() {
	l.environments = map[string]environmentRecipe{}
	for id, t := range loadAll(l.source, "terrains", l.checkTerrain) {
		for _, time := range t.TimeNames() {
			l.environments[id+"-"+time] = environmentRecipe{id, t, terrain.Conditions{Time: time}}
			l.environments[id+"-"+time+"-"+t.Weather.Name] = environmentRecipe{id, t, terrain.Conditions{Time: time, Poor: true}}
		}
	}
	learn(l.source, "environment", l.environments)
}

func (l *Library) checkTerrain(id string, t *terrain.Terrain) error {
	var faults validate.List
	faults.That(!strings.Contains(id, "-"), "its name must have no hyphen, since hyphens part an id such as \"desert-dusk\"")
	faults.Add(t.Check())
	for i, prop := range t.Props {
		if prop.Model != "" {
			faults.Part(fmt.Sprint("scatter ", i+1), l.needModel(prop.Model))
		}
	}
	return faults.Err()
}

// scatters reports whether any terrain strews a model over its ground.
func (l *Library) scatters(model string) bool {
	for _, e := range l.environments {
		if slices.ContainsFunc(e.terrain.Props, func(p terrain.Prop) bool { return p.Model == model }) {
			return true
		}
	}
	return false
}

// checkProp holds a scattered model to few solids, since a frame draws it hundreds of times.
func (l *Library) checkProp(id string, model model.Model) error {
	const mostSolids = 100
	solids := 0
	for _, piece := range model {
		solids += len(piece.Mesh.Parts)
	}
	if solids > mostSolids && l.scatters(id) {
		return fmt.Errorf("a terrain scatters it, so it may have %d solids and not %d", mostSolids, solids)
	}
	return nil
}

// Environments lists, in order, the ids of the environments: TERRAIN-TIME in
// clear weather and TERRAIN-TIME-WEATHER in poor visibility.
func (l *Library) Environments() []string { return slices.Sorted(maps.Keys(l.environments)) }

// PoorVisibility reports whether an environment has poor visibility, without baking it.
func (l *Library) PoorVisibility(id string) (poor, exists bool) {
	recipe, exists := l.environments[id]
	return recipe.when.Poor, exists
}

// Environment returns an environment, baking it unless it is one of the last two asked for.
func (l *Library) Environment(id string) (*terrain.Environment, error) {
	if i := slices.IndexFunc(l.baked, func(b bakedEnvironment) bool { return b.id == id }); i >= 0 {
		found := l.baked[i]
		l.baked = append(slices.Delete(l.baked, i, i+1), found)
		return found.Environment, nil
	}
	recipe, ok := l.environments[id]
	if !ok {
		return nil, fmt.Errorf("no environment is called %q; the environments are %v", id, l.Environments())
	}
	environment, err := recipe.terrain.Bake(recipe.when, l.Palette, l.Model)
	if err != nil {
		return nil, l.source.file("terrains", recipe.terrainID).blame(err)
	}
	if len(l.baked) == keptEnvironments {
		l.baked = slices.Delete(l.baked, 0, 1)
	}
	l.baked = append(l.baked, bakedEnvironment{id, environment})
	return environment, nil
}

// TerrainOf returns the id of the terrain that an environment is made from.
func TerrainOf(environment string) string {
	terrain, _, _ := strings.Cut(environment, "-")
	return terrain
}
