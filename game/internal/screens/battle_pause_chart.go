package screens

import (
	"cmp"
	"image"
	"slices"

	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// chartPage is one page of the list of every action, with the player's controls for it.
type chartPage struct {
	title      string
	first, end input.Action
}

// chartPages each hold a run of actions, so that a new action cannot be left out.
var chartPages = [...]chartPage{
	{"Fight", 0, input.Zoom},
	{"Dash", input.Zoom, input.NextWeapon},
	{"Guns", input.NextWeapon, input.ActionCount},
}

// chartBreaks are the actions that start a group of rows.
var chartBreaks = []input.Action{
	input.AutoWalk, input.TwistLeft, input.Fire1, input.NextTarget, input.ShieldForward, input.Orders, input.LeftPage, input.GlanceLeft,
	input.Pointer, input.RaiseCharge, input.Weapon1,
}

// chartLabels say more than the actions' own labels have room to.
var chartLabels = map[input.Action]string{input.CentreTorso: "Torso to legs", input.Pointer: "Click on the dash"}

// actions returns those on the page, in order. Targeting goes with the fight, and Pause with the dashboard.
func (p chartPage) actions() (listed []input.Action) {
	for action := range input.ActionCount {
		place := action
		switch action {
		case input.NextTarget, input.NextSection, input.Track:
			place = input.Fire1
		case input.Pause:
			place = input.Pointer
		default:
		}
		if p.first <= place && place < p.end {
			listed = append(listed, action)
		}
	}
	return listed
}

func (p chartPage) draw(ctx *frameContext, f *render.Frame, box image.Rectangle) {
	const labelRoom, columnRoom = 74, 58
	y := box.Min.Y
	for i, action := range p.actions() {
		if slices.Contains(chartBreaks, action) {
			y += 2
		}
		if i%2 == 0 { // a band leads the eye from a label to its keys
			f.Rect(box.Min.X-1, y-1, box.Dx()+1, 7, ctx.kit.Good.At(.12))
		}
		f.Write(ctx.kit.Text(), box.Min.X, y, labelRoom, cmp.Or(chartLabels[action], action.Label()))
		for column, name := range controlsFor(ctx.input, action) {
			x := box.Min.X + labelRoom + column*columnRoom
			f.Write(ctx.kit.Small.In(ui.Bright), x, y, columnRoom-1, ui.Elide(name, ctx.kit.Small.Font, columnRoom-1))
		}
		y += ctx.kit.Small.Font.Leading()
	}
}

// controlsFor names an action's controls on what the player is using: a pad's, or the keyboard's and then the mouse's.
func controlsFor(in *input.State, action input.Action) []string {
	var names []string
	for _, column := range [...]input.Column{input.KeyColumn, input.MouseColumn} {
		if control := in.Bindings.Bound(action, column); control != "" {
			names = append(names, in.Label(control))
		}
	}
	if in.UsingPad() || len(names) == 0 {
		return []string{in.Prompt(action)}
	}
	if input.TwistLeft <= action && action <= input.AimDown && len(names) == 1 {
		names = append(names, "Mouse")
	}
	return names
}
