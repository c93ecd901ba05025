package screens

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// pause stops the battle, and shows the keys.
type pause struct {
	flight *flight
	reason string
	menu   ui.Menu
}

func newPause(fl *flight, reason string) *pause {
	return &pause{fl, reason, ui.Menu{Area: render.Box(ui.Wide.Min.X, ui.Wide.Min.Y, 98, 66), Large: true}}
}

func (p *pause) items(a *App) []ui.Item {
	fl := p.flight
	leave := ui.Item{Label: "Withdraw", Choose: func() {
		cost := "The mission will be lost, and the wrecks left where they lie."
		if fl.plan.war != nil {
			cost += " It will cost a town."
		}
		a.ask("Withdraw?", cost,
			ui.Item{Label: "Withdraw", Choose: func() { fl.seat.Sortie.Abort(); fl.finish(a) }}, ui.Item{Label: "Stay"})
	}}
	if fl.seat.Sortie.Outcome != mission.Undecided {
		leave = ui.Item{Label: "Debrief", Choose: func() { fl.finish(a) }}
	}
	return []ui.Item{
		{Label: "Resume", Choose: func() { fl.resume(a) }},
		{Label: "Controls", Choose: a.opens(newControls)},
		{Label: "Settings", Choose: a.opens(newOptions)},
		{Label: "Save and quit", Choose: func() {
			if err := fl.suspend(a); err != nil {
				a.notices = nil
				a.ask("Not saved", sentence(err), ui.Item{Label: "Export it", Choose: a.exportUnsaved},
					ui.Item{Label: "Quit anyway", Ink: ui.Warning, Choose: func() { a.popTo(a.stack[0]) }}, ui.Item{Label: "Back"})
				return
			}
			a.popTo(a.stack[0])
		}},
		{Label: "Restart", Disabled: fl.plan.war != nil && fl.plan.war.Ironman, Choose: func() {
			a.ask("Restart?", "The mission begins again, as if this attempt had not happened.",
				ui.Item{Label: "Restart", Choose: func() { fl.close(a); a.launch(fl.plan) }}, ui.Item{Label: "Play on"})
		}},
		leave,
	}
}

func (p *pause) step(a *App) {
	p.flight.seat.Cockpit.Refresh(a.settings.Preferences) // the settings may just have closed
	if a.Input.Back() || a.Input.PressedInMenu(input.Pause) {
		p.flight.resume(a)
		return
	}
	a.work(&p.menu, p.items(a))
}

// keyChart is the controls worth a reminder. A row with no actions is a heading.
var keyChart = []struct {
	label   string
	actions []input.Action
}{
	{"Walk", nil},
	{"Throttle up, down", []input.Action{input.Faster, input.Slower}},
	{"Turn the legs", []input.Action{input.TurnLeft, input.TurnRight}},
	{"Full stop", []input.Action{input.Stop}},
	{"Legs to torso, torso to legs", []input.Action{input.AlignLegs, input.CentreTorso}},
	{"Fight", nil},
	{"Aim: mouse, or", []input.Action{input.TwistLeft, input.TwistRight, input.AimUp, input.AimDown}},
	{"Fire group 1: guns", []input.Action{input.Fire1}},
	{"Fire group 2: missiles", []input.Action{input.Fire2}},
	{"Fire group 3: energy only", []input.Action{input.Fire3}},
	{"Zoom", []input.Action{input.Zoom}},
	{"Next target, track it", []input.Action{input.NextTarget, input.Track}},
	{"Shield aft, forward", []input.Action{input.ShieldAft, input.ShieldForward}},
	{"Squad orders", []input.Action{input.Orders}},
	{"See", nil},
	{"Map", []input.Action{input.Map}},
	{"Radar, its range", []input.Action{input.Radar, input.RadarRange}},
	{"Left screen, right screen", []input.Action{input.LeftPage, input.RightPage}},
	{"Glance", []input.Action{input.GlanceLeft, input.GlanceRight}},
	{"Outside view, night sights", []input.Action{input.Outside, input.NightSights}},
	{"Click on the dashboard", []input.Action{input.Pointer}},
}

func (p *pause) draw(a *App, f *render.Frame) {
	sortie := p.flight.seat.Sortie
	a.kit.WideConsole(f, "Paused", cmp.Or(p.reason, sortie.Mission.Name+"  "+ui.Clock(sortie.Updates)))
	left := ui.Wide
	left.Max.X = p.menu.Area.Max.X
	a.kit.Rule(f, left, 91)
	p.menu.Draw(f, a.kit, p.items(a))
	a.listGoals(f, footOf(left, 96), sortie.Goals())

	chart := ui.Wide
	chart.Min.X = left.Max.X + 11
	f.Rect(left.Max.X+5, chart.Min.Y, 1, chart.Dy(), a.kit.Good.At(.35))
	for i, row := range keyChart {
		if row.actions == nil {
			chart.Min.Y += min(i, 1) * 7
			a.kit.Row(f, &chart, a.kit.Large.In(ui.Money), row.label, "")
			continue
		}
		var keys []string
		for _, action := range row.actions {
			if key := a.Input.Prompt(action); len(keys) == 0 || keys[len(keys)-1] != key {
				keys = append(keys, key)
			}
		}
		if key := a.settings.Bindings.Bound(row.actions[0], input.KeyColumn); key != "" && !a.Input.UsingPad() && a.Input.Label(key) != keys[0] {
			keys = append(keys, "or", a.Input.Label(key))
		}
		f.Write(a.kit.Small.In(ui.Bright).Aligned(render.Right), chart.Min.X, chart.Min.Y, chart.Dx(), strings.Join(keys, "  "))
		a.kit.Row(f, &chart, a.kit.Text(), row.label, "")
	}
}

// listGoals lists as many objectives as fit, each marked as it stands.
func (a *App) listGoals(f *render.Frame, box image.Rectangle, goals []mission.Goal) {
	const indent = 6
	// What is still to do comes first, since the list may not all fit.
	goals = slices.SortedStableFunc(slices.Values(goals), func(a, b mission.Goal) int { return cmp.Compare(min(a.State, 1), min(b.State, 1)) })
	for _, goal := range goals {
		pen, mark := a.kit.Small.In(ui.Plain), ">"
		switch {
		case goal.State == mission.Met:
			pen.Ink, mark = a.kit.Good.At(.7), "+"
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
