package screens

import (
	"image"
	"slices"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// aftermath is what a mission has meant for the company, and what the Tally made of it.
type aftermath struct {
	*war
	report campaign.Report
	speech speech
	menu   ui.Menu
}

func newAftermath(w *war, report campaign.Report) *aftermath {
	m := &aftermath{war: w, report: report, menu: ui.Menu{Large: true}}
	m.menu.Area = footOf(ui.Wide, 2*m.menu.Pitch())
	return m
}

func (m *aftermath) items(a *App) []ui.Item {
	if m.Over() {
		return []ui.Item{{Label: "Go on", Choose: a.pop}}
	}
	return []ui.Item{{Label: "Service bay", Ink: ui.Money, Choose: func() { a.pop(); a.openBay(m.war) }}, {Label: "War room", Choose: a.pop}}
}

func (m *aftermath) step(a *App) {
	m.speech.play(a, m.report.Remark)
	a.run(&m.menu, m.items(a))
}

func (m *aftermath) draw(a *App, f *render.Frame) {
	a.kit.WideConsole(f, "Back at the yard", "Salvage in hand: "+ui.Figure(m.Company.Salvage))
	m.speech.draw(a, f, image.Rect(ui.Wide.Min.X+2, ui.Wide.Min.Y+2, ui.Wide.Max.X, ui.Wide.Min.Y+44), m.report.Remark)
	box := image.Rect(ui.Wide.Min.X, ui.Wide.Min.Y+52, ui.Wide.Max.X, m.menu.Area.Min.Y-3)
	a.kit.Rule(f, box, box.Min.Y-5)
	a.kit.Rule(f, box, box.Max.Y)
	box.Max.X -= fleetWidth + 8
	m.drawFleet(a, f, image.Rect(box.Max.X+8, box.Min.Y, ui.Wide.Max.X, box.Max.Y))
	for _, news := range append(slices.Clone(m.report.News), campaign.News{Text: m.readiness()}) {
		pen := a.kit.Text()
		if news.Bad {
			pen.Ink = ui.Warning
		}
		if pen.Font.Lines(news.Text, box.Dx())*pen.Font.Leading() <= box.Dy() {
			box.Min.Y = f.Wrap(pen, box, ui.Legible(news.Text)) + 1
		}
	}
	m.menu.Draw(f, a.kit, m.items(a))
}

const fleetWidth = 104

// drawFleet lists the machines, and the state that each is in.
func (m *aftermath) drawFleet(a *App, f *render.Frame, box image.Rectangle) {
	for bay, machine := range m.Company.Bays {
		if condition := m.Condition(bay); machine.Building == 0 {
			ui.Gauge(f, render.Box(box.Min.X+36, box.Min.Y+1, 33, 3), float32(condition)/100, a.kit.Health(condition))
			a.kit.Row(f, &box, a.kit.Small.In(ui.Plain), m.Chassis(bay).Name, m.driverOf(bay))
		} else {
			a.kit.Row(f, &box, a.kit.Dim(), m.Chassis(bay).Name, "being built")
		}
		box.Min.Y += 3
	}
}
