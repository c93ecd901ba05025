package cockpit

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
)

// controls turns what the pilot does into switch settings, Commands and orders. It draws nothing.
type controls struct {
	*situation
	*Switches
	layout   *Layout
	phrase   func(string) string
	sensors  *sensors
	messages *messages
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
	NextTarget  // or, while the orders are open, who they are for
	NextSection // of the target
	ToggleTrack
	ToggleRadar
	NextRadarRange
	NextPage // of screen Index
	Orders   // opens the orders; then gives the one marked, or closes them
)

func (c *controls) operate(control Control) {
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
		c.Groups.Toggle(herc.Group(control.Index), c.selected)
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
		c.toggleTrack()
	case NextSection:
		c.nextSection()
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

func (c *controls) selectNext() {
	for step := range herc.SlotCount {
		if slot := (c.selected + 1 + step) % herc.SlotCount; c.self.Armed(slot) {
			c.selected = slot
			return
		}
	}
}

func (c *controls) tune(change herc.Tuning) {
	c.tunings = append(c.tunings, tuning{c.selected, change})
}

// show puts a page on a screen, for good.
func (c *controls) show(i screen, p Page) {
	c.Pages[i] = p
	if i == 0 {
		c.orders.open, c.beforeMissile = false, nil
	}
}

// followMissile lends the left screen to the camera while a missile is being steered by hand.
func (c *controls) followMissile() {
	missile := c.missile()
	switch steering := missile != nil && missile.Steered; {
	case steering && !c.Showing(CameraPage) && !c.orders.open:
		c.beforeMissile, c.Pages[0] = new(c.Pages[0]), CameraPage
	case !steering && c.beforeMissile != nil:
		c.show(0, *c.beforeMissile)
	}
}

func (c *controls) command() combat.Command {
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

func (c *controls) mirror() {
	command, gait := &c.self.Controls, &c.self.Chassis.Gait
	full := gait.TopRate
	if command.Throttle < 0 {
		full = gait.ReverseRate
	}
	c.Throttle = max(-1, min(float32(command.Throttle)/float32(max(full, 1)), 1))
	c.Target, c.link, c.radar, c.selected = command.Target, command.Link, command.Radar, command.Selected%herc.SlotCount
	c.chosen = c.Target // for all that a Command says
}

// observe follows the sortie's last update.
func (c *controls) observe() {
	for i := range c.sortie.Events {
		if e := &c.sortie.Events[i]; e.Kind == combat.Obstructed && e.Actor == c.self.ID {
			c.Throttle = 0
		}
	}
	c.keepTrack()
	c.keepTarget()
	c.keepSection()
	c.followMissile()
}
