package screens

import (
	"fmt"
	"image"
	"slices"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/briefingmap"
	"scrapsiege/render"
)

// binder is the tabbed half of the pause screen: the briefing, the radio log, and the pages of keys.
type binder struct {
	war    *war // nil outside one
	sortie *mission.Sortie
	tab    binderTab
	back   int // pages of the radio log before the latest
}

type binderTab int

const (
	briefingTab binderTab = iota
	radioTab
	firstKeysTab
	binderTabs = firstKeysTab + binderTab(len(chartPages))
)

var (
	binderArea = image.Rect(120, ui.Wide.Min.Y, ui.Wide.Max.X, ui.Wide.Max.Y)
	binderPage = image.Rect(binderArea.Min.X, binderArea.Min.Y+15, binderArea.Max.X, binderArea.Max.Y)
)

// box returns where the tab's title is. An arrow stands at each end of the row.
func (t binderTab) box() image.Rectangle {
	const arrowRoom = 6
	width := (binderArea.Dx() - 2*arrowRoom) / int(binderTabs)
	return render.Box(binderArea.Min.X+arrowRoom+int(t)*width, binderArea.Min.Y, width, 11)
}

func (t binderTab) title() string {
	if t >= firstKeysTab {
		return chartPages[t-firstKeysTab].title
	}
	return [...]string{briefingTab: "Brief", radioTab: "Radio"}[t]
}

// step turns a page. The radio log's earlier pages lie between its latest and the briefing.
func (b *binder) step(ctx *frameContext) {
	in, before := ctx.input, *b
	step := in.Move().X
	switch at, first := in.Pointer, briefingTab.box(); {
	case !in.Clicked() || !at.In(binderArea) || at.Y >= first.Max.Y:
	case at.X < first.Min.X:
		step = -1
	case at.X >= (binderTabs - 1).box().Max.X:
		step = 1
	default:
		b.tab, b.back = binderTab((at.X-first.Min.X)/first.Dx()), 0
	}
	switch back := b.back - step; {
	case step == 0:
	case b.tab == radioTab && back >= 0 && back < len(b.logPages(ctx)):
		b.back = back
	default:
		b.tab, b.back = ui.Cycle(b.tab, step, int(binderTabs)), 0
	}
	if *b != before {
		ctx.sound.Cue(menuCues[ui.Moved])
	}
}

// logPages returns what has been said, with the player's keys filled in, a page at a time from the latest.
func (b *binder) logPages(ctx *frameContext) (pages [][]mission.Line) {
	font, room := ctx.kit.Small.Font, 0
	for _, line := range slices.Backward(b.sortie.Radio) {
		line.Text = ctx.input.Phrase(line.Text)
		rows := font.Lines(line.Who+": "+line.Text, binderPage.Dx())*font.Leading() + ui.ParagraphGap
		if rows > room {
			pages, room = append(pages, nil), binderPage.Dy()-font.Leading() // the last row has the page's number
		}
		pages[len(pages)-1], room = slices.Insert(pages[len(pages)-1], 0, line), room-rows
	}
	return pages
}

func (b *binder) draw(ctx *frameContext, f *render.Frame) {
	b.drawTabs(ctx.kit, f)
	switch box := binderPage; b.tab {
	case briefingTab:
		m := b.sortie.Mission
		if b.war != nil {
			m = b.war.AsBriefed(m)
		}
		ctx.kit.Paragraph(f, &box, ctx.kit.Text(), m.Briefing)
		writeGoals(ctx.kit, f, box, m, b.sortie.Goals(), briefingmap.NoGoal)
	case radioTab:
		b.drawLog(ctx, f, box)
	default:
		chartPages[b.tab-firstKeysTab].draw(ctx, f, box)
	}
}

func (b *binder) drawLog(ctx *frameContext, f *render.Frame, box image.Rectangle) {
	pages := b.logPages(ctx)
	if len(pages) == 0 {
		ctx.kit.Paragraph(f, &box, ctx.kit.Dim(), "Nothing has been said yet.")
		return
	}
	if foot := bottomRows(box, ctx.kit.Small.Font.Height()); len(pages) > 1 {
		ctx.kit.Row(f, &foot, ctx.kit.Dim(), "", fmt.Sprintf("Page %d of %d", len(pages)-b.back, len(pages)))
	}
	for _, line := range pages[min(b.back, len(pages)-1)] {
		quote(ctx.kit, f, &box, line)
	}
}

func (b *binder) drawTabs(kit *ui.Kit, f *render.Frame) {
	y := binderArea.Min.Y + 2
	for tab := range binderTabs {
		box, pen := tab.box(), kit.Large.In(kit.Good.At(.58)).Aligned(render.Centre)
		if tab == b.tab {
			f.Fill(box, kit.Good.At(.24))
			pen.Ink = ui.Money
		}
		f.Write(pen, box.Min.X, y, box.Dx(), tab.title())
	}
	arrows := kit.Small.In(ui.Money)
	f.Write(arrows, binderArea.Min.X, y+1, binderArea.Dx(), "<")
	f.Write(arrows.Aligned(render.Right), binderArea.Min.X, y+1, binderArea.Dx(), ">")
	kit.Rule(f, binderArea, briefingTab.box().Max.Y)
}
