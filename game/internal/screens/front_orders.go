package screens

import (
	"slices"

	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// buttons stand in for the menu in an open war's briefing, whose words need the room.
func (o *orders) buttons() (buttons []choice) {
	const columns, height, gap = 3, 11, 1
	items := o.items()
	items = slices.Insert(items, len(items)-1, ui.Item{Label: saveMissionLabel, Choose: func() { o.exporter.exportMission(o.mission) }})
	area := bottomRows(ui.Tube, (len(items)+columns-1)/columns*(height+gap)-2*gap)
	width := (area.Dx() + gap) / columns
	for i, item := range items {
		buttons = append(buttons, choice{item, render.Box(area.Min.X+i%columns*width, area.Min.Y+i/columns*(height+gap), width-gap, height)})
	}
	return buttons
}

// drawGenerated fills the tube, with one of the goals lit, and rates the mission over its map.
func (o *orders) drawGenerated(kit *ui.Kit, f *render.Frame, lit int) {

	m, font, buttons := o.briefed, kit.Small.Font, o.buttons()
	if offer := o.Front.Offer(m.ID); offer != nil {
		rating, ink := o.ratingOf(kit, offer)
		band := render.Box(ui.Window.Min.X, ui.Window.Min.Y, ui.Window.Dx(), font.Leading()+4)
		kit.Glass(f, band)
		kit.Rule(f, band, band.Max.Y-1)
		f.Write(kit.Small.In(ink).Aligned(render.Centre), band.Min.X, band.Min.Y+3, band.Dx(), elided(kit, rating.Name+": wins "+rating.Odds, band.Dx()))
	}
	const stripWidth = 296
	name := ui.Elide(m.Name, kit.Large.Font, stripWidth*2/3)
	kit.Console(f, name, elided(kit, m.Type+": "+placeOf(m), stripWidth-kit.Large.Font.Width(name)))

	box := ui.Tube
	box.Max.Y = buttons[0].place.Min.Y - 2
	if notice := o.notice(); notice != "" {
		foot := bottomRows(box, font.Lines(notice, box.Dx())*font.Leading())
		f.Wrap(kit.Small.In(ui.Bright), foot, notice)
		box.Max.Y = foot.Min.Y
	}
	words := box
	words.Max.Y -= briefedHeight(font, box.Dx(), m, o.goals) + ui.ParagraphGap + font.Leading() - font.Height()
	briefing := abridged(kit, m.Briefing, words)
	kit.Spell(f, kit.Text(), words, briefing, o.speech.letters())
	box.Min.Y += font.Lines(briefing, box.Dx())*font.Leading() + ui.ParagraphGap
	writeGoals(kit, f, box, m, o.goals, lit)
	for i, button := range buttons {
		drawButton(kit, f, button, i == o.menu.Marked)
	}
}
