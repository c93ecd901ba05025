// Package ui is what the screens outside the cockpit are built from: metal
// panels, pens, and a menu that answers to keys, mouse and pad alike.
package ui

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/internal/art/panel"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// Kit holds the fonts and the painted panels.
type Kit struct {
	Small, Large render.Pen
	// Good is the ramp of the tubes, which colour-blind players have in another hue.
	Good render.Ramp

	panels map[string]*assets.Panel
	plates map[string]*plate
}

// plate is a panel with its light baked in.
type plate struct {
	render.Frame
	solid [render.Height][render.Width]bool
}

// NewKit returns the kit for a library's art.
func NewKit(fonts assets.Fonts, panels map[string]*assets.Panel) *Kit {
	return &Kit{
		Small: render.Pen{Font: fonts.Small}, Large: render.Pen{Font: fonts.Large}, Good: render.Green,
		panels: panels, plates: map[string]*plate{},
	}
}

// The inks that mean the same on every screen.
var (
	Bright  = render.Khaki.At(1)
	Plain   = render.Khaki.At(.78)
	Faint   = render.Steel.At(.5)
	Money   = render.Yellow.At(.92)
	Warning = render.Red.At(.8)
	Friend  = render.Cyan.At(.8)
)

// Text returns the pen for the body of a tube.
func (k *Kit) Text() render.Pen { return k.Small.In(k.Good.At(.76)) }

// Dim returns the pen for the labels of a tube.
func (k *Kit) Dim() render.Pen { return k.Small.In(k.Good.At(.58)) }

// Panel lays metalwork over the picture, which still shows through its windows.
func (k *Kit) Panel(f *render.Frame, id string) {
	p := k.plates[id]
	if p == nil {
		p = paint(k.panels[id])
		k.plates[id] = p
	}
	for y := range p.solid {
		for x, solid := range &p.solid[y] {
			if solid {
				f.Pix[y][x] = p.Pix[y][x]
			}
		}
	}
}

func paint(design *assets.Panel) *plate {
	metal, p := new(panel.Panel), new(plate)
	metal.Cast(design.Castings...)
	metal.Paint(&p.Frame, func(_, y float32) float32 { return 1.35 - .3*y/render.Height })
	for y := range p.solid {
		for x := range p.solid[y] {
			p.solid[y][x] = metal.Solid(x, y)
		}
	}
	return p
}

// The parts of the console. Wide is the tube of a screen that has nothing else.
var (
	Window = image.Rect(5, 17, 132, 126)
	Desk   = image.Rect(9, 139, 129, 195)
	Tube   = image.Rect(144, 23, 309, 192)
	Wide   = image.Rect(11, 23, 309, 192)
)

// Console draws the field terminal round whatever is in the Window, with a title and a note in its top strip.
func (k *Kit) Console(f *render.Frame, title, note string) {
	k.Panel(f, "console")
	k.Glass(f, Tube.Inset(-4))
	k.Strip(f, title, note)
}

// WideConsole draws a terminal that is all tube.
func (k *Kit) WideConsole(f *render.Frame, title, note string) {
	k.Panel(f, "tube")
	k.Glass(f, Wide.Inset(-4))
	k.Strip(f, title, note)
}

// Strip writes a title and a note along the top of a panel.
func (k *Kit) Strip(f *render.Frame, title, note string) {
	const left, width = 9, 302
	f.Write(k.Large.In(Money), left, 5, width, title)
	taken := k.Large.Font.Width(title) + 6
	f.Write(k.Small.In(Plain).Aligned(render.Right), left+taken, 6, width-taken, note)
}

// Glass fills a rectangle with an unlit tube.
func (k *Kit) Glass(f *render.Frame, r image.Rectangle) {
	f.Fill(r, k.Good.At(0))
	for y := r.Min.Y + 1; y < r.Max.Y; y += 2 {
		f.Rect(r.Min.X+1, y, r.Dx()-2, 1, k.Good.At(.05))
	}
}

// Rule draws a line across a box at a row.
func (k *Kit) Rule(f *render.Frame, box image.Rectangle, y int) {
	f.Rect(box.Min.X, y, box.Dx(), 1, k.Good.At(.26))
}

// Row writes a label at the left of a box's top and a value at its right, and moves the top down a line.
func (k *Kit) Row(f *render.Frame, box *image.Rectangle, pen render.Pen, label, value string) {
	if box.Dy() < pen.Font.Height() {
		f.Misfit = label
		return
	}
	f.Write(pen.Aligned(render.Left), box.Min.X, box.Min.Y, box.Dx()-pen.Font.Width(value)-2*min(len(value), 1), label)
	f.Write(pen.Aligned(render.Right), box.Min.X, box.Min.Y, box.Dx(), value)
	box.Min.Y += pen.Font.Leading()
}

// ParagraphGap is the rows of pixels left under a paragraph.
const ParagraphGap = 3

// Paragraph wraps text at the top of a box, and moves the top down past it.
func (k *Kit) Paragraph(f *render.Frame, box *image.Rectangle, pen render.Pen, text string) {
	if text != "" {
		box.Min.Y = min(f.Wrap(pen, *box, text)+ParagraphGap, box.Max.Y)
	}
}

// Spell wraps text in a box as Wrap does, but shows only its first few letters.
func (k *Kit) Spell(f *render.Frame, pen render.Pen, box image.Rectangle, text string, letters int) {
	for text != "" && letters > 0 {
		line, rest := pen.Font.Break(text, box.Dx())
		k.Row(f, &box, pen.Aligned(render.Left), strings.ToValidUTF8(line[:min(letters, len(line))], ""), "")
		text, letters = rest, letters-len(line)-1
	}
}

// Gauge draws a row of segments, lit up to a share from 0 to 1.
func Gauge(f *render.Frame, r image.Rectangle, share float32, ramp render.Ramp) {
	lit, unlit := ramp.At(.75), ramp.At(.2)
	if ramp == render.Fire { // which runs from red to yellow, and is orange only in the middle
		lit, unlit = ramp.At(.5), ramp.At(.07)
	}
	for x := 0; x < r.Dx(); x += 3 {
		ink := unlit
		if float32(x) < share*float32(r.Dx()) {
			ink = lit
		}
		f.Rect(r.Min.X+x, r.Min.Y, 2, r.Dy(), ink)
	}
}

// FormatInt writes a number with commas between its thousands.
func FormatInt[T ~int | ~int32 | ~int64](n T) string {
	switch {
	case n < 0:
		return "-" + FormatInt(-n)
	case n < 1000:
		return strconv.Itoa(int(n))
	}
	return fmt.Sprintf("%s,%03d", FormatInt(n/1000), n%1000)
}

// Clock writes a count of updates as minutes and seconds.
func Clock(updates int32) string {
	seconds := updates / fixed.UpdatesPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Cycle steps an index round a list of n.
func Cycle[T ~int | ~int32 | ~uint8](index T, step, n int) T { return T((int(index) + step + n) % n) }
