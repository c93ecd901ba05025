package cockpit

import (
	"cmp"

	"scrapsiege/combat"
	"scrapsiege/herc"
)

// Group is one of the fire groups, each of which has a trigger.
type Group uint8

// GroupCount is how many fire groups there are.
const GroupCount Group = 3

// Switches is where the pilot has left every lever and switch.
type Switches struct {
	Throttle float32 // from -1, full astern, to 1
	Groups   [GroupCount]herc.Slots
	Target   combat.ActorID
	Track    bool // the torso follows the target
	Pages    [screenCount]Page

	chosen     combat.ActorID // the last target that the pilot picked by hand
	selected   herc.Slot
	link       bool
	radar      bool
	radarRange int // index in radarRanges
	orders     orderMenu
	// What has been asked for, and waits for an update to carry it.
	tunings   []tuning
	rebalance int8

	targetDownAt  tick
	targetSeenAt  tick
	beforeMissile *Page // what the missile camera took the place of
}

type tuning struct {
	slot   herc.Slot
	change herc.Tuning
}

// newSwitches puts every gun on the first trigger, and missiles on the second. The third
// has the energy weapons alone, for stripping a shield without spending shells.
func newSwitches(m *herc.Machine) Switches {
	s := Switches{Pages: [screenCount]Page{RadarPage, TargetPage}, radarRange: 1}
	var cannon herc.Slots
	for slot := range herc.SlotCount {
		if m.Loadout[slot].Weapon == nil {
			continue
		}
		switch family := m.Loadout[slot].Weapon.Family; {
		case family == herc.Missile:
			s.Groups[1] = s.Groups[1].With(slot)
		case family == herc.Cannon:
			cannon = cannon.With(slot)
		case family.UsesEnergy():
			s.Groups[2] = s.Groups[2].With(slot)
		}
	}
	s.Groups[0] = cmp.Or(cannon|s.Groups[2], s.Groups[1])
	s.Groups[1] = cmp.Or(s.Groups[1], cannon)
	return s
}

// Showing reports whether either screen has a page up.
func (s *Switches) Showing(p Page) bool { return s.Pages[0] == p || s.Pages[1] == p }
