package cockpit

import (
	"image"

	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
)

func (c *controls) click(p image.Point, dragged bool) {
	l := c.layout
	if p.In(l.throttle()) {
		c.operate(Control{Kind: SetThrottle, Level: l.leverLevel(p.Y)})
	}
	if dragged {
		return
	}
	switch {
	case p.In(l.weapons()):
		c.clickWeapon(herc.Slot((p.Y-l.weapons().Min.Y)/rowHeight), p.X-l.weapons().Min.X)
	case p.In(l.shield()) && p.Y < centre(l.shield()).Y:
		c.operate(Control{Kind: ShieldForward})
	case p.In(l.shield()):
		c.operate(Control{Kind: ShieldAft})
	case p.In(l.reserve().Inset(-2)):
		c.show(0, WeaponsPage)
	case p.In(l.strip().Inset(-2)):
		c.messages.repeatRadio()
	}
	for n, lamp := range lampActions {
		if p.In(l.lamp(n).Inset(-1)) {
			c.operate(Control{Kind: lamp.control})
			if lamp.control == NoControl {
				c.show(0, lamp.page)
			}
		}
	}
	for i := range screenCount {
		c.clickScreen(i, p)
	}
}

// lampActions has what pressing each lamp does, from the left: it works a control, or else calls up the page that explains it.
var lampActions = [lampCount]struct {
	control ControlKind
	page    Page
}{{control: ToggleLink}, {control: ToggleTrack}, {control: ToggleRadar}, {control: NextTarget}, {page: RadarPage}, {page: ArmourPage}}

func (c *controls) clickWeapon(slot herc.Slot, x int) {
	if !c.self.Armed(slot) {
		return
	}
	c.selected = slot
	switch {
	case x < groupsColumn:
	case x < chargeColumn-1:
		c.operate(Control{Kind: ToggleGroup, Index: min((x-groupsColumn)/groupPitch, int(herc.GroupCount)-1)})
	case x >= fastColumn:
		c.operate(Control{Kind: ToggleFastCharge})
	case x > chargeColumn+settingColumn(c.self.Mounts[slot].Setting):
		c.operate(Control{Kind: RaiseCharge})
	default:
		c.operate(Control{Kind: LowerCharge})
	}
}

func (c *controls) clickScreen(i screen, p image.Point) {
	for n, pair := range tabs {
		if p.In(c.layout.tab(i, n).Inset(-1)) {
			page := pair[0]
			if c.Pages[i] == page {
				page = pair[1]
			}
			c.show(i, page)
		}
	}
	if area, click := c.layout.screen(i), pages[c.Pages[i]].click; p.In(area) && click != nil && !c.sensors.out(i) {
		click(c, p.Sub(area.Min))
	}
}

func (c *controls) clickRadar(at image.Point) {
	if at.Y < screenHeight/2 {
		c.radar = !c.radar
	} else {
		c.clickRange(at)
	}
}

func (c *controls) clickRange(image.Point) { c.radarRange = (c.radarRange + 1) % len(radarRanges) }

func (c *controls) clickTarget(at image.Point) {
	if at.X < DiagramWidth {
		c.nextSection()
	} else {
		c.nextTarget()
	}
}

func (c *controls) clickOrders(at image.Point) {
	if !c.orders.open {
		c.openOrders()
		return
	}
	for line := range int(ai.OrderCount) {
		if at.In(orderBox(line)) {
			c.give(line)
			return
		}
	}
	c.operateOrders(Control{Kind: NextTarget})
}

func (c *controls) clickMap(p image.Point) {
	ch := tacticalChart(c.sortie)
	if !p.In(ch.area) {
		c.nextRecipient()
		return
	}
	const reach = 5 // pixels
	directive := mission.Directive{Order: ai.GoThere, To: c.orders.to, Place: ch.place(p)}
	for _, a := range c.sortie.Actors {
		if contact, known := c.sortie.Contact(a.ID); known && a.Able() && a.Side != c.self.Side && !c.sensors.mapIsBlind() &&
			ch.pixel(contact.At).In(image.Rectangle{p, p}.Inset(-reach)) {
			directive.Order, directive.Target = ai.AttackTarget, a.ID
			c.choose(a.ID)
		}
	}
	c.directives = append(c.directives, directive)
}
