package screens

import (
	"image"

	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/front"
	"scrapsiege/render"
)

// Links shares open wars by the address of a page.
type Links interface {
	// To returns the address that sets up a war.
	To(code front.Code) string
	// Copy puts a link on the clipboard, and says at once or later whether it could.
	Copy(link string, done func(copied bool))
}

// warCode shows a war's code large enough to read across a room, and how to pass it on.
type warCode struct {
	nav   *navigator
	links Links // may be nil

	code front.Code
	told string // what came of copying the link
	menu ui.Menu
}

var warCodeBox = render.Box(40, 48, 240, 104)

func (c *warCode) items() (items []ui.Item) {
	if c.links != nil {
		items = append(items, ui.Item{Label: "Copy the link", Ink: ui.Money, Value: c.told, Choose: func() {
			c.links.Copy(c.links.To(c.code), func(copied bool) { c.told = map[bool]string{true: "Copied", false: "The browser refused"}[copied] })
		}})
	}
	items = append(items, c.nav.backItem())
	c.menu.Large = true
	c.menu.Area = bottomRows(warCodeBox, len(items)*c.menu.Pitch())
	return items
}

func (c *warCode) step(ctx *frameContext) { ctx.menus.stepOrBack(&c.menu, c.items()) }

func (c *warCode) draw(ctx *frameContext, f *render.Frame) {
	kit, box, items := ctx.kit, warCodeBox, c.items()
	c.nav.under(c).draw(ctx, f)
	frameDialog(kit, f, box)
	box.Max.Y = c.menu.Area.Min.Y
	kit.Row(f, &box, kit.Large.In(ui.Money), "Share this war", "")
	const codeRows = 38
	writeEnlarged(f, kit.Large.In(ui.Bright), render.Box(box.Min.X, box.Min.Y, box.Dx(), codeRows-2), c.code.String())
	box.Min.Y += codeRows
	kit.Paragraph(f, &box, kit.Small.In(ui.Plain), "This code gives anyone the same map and options. They can type it in Open war, or use:")
	way := "scrapsiege --war " + c.code.String()
	if c.links != nil {
		way = c.links.To(c.code)
	}
	f.Wrap(kit.Small.In(ui.Friend), box, abridged(kit, way, box))
	c.menu.Draw(f, kit, items)
}

// writeEnlarged writes a line in the middle of a box, as many times its size as will fit.
func writeEnlarged(f *render.Frame, pen render.Pen, box image.Rectangle, text string) {
	size, small := image.Pt(pen.Font.Width(text), pen.Font.Height()), new(render.Frame)
	small.Write(pen, 0, 0, render.Width, text)
	scale := max(min(box.Dx()/size.X, box.Dy()/size.Y-1), 1)
	corner := box.Min.Add(box.Size().Sub(size.Mul(scale)).Div(2))
	for y := range size.Y {
		for x, ink := range small.Pix[y][:min(size.X, render.Width)] {
			if ink == pen.Ink {
				f.Rect(corner.X+x*scale, corner.Y+y*scale, scale, scale, ink)
			}
		}
	}
}
