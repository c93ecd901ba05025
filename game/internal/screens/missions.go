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
	training bool // it offers only the lessons; otherwise only the rest
	menu     ui.Menu
	missions []*mission.Mission // by item; nil for a heading
}

func newMissionList() screen { return &missionList{menu: ui.Menu{Area: ui.Tube}} }

func newTrainingList() screen { return &missionList{training: true, menu: ui.Menu{Area: ui.Tube}} }

func (l *missionList) items(a *App) (items []ui.Item) {
	l.missions = l.missions[:0]
	section := ""
	for _, m := range a.lib.MissionList() {
		if (len(m.Lessons) > 0 && !m.Campaign) != l.training {
			continue
		}
		if heading := sectionOf(m); heading != section && !l.training {
			section, items, l.missions = heading, append(items, ui.Item{Label: heading, Heading: true}), append(l.missions, nil)
		}
		kind := m.Type
		if l.training {
			kind = fmt.Sprint("Lesson ", len(items)+1)
		}
		items = append(items, ui.Item{Label: m.Name, Value: kind, Choose: func() { a.nav.push(newBriefing(a.lib, m)) }})
		l.missions = append(l.missions, m)
	}
	if l.training {
		enlist := ui.Item{Label: "Start the campaign", Ink: ui.Money, Choose: func() { graduate(a) }}
		items, l.missions = append(items, enlist), append(l.missions, a.lib.FirstMission())
	}
	l.missions = append(l.missions, a.lib.FirstMission())
	return append(items, a.nav.backItem())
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

func (l *missionList) step(a *App) { a.menus.stepOrBack(&l.menu, l.items(a)) }

func (l *missionList) draw(a *App, f *render.Frame) {
	items := l.items(a)
	l.menu.Current(items)
	m := l.missions[l.menu.Marked]
	foe := greatestFoe(a.lib, m)
	a.backdrop.drawInWindow(f, stock(m, foe), a.seconds())
	heading := "Missions"
	if l.training {
		heading = "Training"
	}
	a.kit.Console(f, heading, placeOf(m))
	l.menu.Draw(f, a.kit, items)
	if box := footOf(ui.Tube, 80); len(m.Lessons) > 0 && l.training && l.menu.Line(len(items)).Min.Y < box.Min.Y {
		a.kit.Rule(f, box, box.Min.Y-4)
		a.kit.Paragraph(f, &box, a.kit.Dim(), m.Briefing)
	}
	desk := ui.Desk
	a.kit.Row(f, &desk, a.kit.Small.In(ui.Money), foe.Name, foe.Role)
	desk.Min.Y += 2
	a.kit.Paragraph(f, &desk, a.kit.Small.In(ui.Plain), foe.Remark)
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
