package mission

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
)

// Parts is all that a prepared mission took from its Catalogue. A design is listed as often as it is used.
type Parts struct {
	Builds         []herc.Build
	Scenery        []*combat.Scenery // by placement
	Voices         []*Voice
	Tactics        ai.Tactics
	PoorVisibility bool
}

// Parts returns what the mission refers to.
func (m *Mission) Parts() Parts {
	parts := Parts{Voices: m.voices, Tactics: m.tactics, PoorVisibility: m.poorVisibility}
	add := func(units ...Unit) {
		for _, u := range units {
			parts.Builds = append(parts.Builds, u.build)
		}
	}
	add(m.Player)
	add(m.Wingmates...)
	for _, g := range m.Groups {
		add(g.Units...)
	}
	for _, p := range m.Scenery {
		parts.Scenery = append(parts.Scenery, p.scenery)
	}
	return parts
}
