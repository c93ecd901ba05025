package cockpit

import (
	"cmp"
	"image"

	"scrapsiege/combat/ai"
	"scrapsiege/internal/art/rig"
	"scrapsiege/render"
)

// The most lines of a radio caption or a prompt, and the width of a prompt.
const captionLines, promptWidth = 5, 200

// captions is the text on the glass: the radio, the prompt and the open orders.
type captions struct {
	*instrument
	messages    *messages
	raisedUntil tick // when the prompt goes back to the foot of the glass
}

func (c *captions) draw(f *render.Frame) {
	m := c.messages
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
	switch text := c.prompt(); {
	case c.switches.orders.open:
		c.drawOrders(f)
	case text != "" && c.now >= hudUp:
		box := cmp.Or(c.raisedPrompt(), c.lowPrompt())
		c.smoke(f, box)
		f.Wrap(c.pen(render.Yellow.At(1)).Aligned(render.Centre), box, text)
	}
}

// prompt returns the tip that is showing, or else the lesson's prompt.
func (c *captions) prompt() string { return cmp.Or(c.messages.tipText, c.messages.promptText) }

// lowPrompt returns the prompt's usual place, at the foot of the glass.
func (c *captions) lowPrompt() image.Rectangle { return c.lowered(c.evenBox(c.prompt(), promptWidth)) }

// raisedPrompt returns the prompt's place while it keeps off the target's legs: under the tape and
// any caption. That is nowhere if the prompt is not raised, or if it would then lie on the reticle.
func (c *captions) raisedPrompt() image.Rectangle {
	const reticleReach = 10
	if c.now >= c.raisedUntil || c.prompt() == "" || c.switches.orders.open {
		return image.Rectangle{}
	}
	box := c.evenBox(c.prompt(), c.Layout.Captions).Add(image.Pt(0, max(c.Layout.Tape+18, c.captionBox().Max.Y+3)))
	if box.Max.Y > c.Layout.Reticle[1]-reticleReach {
		return image.Rectangle{}
	}
	return box
}

// dodgeTarget raises the prompt while the target's legs are behind its usual place.
func (c *captions) dodgeTarget() {
	const linger = 3 * TicksPerSecond // so that it does not hop with every stride
	target := c.target()
	if target != nil && target.Down() {
		c.raisedUntil = 0 // its pay is written up there
		return
	}
	if c.view == nil || c.prompt() == "" || target == nil || !c.live(target) {
		return
	}
	feet, ahead := c.view.Camera.Project(rig.Vec(target.Position))
	if !ahead {
		return
	}
	half, height := float32(target.Chassis.Shield.Radius)*feet.Scale/2, float32(target.Chassis.Shield.Height)*feet.Scale/render.Aspect
	legs := image.Rect(int(feet.X-half), int(feet.Y-height), int(feet.X+half)+1, int(feet.Y)+1)
	if legs.Overlaps(c.lowPrompt().Inset(-2)) {
		c.raisedUntil = c.now + linger
	}
}

// evenBox is a textBox with its lines evened out.
func (c *captions) evenBox(text string, width int) image.Rectangle {
	return c.textBox(text, c.evenWidth(text, width))
}

// lowered moves a box from the top of the screen to the foot of the glass.
func (c *captions) lowered(box image.Rectangle) image.Rectangle {
	return box.Add(image.Pt(0, c.footOfGlass()-box.Dy()))
}

func (c *captions) footOfGlass() int { return min(c.Layout.Reticle[1]+54, c.Layout.Lamps[1]-14) }

// The grid in which orders are listed.
const (
	orderColumns = 3
	orderRows    = (int(ai.OrderCount) + orderColumns - 1) / orderColumns
)

func (c *captions) ordersBox() image.Rectangle {
	lines := orderRows + c.Small.Lines(c.switches.orders.help, promptWidth)
	return c.lowered(render.Box((render.Width-promptWidth)/2, 0, promptWidth, lines*c.Small.Leading()))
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

// captionBox returns where the radio's caption is, which is nowhere if there is none.
func (c *captions) captionBox() image.Rectangle {
	if c.messages.caption.Text == "" {
		return image.Rectangle{}
	}
	return c.evenBox(c.messages.captionText, c.Layout.Captions).Add(image.Pt(0, c.Layout.Tape+18))
}

// textBox returns a box for some text, centred at the top of the screen.
func (c *captions) textBox(text string, width int) image.Rectangle {
	lines := min(c.Small.Lines(text, width), captionLines)
	if lines == 1 {
		width = min(c.Small.Width(text), width)
	}
	return render.Box((render.Width-width)/2, 0, width, lines*c.Small.Leading())
}

// smoke darkens the ground behind a box of text.
func (c *captions) smoke(f *render.Frame, box image.Rectangle) {
	box = box.Inset(-2)
	box.Max.Y -= 2
	f.Remap(box, &c.glows.smoked)
}
