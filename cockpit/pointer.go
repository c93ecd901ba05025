package cockpit

import (
	"image"

	"scrapsiege/herc"
)

// Click works whatever is under a point of the dashboard. A pointer that is dragged moves only the throttle.
func (c *Cockpit) Click(p image.Point, dragged bool) {
	l := c.Layout
	if p.In(l.throttle()) {
		c.Operate(Control{Kind: SetThrottle, Level: l.leverLevel(p.Y)})
	}
	if dragged {
		return
	}
	switch {
	case p.In(l.weapons()):
		c.clickWeapon(herc.Slot((p.Y-l.weapons().Min.Y)/rowHeight), p.X-l.weapons().Min.X)
	case p.In(l.shield()) && p.Y < centre(l.shield()).Y:
		c.Operate(Control{Kind: ShieldForward})
	case p.In(l.shield()):
		c.Operate(Control{Kind: ShieldAft})
	case p.In(l.reserve().Inset(-2)):
		c.show(0, WeaponsPage)
	case p.In(l.strip().Inset(-2)):
		c.repeatRadio()
	}
	for n, lamp := range c.lamps() {
		if p.In(l.lamp(n).Inset(-1)) {
			c.Operate(Control{Kind: lamp.control})
			if lamp.control == NoControl {
				c.show(0, lamp.page)
			}
		}
	}
	for i := range screenCount {
		c.clickScreen(i, p)
	}
}

func (c *Cockpit) clickWeapon(slot herc.Slot, x int) {
	if !c.self.Armed(slot) {
		return
	}
	c.selected = slot
	switch {
	case x < groupsColumn:
	case x < chargeColumn-1:
		c.Operate(Control{Kind: ToggleGroup, Index: min((x-groupsColumn)/groupPitch, int(GroupCount)-1)})
	case x >= fastColumn:
		c.Operate(Control{Kind: ToggleFastCharge})
	case x > chargeColumn+settingColumn(c.self.Mounts[slot].Setting):
		c.Operate(Control{Kind: RaiseCharge})
	default:
		c.Operate(Control{Kind: LowerCharge})
	}
}

func (c *Cockpit) clickScreen(i screen, p image.Point) {
	for n, pair := range tabs {
		if p.In(c.Layout.tab(i, n).Inset(-1)) {
			page := pair[0]
			if c.Pages[i] == page {
				page = pair[1]
			}
			c.show(i, page)
		}
	}
	if area, click := c.Layout.screen(i), pages[c.Pages[i]].click; p.In(area) && click != nil && !c.out(i) {
		click(c, p.Sub(area.Min))
	}
}
