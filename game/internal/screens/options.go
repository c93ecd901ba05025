package screens

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// options is the settings screen. Each change is saved as it is made.
type options struct{ menu ui.Menu }

func newOptions() screen { return &options{ui.Menu{Area: image.Rect(11, 23, 181, 192)}} }

var difficulties = [...]struct{ name, meaning string }{
	{"Rookie", "For a first campaign. Your shots do 2.7 times the damage, and the Tally aims badly."},
	{"Hauler", "For pilots who can hold their aim on a leg. Your shots do twice the damage."},
	{"Veteran", "Your shots do 1.4 times the damage, and the Tally aims well."},
	{"Even odds", "No favours. The Tally hits as hard as you do, and seldom misses."},
}

// difficultyInPlay is the setting as it bears on what is being played. A mission keeps the difficulty that
// it was launched with, since its replay records only one, and a campaign keeps the one it was begun with.
func difficultyInPlay(a *App) ui.Item {
	item := a.editor.difficultyItem()
	switch w, sc := a.nav.war(), a.nav.sortie(); {
	case w != nil:
		item = difficultyItem(new(w.Difficulty), func() {})
		item.Disabled, item.Hint = true, "A campaign keeps the difficulty that you signed on at.\n\n"+item.Hint
	case sc != nil && sc.seat.Sortie.Difficulty != a.settings.Difficulty:
		item.Hint = "This mission stays at " + difficulties[sc.seat.Sortie.Difficulty-combat.Easiest].name + " until you restart it.\n\n" + item.Hint
		item.Value, item.Ink = item.Value+" on restart", ui.Money
	}
	return item
}

func difficultyItem(d *combat.Difficulty, changed func()) ui.Item {
	now := difficulties[*d-combat.Easiest]
	return ui.Item{Label: "Difficulty", Value: now.name, Hint: now.meaning, Adjust: func(step int) {
		*d = combat.Easiest + ui.Cycle(*d-combat.Easiest, step, len(difficulties))
		changed()
	}}
}

func (o *options) items(a *App) []ui.Item {
	s := a.settings
	return []ui.Item{
		{Label: "Play", Heading: true},
		{Label: "Controls...", Hint: "Rebind keys, buttons and axes, and set dead zones.", Choose: a.nav.opens(newControls)},
		{Label: "Assists...", Hint: "Four aids to walking and shooting, each of which can be switched off.", Choose: a.nav.opens(newAssists)},
		a.editor.scale("Mouse sensitivity", "The torso never turns faster than its servos allow.", &s.Sensitivity, 1, settings.MaxSensitivity),
		a.editor.toggle("Mouse forward aims", "", &s.InvertMouse, "Up", "Down"),
		difficultyInPlay(a),
		{Label: "Picture", Heading: true},
		a.editor.toggle("Fullscreen", "", &s.Fullscreen, "Off", "On"),
		a.editor.toggle("Shape", "The game is drawn for 4:3, where each pixel is a little taller than it is wide.", &s.SquarePixels, "4:3", "Square pixels"),
		a.editor.toggle("Instruments", "Blue keeps healthy parts distinct from hurt ones for colour-blind eyes.", &s.ColourBlind, "Green", "Blue"),
		{Label: "Comfort", Heading: true},
		a.editor.toggle("Flashes", "Hits still show on the reticle and the dashboard.", &s.ReduceFlash, "Full", "Reduced"),
		a.editor.toggle("Flicker", "A failed display goes dark instead of to static, and lamps stop blinking.", &s.ReduceFlicker, "Full", "Reduced"),
		a.editor.toggle("Shake", "Footfalls, recoil and hits stop jolting the cockpit.", &s.ReduceShake, "Full", "Reduced"),
		{Label: "Volume", Heading: true},
		a.editor.scale("Effects", a.host.Silence, &s.Volumes.Effects, 0, settings.MaxVolume),
		a.editor.scale("Music", a.host.Silence, &s.Volumes.Music, 0, settings.MaxVolume),
		a.editor.scale("Radio", a.host.Silence, &s.Volumes.Radio, 0, settings.MaxVolume),
		a.nav.backItem(),
	}
}

func (o *options) step(a *App) { a.menus.stepOrBack(&o.menu, o.items(a)) }

func (o *options) draw(a *App, f *render.Frame) {
	items := o.items(a)
	note := ""
	if a.host.Silence != "" {
		note = "Sound is off: see Volume"
	}
	a.kit.WideConsole(f, "Settings", note)
	o.menu.Draw(f, a.kit, items)
	side := image.Rect(o.menu.Area.Max.X+12, ui.Wide.Min.Y+2, ui.Wide.Max.X, ui.Wide.Max.Y)
	f.Rect(side.Min.X-6, ui.Wide.Min.Y, 1, ui.Wide.Dy(), a.kit.Good.At(.26))
	a.kit.Paragraph(f, &side, a.kit.Small.In(ui.Plain), o.menu.Current(items).Hint)
	drawTestCard(a.kit, f, footOf(side, 96))
}
