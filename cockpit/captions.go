package cockpit

import (
	"cmp"
	"image"

	"scrapsiege/combat/ai"
	"scrapsiege/render"
)

// The most lines of a radio caption or a prompt, and the width of a prompt.
const captionLines, promptWidth = 5, 200

func (c *Cockpit) drawCaptions(f *render.Frame) {
	m := &c.messages
	if line := m.caption; line.Text != "" {
		ramp := render.Yellow
		if line.Enemy {
			ramp = render.Red
		}
		box := c.captionBox()
		c.smoke(f, box)
		f.Rect(box.Min.X-3, box.Min.Y-2, 1, box.Dy()+2, ramp.At(.8))
		f.Wrap(c.pen(render.Khaki.At(.95)), box, m.captionText)
		f.Write(c.pen(ramp.At(.9)), box.Min.X, box.Min.Y, box.Dx(), m.captionText[:len(line.Who)+1])
	}
	switch text := cmp.Or(m.tipText, m.promptText); {
	case c.orders.open:
		c.drawOrders(f)
	case text != "" && c.now >= hudUp:
		box := c.lowered(c.textBox(text, promptWidth))
		c.smoke(f, box)
		f.Wrap(c.pen(render.Yellow.At(1)).Aligned(render.Centre), box, text)
	}
}

// lowered moves a box from the top of the screen to the foot of the glass.
func (c *Cockpit) lowered(box image.Rectangle) image.Rectangle {
	return box.Add(image.Pt(0, min(c.Layout.Reticle[1]+54, c.Layout.Lamps[1]-14)-box.Dy()))
}

// drawOrders spells the open orders out on the glass, where the left screen has room for only a word of each.
func (c *Cockpit) drawOrders(f *render.Frame) {
	const columns = 3
	const rows, width = (int(ai.OrderCount) + columns - 1) / columns, promptWidth / columns
	leading := c.Small.Leading()
	box := c.lowered(render.Box((render.Width-promptWidth)/2, 0, promptWidth, (rows+c.Small.Lines(c.orders.help, promptWidth))*leading))
	c.smoke(f, box)
	for order := range ai.OrderCount {
		line, ink := int(order), render.Khaki.At(.95)
		if c.standing(order) {
			ink = render.Yellow.At(1)
		}
		x, y := box.Min.X+line%columns*width, box.Min.Y+line/columns*leading
		if line == c.orders.marked-1 {
			f.Rect(x-1, y-1, width-2, leading, c.good().At(.3))
		}
		f.Write(c.pen(render.Yellow.At(.8)), x, y, width, numeral(line+1))
		f.Write(c.pen(ink), x+7, y, width-7, order.String())
	}
	box.Min.Y += rows * leading
	f.Wrap(c.pen(render.Cyan.At(.85)), box, c.orders.help)
}

// captionBox returns where the radio's caption is, which is nowhere if there is none.
func (c *Cockpit) captionBox() image.Rectangle {
	if c.messages.caption.Text == "" {
		return image.Rectangle{}
	}
	return c.textBox(c.messages.captionText, c.Layout.Captions).Add(image.Pt(0, c.Layout.Tape+18))
}

// textBox returns a box for some text, centred at the top of the screen.
func (c *Cockpit) textBox(text string, width int) image.Rectangle {
	lines := min(c.Small.Lines(text, width), captionLines)
	if lines == 1 {
		width = min(c.Small.Width(text), width)
	}
	return render.Box((render.Width-width)/2, 0, width, lines*c.Small.Leading())
}

// smoke darkens the ground behind a box of text.
func (c *Cockpit) smoke(f *render.Frame, box image.Rectangle) {
	box = box.Inset(-2)
	box.Max.Y -= 2
	f.Remap(box, &c.glows.smoked)
}
