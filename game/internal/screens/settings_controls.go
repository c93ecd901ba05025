package screens

import (
	"fmt"
	"image"
	"maps"
	"time"

	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// controls rebinds buttons and axes.
type controls struct {
	settings *settings.File
	nav      *navigator
	dialogs  *prompter
	editor   *settingsEditor

	menu   ui.Menu
	column input.Column
	// listen is called in each step while the screen waits for a control, until it reports that it has one.
	listen  func() bool
	request string
	waited  time.Duration
}

// listeningTime lets a player give up without pressing anything, since any press would be bound.
const listeningTime = 5 * time.Second

const (
	firstColumnX = 106
	columnWidth  = 66
)

func newControls(settings *settings.File, nav *navigator, dialogs *prompter, editor *settingsEditor) *controls {
	return &controls{
		settings: settings, nav: nav, dialogs: dialogs, editor: editor,
		menu: ui.Menu{Area: image.Rect(11, 31, 309, 175)},
	}
}

// items lists the actions first, so that an action is its own item's index.
func (c *controls) items(ctx *frameContext) (items []ui.Item) {
	bindings := &c.settings.Bindings
	for action := range input.ActionCount {
		item := ui.Item{Label: action.Label(), Hint: "Choose to rebind. Left and right pick the device; Delete unbinds.", Choose: func() { c.awaitButton(ctx, action) }}
		for column := range input.ColumnCount {
			control := bindings.Bound(action, column)
			if rival := bindings.Rival(action, control); rival != "" {
				item.Ink, item.Hint = ui.Warning, fmt.Sprintf("Conflict: %s also does %q.", ctx.input.Label(control), rival)
			}
		}
		items = append(items, item)
	}
	for axis := range input.AxisCount {
		items = append(items, c.axisItems(ctx, axis)...)
	}
	reset := ui.Item{Label: "Reset all controls", Choose: func() {
		c.dialogs.ask("Reset controls?", "Every key, button and axis goes back to how it came.",
			ui.Item{Label: "Reset", Choose: func() { *bindings = input.DefaultBindings(); c.editor.save() }}, ui.Item{Label: "Keep mine"})
	}}
	return append(items, ui.Item{Heading: true}, reset, c.nav.backItem())
}

// itemsPerAxis is how many axisItems gives.
const itemsPerAxis = 4

func (c *controls) axisItems(ctx *frameContext, axis input.Axis) []ui.Item {
	bindings := &c.settings.Bindings
	binding := bindings.Axes[axis]
	change := func() { bindings.Axes[axis] = binding; c.editor.save() }
	value, _ := ctx.input.Axis(axis)
	bind := ui.Item{
		Label: "Axis", Value: ctx.input.Label(binding.Control), Hint: fmt.Sprintf("Choose to rebind; Delete unbinds. It now reads %+.0f%%.", value*100),
		Choose: func() { c.awaitAxis(ctx, axis) },
	}
	if rival := bindings.AxisRival(axis); rival != "" {
		bind.Ink, bind.Hint = ui.Warning, fmt.Sprintf("Conflict: this axis also does %q.", rival)
	}
	direction := "Normal"
	if binding.Invert {
		direction = "Inverted"
	}
	const zoneStep = 5
	return []ui.Item{
		{Label: axis.Label(), Heading: true},
		bind,
		{Label: "Direction", Value: direction, Adjust: func(int) { binding.Invert = !binding.Invert; change() }},
		{Label: "Dead zone", Value: fmt.Sprint(binding.DeadZone, "%"), Adjust: func(step int) {
			binding.DeadZone = max(0, min(binding.DeadZone+step*zoneStep, input.MaxDeadZone))
			change()
		}},
	}
}

func (c *controls) awaitButton(ctx *frameContext, action input.Action) {
	c.request, c.waited = "Press a key or button for "+action.Label(), 0
	c.listen = func() bool {
		control := ctx.input.NewPress()
		if control == "" {
			return false
		}
		c.column = control.Column()
		if control != input.Keyboard.Of("Escape") || action == input.Pause {
			c.settings.Bindings.Bind(action, control)
		}
		return true
	}
}

func (c *controls) awaitAxis(ctx *frameContext, axis input.Axis) {
	rests := maps.Clone(ctx.input.Axes)
	c.request, c.waited = "Move the stick, lever or pedal "+axis.Positive(), 0
	c.listen = func() bool {
		moved, negative := ctx.input.MovedAxis(rests)
		if binding := c.settings.Bindings.Axes[axis]; moved != "" {
			binding.Control, binding.Invert = moved, negative
			c.settings.Bindings.Axes[axis] = binding
		}
		return moved != "" || ctx.input.Back()
	}
}

func (c *controls) step(ctx *frameContext) {
	in := ctx.input
	if c.listen != nil {
		c.waited += in.Elapsed
		if c.listen() || c.waited > listeningTime {
			c.listen = nil
			in.Release()
			c.editor.save()
		}
		return
	}
	if c.menu.Marked < int(input.ActionCount) {
		c.column = ui.Cycle(c.column, in.Move().X, int(input.ColumnCount))
	}
	if in.PointerMoved {
		c.column = input.Column(max(0, min((in.Pointer.X-firstColumnX)/columnWidth, int(input.ColumnCount)-1)))
	}
	if in.Erase() {
		c.erase()
	}
	ctx.menus.stepOrBack(&c.menu, c.items(ctx))
}

func (c *controls) erase() {
	bindings := &c.settings.Bindings
	switch axis := input.Axis((c.menu.Marked - int(input.ActionCount)) / itemsPerAxis); {
	case c.menu.Marked < int(input.ActionCount):
		bindings.Unbind(input.Action(c.menu.Marked), c.column)
	case axis < input.AxisCount:
		binding := bindings.Axes[axis]
		binding.Control = ""
		bindings.Axes[axis] = binding
	}
	c.editor.save()
}

func (c *controls) draw(ctx *frameContext, f *render.Frame) {
	items := c.items(ctx)
	ctx.kit.WideConsole(f, "Controls", "Axes are at the foot of the list")
	c.menu.Draw(f, ctx.kit, items)
	for column, name := range [input.ColumnCount]string{"Keyboard", "Mouse", "Pad or stick"} {
		x := firstColumnX + column*columnWidth
		f.Write(ctx.kit.Small.In(ui.Money), x+2, ui.Wide.Min.Y, columnWidth, name)
		for action := range input.ActionCount {
			if line := c.menu.Line(int(action)); line.In(c.menu.Area) {
				c.drawBinding(ctx, f, action, input.Column(column), render.Box(x, line.Min.Y, columnWidth-2, line.Dy()-1))
			}
		}
	}
	ctx.kit.Rule(f, ui.Wide, c.menu.Area.Max.Y+3)
	f.Wrap(ctx.kit.Small.In(ui.Plain), bottomRows(ui.Wide, 9), c.menu.Current(items).Hint)
	if c.listen != nil {
		drawBanner(ctx.kit, f, "Rebind", fmt.Sprintf("%s (%d)", c.request, (listeningTime-c.waited)/time.Second+1), ui.Money)
	}
}

func (c *controls) drawBinding(ctx *frameContext, f *render.Frame, action input.Action, column input.Column, cell image.Rectangle) {
	control, pen := c.settings.Bindings.Bound(action, column), ctx.kit.Small.In(ui.Plain)
	if c.menu.Marked == int(action) && c.column == column {
		f.Fill(cell, ctx.kit.Good.At(.42))
		pen.Ink = ui.Bright
	}
	if c.settings.Bindings.Rival(action, control) != "" {
		pen.Ink = ui.Warning
	}
	f.Write(pen, cell.Min.X+2, cell.Min.Y+1, cell.Dx()-2, ctx.input.Label(control))
}
