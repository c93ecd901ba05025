package screens

import (
	"fmt"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// missionList offers every mission, to be played by itself.
type missionList struct {
	lib      *assets.Library
	nav      *navigator
	backdrop *menuBackdrop
	routes   missionListRoutes

	training bool // it offers only the lessons; otherwise only the rest
	menu     ui.Menu
	missions []*mission.Mission // by item; nil for a heading
}

type missionListRoutes interface {
	openBriefing(m *mission.Mission)
	openEnlistment(trained bool)
}

func newMissionList(lib *assets.Library, nav *navigator, backdrop *menuBackdrop, routes missionListRoutes, training bool) *missionList {
	return &missionList{
		lib: lib, nav: nav, backdrop: backdrop, routes: routes,
		training: training, menu: ui.Menu{Area: ui.Tube},
	}
}

func (l *missionList) items() (items []ui.Item) {
	l.missions = l.missions[:0]
	section := ""
	for _, m := range l.lib.MissionList() {
		if m.Type == rangeType || (len(m.Lessons) > 0 && !m.Campaign) != l.training {
			continue
		}
		if heading := sectionOf(m); heading != section && !l.training {
			section, items, l.missions = heading, append(items, ui.Item{Label: heading, Heading: true}), append(l.missions, nil)
		}
		kind := m.Type
		if l.training {
			kind = fmt.Sprint("Lesson ", len(items)+1)
		}
		items = append(items, ui.Item{Label: m.Name, Value: kind, Choose: func() { l.routes.openBriefing(m) }})
		l.missions = append(l.missions, m)
	}
	if l.training {
		enlist := ui.Item{Label: "Start the campaign", Ink: ui.Money, Choose: func() { l.nav.pop(); l.routes.openEnlistment(true) }}
		items, l.missions = append(items, enlist), append(l.missions, l.lib.FirstMission())
	}
	l.missions = append(l.missions, l.lib.FirstMission())
	return append(items, l.nav.backItem())
}

func sectionOf(m *mission.Mission) string {
	switch {
	case m.Chapter > 0:
		return fmt.Sprint("Chapter ", m.Chapter)
	case m.Campaign:
		return "Campaign"
	}
	return m.Type
}

func (l *missionList) step(ctx *frameContext) { ctx.menus.stepOrBack(&l.menu, l.items()) }

func (l *missionList) draw(ctx *frameContext, f *render.Frame) {
	items := l.items()
	l.menu.Current(items)
	m := l.missions[l.menu.Marked]
	foe := greatestFoe(l.lib, m)
	l.backdrop.drawInWindow(f, stock(m, foe), ctx.seconds())
	heading := "Missions"
	if l.training {
		heading = "Training"
	}
	ctx.kit.Console(f, heading, placeOf(m))
	l.menu.Draw(f, ctx.kit, items)
	if box := bottomRows(ui.Tube, 80); len(m.Lessons) > 0 && l.training && l.menu.Line(len(items)).Min.Y < box.Min.Y {
		ctx.kit.Rule(f, box, box.Min.Y-4)
		ctx.kit.Paragraph(f, &box, ctx.kit.Dim(), m.Briefing)
	}
	desk := ui.Desk
	ctx.kit.Row(f, &desk, ctx.kit.Small.In(ui.Money), foe.Name, foe.Role)
	desk.Min.Y += 2
	ctx.kit.Paragraph(f, &desk, ctx.kit.Small.In(ui.Plain), foe.Remark)
}

// placeOf describes a mission's ground and weather.
func placeOf(m *mission.Mission) string { return strings.ReplaceAll(m.Environment, "-", ", ") }

// greatestFoe returns the heaviest HERC that a mission sends against the player, or with none the player's own.
func greatestFoe(lib *assets.Library, m *mission.Mission) (greatest *herc.Chassis) {
	for _, group := range m.Groups {
		for _, unit := range group.Units {
			if c := lib.Chassis[unit.Chassis]; !group.Friendly && c.Kind == herc.Walker && (greatest == nil || c.Weight > greatest.Weight) {
				greatest = c
			}
		}
	}
	if greatest == nil {
		return lib.Chassis[m.Player.Chassis]
	}
	return greatest
}
