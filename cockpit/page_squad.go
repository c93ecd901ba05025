package cockpit

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// orderMenu is the list of orders, which borrows the left screen and the number keys while it is open.
type orderMenu struct {
	open   bool
	marked int // the order that is marked, counting from 1; 0 for none
	to     combat.ActorID
	behind Page // what the screen goes back to
	usedAt tick
	help   string // with the player's keys
}

func (c *Cockpit) openOrders() {
	if len(c.sortie.Wingmates()) == 0 {
		c.notify("NO", "WINGMATES", Setback)
		return
	}
	behind := c.Pages[0]
	c.show(0, SquadPage)
	c.orders.open, c.orders.marked, c.orders.behind = true, 0, behind
	c.orders.usedAt, c.orders.help = c.now, c.Phrase(ordersHelp)
}

// ordersTime is how long the orders stay open untouched. They hide the radar and take the target key.
const ordersTime = 8 * TicksPerSecond

func (c *Cockpit) closeIdleOrders() {
	if c.orders.open && c.now-c.orders.usedAt > ordersTime {
		c.show(0, c.orders.behind)
	}
}

// operateOrders works a control that means something else while the orders are open, and reports whether it was one.
func (c *Cockpit) operateOrders(control Control) bool {
	switch control.Kind {
	case Number:
		c.give(control.Index)
	case Orders:
		c.give(c.orders.marked - 1)
	case NextWeapon:
		c.orders.marked = (c.orders.marked + 1) % (int(ai.OrderCount) + 1)
	case NextTarget:
		c.NextRecipient()
	default:
		return false
	}
	c.orders.usedAt = c.now
	return true
}

// give sends the order on a line of the menu, if there is one, and closes the menu. "There" is where the reticle points.
func (c *Cockpit) give(line int) {
	if line >= 0 && line < int(ai.OrderCount) {
		const furthest = 40_000
		eye, aim := c.self.Eye(), fixed.Direction(c.self.Facing(), min(c.self.Elevation.Angle, 0))
		place := eye.Add(aim.Times(c.sortie.Ground.Clip(eye, aim, furthest))).Level()
		c.sortie.Give(mission.Directive{Order: ai.Order(line), To: c.orders.to, Target: c.Target, Place: place})
	}
	c.show(0, c.orders.behind)
}

// NextRecipient changes who orders are for: everyone, and then each wingmate in turn.
func (c *Cockpit) NextRecipient() {
	after := c.orders.to
	c.orders.to = combat.Nobody
	for _, w := range c.sortie.Wingmates() {
		if w.ID > after && w.Able() {
			c.orders.to = w.ID
			return
		}
	}
}

func (c *Cockpit) recipientName() string {
	if a := c.sortie.Actor(c.orders.to); a != nil {
		return nameOf(a)
	}
	return "ALL"
}

// orderKeys are the orders in few enough letters for two columns.
var orderKeys = [ai.OrderCount]string{
	ai.AttackTarget: "ATTACK", ai.IgnoreTarget: "IGNORE", ai.HelpMe: "HELP", ai.FormUp: "FORM",
	ai.GoThere: "GO TO", ai.HoldFire: "HOLD", ai.RadarSilence: "QUIET", ai.GoForLegs: "LEGS",
}

// orderBox returns where a line of the menu is, on the screen's own surface.
func orderBox(line int) image.Rectangle {
	const rows = 4
	return render.Box(line/rows*screenWidth/2, 9+line%rows*7, screenWidth/2, 7)
}

func (c *Cockpit) clickOrders(at image.Point) {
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

func (s surface) squad() {
	wingmates := s.sortie.Wingmates()
	switch {
	case s.orders.open:
		s.orderList()
		return
	case len(wingmates) == 0:
		s.banner("NO WINGMATES", s.ramp.At(.5))
	}
	for i, w := range wingmates {
		y, condition := 2+i*15, worstCondition(w.Machine)
		ramp, _ := s.health(condition)
		s.write(2, y, render.Left, nameOf(w.Actor), render.Cyan.At(.85))
		bar(s.f, s.box(screenWidth-19, y+1, 17, 3), ratio(condition, herc.Perfect), ramp)
		s.write(5, y+rowHeight, render.Left, doing(w), s.ramp.At(.62))
	}
}

func (s surface) orderList() {
	s.write(2, 2, render.Left, "TO "+s.recipientName(), render.Cyan.At(.85))
	for line, label := range orderKeys {
		box, ink := orderBox(line), s.ramp.At(.66)
		if s.standing(ai.Order(line)) {
			ink = render.Yellow.At(1)
		}
		if line == s.orders.marked-1 {
			s.f.Fill(box.Add(s.area.Min), s.ramp.At(.3))
			s.write(1, screenHeight-7, render.Centre, ai.Order(line).String(), s.ramp.At(1))
		}
		s.write(box.Min.X+1, box.Min.Y+1, render.Left, numeral(line+1), render.Yellow.At(.8))
		s.write(box.Min.X+6, box.Min.Y+1, render.Left, label, ink)
	}
}

// standing reports whether anyone addressed is already under an order.
func (c *Cockpit) standing(order ai.Order) bool {
	for _, w := range c.sortie.Wingmates() {
		if w.Able() && (c.orders.to == combat.Nobody || c.orders.to == w.ID) && w.Obeys(order) {
			return true
		}
	}
	return false
}

func doing(w mission.Wingmate) string {
	if w.Down() {
		return "DOWN"
	}
	return w.Order.String()
}

// worstCondition returns the condition of a machine's most damaged body section, or 0 if it is down.
func worstCondition(m *herc.Machine) herc.Condition {
	worst := herc.Perfect
	for s := range herc.BodySections {
		worst = min(worst, herc.ConditionOf(m.Grade(s)))
	}
	if m.Down() {
		return 0
	}
	return worst
}
