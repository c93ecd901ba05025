package cockpit

import (
	"cmp"
	"image"

	"scrapsiege/render"
)

// captions is the longer text on the glass: the radio, the prompt and the open orders.
type captions struct {
	*instrument
	messages      *messages
	room          *room
	radio, prompt placing
}

// berth is one of the places that a caption can have.
type berth uint8

const (
	underTape     berth = iota
	overDashboard       // at the foot of the glass
	leftColumn
	rightColumn
	// onScreen is the last resort, when the target fills the glass: over the left screen, a page at a time.
	onScreen
)

// The berths that each kind of caption tries, in order.
var (
	radioBerths  = []berth{underTape, overDashboard, leftColumn, rightColumn}
	promptBerths = []berth{overDashboard, underTape, rightColumn, leftColumn}
)

// placing is where a caption has been put. It stays there for as long as it can, so that it can be read.
type placing struct {
	text  string
	berth berth
	since tick
}

// The widths of a prompt at the foot of the glass and of a column, and how far a column is from the screen's edge.
const promptWidth, columnWidth, columnMargin = 200, 70, 24

func (c *captions) draw(f *render.Frame) {
	m, screenFree := c.messages, true
	if c.switches.orders.open {
		c.room.take(c.ordersBox().Inset(-2))
		c.drawOrders(f)
	}
	if line := m.caption; line.Text != "" {
		ramp := render.Yellow
		if line.Enemy {
			ramp = render.Red
		}
		box, text := c.open(f, &c.radio, m.captionText, radioBerths)
		f.Rect(box.Min.X-3, box.Min.Y-2, 1, box.Dy()+2, ramp.At(.8))
		c.write(f, c.pen(render.Khaki.At(.95)), box, text)
		if who := text[:min(len(line.Who)+1, len(text))]; len(text) == len(m.captionText) && c.Small.Width(who) <= box.Dx() {
			f.Write(c.pen(ramp.At(.9)), box.Min.X, box.Min.Y, box.Dx(), who)
		}
		screenFree = c.radio.berth != onScreen
	}
	text := cmp.Or(m.tipText, m.promptText)
	if text == "" || c.now < hudUp || c.switches.orders.open || c.incoming().due > 0 {
		return
	}
	if _, fits := c.choose(&c.prompt, text, promptBerths); fits || screenFree {
		box, page := c.open(f, &c.prompt, text, promptBerths)
		c.write(f, c.pen(render.Yellow.At(1)).Aligned(render.Centre), box, page)
	}
}

// choose settles a caption's berth. It returns the box, and whether that is on the glass.
func (c *captions) choose(p *placing, text string, berths []berth) (box image.Rectangle, fits bool) {
	const (
		dwell = 4 * TicksPerSecond // before it looks for a better berth
		slack = 6                  // pixels kept from the target in a new berth, which it would soon cross
	)
	if text == p.text && p.berth != onScreen && (c.now-p.since < dwell || p.berth == berths[0]) {
		box, fits = c.fit(text, p.berth, 0)
		if fits {
			return box, true
		}
	}
	if text == p.text && p.berth == onScreen && c.now-p.since < dwell {
		return box, false
	}
	next := onScreen
	for _, b := range berths {
		box, fits = c.fit(text, b, slack)
		if fits {
			next = b
			break
		}
	}
	if text != p.text || next != p.berth {
		*p = placing{text, next, c.now}
	}
	return box, fits
}

// fit returns the box for some text in a berth, if there is room. All but the one at the foot of the glass may slide down.
func (c *captions) fit(text string, b berth, slack int) (image.Rectangle, bool) {
	width := [...]int{underTape: c.Layout.Captions, overDashboard: promptWidth, leftColumn: columnWidth, rightColumn: columnWidth}[b]
	width = min(c.evenWidth(text, width), c.Small.Width(text))
	box := render.Box((render.Width-width)/2, c.Layout.Tape+18, width, c.Small.Lines(text, width)*c.Small.Leading())
	lowest := c.footOfGlass()
	switch b {
	case underTape:
		lowest = c.view.Reticle.Y
	case overDashboard:
		box = box.Add(image.Pt(0, lowest-box.Max.Y))
	case leftColumn:
		box = box.Add(image.Pt(columnMargin-box.Min.X, 0))
	default:
		box = box.Add(image.Pt(render.Width-columnMargin-box.Max.X, 0))
	}
	for ; box.Max.Y <= lowest; box = box.Add(image.Pt(0, 2)) {
		if c.room.free(backing(box)) && !backing(box).Inset(-slack).Overlaps(c.room.target) {
			return box, true
		}
	}
	return box, false
}

// open places a caption and draws its backing. It returns the box for the text, and the text from the page that is due.
func (c *captions) open(f *render.Frame, p *placing, text string, berths []berth) (box image.Rectangle, page string) {
	box, fits := c.choose(p, text, berths)
	if fits {
		c.room.take(backing(box))
		c.smoke(f, box)
		return box, text
	}
	screen := c.Layout.screen(0)
	if c.view.Outside {
		screen = essentialRadar
	}
	const pageTime = 3 * TicksPerSecond
	rows := (screenHeight + 3) / c.Small.Leading()
	box = render.Box(screen.Min.X-(columnWidth-screenWidth)/2, screen.Min.Y-1, columnWidth, rows*c.Small.Leading())
	f.Fill(backing(box), render.Steel.At(.04))
	pages := (c.Small.Lines(text, columnWidth) + rows - 1) / max(rows, 1)
	for range int((c.now-p.since)/pageTime) % max(pages, 1) * rows {
		_, text = c.Small.Break(text, columnWidth)
	}
	return box, text
}

// write puts as many lines of some text in a box as it holds.
func (c *captions) write(f *render.Frame, pen render.Pen, box image.Rectangle, text string) {
	for y := box.Min.Y; text != "" && y < box.Max.Y; y += c.Small.Leading() {
		var line string
		line, text = c.Small.Break(text, box.Dx())
		f.Write(pen, box.Min.X, y, box.Dx(), line)
	}
}

// backing returns the ground behind a box of text.
func backing(box image.Rectangle) image.Rectangle {
	return image.Rect(box.Min.X-3, box.Min.Y-2, box.Max.X+2, box.Max.Y)
}

func (c *captions) footOfGlass() int { return min(c.Layout.Reticle[1]+54, c.Layout.Lamps[1]-14) }

// smoke darkens the ground behind a box of text.
func (c *captions) smoke(f *render.Frame, box image.Rectangle) {
	f.Remap(backing(box), &c.glows.smoked)
}
