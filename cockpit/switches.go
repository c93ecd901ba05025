package cockpit

import (
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
)

// Switches is where the pilot has left every lever and switch.
type Switches struct {
	Throttle float32 // from -1, full astern, to 1
	Groups   herc.Groups
	Target   combat.ActorID
	Track    bool // the torso follows the target
	Pages    [screenCount]Page

	chosen     combat.ActorID // the last target that the pilot picked by hand
	section    int            // that is chosen on the target, as a place in aimOrder counting from 1; 0 for none
	selected   herc.Slot
	link       bool
	radar      bool
	radarRange int // index in radarRanges
	orders     orderMenu
	// What has been asked for, and waits for an update to carry it.
	tunings    []tuning
	rebalance  int8
	directives []mission.Directive

	targetDownAt  tick
	targetSeenAt  tick
	followedAt    tick  // when tracking last had its target
	beforeMissile *Page // what the missile camera took the place of
}

type tuning struct {
	slot   herc.Slot
	change herc.Tuning
}

func newSwitches(m *herc.Machine) Switches {
	return Switches{Groups: herc.DefaultGroups(&m.Loadout), Pages: [screenCount]Page{RadarPage, TargetPage}, radarRange: 1}
}

// Showing reports whether either screen has a page up.
func (s *Switches) Showing(p Page) bool { return s.Pages[0] == p || s.Pages[1] == p }
