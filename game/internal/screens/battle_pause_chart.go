package screens

import (
	"cmp"
	"image"
	"slices"

	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// keyChart lists every action with the player's controls for it, a page at a time.
type keyChart struct{ page int }

// chartPages each hold a run of actions, so that a new action cannot be left out.
var chartPages = [...]struct {
	title      string
	first, end input.Action
}{
	{"Fight", 0, input.Radar},
	{"Cockpit", input.Radar, input.NextWeapon},
	{"Weapons", input.NextWeapon, input.ActionCount},
}

// chartBreaks are the actions that start a group of rows.
var chartBreaks = []input.Action{input.TwistLeft, input.Fire1, input.NextTarget, input.Orders, input.LeftPage, input.GlanceLeft, input.Pointer, input.RaiseCharge, input.Weapon1}

// chartLabels say more than the actions' own labels have room to.
var chartLabels = map[input.Action]string{
	input.Fire1: "Fire 1: guns", input.Fire2: "Fire 2: missiles", input.Fire3: "Fire 3: energy",
	input.CentreTorso: "Torso to legs", input.Pointer: "Click on the dash",
}

var chartArea = image.Rect(120, ui.Wide.Min.Y, ui.Wide.Max.X, ui.Wide.Max.Y)

// chartTab returns where a page's title is. An arrow stands at each end of the row.
func chartTab(page int) image.Rectangle {
	const arrowRoom = 8
	width := (chartArea.Dx() - 2*arrowRoom) / len(chartPages)
	return render.Box(chartArea.Min.X+arrowRoom+page*width, chartArea.Min.Y, width, 11)
}

// actions returns those on the page, in order. Pause goes with the cockpit, not among the weapons.
func (c *keyChart) actions() (listed []input.Action) {
	page := chartPages[c.page]
	for action := page.first; action < page.end; action++ {
		if action != input.Pause {
			listed = append(listed, action)
		}
	}
	if page.first == input.Radar {
		listed = append(listed, input.Pause)
	}
	return listed
}

func (c *keyChart) step(ctx *frameContext) {
	in, before := ctx.input, c.page
	step := in.Move().X
	switch at, first := in.Pointer, chartTab(0); {
	case !in.Clicked() || !at.In(chartArea) || at.Y >= first.Max.Y:
	case at.X < first.Min.X:
		step = -1
	case at.X >= chartTab(len(chartPages)-1).Max.X:
		step = 1
	default:
		step = (at.X-first.Min.X)/first.Dx() - c.page
	}
	c.page = ui.Cycle(c.page, step, len(chartPages))
	if c.page != before {
		ctx.sound.Cue(menuCues[ui.Moved])
	}
}

func (c *keyChart) draw(ctx *frameContext, f *render.Frame) {
	c.drawTabs(ctx.kit, f)
	const labelRoom, columnRoom = 74, 58
	y := chartTab(0).Max.Y + 4
	for i, action := range c.actions() {
		if slices.Contains(chartBreaks, action) {
			y += 2
		}
		if i%2 == 0 { // a band leads the eye from a label to its keys
			f.Rect(chartArea.Min.X-1, y-1, chartArea.Dx()+1, 7, ctx.kit.Good.At(.12))
		}
		f.Write(ctx.kit.Text(), chartArea.Min.X, y, labelRoom, cmp.Or(chartLabels[action], action.Label()))
		for column, name := range controlsFor(ctx.input, action) {
			x := chartArea.Min.X + labelRoom + column*columnRoom
			f.Write(ctx.kit.Small.In(ui.Bright), x, y, columnRoom-1, ui.Elide(name, ctx.kit.Small.Font, columnRoom-1))
		}
		y += ctx.kit.Small.Font.Leading()
	}
}

func (c *keyChart) drawTabs(kit *ui.Kit, f *render.Frame) {
	y := chartArea.Min.Y + 2
	for page := range chartPages {
		tab, pen := chartTab(page), kit.Large.In(kit.Good.At(.58)).Aligned(render.Centre)
		if page == c.page {
			f.Fill(tab, kit.Good.At(.24))
			pen.Ink = ui.Money
		}
		f.Write(pen, tab.Min.X, y, tab.Dx(), chartPages[page].title)
	}
	arrows := kit.Small.In(ui.Money)
	f.Write(arrows, chartArea.Min.X, y+1, chartArea.Dx(), "<")
	f.Write(arrows.Aligned(render.Right), chartArea.Min.X, y+1, chartArea.Dx(), ">")
	kit.Rule(f, chartArea, chartTab(0).Max.Y)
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
