package screens

import (
	"image"
	"math"

	"scrapsiege/assets"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/render"
)

// memorial is the wall of the hangar where the dead have their plates.
type memorial struct {
	lib *assets.Library
	nav *navigator

	*war
	page, marked int
}

const platesOnPage, plateHeight = 3, 52

func (m *memorial) choices() []choice {
	place := render.Box(ui.Wide.Max.X-60, ui.Wide.Max.Y-10, 60, 11)
	back := choice{m.nav.backItem(), place}
	pages := (len(m.Company.Fallen()) + platesOnPage - 1) / platesOnPage
	if pages < 2 {
		return []choice{back}
	}
	more := ui.Item{Label: "More", Choose: func() { m.page = ui.Cycle(m.page, 1, pages) }}
	return []choice{{more, place.Sub(image.Pt(62, 0))}, back}
}

func (m *memorial) step(ctx *frameContext) { ctx.menus.pick(&m.marked, m.choices()) }

func (m *memorial) draw(ctx *frameContext, f *render.Frame) {
	fallen := m.Company.Fallen()
	ctx.kit.WideConsole(f, "Memorial", countOf(int32(len(fallen)), "driver")+" lost")
	drawWall(f, ui.Wide.Inset(-4))
	fallen = fallen[m.page*platesOnPage:]
	fallen = fallen[:min(len(fallen), platesOnPage)]
	top := ui.Wide.Min.Y + (platesOnPage-len(fallen))*plateHeight/2
	for i := range fallen {
		m.drawPlate(ctx, f, render.Box(ui.Wide.Min.X+20, top+i*plateHeight, ui.Wide.Dx()-40, plateHeight-4), &fallen[i])
	}
	for i, c := range m.choices() {
		drawButton(ctx.kit, f, c, i == m.marked)
	}
}

// drawWall fills a rectangle with dark blockwork.
func drawWall(f *render.Frame, r image.Rectangle) {
	const length, course = 26, 11
	f.Fill(r, render.Steel.At(.03))
	for y := r.Min.Y; y < r.Max.Y; y += course {
		for x := r.Min.X - y/course%2*length/2; x < r.Max.X; x += length {
			f.Fill(render.Box(x, y, length-1, course-1).Intersect(r), render.Steel.At(.08+.08*noise.Hash(x, y, 1)))
		}
	}
}

func (m *memorial) drawPlate(ctx *frameContext, f *render.Frame, plate image.Rectangle, w *campaign.Wingmate) {
	kit := ctx.kit
	f.Fill(plate, render.Steel.At(0))
	f.Outline(plate, ui.Money.Shifted(-7))
	face := render.Box(plate.Min.X+4, plate.Min.Y+4, storyart.PortraitSize, storyart.PortraitSize)
	m.lib.Story.Portrait(w.Name).Draw(f, face.Min.X, face.Min.Y, false, 0)
	f.Remap(face, sepia(f.Palette))
	for i, x := range [...]int{plate.Min.X - 11, plate.Max.X + 7} {
		drawCandle(f, image.Pt(x, plate.Max.Y), ctx.seconds()+float32(i*7+plate.Min.Y))
	}
	box := image.Rect(face.Max.X+5, face.Min.Y, plate.Max.X-4, plate.Max.Y)
	f.Write(kit.Small.In(ui.Plain).Aligned(render.Right), box.Min.X, box.Min.Y+1, box.Dx(), w.Skill.String()+", "+recordOf(w))
	kit.Row(f, &box, kit.Large.In(ui.Money), ui.Elide(ui.Printable(w.Name), kit.Large.Font, box.Dx()/3), "")
	kit.Paragraph(f, &box, kit.Small.In(ui.Bright), elided(kit, describeFall(m.lib.Catalogue, m.MissionName(w.Fell.Mission), w.Fell), box.Dx()*7/4))
	if line := m.Epitaph(*w); line.Text != "" {
		f.Wrap(kit.Small.In(ui.Friend), box, elided(kit, line.Who+": "+line.Text, box.Dx()*7/4))
	}
}

// describeFall says as much as is known of where a wingmate died, and to what. The mission's name may be "".
func describeFall(catalogue *assets.Catalogue, missionName string, fall campaign.Fall) string {
	text := "Killed in the seat"
	if missionName != "" {
		text = "Fell in " + missionName
	}
	if by := catalogue.Chassis[fall.By]; fall.Friendly {
		text += ", to our own side"
	} else if by != nil {
		text += ", to the Tally's " + by.Name
	}
	return text + "."
}

// sepia returns the table that turns a picture into an old photograph.
func sepia(palette *render.Palette) *[256]render.Ink {
	var table [256]render.Ink
	for ink, c := range palette {
		table[ink] = render.Khaki.At(min(float32(3*int(c.R)+6*int(c.G)+int(c.B))/(7*math.MaxUint8), 1))
	}
	return &table
}

// drawCandle stands one on a bracket.
func drawCandle(f *render.Frame, foot image.Point, seconds float32) {
	const height = 12
	f.Rect(foot.X-3, foot.Y-2, 10, 2, render.Steel.At(.4))
	f.Rect(foot.X, foot.Y-2-height, 3, height, render.Khaki.At(.9))
	f.Rect(foot.X+3, foot.Y-2-height, 1, height, render.Khaki.At(.55))
	wick, reach := foot.Y-3-height, 4+int(3*noise.Flat(seconds*2, 0, 1))
	f.Rect(foot.X, wick-3, 3, 3, render.Fire.At(.55))
	f.Rect(foot.X+1, wick-reach, 1, reach, render.Fire.At(.75))
	f.Rect(foot.X+1, wick-2, 1, 2, render.Fire.At(1))
}
