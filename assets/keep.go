package assets

import (
	"scrapsiege/combat/mission"
	"scrapsiege/internal/land"
)

// KeepBaked stops the world from forgetting any model or environment that it bakes.
// That takes a few hundred megabytes, and is for tests that go through every mission.
func (w World) KeepBaked() { w.Models.keepAll, w.Environments.keepAll = true, true }

// KeepLand stops the catalogue from forgetting the hills of any of its own missions. It is for tests, which start each many times.
func (c *Catalogue) KeepLand() { c.keptLand = map[*mission.Mission]*land.Field{} }

func (c *Catalogue) landOf(m *mission.Mission) *land.Field {
	field, kept := c.keptLand[m.Original()]
	if !kept {
		field = m.Land()
		if c.keptLand != nil && c.Missions[m.ID] == m.Original() {
			c.keptLand[m.Original()] = field
		}
	}
	return field
}
