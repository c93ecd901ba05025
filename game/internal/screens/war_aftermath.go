package screens

import (
	"fmt"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/hangar"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// aftermath is what a mission has meant for the company, and what the Tally made of it.
type aftermath struct {
	lib    *assets.Library
	nav    *navigator
	routes aftermathRoutes

	*war
	report campaign.Report
	speech speech
	menu   ui.Menu
	yard   *hangar.Yard // nil if it could not be built
	parked []int        // the bay of the machine in each of its places
}

type aftermathRoutes interface {
	openBay(w *war)
}

func newAftermath(
	lib *assets.Library, nav *navigator, routes aftermathRoutes,
	dialogs *prompter, w *war, report campaign.Report,
) *aftermath {
	m := &aftermath{
		lib: lib, nav: nav, routes: routes,
		war: w, report: report, menu: ui.Menu{Area: ui.VistaTube, Large: true}, parked: w.parked(),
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
	if m.Over() {
		return []ui.Item{{Label: "Go on", Choose: m.nav.pop}}
	}
	return []ui.Item{{Label: "Service bay", Ink: ui.Money, Choose: func() { m.nav.pop(); m.routes.openBay(m.war) }}, {Label: "War room", Choose: m.nav.pop}}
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
		for place, bay := range m.parked {
			m.drawTag(ctx.kit, f, bay, m.yard.Column(place))
		}
	}
	m.drawNews(ctx.kit, f)
	ctx.kit.Vista(f, "Back at the yard", "Salvage in hand: "+ui.FormatInt(m.Company.Salvage))
	m.speech.draw(ctx, f, m.lib.Story.Portrait(m.report.Remark.Who), ui.VistaDesk, m.report.Remark)
	m.menu.Draw(f, ctx.kit, m.items())
}

// drawTag hangs a machine's name, driver and state over its column.
func (m *aftermath) drawTag(kit *ui.Kit, f *render.Frame, bay, column int) {
	const width = 66
	box, condition := render.Box(column-width/2, ui.VistaWindow.Min.Y+5, width, 12), m.Condition(bay)
	f.Darken(box.Inset(-2), .25)
	percent, driver := fmt.Sprint(condition, "%"), elided(kit, m.driverOf(bay), width/2-2)
	kit.Row(f, &box, kit.Small.In(ui.Bright), elided(kit, m.Chassis(bay).Name, width/2), driver)
	ui.Gauge(f, render.Box(box.Min.X, box.Min.Y+1, width-18, 3), float32(condition)/float32(herc.Perfect), kit.Health(condition))
	kit.Row(f, &box, kit.Small.In(ui.Plain), "", percent)
}

// drawNews writes across the foot of the picture, and as far up it as the news needs.
func (m *aftermath) drawNews(kit *ui.Kit, f *render.Frame) {
	const belowTheTags = 24
	box, font := ui.VistaWindow.Inset(2), kit.Small.Font
	box.Min.X += 3
	news, rows := append(slices.Clone(m.report.News), campaign.News{Text: m.readiness(campaign.Targets[0])}), 0
	if name := m.onFoot(); name != "" && !m.Over() {
		news = append(news, campaign.News{Text: name + " has no machine. The service bay can build one."})
	}
	for i := range news {
		news[i].Text = ui.Printable(news[i].Text)
		more := font.Lines(news[i].Text, box.Dx()) * font.Leading()
		if rows+more > box.Dy()-belowTheTags {
			news = news[:i]
			break
		}
		rows += more
	}
	box = bottomRows(box, rows)
	f.Darken(bottomRows(ui.VistaWindow, rows+5), .1)
	for _, item := range news {
		pen := kit.Small.In(ui.Bright)
		if item.Bad {
			pen.Ink = ui.Warning.Shifted(1) // the band is not as dark as a tube
		}
		box.Min.Y = f.Wrap(pen, box, item.Text)
	}
}
