package screens

import (
	"fmt"
	"image"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/briefingmap"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// briefing says what a single mission is, and lets the player pick and fit a machine for it.
type briefing struct {
	lib      *assets.Library
	nav      *navigator
	dialogs  *prompter
	editor   *settingsEditor
	backdrop *menuBackdrop
	launcher *launcher
	routes   briefingRoutes

	mission *mission.Mission
	chassis *herc.Chassis
	garage  garage
	survey  *survey
	goals   []mission.Goal
	menu    ui.Menu
}

type briefingRoutes interface {
	guideRoutes
	fittingRoutes
}

func newBriefing(
	lib *assets.Library, nav *navigator, dialogs *prompter, editor *settingsEditor, backdrop *menuBackdrop, launcher *launcher, routes briefingRoutes,
	m *mission.Mission,
) *briefing {
	sortie, own := lib.Start(m, mission.Options{Difficulty: combat.Normal}), m.Squad()[0]
	b := &briefing{
		lib: lib, nav: nav, dialogs: dialogs, editor: editor, backdrop: backdrop, launcher: launcher, routes: routes,
		mission: m, chassis: own.Chassis, garage: garage{own.Chassis: {lib: lib, member: own}}, survey: newSurvey(lib, sortie), goals: sortie.Goals(),
	}
	b.layOut()
	return b
}

// shop returns the workshop of the chosen chassis. Whichever that is, it has the mission's pilot, damage and wingmates.
func (b *briefing) shop() *freeShop {
	shop, own := b.garage.shopFor(b.lib, b.chassis), b.mission.Squad()
	shop.member.Name, shop.member.Record, shop.wingmates = own[0].Name, own[0].Record, own[1:]
	return shop
}

func (b *briefing) squad() []mission.Member {
	squad, _ := b.shop().squad()
	return squad
}

func (b *briefing) layOut() (words, notice image.Rectangle) {
	return layOutBriefing(b.lib.Small, &b.menu, len(b.items()), b.mission, b.goals, squadNotice(b.mission, b.squad()))
}

// launch refuses a machine that is too heavy, and offers the mission's own.
func (b *briefing) launch() {
	err := b.mission.Admits(b.shop().member.Build)
	if err == nil {
		b.launcher.launch(plan{mission: b.mission, options: mission.Options{Squad: b.squad()}})
		return
	}
	own := b.mission.Squad()[0]
	b.dialogs.ask("Too heavy", sentence(err)+" Take a lighter machine, or take weight off this one.",
		ui.Item{Label: "Take the usual " + own.Chassis.Name, Choose: func() {
			b.chassis = own.Chassis
			b.shop().adopt(own.Build)
		}},
		ui.Item{Label: fittingLabel, Choose: b.openFitting}, ui.Item{Label: "Back"})
}

func (b *briefing) openFitting() { b.routes.openFitting(b.shop(), b.mission) }

// bottomRows returns the bottom rows of a box.
func bottomRows(box image.Rectangle, rows int) image.Rectangle {
	box.Min.Y = box.Max.Y - rows
	return box
}

func (b *briefing) items() []ui.Item {
	return []ui.Item{
		{Label: "Launch", Ink: ui.Money, Choose: b.launch},
		{Label: guideLabel, Choose: func() { b.routes.openGuide(b.mission, nil) }},
		{Label: "Machine", Value: b.chassis.Name, Adjust: func(step int) { b.chassis = next(playableChassis(b.lib), b.chassis, step) }},
		{Label: fittingLabel, Choose: b.openFitting},
		b.editor.difficultyItem(),
		b.nav.backItem(),
	}
}

// next steps round a list from one of its members.
func next[T comparable](list []T, from T, step int) T {
	return list[ui.Cycle(slices.Index(list, from), step, len(list))]
}

func playableChassis(lib *assets.Library) []*herc.Chassis {
	return slices.DeleteFunc(lib.ChassisList(), func(c *herc.Chassis) bool { return !c.Playable })
}

func (b *briefing) step(ctx *frameContext) { ctx.menus.stepOrBack(&b.menu, b.items()) }

func (b *briefing) draw(ctx *frameContext, f *render.Frame) {
	squad, window := b.squad(), ui.Window.Inset(3)
	window.Max.Y = b.survey.box().Min.Y
	b.backdrop.drawIn(f, exhibit{b.mission, squad[0].Build}, window, ctx.seconds())
	b.survey.draw(ctx.kit, f, squad)
	ctx.kit.Console(f, b.mission.Name, b.mission.Type+": "+placeOf(b.mission))
	box, notice := b.layOut()
	ctx.kit.Paragraph(f, &box, ctx.kit.Text(), b.mission.Briefing)
	writeGoals(ctx.kit, f, box, b.mission, b.goals, briefingmap.NoGoal)
	f.Wrap(ctx.kit.Small.In(ui.Bright), notice, squadNotice(b.mission, squad))
	ctx.kit.Rule(f, box, notice.Max.Y)
	b.menu.Draw(f, ctx.kit, b.items())
	if marked := b.menu.Current(b.items()); marked.Label == difficultyLabel {
		f.Wrap(ctx.kit.Small.In(ui.Plain), ui.Desk, marked.Hint)
	} else {
		describeMachine(ctx.kit, f, squad[0].Build)
	}
}

// describeMachine fills the console's desk with a machine's figures, and why one would pick its chassis.
func describeMachine(kit *ui.Kit, f *render.Frame, b herc.Build) {
	desk, c, speed := ui.Desk, b.Chassis, herc.New(b, fixed.Vec{}, 0, 0).TopSpeed()
	kit.Row(f, &desk, kit.Small.In(ui.Money), c.Role, b.Mass().String())
	kit.Row(f, &desk, kit.Small.In(ui.Friend), fmt.Sprint(len(c.Mounts), " mounts"), fmt.Sprint(speed.KilometresPerHour(), " km/h"))
	desk.Min.Y += 2
	kit.Paragraph(f, &desk, kit.Small.In(ui.Plain), c.Remark)
}
