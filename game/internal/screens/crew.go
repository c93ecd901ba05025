package screens

import (
	"fmt"
	"image"
	"slices"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// crewList shows everyone who has driven for the company.
type crewList struct {
	*war
	menu ui.Menu
}

func newCrewList(w *war) *crewList {
	return &crewList{w, ui.Menu{Area: footOf(ui.Wide, 11), Large: true}}
}

func (l *crewList) step(a *App) { a.run(&l.menu, []ui.Item{a.back()}) }

func (l *crewList) draw(a *App, f *render.Frame) {
	const columns, rows, width, height = 3, 3, 100, 51
	a.kit.WideConsole(f, "Crew", fmt.Sprintf("%s: %d sorties, %d kills", ui.Legible(l.Pilot), len(l.Results), l.Company.Kills))
	crew := l.Company.Crew
	for i, w := range crew[max(len(crew)-columns*rows, 0):] {
		at := ui.Wide.Min.Add(image.Pt(1+i%columns*width, 2+i/columns*height))
		a.lib.Portrait(w.Name).Draw(f, at.X, at.Y, false, a.seconds()+float32(i))
		if w.Dead {
			f.Darken(render.Box(at.X, at.Y, 40, 40), .4)
		}
		box := render.Box(at.X+44, at.Y+1, width-47, 42)
		a.kit.Row(f, &box, a.kit.Small.In(ui.Bright), ui.Legible(w.Name), "")
		a.kit.Row(f, &box, a.kit.Small.In(ui.Money), w.Skill.String(), "")
		a.kit.Row(f, &box, a.kit.Dim(), "Sorties", fmt.Sprint(w.Sorties))
		a.kit.Row(f, &box, a.kit.Dim(), "Kills", fmt.Sprint(w.Kills))
		duty, ink := l.dutyOf(w)
		a.kit.Row(f, &box, a.kit.Small.In(ink), duty, "")
		if w.Scarred && !w.Dead {
			a.kit.Row(f, &box, a.kit.Small.In(ui.Warning), "Last chance", "")
		}
	}
	l.menu.Draw(f, a.kit, []ui.Item{a.back()})
}

func (w *war) dutyOf(mate campaign.Wingmate) (string, render.Ink) {
	switch bay := slices.IndexFunc(w.Company.Bays, func(m campaign.Machine) bool { return m.Driver == mate.Name }); {
	case mate.Dead:
		return "Dead", ui.Warning
	case mate.Wounded > 0:
		return fmt.Sprint("Off for ", mate.Wounded), ui.Warning
	case bay >= 0:
		return w.Chassis(bay).Name, ui.Friend
	}
	return "No machine", ui.Faint
}
