package cockpit

import (
	"cmp"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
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

// Control is one thing that the pilot can do to the cockpit, by key or by pointer.
type Control struct {
	Kind  ControlKind
	Index int     // a slot, a group, a screen or a line of the orders, as Kind says
	Level float32 // of the throttle
}

// ControlKind says what a Control does.
type ControlKind uint8

// The kinds of control. Those for weapons act on the selected one.
const (
	NoControl   ControlKind = iota
	SetThrottle             // to Level
	Number                  // selects the weapon in slot Index, or gives that order while the orders are open
	NextWeapon              // or the next order
	ToggleGroup             // Index
	RaiseCharge
	LowerCharge
	PresetCharge
	ToggleFastCharge
	ToggleLink
	ShieldForward
	ShieldAft
	NextTarget // or, while the orders are open, who they are for
	ToggleTrack
	ToggleRadar
	NextRadarRange
	NextPage // of screen Index
	Orders   // opens the orders; then gives the one marked, or closes them
)

// Operate works a control.
func (c *Cockpit) Operate(control Control) {
	if c.orders.open && c.operateOrders(control) {
		return
	}
	switch control.Kind {
	case NoControl:
	case SetThrottle:
		c.Throttle = geom.Clamp(control.Level, -1, 1)
	case Number:
		if c.self.Armed(herc.Slot(control.Index)) {
			c.selected = herc.Slot(control.Index)
		}
	case NextWeapon:
		c.selectNext()
	case ToggleGroup:
		c.Groups[control.Index] ^= herc.Slots(0).With(c.selected)
	case RaiseCharge:
		c.tune(herc.RaiseSetting)
	case LowerCharge:
		c.tune(herc.LowerSetting)
	case PresetCharge:
		c.tune(herc.PresetSetting)
	case ToggleFastCharge:
		c.tune(herc.ToggleFastCharge)
	case ToggleLink:
		c.link = !c.link
	case ShieldForward:
		c.rebalance = min(c.rebalance+1, 10)
	case ShieldAft:
		c.rebalance = max(c.rebalance-1, -10)
	case NextTarget:
		c.nextTarget()
	case ToggleTrack:
		c.Track = !c.Track
	case ToggleRadar:
		c.radar = !c.radar
	case NextRadarRange:
		c.radarRange = (c.radarRange + 1) % len(radarRanges)
	case NextPage:
		c.show(screen(control.Index), (c.Pages[control.Index]+1)%PageCount)
	case Orders:
		c.openOrders()
	}
}

func (c *Cockpit) selectNext() {
	for step := range herc.SlotCount {
		if slot := (c.selected + 1 + step) % herc.SlotCount; c.self.Armed(slot) {
			c.selected = slot
			return
		}
	}
}

func (c *Cockpit) tune(change herc.Tuning) { c.tunings = append(c.tunings, tuning{c.selected, change}) }

// Command returns what the switches ask of the next update, and takes the requests that it carries off the queue.
func (c *Cockpit) Command() combat.Command {
	gait := &c.self.Chassis.Gait
	full := gait.TopRate
	if c.Throttle < 0 {
		full = gait.ReverseRate
	}
	command := combat.Command{
		Throttle: fixed.Scale(full, fixed.Q10(c.Throttle*float32(fixed.One))),
		Link:     c.link, Target: c.Target, Radar: c.radar, Selected: c.selected, Rebalance: c.rebalance,
	}
	c.rebalance = 0
	if len(c.tunings) > 0 {
		command.Selected, command.Tuning = c.tunings[0].slot, c.tunings[0].change
		c.tunings = slices.Delete(c.tunings, 0, 1)
	}
	return command
}
