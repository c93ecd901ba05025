package ui

import (
	"cmp"
	"image"
	"slices"

	"scrapsiege/game/internal/input"
	"scrapsiege/render"
)

// Item is one line of a menu.
type Item struct {
	Label, Value string
	Hint         string     // for the screen to show while the item is marked
	Ink          render.Ink // in place of the usual, if not 0
	Slider       *Slider    // beside the value; it may be nil
	Heading      bool       // it only names the items below it, and its Value their column
	Disabled     bool       // it can be marked, so that its hint can say why, but not used
	// Repeats lets each of several quick clicks choose it. Without it a double click is one choice.
	Repeats bool

	Choose func()
	Adjust func(step int) // by -1 or 1; choosing an item that has no Choose steps it forward, as does a click on its arrows
}

// Menu is a list on the screen. It keeps only the mark: its items are made afresh for every frame.
type Menu struct {
	Area   image.Rectangle
	Large  bool
	Bare   bool // it stands over a picture, not on a tube
	Marked int

	top       int  // the first item shown
	scrolling bool // the mouse is holding the scroll bar
	sliding   bool // the mouse is holding the marked item's slider
	// repeating is the label of the item that began run number clickRun of quick clicks, if that item takes them all.
	repeating string
	clickRun  input.ClickRun
}

// Response is what a menu did with a frame's input.
type Response uint8

// The responses.
const (
	Nothing Response = iota
	Moved
	Chosen
	Adjusted
	Refused
)

// Pitch returns the height of a line.
func (m *Menu) Pitch() int {
	if m.Large {
		return 11
	}
	return 8
}

func (m *Menu) rows() int { return m.Area.Dy() / m.Pitch() }

// Line returns where an item is drawn, which is outside the Area if it is scrolled away.
func (m *Menu) Line(i int) image.Rectangle {
	return render.Box(m.Area.Min.X, m.Area.Min.Y+(i-m.top)*m.Pitch(), m.Area.Dx(), m.Pitch())
}

// itemLine is the Line of one of count items, less any scroll bar.
func (m *Menu) itemLine(i, count int) image.Rectangle {
	line := m.Line(i)
	if count > m.rows() {
		line.Max.X -= barRoom
	}
	return line
}

// Current returns the marked item, or none.
func (m *Menu) Current(items []Item) Item {
	m.settle(items)
	if len(items) == 0 {
		return Item{}
	}
	return items[m.Marked]
}

// settle puts the mark on an item, and the item on the screen.
func (m *Menu) settle(items []Item) {
	m.Marked = max(min(m.Marked, len(items)-1), 0)
	if m.Marked < len(items)-1 && items[m.Marked].Heading {
		m.Marked++
	}
	first := m.Marked
	if first > 0 && items[first-1].Heading {
		first--
	}
	m.top = max(min(m.top, first, len(items)-m.rows()), m.Marked-m.rows()+1, 0)
}

// Step moves the mark, and uses the marked item if the player asks.
func (m *Menu) Step(in *input.State, items []Item) Response {
	m.settle(items)
	if len(items) == 0 {
		return Nothing
	}
	if m.scroll(in, items) {
		return Nothing
	}
	if response, held := m.slide(in, items); held {
		return response
	}
	before := m.Marked
	if step := in.Move().Y; step != 0 {
		m.Marked = Cycle(m.Marked, step, len(items))
		if items[m.Marked].Heading {
			m.Marked = Cycle(m.Marked, step, len(items))
		}
	}
	pointed := m.top + (in.Pointer.Y-m.Area.Min.Y)/m.Pitch()
	over := in.Pointer.In(m.Area) && pointed < min(len(items), m.top+m.rows()) && !items[pointed].Heading
	if over && (in.PointerMoved || in.Clicked()) {
		m.Marked = pointed
	}
	clicked := m.takeClick(in, items, over)
	item, step, chosen := items[m.Marked], in.Move().X, in.Accept() || clicked
	if clicked && item.Adjust != nil && in.Pointer.X >= m.Area.Max.X-m.valueWidth(item)-2*arrowRoom {
		item.Choose = nil // the arrows of an item that has both
	}
	if chosen && item.Choose == nil {
		step = 1
		if in.Clicked() && in.Pointer.X < m.Area.Max.X-m.valueWidth(item)/2-arrowRoom {
			step = -1
		}
		if clicked && item.Slider != nil && in.Pointer.X < sliderBox(m.itemLine(m.Marked, len(items))).Min.X {
			step = 0 // a click on the label only marks it
		}
	}
	switch {
	case item.Disabled && chosen:
		return Refused
	case chosen && item.Choose != nil:
		item.Choose()
		return Chosen
	case step != 0 && item.Adjust != nil && !item.Disabled:
		item.Adjust(step)
		return Adjusted
	case m.Marked != before:
		return Moved
	}
	return Nothing
}

// takeClick reports whether a click uses the marked item. The later clicks of a quick run count only for an item
// that repeats and took the first: whatever else is under the pointer by then, the player has not aimed at it.
func (m *Menu) takeClick(in *input.State, items []Item, over bool) bool {
	run, again := in.ClickRun()
	switch {
	case !in.Clicked():
		return false
	case !again:
		if over && items[m.Marked].repeats() {
			m.repeating, m.clickRun = items[m.Marked].Label, run
		}
		return over
	case run != m.clickRun:
		return false
	case items[m.Marked].Label == m.repeating:
		return true
	}
	moved := slices.IndexFunc(items, func(item Item) bool { return item.Label == m.repeating })
	if moved < 0 { // using it has changed its label
		return over && items[m.Marked].repeats()
	}
	m.Marked = moved
	return true
}

func (i *Item) repeats() bool { return i.Repeats || i.Choose == nil }

// barRoom is the width that a scroll bar takes from the lines.
const barRoom = 4

// scroll lets the mouse drag the scroll bar, and reports whether it is doing so.
func (m *Menu) scroll(in *input.State, items []Item) bool {
	bar := image.Rect(m.Area.Max.X-barRoom, m.Area.Min.Y, m.Area.Max.X+barRoom, m.Area.Max.Y)
	m.scrolling = len(items) > m.rows() && (in.Clicked() && in.Pointer.In(bar) || m.scrolling && in.Dragging())
	if m.scrolling {
		middle := (in.Pointer.Y - bar.Min.Y) * len(items) / bar.Dy()
		m.top = max(min(middle-m.rows()/2, len(items)-m.rows()), 0)
		m.Marked = max(min(m.Marked, m.top+m.rows()-2), m.top+1) // a line to spare, in case it is a heading
	}
	return m.scrolling
}

// arrowRoom is the width of the arrow on each side of a value that can be adjusted.
const arrowRoom = 8

// valueWidth is near enough for a click, which needs no font.
func (m *Menu) valueWidth(item Item) int { return len(item.Value) * (m.Pitch() + 1) / 2 }

// Draw draws the items that are in view.
func (m *Menu) Draw(f *render.Frame, k *Kit, items []Item) {
	m.settle(items)
	scrolls := len(items) > m.rows()
	for i := m.top; i < min(len(items), m.top+m.rows()); i++ {
		m.drawItem(f, k, &items[i], m.itemLine(i, len(items)), i == m.Marked)
	}
	if scrolls {
		length := m.rows() * m.Pitch()
		f.Rect(m.Area.Max.X-2, m.Area.Min.Y, 2, length, k.Good.At(.2))
		f.Rect(m.Area.Max.X-2, m.Area.Min.Y+m.top*length/len(items), 2, m.rows()*length/len(items)+1, k.Good.At(.7))
	}
}

func (m *Menu) drawItem(f *render.Frame, k *Kit, item *Item, line image.Rectangle, marked bool) {
	pen := k.Small
	if m.Large {
		pen = k.Large
	}
	pen.Ink, pen.Shadow = cmp.Or(item.Ink, k.Good.At(.76)), m.Bare
	if m.Bare {
		pen.Ink = cmp.Or(item.Ink, Plain)
	}
	y := line.Min.Y + (m.Pitch()-pen.Font.Height())/2
	switch {
	case item.Heading:
		f.Write(pen.In(cmp.Or(item.Ink, Money)), line.Min.X, y+1, line.Dx(), item.Label)
		f.Write(pen.In(Money).Aligned(render.Right), line.Min.X, y+1, line.Dx()-arrowRoom, item.Value)
		return
	case marked:
		m.drawMark(f, k, line)
		pen.Ink = cmp.Or(item.Ink, Bright)
	}
	if item.Disabled {
		pen.Ink = Faint
		if marked {
			pen.Ink = Faint.Shifted(4) // to stand clear of the mark
		}
	}
	left, right := line.Min.X+5, line.Max.X-2
	if item.Adjust != nil {
		right -= arrowRoom - 2
		if marked && !item.Disabled {
			middle := y + pen.Font.Height()/2
			arrow(f, right+3, middle, 1)
			arrow(f, right-pen.Font.Width(item.Value)-4, middle, -1)
		}
	}
	if s := item.Slider; s != nil {
		box := sliderBox(line)
		Gauge(f, render.Box(box.Min.X, y+1, box.Dx(), 3), float32(s.Value)/float32(s.Most), k.Good)
	}
	f.Write(pen.Aligned(render.Right), left, y, right-left, item.Value)
	if item.Value != "" {
		right -= pen.Font.Width(item.Value) + 3
	}
	f.Write(pen, left, y, right-left, item.Label)
}

func (m *Menu) drawMark(f *render.Frame, k *Kit, line image.Rectangle) {
	line.Max.Y -= 1 - m.Pitch()%2
	if m.Bare {
		f.Darken(line, .45)
	} else {
		f.Fill(line, k.Good.At(.24))
	}
	f.Rect(line.Min.X, line.Min.Y, 2, line.Dy(), Money)
}

func arrow(f *render.Frame, x, y, toward int) {
	for i := range 3 {
		f.Rect(x+i*toward, y-2+i, 1, 5-2*i, Money)
	}
}
