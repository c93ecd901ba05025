package missiongen

import (
	"fmt"
	"hash/fnv"
	"slices"

	"scrapsiege/combat/ai"
	"scrapsiege/internal/fixed"
)

// Chance returns a request for one of the generator's templates, of middling strength, with all else drawn from a seed.
// It has one complication in four times out of five.
func (g *Generator) Chance(template string, seed uint64) *Request {
	const middling = 120
	name := fnv.New64a()
	_, _ = name.Write([]byte(template)) // writing to a hash cannot fail
	random := fixed.NewStream(seed + name.Sum64())
	r := &Request{
		ID: fmt.Sprint(template, "-", seed), Seed: uint64(random.Draw()), Template: template, Strength: middling, Skill: ai.Regular,
		Force: Draw(&random, g.Forces).ID, Environment: Draw(&random, g.Environments), Roughness: Draw(&random, []Roughness{Rolling, Rugged}),
	}
	taken := slices.DeleteFunc(slices.Clone(g.Complications), func(c *Complication) bool { return !g.Suits(c, r) })
	if len(taken) > 0 && fixed.Between[int32](&random, 0, 5) > 0 {
		r.Complications = []string{Draw(&random, taken).ID}
	}
	r.Place = g.placeIn(r.Environment, &random)
	return r
}

// Suits reports whether a complication can be added to a request whose template is known.
func (g *Generator) Suits(c *Complication, r *Request) bool {
	poor, _ := g.Parts.PoorVisibility(r.Environment)
	return g.Template(r.Template).Takes(c.ID) && (poor || !c.Weather) && (r.Rival != nil || !c.NeedsRival())
}

// placeIn draws a name from those of an environment's terrain, or else of the first.
func (g *Generator) placeIn(environment string, random *fixed.Stream) string {
	places := g.Phrases.Places
	return Draw(random, places[max(slices.IndexFunc(places, func(p Places) bool { return p.Terrain == TerrainOf(environment) }), 0)].Names)
}
