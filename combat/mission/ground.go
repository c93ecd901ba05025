package mission

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Land builds the mission's height field, level under its scenery and buildings. It is nil for a flat mission.
func (m *Mission) Land() *land.Field {
	var pads []land.Pad
	for i := range m.Scenery {
		p := &m.Scenery[i]
		pads = append(pads, land.Pad{At: p.At.Vec(), Radius: fixed.Scale(p.scenery.Radius(), p.Scale()) * 3 / 4})
	}
	for _, g := range m.Groups {
		for _, u := range g.Units {
			if c := u.build.Chassis; c != nil && (c.Kind == herc.Structure || c.Kind == herc.Turret) && inside(u.At, m.Extent) {
				pads = append(pads, land.Pad{At: u.At.Vec(), Radius: c.Radius})
			}
		}
	}
	return m.Ground.Build(m.Extent, pads)
}

// layOut stands the mission's scenery on its land, which it builds if it is given none.
func (m *Mission) layOut(field *land.Field) *combat.Ground {
	if field == nil {
		field = m.Land()
	}
	ground := combat.GroundOf(field, m.Extent)
	for i := range m.Scenery {
		p := &m.Scenery[i]
		ground.Place(p.scenery, p.At.Vec(), fixed.Degrees(p.Heading), p.Scale())
	}
	return ground
}

// Relief returns the height of the highest ground that the player can walk to, less that of the lowest.
func (m *Mission) Relief() fixed.Length {
	if m.Ground == nil {
		return 0
	}
	ground := m.layOut(nil)
	start := ground.Elevation(m.Player.At.Vec())
	lowest, highest := start, start
	for at := range ai.NewChart(ground).Reachable(m.Player.At.Vec()) {
		lowest, highest = min(lowest, ground.Elevation(at)), max(highest, ground.Elevation(at))
	}
	return highest - lowest
}
