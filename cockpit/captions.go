package cockpit

import (
	"image"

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
	if text := m.promptText; text != "" && c.now >= hudUp {
		box := c.textBox(text, promptWidth)
		box = box.Add(image.Pt(0, min(c.Layout.Reticle[1]+54, c.Layout.Lamps[1]-14)-box.Dy()))
		c.smoke(f, box)
		f.Wrap(c.pen(render.Yellow.At(1)).Aligned(render.Centre), box, text)
	}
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
