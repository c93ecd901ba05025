package screens

import (
	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// enlistment starts a campaign.
type enlistment struct {
	lib      *assets.Library
	nav      *navigator
	dialogs  *prompter
	backdrop *menuBackdrop
	saver    *saver
	routes   enlistmentRoutes

	name       string
	difficulty combat.Difficulty
	ironman    bool
	trained    bool // the player has come here from the lessons
	menu       ui.Menu
}

type enlistmentRoutes interface {
	startWar(pilot string, difficulty combat.Difficulty, ironman bool) *war
}

func newEnlistment(
	lib *assets.Library, nav *navigator, dialogs *prompter, backdrop *menuBackdrop, saver *saver, routes enlistmentRoutes,
	difficulty combat.Difficulty, trained bool,
) *enlistment {
	e := &enlistment{
		lib: lib, nav: nav, dialogs: dialogs, backdrop: backdrop, saver: saver, routes: routes,
		name: "Driver", difficulty: difficulty, trained: trained, menu: ui.Menu{Large: true},
	}
	e.menu.Area = bottomRows(ui.Tube, 5*e.menu.Pitch())
	return e
}

func (e *enlistment) items() []ui.Item {
	ironman := ui.Item{Label: "Ironman", Value: "Off", Hint: "You may try a mission again, and keep as many saves as you like.", Adjust: func(int) { e.ironman = !e.ironman }}
	if e.ironman {
		ironman.Value, ironman.Hint = "On", "One save, and no second tries. What is lost stays lost."
	}
	welcome := "New to the seat? Training, on the title screen, takes a few minutes."
	if e.trained {
		welcome = "The campaign saves itself after every mission."
	}
	return []ui.Item{
		{Label: "Sign on", Ink: ui.Money, Hint: welcome, Choose: func() { e.nav.pop(); e.routes.startWar(e.name, e.difficulty, e.ironman).save(e.saver) }},
		{Label: "Name...", Hint: "Each pilot has saves of their own.", Choose: func() { e.dialogs.askName("Your name", e.name, func(name string) { e.name = name }) }},
		difficultyItem(&e.difficulty, func() {}),
		ironman,
		e.nav.backItem(),
	}
}

func (e *enlistment) step(ctx *frameContext) { ctx.menus.stepOrBack(&e.menu, e.items()) }

func (e *enlistment) draw(ctx *frameContext, f *render.Frame) {
	items, story := e.items(), e.lib.Plot
	e.backdrop.drawInWindow(f, stock(e.lib.FirstMission(), e.lib.Chassis[story.Machines[0]]), ctx.seconds())
	ctx.kit.Console(f, "New campaign", "")
	box := ui.Tube
	box.Max.Y = e.menu.Area.Min.Y - 3
	ctx.kit.Row(f, &box, ctx.kit.Large.In(ui.Bright), "Terms of hire", "")
	box.Min.Y += 3
	ctx.kit.Paragraph(f, &box, ctx.kit.Small.In(ui.Friend), "Signed: "+ui.Printable(e.name))
	for _, term := range []string{
		"1. Salvage is the only pay. It buys repairs, guns and machines.",
		"2. A wreck taken by the legs pays about three times a burst one.",
		"3. Damage that you do not repair goes with you into the next fight.",
		"4. Each mission lost costs a town. When the last goes, so does the war.",
	} {
		ctx.kit.Paragraph(f, &box, ctx.kit.Text(), term)
	}
	ctx.kit.Rule(f, box, box.Max.Y)
	e.menu.Draw(f, ctx.kit, items)
	f.Wrap(ctx.kit.Small.In(ui.Plain), ui.Desk, e.menu.Current(items).Hint)
}
