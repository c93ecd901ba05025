package assets

import (
	"fmt"
	"maps"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/internal/art/terrain"
	"scrapsiege/internal/land"
	"scrapsiege/render"
)

// keptEnvironments is how many baked environments are cached: a mission's and
// the menu's. Each takes a few megabytes.
const keptEnvironments = 2

// Environments bakes the ground, sky and light of each terrain, time and weather when they are wanted.
type Environments struct {
	source  source
	palette *render.Palette
	models  *Models
	recipes map[string]environmentRecipe
	baked   []bakedEnvironment // the most recently used last
	keepAll bool
	lit     litGround // the latest
}

type litGround struct {
	environment *terrain.Environment
	field       *land.Field
	landscape   *terrain.Landscape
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

// IDs lists the environments in order: TERRAIN-TIME in
// clear weather and TERRAIN-TIME-WEATHER in poor visibility.
func (e *Environments) IDs() []string { return slices.Sorted(maps.Keys(e.recipes)) }

// PoorVisibility reports whether an environment has poor visibility, without baking it.
func (e *Environments) PoorVisibility(id string) (poor, exists bool) {
	recipe, exists := e.recipes[id]
	return recipe.when.Poor, exists
}

// Get returns an environment, baking it unless it is one of the last two asked for.
func (e *Environments) Get(id string) (*terrain.Environment, error) {
	if i := slices.IndexFunc(e.baked, func(b bakedEnvironment) bool { return b.id == id }); i >= 0 {
		found := e.baked[i]
		e.baked = append(slices.Delete(e.baked, i, i+1), found)
		return found.Environment, nil
	}
	recipe, ok := e.recipes[id]
	if !ok {
		return nil, fmt.Errorf("no environment is called %q; the environments are %v", id, e.IDs())
	}
	environment, err := recipe.terrain.Bake(recipe.when, *e.palette, e.models.Model)
	if err != nil {
		return nil, e.source.file("terrains", recipe.terrainID).blame(err)
	}
	if len(e.baked) == keptEnvironments && !e.keepAll {
		e.baked = slices.Delete(e.baked, 0, 1)
	}
	e.baked = append(e.baked, bakedEnvironment{id, environment})
	return environment, nil
}

// Landscape lights a ground's hills in an environment, unless they were the last to be lit. It returns nil for flat ground.
func (e *Environments) Landscape(environment *terrain.Environment, ground *combat.Ground) *terrain.Landscape {
	if ground.Land == nil {
		return nil
	}
	if e.lit.environment != environment || e.lit.field != ground.Land {
		e.lit = litGround{} // the old one may be collected while the new is baked
		e.lit = litGround{environment, ground.Land, environment.Landscape(ground)}
	}
	return e.lit.landscape
}
