package assets

import (
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/data/limits"
	"scrapsiege/internal/data/validate"
)

// CheckMission finds the faults of one of the catalogue's missions that show only when its ground
// is laid out. Load leaves that undone, so call this before playing one. Any other mission passes.
func (c *Catalogue) CheckMission(m *mission.Mission) error {
	if m = m.Original(); c.Missions[m.ID] != m || !c.source.groundIsModded(m) {
		return nil
	}
	if _, checked := c.groundFaults[m.ID]; !checked {
		c.groundFaults[m.ID] = nil
		if faults := validate.Split(m.CheckGround()); faults != nil {
			c.groundFaults[m.ID] = read[mission.Mission](c.source.file("missions", m.ID)).locate(faults)
		}
	}
	return c.groundFaults[m.ID].Err()
}

// groundIsModded reports whether a mod supplies a mission, or any of its scenery or chassis.
// The ground of the others is checked by tests, which spares every start the time.
func (s source) groundIsModded(m *mission.Mission) bool {
	return s.fromMod("missions", m.ID) ||
		slices.ContainsFunc(m.Scenery, func(p mission.Placement) bool { return s.fromMod("scenery", p.ID) }) ||
		slices.ContainsFunc(m.Groups, func(g mission.Group) bool {
			return slices.ContainsFunc(g.Units, func(u mission.Unit) bool { return s.fromMod("chassis", u.Chassis) })
		})
}

// groundIsWithinLimit reports whether some prepared missions can all be laid out in good time.
func (s source) groundIsWithinLimit(missions []*reading[mission.Mission]) bool {
	var maps, scenery, hills areaSum
	for _, r := range missions {
		if r.value != nil && s.groundIsModded(r.value) {
			ground, solids, shapes := r.value.Areas()
			maps.add(ground, r.file)
			scenery.add(solids, r.file)
			hills.add(shapes, r.file)
		}
	}
	problems := slices.Concat(scenery.beyond(limits.SceneryCover, "scenery"), hills.beyond(limits.ShapeCover, "shapes"), maps.beyond(limits.MapCover, "maps"))
	s.add(problems...)
	return len(problems) == 0
}

// areaSum adds up areas in square game units, and notes the file with the largest.
type areaSum struct {
	total, most int64
	largest     file
}

func (s *areaSum) add(area int64, of file) {
	s.total += area
	if area > s.most {
		s.most, s.largest = area, of
	}
}

// beyond blames the file with the largest area if the total would cover the largest map more than some times.
func (s *areaSum) beyond(times int64, what string) Problems {
	const largestMap = (2 * int64(combat.MaxExtent)) * (2 * int64(combat.MaxExtent))
	if s.total <= times*largestMap {
		return nil
	}
	const cause = "the %s of all missions together would cover the largest map more than %d times; this one has the most"
	return Problems{{File: s.largest.name(), Cause: fmt.Sprintf(cause, what, times)}}
}
