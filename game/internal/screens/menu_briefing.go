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
	"scrapsiege/render"
)

// briefing says what a single mission is, and lets the player pick a machine for it.
type briefing struct {
	lib      *assets.Library
	nav      *navigator
	editor   *settingsEditor
	backdrop *menuBackdrop
	launcher *launcher
	routes   guideRoutes

	mission *mission.Mission
	chassis *herc.Chassis
	goals   []mission.Goal
	menu    ui.Menu
}

func newBriefing(
	lib *assets.Library, nav *navigator, editor *settingsEditor, backdrop *menuBackdrop, launcher *launcher, routes guideRoutes,
	m *mission.Mission,
) *briefing {
	b := &briefing{
		lib: lib, nav: nav, editor: editor, backdrop: backdrop, launcher: launcher, routes: routes,
		mission: m, chassis: lib.Chassis[m.Player.Chassis], menu: ui.Menu{Large: true},
	}
	b.goals = lib.Start(m, mission.Options{Difficulty: combat.Normal}).Goals()
	const items, listRows = 5, 3 // the lines kept for the enemy expected, and for objectives that wrap
	// A long briefing takes the room of the large letters.
	words := (lib.Small.Lines(m.Briefing, ui.Tube.Dx())+len(b.goals)+listRows)*lib.Small.Leading() + 3*ui.ParagraphGap
	b.menu.Large = words+items*b.menu.Pitch() <= ui.Tube.Dy()
	b.menu.Area = bottomRows(ui.Tube, items*b.menu.Pitch())
	return b
}

// bottomRows returns the bottom rows of a box.
func bottomRows(box image.Rectangle, rows int) image.Rectangle {
	box.Min.Y = box.Max.Y - rows
	return box
}

func (b *briefing) items() []ui.Item {
	return []ui.Item{
		{Label: "Launch", Ink: ui.Money, Choose: func() { b.launcher.launch(plan{mission: b.mission, options: mission.Options{Chassis: b.chassis}}) }},
		{Label: guideLabel, Choose: func() { b.routes.openGuide(b.mission, nil) }},
		{Label: "Machine", Value: b.chassis.Name, Adjust: func(step int) { b.chassis = next(playableChassis(b.lib), b.chassis, step) }},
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
	b.backdrop.drawInWindow(f, stock(b.mission, b.chassis), ctx.seconds())
	ctx.kit.Console(f, b.mission.Name, b.mission.Type+": "+placeOf(b.mission))
	box := ui.Tube
	box.Max.Y = b.menu.Area.Min.Y - 3
	ctx.kit.Paragraph(f, &box, ctx.kit.Text(), b.mission.Briefing)
	writeGoals(ctx.kit, f, box, b.mission, b.goals, briefingmap.NoGoal)
	ctx.kit.Rule(f, box, box.Max.Y)
	b.menu.Draw(f, ctx.kit, b.items())
	describeMachine(ctx.kit, f, b.chassis)
}

// describeMachine fills the console's desk with a chassis's figures, and why one would pick it.
func describeMachine(kit *ui.Kit, f *render.Frame, c *herc.Chassis) {
	desk := ui.Desk
	kit.Row(f, &desk, kit.Small.In(ui.Money), c.Role, fmt.Sprint(c.Tonnes(), " t"))
	kit.Row(f, &desk, kit.Small.In(ui.Friend), fmt.Sprint(len(c.Mounts), " mounts"), fmt.Sprint(c.Gait.TopSpeed().KilometresPerHour(), " km/h"))
	desk.Min.Y += 2
	kit.Paragraph(f, &desk, kit.Small.In(ui.Plain), c.Remark)
}
