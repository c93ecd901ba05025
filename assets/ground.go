package assets

import (
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/check"
	"scrapsiege/internal/limits"
)

// CheckMission finds the faults of one of the library's missions that show only when its ground
// is laid out. Load leaves that undone, so call this before playing one. Any other mission passes.
func (l *Library) CheckMission(m *mission.Mission) error {
	if l.Missions[m.ID] != m || !l.groundIsModded(m) {
		return nil
	}
	if _, checked := l.groundFaults[m.ID]; !checked {
		l.groundFaults[m.ID] = nil
		if faults := check.Split(m.CheckGround()); faults != nil {
			l.groundFaults[m.ID] = read[mission.Mission](l.source.file("missions", m.ID)).locate(faults)
		}
	}
	return l.groundFaults[m.ID].Err()
}

// groundIsModded reports whether a mod supplies a mission, or any of its scenery or chassis.
// The ground of the others is checked by tests, which spares every start the time.
func (l *Library) groundIsModded(m *mission.Mission) bool {
	return l.source.fromMod("missions", m.ID) ||
		slices.ContainsFunc(m.Scenery, func(p mission.Placement) bool { return l.source.fromMod("scenery", p.ID) }) ||
		slices.ContainsFunc(m.Groups, func(g mission.Group) bool {
			return slices.ContainsFunc(g.Units, func(u mission.Unit) bool { return l.source.fromMod("chassis", u.Chassis) })
		})
}

// groundIsWithinLimit reports whether some prepared missions can all be laid out in good time.
// If not, it blames the mod's mission, or else the scenery's user, that takes the most.
func (l *Library) groundIsWithinLimit(missions []*reading[mission.Mission]) bool {
	const largestMap = (2 * int64(combat.MaxExtent)) * (2 * int64(combat.MaxExtent))
	var total, most int64
	var largest file
	for _, r := range missions {
		if r.value == nil || !l.groundIsModded(r.value) {
			continue
		}
		area := r.value.Area()
		if total += area; area > most {
			most, largest = area, r.file
		}
	}
	if total <= limits.GroundMaps*largestMap {
		return true
	}
	const cause = "the maps and scenery of all missions would cover the largest map %d times, where the limit is %d; this mission takes the most"
	l.source.add(Problem{File: largest.name(), Cause: fmt.Sprintf(cause, (total+largestMap-1)/largestMap, limits.GroundMaps)})
	return false
}
