package cockpit

import (
	"image"

	"scrapsiege/combat/ai"
	"scrapsiege/render"
)

// The grid in which orders are listed.
const (
	orderColumns = 3
	orderRows    = (int(ai.OrderCount) + orderColumns - 1) / orderColumns
)

func (c *captions) ordersBox() image.Rectangle {
	lines := orderRows + c.Small.Lines(c.switches.orders.help, promptWidth)
	height := lines * c.Small.Leading()
	return render.Box((render.Width-promptWidth)/2, c.footOfGlass()-height, promptWidth, height)
}

// drawOrders spells the open orders out on the glass, where the left screen has room for only a word of each.
func (c *captions) drawOrders(f *render.Frame) {
	const width = promptWidth / orderColumns
	leading, box := c.Small.Leading(), c.ordersBox()
	c.smoke(f, box)
	for order := range ai.OrderCount {
		line, ink := int(order), render.Khaki.At(.95)
		if c.standing(order) {
			ink = render.Yellow.At(1)
		}
		x, y := box.Min.X+line%orderColumns*width, box.Min.Y+line/orderColumns*leading
		if line == c.switches.orders.marked-1 {
			f.Rect(x-1, y-1, width-2, leading, c.good().At(.3))
		}
		f.Write(c.pen(render.Yellow.At(.8)), x, y, width, numeral(line+1))
		f.Write(c.pen(ink), x+7, y, width-7, order.String())
	}
	box.Min.Y += orderRows * leading
	f.Wrap(c.pen(render.Cyan.At(.85)), box, c.switches.orders.help)
}
