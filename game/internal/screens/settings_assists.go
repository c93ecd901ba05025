package screens

import (
	"image"
	"strings"

	"scrapsiege/combat"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// assist is one of the aids to a player, and its switch.
type assist struct {
	name, meaning string
	on            *bool
}

func assistsOf(set *settings.Assists) [4]assist {
	return [...]assist{
		{"Target on firing", "Firing at an enemy makes it your target. A target that you chose, or are tracking, is never taken away. Off, the target changes only when you change it, or it is lost.", &set.Targeting},
		{"Sidestep", "While you are not steering, the legs step round rocks, wrecks and friends, and come back to your course. Off, they walk into whatever the dashboard hides.", &set.Steering},
		{"Friend lock", "A gun holds its fire while a friend is in its line. Off, it fires. A second of fire can kill a wingmate.", &set.Interlock},
		{"Gun swivel", "The guns turn on their mounts to meet the reticle at once, while the torso catches up. Off, they fire where the torso points, so let it settle first.", &set.Swivel},
	}
}

// assistNames lists those in a set.
func assistNames(set combat.Assists) string {
	var names []string
	for _, aid := range assistsOf(new(settings.Assists(set))) {
		if *aid.on {
			names = append(names, strings.ToLower(aid.name))
		}
	}
	return strings.Join(names, ", ")
}

// assists is the screen of their switches. A change takes effect at once, in a mission too.
type assists struct {
	settings *settings.File
	nav      *navigator
	editor   *settingsEditor

	menu ui.Menu
}

func newAssists(settings *settings.File, nav *navigator, editor *settingsEditor) *assists {
	return &assists{
		settings: settings, nav: nav, editor: editor,
		menu: ui.Menu{Area: image.Rect(11, 24, 309, 80), Large: true},
	}
}

func (s *assists) items() (items []ui.Item) {
	for _, aid := range assistsOf(&s.settings.Assists) {
		items = append(items, s.editor.toggle(aid.name, "", aid.on, "Off", "On"))
	}
	return append(items, s.nav.backItem())
}

func (s *assists) step(ctx *frameContext) { ctx.menus.stepOrBack(&s.menu, s.items()) }

func (s *assists) draw(ctx *frameContext, f *render.Frame) {
	ctx.kit.WideConsole(f, "Assists", "Replays record these")
	s.menu.Draw(f, ctx.kit, s.items())
	f.Rect(ui.Wide.Min.X, s.menu.Area.Max.Y+3, ui.Wide.Dx(), 1, ctx.kit.Good.At(.26))
	box := image.Rect(ui.Wide.Min.X+4, s.menu.Area.Max.Y+9, ui.Wide.Max.X, ui.Wide.Max.Y)
	for i, aid := range assistsOf(&s.settings.Assists) {
		const nameWidth = 70
		name, meaning := ctx.kit.Dim(), ctx.kit.Dim()
		if i == s.menu.Marked {
			name, meaning = ctx.kit.Small.In(ui.Money), ctx.kit.Small.In(ui.Plain)
		}
		f.Write(name, box.Min.X, box.Min.Y, nameWidth, aid.name)
		box.Min.Y = f.Wrap(meaning, image.Rectangle{box.Min.Add(image.Pt(nameWidth, 0)), box.Max}, aid.meaning) + 4
	}
}
