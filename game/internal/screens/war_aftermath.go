package screens

import (
	"fmt"
	"image"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/hangar"
	"scrapsiege/herc"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/render"
)

// aftermath is what a mission has meant for the company, and what the wingmates and the Tally made of it.
type aftermath struct {
	lib    *assets.Library
	nav    *navigator
	routes aftermathRoutes

	*war
	report campaign.Report
	speech speech
	page   int // of the news
	menu   ui.Menu
	yard   *hangar.Yard // nil if it could not be built
	parked []int        // the bay of the machine in each of its places
}

type aftermathRoutes interface {
	openBay(w *war)
	openCrew(w *war)
}

func newAftermath(
	lib *assets.Library, nav *navigator, routes aftermathRoutes,
	dialogs *prompter, w *war, report campaign.Report,
) *aftermath {
	m := &aftermath{
		lib: lib, nav: nav, routes: routes,
		war: w, report: report, menu: ui.Menu{Area: ui.VistaTube, Large: true}, parked: w.parked(),
	}
	w.lastSaid = map[string]string{}
	for _, line := range report.Said {
		w.lastSaid[line.Who] = line.Text
	}
	var squad []mission.Member
	for _, bay := range m.parked {
		squad = append(squad, w.Member(bay))
	}
	var err error
	m.yard, err = hangar.NewYard(lib.World, &lib.Story, lib.Catalogue, squad)
	dialogs.notify(err)
	return m
}

// parked lists the bays whose machines stand in the yard: those with drivers first, and none that is unfinished.
func (w *war) parked() []int {
	bays := w.crewed()
	for bay := range w.Company.Bays {
		if !slices.Contains(bays, bay) {
			bays = append(bays, bay)
		}
	}
	bays = slices.DeleteFunc(bays, func(bay int) bool { return w.Company.Bays[bay].Building > 0 })
	return bays[:min(len(bays), hangar.YardPlaces)]
}

func (m *aftermath) items() []ui.Item {
	crew := ui.Item{Label: "Crew", Choose: func() { m.routes.openCrew(m.war) }}
	if m.perkNotice() != "" {
		crew.Value, crew.Ink = "Perk", ui.Friend
	}
	items := []ui.Item{{Label: "Service bay", Ink: ui.Money, Choose: func() { m.nav.pop(); m.routes.openBay(m.war) }}, {Label: "War room", Choose: m.nav.pop}, crew}
	if m.Front != nil { // the Tally's turn comes before the repairs
		items = []ui.Item{{Label: "The front", Ink: ui.Money, Choose: m.nav.pop}, crew}
	}
	if m.Over() {
		items = []ui.Item{{Label: "Go on", Choose: m.nav.pop}}
	}
	if pages := len(pagesOf(m.lib.Small, m.news())); pages > 1 {
		items = append(items, ui.Item{Label: "News", Value: fmt.Sprintf("%d/%d", m.page%pages+1, pages), Ink: ui.Bright, Adjust: func(step int) {
			m.page = ui.Cycle(m.page, step, pages)
		}})
	}
	return items
}

func (m *aftermath) step(ctx *frameContext) {
	if m.yard != nil {
		m.yard.Play(min(ctx.input.Elapsed, longestStep))
	}
	m.speech.play(ctx, m.report.Remark)
	ctx.menus.stepOrBack(&m.menu, m.items())
}

func (m *aftermath) draw(ctx *frameContext, f *render.Frame) {
	f.Fill(ui.VistaWindow, render.Steel.At(0))
	if m.yard != nil {
		m.yard.Draw(f, ui.VistaWindow.Max.Y)
	}
	pages := pagesOf(m.lib.Small, m.news())
	sky, ground := m.drawSaid(ctx, f), pages[m.page%len(pages)].draw(ctx.kit, f)
	for place, bay := range m.parked {
		if m.yard != nil && ground-sky > tagHeight {
			m.drawTag(ctx.kit, f, bay, m.yard.Column(place), ground-1)
		}
	}
	ctx.kit.Vista(f, "Back at the yard", "Salvage in hand: "+ui.FormatInt(m.Company.Salvage))
	m.speech.draw(ctx, f, m.lib.Story.Portrait(m.report.Remark.Who), ui.VistaDesk, m.report.Remark)
	m.menu.Draw(f, ctx.kit, m.items())
}

// drawTag hangs a machine's driver and state in its column, over a row.
func (m *aftermath) drawTag(kit *ui.Kit, f *render.Frame, bay, column, over int) {
	const width = 56
	box, condition := render.Box(column-width/2, over-tagHeight+2, width, tagHeight-4), m.Condition(bay)
	f.Darken(box.Inset(-2), .25)
	name := m.Chassis(bay).Name
	if slices.Contains(m.crewed(), bay) {
		name = m.driverOf(bay)
	}
	kit.Row(f, &box, kit.Small.In(ui.Bright), elided(kit, name, width-20), fmt.Sprint(condition, "%"))
	ui.Gauge(f, render.Box(box.Min.X, box.Min.Y-1, width, 2), float32(condition)/float32(herc.Perfect), kit.Health(condition))
}

const tagHeight = 12

// drawSaid gives each wingmate who has spoken a card across the sky, and returns the row at which they end.
func (m *aftermath) drawSaid(ctx *frameContext, f *render.Frame) (bottom int) {
	const face, widest = storyart.PortraitSize, 153
	kit, sky, said := ctx.kit, ui.VistaWindow.Inset(2), m.report.Said
	if len(said) == 0 {
		return sky.Min.Y
	}
	width, letters := min((sky.Dx()+1)/len(said), widest), m.speech.letters()
	for i, line := range said {
		card := render.Box(sky.Min.X+(sky.Dx()+1-width*len(said))/2+i*width, sky.Min.Y, width-1, face+4)
		f.Fill(card, render.Steel.At(.04))
		f.Outline(card, render.Steel.At(.3))
		talking := letters > 0 && letters < len(line.Text)
		m.lib.Story.Portrait(line.Who).Draw(f, card.Min.X+1, card.Min.Y+2, talking, ctx.seconds()+float32(i))
		f.Darken(render.Box(card.Min.X+1, card.Max.Y-9, face, 7), .2)
		f.Write(kit.Small.In(ui.Friend).Aligned(render.Centre), card.Min.X+1, card.Max.Y-8, face, elided(kit, line.Who, face))
		words := image.Rect(card.Min.X+face+2, card.Min.Y, card.Max.X-1, card.Max.Y)
		if width == widest { // which has room for margins
			words.Min.X, words.Max.X = words.Min.X+2, words.Max.X-3
		}
		words.Min.Y += max((words.Dy()+2-kit.Small.Font.Lines(line.Text, words.Dx())*kit.Small.Font.Leading())/2, 2)
		kit.Spell(f, kit.Small.In(ui.Bright), words, line.Text, letters)
		letters, bottom = letters-len(line.Text), card.Max.Y
	}
	return bottom
}
