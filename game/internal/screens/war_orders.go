package screens

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/briefingmap"
	"scrapsiege/render"
)

// orders is the briefing for a mission of the campaign.
type orders struct {
	lib      *assets.Library
	nav      *navigator
	dialogs  *prompter
	launcher *launcher
	routes   ordersRoutes

	*war
	mission   *mission.Mission
	goals     []mission.Goal
	groundMap *briefingmap.Map
	speech    speech
	menu      ui.Menu
}

type ordersRoutes interface {
	guideRoutes
	openBay(w *war)
}

func newOrders(
	lib *assets.Library, nav *navigator, dialogs *prompter, launcher *launcher, routes ordersRoutes,
	w *war, m *mission.Mission,
) *orders {
	sortie := lib.Start(m, w.Options(m))
	o := &orders{
		lib: lib, nav: nav, dialogs: dialogs, launcher: launcher, routes: routes,
		war: w, mission: m, goals: sortie.Goals(), groundMap: briefingmap.New(sortie), menu: ui.Menu{Large: true},
	}
	o.menu.Area = bottomRows(ui.Tube, 4*o.menu.Pitch())
	return o
}

func (o *orders) items() []ui.Item {
	return []ui.Item{
		{Label: "Launch", Ink: ui.Money, Choose: func() { o.launch() }},
		{Label: "Service bay", Choose: func() { o.routes.openBay(o.war) }},
		{Label: guideLabel, Choose: func() { o.routes.openGuide(o.mission, o.war) }},
		o.nav.backItem(),
	}
}

// launch first makes sure that the player means to go out in a badly hurt machine.
func (o *orders) launch() {
	setOut := func() { o.nav.pop(); o.launcher.launch(plan{mission: o.mission, war: o.war}) }
	if worstFault := o.worstFault(o.Company.Lead); worstFault != "" {
		o.dialogs.ask("Launch like this?", worstFault+" "+o.readiness(campaign.Targets[0]),
			ui.Item{Label: "Service bay", Choose: func() { o.routes.openBay(o.war) }}, ui.Item{Label: "Launch anyway", Choose: setOut}, ui.Item{Label: "Back"})
		return
	}
	setOut()
}

// worstFault names the worst thing about the machine in a bay, if anything is bad enough to lose a fight by.
func (w *war) worstFault(bay int) string {
	parts := w.Parts(bay)
	worst := slices.MinFunc(parts, func(a, b campaign.Part) int { return cmp.Compare(a.Condition(), b.Condition()) })
	switch {
	case !slices.ContainsFunc(parts, func(p campaign.Part) bool { return p.Kind == campaign.Weapon }):
		return "It has no guns."
	case worst.Condition() < campaign.Targets[len(campaign.Targets)-1]:
		return fmt.Sprintf("Its %s is at %d%%.", worst.Name, worst.Condition())
	}
	return ""
}

func (o *orders) line() mission.Line { return mission.Line{Text: o.mission.Briefing} }

func (o *orders) step(ctx *frameContext) {
	o.speech.play(ctx, o.line())
	o.groundMap.Play(min(ctx.input.Elapsed, longestStep))
	ctx.menus.stepOrBack(&o.menu, o.items())
}

func (o *orders) draw(ctx *frameContext, f *render.Frame) {
	shown := o.groundMap.Draw(f, ui.Window, ctx.kit.Good, ctx.kit.Small.Font)
	ctx.kit.Console(f, o.mission.Name, o.mission.Type+": "+placeOf(o.mission))
	box := ui.Tube
	box.Max.Y = o.menu.Area.Min.Y - 3
	ctx.kit.Spell(f, ctx.kit.Text(), box, o.mission.Briefing, o.speech.letters())
	box.Min.Y += ctx.kit.Small.Font.Lines(o.mission.Briefing, box.Dx())*ctx.kit.Small.Font.Leading() + 4
	writeGoals(ctx.kit, f, box, o.mission, o.goals, shown)
	ctx.kit.Rule(f, box, box.Max.Y)
	o.menu.Draw(f, ctx.kit, o.items())

	o.lib.Story.Portrait(o.lib.Plot.Briefer).Draw(f, ui.Desk.Min.X, ui.Desk.Min.Y+6, !o.speech.finished(o.line()), ctx.seconds())
	o.drawSquad(ctx.kit, f, image.Rect(ui.Desk.Min.X+45, ui.Desk.Min.Y, ui.Desk.Max.X, ui.Desk.Max.Y))
}

func (o *orders) drawSquad(kit *ui.Kit, f *render.Frame, box image.Rectangle) {
	squad := o.Squad()
	if o.mission.Solo {
		squad = squad[:1]
	}
	for _, bay := range squad {
		condition := o.Condition(bay)
		kit.Row(f, &box, kit.Small.In(ui.Friend), o.driverOf(bay), "")
		kit.Row(f, &box, kit.Small.In(kit.Health(condition).At(.75)), " "+o.Chassis(bay).Name, fmt.Sprint(condition, "%"))
	}
}

// driverOf names who has the machine in a bay.
func (w *war) driverOf(bay int) string {
	if bay == w.Company.Lead {
		return "You"
	}
	return ui.Printable(w.Company.Bays[bay].Driver)
}
