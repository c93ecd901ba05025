package cockpit

// ordersHelp is written under the open orders.
const ordersHelp = "{next-weapon} marks, {orders} sends or closes, {next-target} picks who"

// Refresh brings up to date all that was made from the player's settings: the
// light that the instruments cast on the dashboard, and the keys named on the glass.
func (c *Cockpit) Refresh(preferences Preferences) {
	before := c.good()
	c.Preferences = preferences
	if c.good() != before {
		c.front = c.Layout.bakeFront(c.self.Chassis, c.Small, c.Environment, c.glow(c.good()))
	}
	m := &c.messages
	m.promptText, m.tipText, c.orders.help = c.Phrase(m.prompt), c.Phrase(m.tip), c.Phrase(ordersHelp)
	if m.caption.Text != "" {
		m.captionText = m.caption.Who + ": " + c.Phrase(m.caption.Text)
	}
}
