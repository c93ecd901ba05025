package assets

import (
	"maps"
	"slices"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/front"
	"scrapsiege/internal/missiongen"
)

// loadGenerator gives it every armed enemy HERC but the heaviest and the set pieces as its usual enemies, and a middling player.
func (l *loader) loadGenerator(parts mission.Catalogue, scenery map[string]*sceneryFile) {
	g := &missiongen.Generator{Parts: parts, Environments: l.World.Environments.IDs()}
	for _, id := range slices.Sorted(maps.Keys(scenery)) {
		g.Scenery = append(g.Scenery, missiongen.Scenery{ID: id, Terrain: scenery[id].Terrain, Grid: scenery[id].Grid})
	}
	var playable []string
	for _, c := range l.ChassisList() {
		if c.Playable {
			playable = append(playable, c.ID)
		} else if c.Kind == herc.Walker && c.Stock().HasWeapons() && c.Phases == nil {
			g.Enemies = append(g.Enemies, c.ID)
		}
	}
	if len(g.Enemies) > 1 {
		g.Enemies = g.Enemies[:len(g.Enemies)-1]
	}
	if len(playable) > 0 {
		g.Player = playable[len(playable)/2]
	}
	l.Generator = g
	g.Skirmishes = load(l.source, ".", "skirmish", (*missiongen.SkirmishData).Check)
	g.Phrases = load(l.source, ".", "phrases", (*missiongen.Phrases).Check)
	g.Forces = inOrder(loadAll(l.source, "forces", func(id string, f *missiongen.Force) error {
		f.ID = id
		return g.CheckForce(f)
	}))
	g.Templates = inOrder(loadAll(l.source, "templates", func(id string, t *missiongen.Template) error {
		t.ID = id
		return g.CheckTemplate(t)
	}))
	g.Complications = inOrder(loadAll(l.source, "complications", func(id string, c *missiongen.Complication) error {
		c.ID = id
		return g.CheckComplication(c)
	}))
}

func (l *loader) loadOpenWar() {
	l.OpenWar = load(l.source, ".", "war", func(r *front.Rules) error { return r.Prepare(l.Generator) })
}
