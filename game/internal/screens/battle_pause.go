package screens

import (
	"cmp"
	"image"
	"slices"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// pause stops the battle, and shows the keys.
type pause struct {
	settings *settings.File
	nav      *navigator
	dialogs  *prompter
	launcher *launcher
	exporter *exporter
	routes   pauseRoutes

	sortieScreen *sortieScreen
	reason       string
	menu         ui.Menu
	chart        keyChart
}

type pauseRoutes interface {
	openOptions()
	openControls()
}

func newPause(
	settings *settings.File, nav *navigator, dialogs *prompter, launcher *launcher, exporter *exporter, routes pauseRoutes,
	sc *sortieScreen, reason string,
) *pause {
	return &pause{
		settings: settings, nav: nav, dialogs: dialogs, launcher: launcher, exporter: exporter, routes: routes,
		sortieScreen: sc, reason: reason, menu: ui.Menu{Area: render.Box(ui.Wide.Min.X, ui.Wide.Min.Y, 98, 66), Large: true},
	}
}

func (p *pause) items(ctx *frameContext) []ui.Item {
	sc := p.sortieScreen
	leave := ui.Item{Label: "Withdraw", Choose: func() {
		cost := "The mission will be lost, and the wrecks left where they lie."
		if sc.plan.war != nil {
			cost += " It will cost a town."
		}
		p.dialogs.ask("Withdraw?", cost,
			ui.Item{Label: "Withdraw", Choose: func() { sc.session.Sortie.Abort(); sc.finish() }}, ui.Item{Label: "Stay"})
	}}
	if sc.session.Sortie.Outcome != mission.Undecided {
		leave = ui.Item{Label: "Debrief", Choose: func() { sc.finish() }}
	}
	return []ui.Item{
		{Label: "Resume", Choose: func() { sc.resume(ctx.input) }},
		{Label: "Controls", Choose: p.routes.openControls},
		{Label: "Settings", Choose: p.routes.openOptions},
		{Label: "Save and quit", Choose: func() {
			if err := sc.suspend(); err != nil {
				p.dialogs.dropNotices()
				p.dialogs.ask("Not saved", sentence(err), ui.Item{Label: "Export it", Choose: p.exporter.exportUnsaved},
					ui.Item{Label: "Quit anyway", Ink: ui.Warning, Choose: func() { p.nav.popToTitle() }}, ui.Item{Label: "Back"})
				return
			}
			p.nav.popToTitle()
		}},
		{Label: "Restart", Disabled: sc.plan.war != nil && sc.plan.war.Ironman, Choose: func() {
			p.dialogs.ask("Restart?", "The mission begins again, as if this attempt had not happened.",
				ui.Item{Label: "Restart", Choose: func() { sc.close(); p.launcher.launch(sc.plan) }}, ui.Item{Label: "Play on"})
		}},
		leave,
	}
}

func (p *pause) step(ctx *frameContext) {
	p.sortieScreen.session.Cockpit.Refresh(p.settings.Preferences) // the settings may just have closed
	if ctx.input.Back() || ctx.input.PressedInMenu(input.Pause) {
		p.sortieScreen.resume(ctx.input)
		return
	}
	p.chart.step(ctx)
	ctx.menus.step(&p.menu, p.items(ctx))
}

func (p *pause) draw(ctx *frameContext, f *render.Frame) {
	sortie := p.sortieScreen.session.Sortie
	ctx.kit.WideConsole(f, "Paused", cmp.Or(p.reason, sortie.Mission.Name+"  "+ui.Clock(sortie.Updates)))
	left := ui.Wide
	left.Max.X = p.menu.Area.Max.X
	ctx.kit.Rule(f, left, 91)
	p.menu.Draw(f, ctx.kit, p.items(ctx))
	listGoals(ctx.kit, f, bottomRows(left, 96), sortie.Goals())

	f.Rect(left.Max.X+5, ui.Wide.Min.Y, 1, ui.Wide.Dy(), ctx.kit.Good.At(.35))
	p.chart.draw(ctx, f)
}

// listGoals lists as many objectives as fit, each marked as it stands.
func listGoals(kit *ui.Kit, f *render.Frame, box image.Rectangle, goals []mission.Goal) {
	const indent = 6
	// What is still to do comes first, since the list may not all fit.
	goals = slices.SortedStableFunc(slices.Values(goals), func(a, b mission.Goal) int { return cmp.Compare(min(a.State, 1), min(b.State, 1)) })
	for _, goal := range goals {
		pen, mark := kit.Small.In(ui.Plain), ">"
		switch {
		case goal.State == mission.Met:
			pen.Ink, mark = kit.Good.At(.7), "+"
		case goal.State == mission.Failed:
			pen.Ink, mark = ui.Warning, "X"
		case goal.Bonus:
			pen.Ink = ui.Money
		}
		if pen.Font.Lines(goal.Text, box.Dx()-indent)*pen.Font.Leading() > box.Dy() {
			return
		}
		f.Write(pen, box.Min.X, box.Min.Y, indent, mark)
		box.Min.Y = f.Wrap(pen, image.Rect(box.Min.X+indent, box.Min.Y, box.Max.X, box.Max.Y), goal.Text) + 1
	}
}
