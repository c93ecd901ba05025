package screens

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// options is the settings screen. Each change is saved as it is made.
type options struct {
	settings *settings.File
	nav      *navigator
	editor   *settingsEditor
	routes   optionsRoutes

	silence string // why there is no sound, if there is none
	menu    ui.Menu
}

type optionsRoutes interface {
	openControls()
	openAssists()
}

func newOptions(settings *settings.File, nav *navigator, editor *settingsEditor, routes optionsRoutes, silence string) *options {
	return &options{
		settings: settings, nav: nav, editor: editor, routes: routes,
		silence: silence, menu: ui.Menu{Area: image.Rect(11, 23, 181, 192)},
	}
}

// difficultyInPlay is the setting as it bears on what is being played. A mission keeps the difficulty that
// it was launched with, since its replay records only one, and a campaign has its own.
func (o *options) difficultyInPlay() ui.Item {
	item := o.editor.difficultyItem()
	switch w, sc := o.nav.war(), o.nav.sortie(); {
	case w != nil:
		item = difficultyItem(new(w.Difficulty), func() {})
		item.Disabled, item.Hint = true, "A campaign has its own: see the war room.\n"+item.Hint
	case sc != nil && sc.session.Sortie.Difficulty != o.settings.Difficulty:
		item.Hint = "This mission stays at " + difficultyNames[sc.session.Sortie.Difficulty-combat.Easiest] + " until you restart it.\n" + item.Hint
		item.Value, item.Ink = item.Value+" on restart", ui.Money
	}
	return item
}

func (o *options) items() []ui.Item {
	s := o.settings
	return []ui.Item{
		{Label: "Play", Heading: true},
		{Label: "Controls...", Hint: "Rebind keys, buttons and axes, and set dead zones.", Choose: o.routes.openControls},
		{Label: "Assists...", Hint: "Four aids to walking and shooting, each of which can be switched off.", Choose: o.routes.openAssists},
		o.editor.scale("Mouse sensitivity", "The torso never turns faster than its servos allow.", &s.Sensitivity, 1, settings.MaxSensitivity),
		o.editor.toggle("Mouse forward aims", "", &s.InvertMouse, "Up", "Down"),
		o.difficultyInPlay(),
		{Label: "Picture", Heading: true},
		o.editor.toggle("Fullscreen", "", &s.Fullscreen, "Off", "On"),
		o.editor.toggle("Shape", "The game is drawn for 4:3, where each pixel is a little taller than it is wide.", &s.SquarePixels, "4:3", "Square pixels"),
		o.editor.toggle("Instruments", "Blue keeps healthy parts distinct from hurt ones for colour-blind eyes.", &s.ColourBlind, "Green", "Blue"),
		{Label: "Comfort", Heading: true},
		o.editor.toggle("Flashes", "Hits still show on the reticle and the dashboard.", &s.ReduceFlash, "Full", "Reduced"),
		o.editor.toggle("Flicker", "A failed display goes dark instead of to static, and lamps stop blinking.", &s.ReduceFlicker, "Full", "Reduced"),
		o.editor.toggle("Shake", "Footfalls, recoil and hits stop jolting the cockpit.", &s.ReduceShake, "Full", "Reduced"),
		{Label: "Volume", Heading: true},
		o.editor.scale("Effects", o.silence, &s.Volumes.Effects, 0, settings.MaxVolume),
		o.editor.scale("Music", o.silence, &s.Volumes.Music, 0, settings.MaxVolume),
		o.editor.scale("Radio", o.silence, &s.Volumes.Radio, 0, settings.MaxVolume),
		o.nav.backItem(),
	}
}

func (o *options) step(ctx *frameContext) { ctx.menus.stepOrBack(&o.menu, o.items()) }

func (o *options) draw(ctx *frameContext, f *render.Frame) {
	items := o.items()
	note := ""
	if o.silence != "" {
		note = "Sound is off: see Volume"
	}
	ctx.kit.WideConsole(f, "Settings", note)
	o.menu.Draw(f, ctx.kit, items)
	side := image.Rect(o.menu.Area.Max.X+12, ui.Wide.Min.Y+2, ui.Wide.Max.X, ui.Wide.Max.Y)
	f.Rect(side.Min.X-6, ui.Wide.Min.Y, 1, ui.Wide.Dy(), ctx.kit.Good.At(.26))
	ctx.kit.Paragraph(f, &side, ctx.kit.Small.In(ui.Plain), o.menu.Current(items).Hint)
	drawTestCard(ctx.kit, f, bottomRows(side, 96))
}
