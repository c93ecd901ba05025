package screens

import (
	"fmt"
	"image"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// fieldGuide shows the enemy's machines one at a time: what each looks like, what it carries, and how to beat it.
type fieldGuide struct {
	nav      *navigator
	backdrop *menuBackdrop

	mission *mission.Mission
	entries []guideEntry // those of the mission first
	here    int          // how many those are
	best    guideFigures // of all the entries
	shown   int          // of the entries; it stays while Back is marked
	menu    ui.Menu
}

// guideRoutes is for the screens that lead to the guide. The war is nil outside a campaign.
type guideRoutes interface {
	openGuide(m *mission.Mission, w *war)
}

// guideLabel is the item that opens the guide, wherever it is offered.
const guideLabel = "Field guide"

// The parts of the guide's tube. assets/text_check.go knows the size of the advice.
var (
	guideList   = render.Box(ui.Tube.Min.X-2, ui.Tube.Min.Y-1, 72, 120)
	guideSheet  = image.Rect(guideList.Max.X+5, ui.Tube.Min.Y, ui.Tube.Max.X, guideList.Max.Y)
	guideAdvice = image.Rect(ui.Tube.Min.X, guideList.Max.Y+3, ui.Tube.Max.X, ui.Tube.Max.Y+3)
)

// newFieldGuide lists a mission's enemies, and after them those of some other chassis, by id.
func newFieldGuide(lib *assets.Library, nav *navigator, backdrop *menuBackdrop, m *mission.Mission, met []string) *fieldGuide {
	g := &fieldGuide{nav: nav, backdrop: backdrop, mission: m, menu: ui.Menu{Area: guideList}}
	add := func(ids []string) {
		for _, c := range lib.ChassisList() {
			listed := slices.ContainsFunc(g.entries, func(e guideEntry) bool { return e.chassis == c })
			if slices.Contains(ids, c.ID) && !listed && (c.Advice != "" || c.Stock().HasWeapons()) {
				g.entries = append(g.entries, newGuideEntry(c, lib.Piece(c.Yields)))
			}
		}
	}
	add(m.Introduces)
	add(enemiesOf(m))
	g.here = len(g.entries)
	add(met)
	for _, e := range g.entries {
		g.best = g.best.greatest(e.figures)
	}
	if len(g.entries) > 0 {
		backdrop.expect(stock(m, g.entries[0].chassis))
	}
	return g
}

// enemiesOf returns the chassis of each of a mission's enemies, armed or not.
func enemiesOf(m *mission.Mission) (ids []string) {
	for _, g := range m.Groups {
		for _, u := range g.Units {
			if !g.Friendly {
				ids = append(ids, u.Chassis)
			}
		}
	}
	return ids
}

// everyEnemy returns the chassis that can be met outside a campaign: in any mission, or in instant action.
func everyEnemy(lib *assets.Library) (ids []string) {
	for _, c := range lib.Chassis {
		if !c.Playable && (c.Advice != "" || c.Kind == herc.Walker) {
			ids = append(ids, c.ID)
		}
	}
	for _, m := range lib.Missions {
		ids = append(ids, enemiesOf(m)...)
	}
	return ids
}

// items also notes which entry is marked.
func (g *fieldGuide) items(kit *ui.Kit) (items []ui.Item) {
	const nameRoom = 58 // pixels, beside a scroll bar
	rows := make([]int, len(g.entries))
	for i, e := range g.entries {
		switch i {
		case g.here:
			items = append(items, ui.Item{Label: "Elsewhere", Heading: true})
		case 0:
			items = append(items, ui.Item{Label: "This mission", Heading: true})
		}
		item := ui.Item{Label: elided(kit, e.chassis.Name, nameRoom)}
		if slices.Contains(g.mission.Introduces, e.chassis.ID) {
			item = ui.Item{Label: elided(kit, e.chassis.Name, nameRoom-kit.Small.Font.Width(newMark)), Value: newMark, Ink: ui.Money}
		}
		rows[i], items = len(items), append(items, item)
	}
	if marked := slices.Index(rows, g.menu.Marked); marked >= 0 {
		g.shown = marked
	}
	return append(items, g.nav.backItem())
}

func (g *fieldGuide) step(ctx *frameContext) { ctx.menus.stepOrBack(&g.menu, g.items(ctx.kit)) }

func (g *fieldGuide) draw(ctx *frameContext, f *render.Frame) {
	const turning = .55 // radians a second
	items, kit := g.items(ctx.kit), ctx.kit
	if len(g.entries) == 0 {
		drawNoSignal(kit, f, "No enemy")
		kit.Console(f, guideLabel, g.mission.Name)
		g.menu.Draw(f, kit, items)
		return
	}
	entry := &g.entries[g.shown]
	g.backdrop.draw(f, stock(g.mission, entry.chassis), ui.Window.Inset(6), .6+ctx.seconds()*turning, ui.Window.Max.Y)
	kit.Console(f, guideLabel, fmt.Sprint(g.shown+1, " of ", len(g.entries)))
	g.menu.Draw(f, kit, items)
	f.Rect(guideList.Max.X+1, guideList.Min.Y, 1, guideList.Dy()+1, kit.Good.At(.26))
	kit.Rule(f, ui.Tube, guideList.Max.Y+1)
	entry.drawPlate(kit, f, ui.Desk)
	entry.drawSheet(kit, f, guideSheet, g.best)
	entry.drawAdvice(kit, f, guideAdvice)
}
