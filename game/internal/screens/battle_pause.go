package screens

import (
	"cmp"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// pause stops the battle, and shows the objectives, the briefing, the radio log and the keys.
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
	binder       binder
}

type pauseRoutes interface {
	guideRoutes
	openOptions()
	openControls()
}

func newPause(
	settings *settings.File, nav *navigator, dialogs *prompter, launcher *launcher, exporter *exporter, routes pauseRoutes,
	sc *sortieScreen, reason string,
) *pause {
	return &pause{
		settings: settings, nav: nav, dialogs: dialogs, launcher: launcher, exporter: exporter, routes: routes,
		sortieScreen: sc, reason: reason, binder: binder{sortie: sc.session.Sortie, war: sc.plan.war, tab: firstKeysTab},
		menu: ui.Menu{Area: render.Box(ui.Wide.Min.X, ui.Wide.Min.Y, 98, 77), Large: true},
	}
}

func (p *pause) items(ctx *frameContext) []ui.Item {
	sc := p.sortieScreen
	leave := ui.Item{Label: "Withdraw", Choose: func() {
		cost := "The mission will be lost, and the wrecks left where they lie."
		if w := sc.plan.war; w != nil && w.Front != nil {
			cost += " It will cost the turn, and the Tally's blows will land."
		} else if w != nil {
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
		{Label: guideLabel, Choose: func() { p.routes.openGuide(sc.session.Sortie.Mission, sc.plan.war) }},
		{Label: "Save and quit", Choose: func() {
			if err := sc.suspend(); err != nil {
				p.dialogs.dropNotices()
				p.dialogs.ask("Not saved", sentence(err), ui.Item{Label: "Export it", Choose: p.exporter.exportUnsaved},
					ui.Item{Label: "Quit anyway", Ink: ui.Warning, Choose: func() { p.nav.popToTitle() }}, ui.Item{Label: "Back"})
				return
			}
			p.nav.popToTitle()
		}},
		{Label: "Restart", Disabled: sc.plan.war != nil && sc.plan.war.Ironman, Choose: p.askToRestart},
		leave,
	}
}

func (p *pause) askToRestart() {
	sc := p.sortieScreen
	again, stay := ui.Item{Label: "Restart", Choose: func() { sc.close(); p.launcher.launch(sc.plan) }}, ui.Item{Label: "Play on"}
	if sc.checkpoint == nil {
		p.dialogs.ask("Restart?", "The mission begins again, as if this attempt had not happened.", again, stay)
		return
	}
	again.Label = "From the start"
	p.dialogs.ask("Restart?", "Go back to the last checkpoint, with the damage that you had there, or begin the mission again.",
		ui.Item{Label: checkpointLabel, Choose: func() { p.launcher.returnTo(sc.checkpoint, sc.plan, sc.close) }}, again, stay)
}

func (p *pause) step(ctx *frameContext) {
	p.sortieScreen.session.Cockpit.Refresh(p.settings.Preferences) // the settings may just have closed
	if ctx.input.Back() || ctx.input.PressedInMenu(input.Pause) {
		p.sortieScreen.resume(ctx.input)
		return
	}
	p.binder.step(ctx)
	ctx.menus.step(&p.menu, p.items(ctx))
}

func (p *pause) draw(ctx *frameContext, f *render.Frame) {
	sortie := p.sortieScreen.session.Sortie
	ctx.kit.WideConsole(f, "Paused", cmp.Or(p.reason, sortie.Mission.Name+"  "+ui.Clock(sortie.Updates)))
	left := ui.Wide
	left.Max.X = p.menu.Area.Max.X
	ctx.kit.Rule(f, left, 102)
	p.menu.Draw(f, ctx.kit, p.items(ctx))
	listGoals(ctx.kit, f, bottomRows(left, 85), sortie.Goals(), false)

	f.Rect(left.Max.X+5, ui.Wide.Min.Y, 1, ui.Wide.Dy(), ctx.kit.Good.At(.35))
	p.binder.draw(ctx, f)
}
