package cockpit

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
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

// ordersHelp is written under the open orders.
const ordersHelp = "{next-weapon} marks, {orders} sends or closes, {next-target} picks who"

func (c *controls) openOrders() {
	if len(c.sortie.Wingmates()) == 0 {
		c.messages.notify("NO", "WINGMATES", Setback)
		return
	}
	behind := c.Pages[0]
	c.show(0, SquadPage)
	c.orders.open, c.orders.marked, c.orders.behind = true, 0, behind
	c.orders.usedAt, c.orders.help = c.now, c.phrase(ordersHelp)
}

// ordersTime is how long the orders stay open untouched. They hide the radar and take the target key.
const ordersTime = 8 * TicksPerSecond

func (c *controls) closeIdleOrders() {
	if c.orders.open && c.now-c.orders.usedAt > ordersTime {
		c.show(0, c.orders.behind)
	}
}

// operateOrders works a control that means something else while the orders are open, and reports whether it was one.
func (c *controls) operateOrders(control Control) bool {
	switch control.Kind {
	case Number:
		c.give(control.Index)
	case Orders:
		c.give(c.orders.marked - 1)
	case NextWeapon:
		c.orders.marked = (c.orders.marked + 1) % (int(ai.OrderCount) + 1)
	case NextTarget:
		c.nextRecipient()
	default:
		return false
	}
	c.orders.usedAt = c.now
	return true
}

// give sends the order on a line of the menu, if there is one, and closes the menu. "There" is where the reticle points.
func (c *controls) give(line int) {
	if line >= 0 && line < int(ai.OrderCount) {
		const furthest = 40_000
		eye, aim := c.self.Eye(), fixed.Direction(c.self.Facing(), min(c.self.Elevation.Angle, 0))
		place := eye.Add(aim.Times(c.sortie.Ground.Raycast(eye, aim, furthest))).Level()
		c.directives = append(c.directives, mission.Directive{Order: ai.SquadOrder(line), To: c.orders.to, Target: c.Target, Place: place})
	}
	c.show(0, c.orders.behind)
}

func (c *controls) nextRecipient() {
	after := c.orders.to
	c.orders.to = combat.Nobody
	for _, w := range c.sortie.Wingmates() {
		if w.ID > after && w.Able() {
			c.orders.to = w.ID
			return
		}
	}
}
