package screens

import (
	"image"
	"time"

	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// title is the first screen, and the bottom of the stack.
type title struct {
	menu ui.Menu
	idle time.Duration
}

func (t *title) items(a *App) []ui.Item {
	var items []ui.Item
	training := ui.Item{Label: "Training", Hint: "Three short lessons. Start here", Choose: a.nav.opens(newTrainingList)}
	enlist := ui.Item{Label: "New campaign", Hint: "Six chapters, on what you can drag home", Choose: a.nav.opens(func() screen { return newEnlistment(a.settings.Difficulty) })}
	if saved := a.saver.list(); len(saved) > 0 {
		items = append(items, ui.Item{Label: "Continue", Hint: describeSlot(a.kit, saved[0]), Choose: a.Continue}, enlist, training)
	} else {
		items = append(items, training, enlist)
	}
	items = append(items,
		ui.Item{Label: "Instant action", Hint: "Any machine, any guns, any enemy", Choose: a.nav.opens(func() screen { return newInstantAction(a) })},
		ui.Item{Label: "Missions", Hint: "Any sortie of the campaign, by itself", Choose: a.nav.opens(newMissionList)},
		ui.Item{Label: "Proving ground", Hint: "Shoot any machine, and see what breaks", Choose: func() { openProvingGround(a) }},
		ui.Item{Label: "Saved games", Hint: "Open, export and import", Choose: a.nav.opens(func() screen { return newSavedList(a.saver) })},
		ui.Item{Label: "Replays", Hint: "Your last missions, shot by shot", Choose: a.nav.opens(func() screen { return newReplayList(a.host.Store) })},
		ui.Item{Label: "Settings", Hint: "Controls, picture, sound and comfort", Choose: a.nav.opens(newOptions)},
	)
	if a.host.CanQuit {
		items = append(items, ui.Item{Label: "Quit", Choose: func() { a.quit = true }})
	}
	t.menu.Large, t.menu.Bare = true, true
	t.menu.Area = image.Rect(16, 180-len(items)*t.menu.Pitch(), 112, 180)
	return items
}

func (t *title) step(a *App) {
	t.countIdleTime(a)
	a.menus.stepOrBack(&t.menu, t.items(a))
}

// countIdleTime counts the time for which the title has been left alone, and starts the attraction when it is up.
func (t *title) countIdleTime(a *App) {
	t.idle += min(a.Input.Elapsed, longestStep)
	if touched(a.Input) || !a.Input.Focused {
		t.idle = 0
	}
	if t.idle > patience {
		t.idle = 0
		a.nav.push(newAttraction(a))
	}
}

func (t *title) draw(a *App, f *render.Frame) {
	first := a.lib.FirstMission()
	a.backdrop.draw(f, stock(first, a.lib.Chassis[first.Player.Chassis]), image.Rect(136, 52, 316, 196), .55+.2*geom.Sin(a.seconds()*.2), render.Height)
	a.kit.Panel(f, "logo")
	motto := a.kit.Small.In(ui.Bright)
	motto.Shadow = true
	f.Write(motto, 25, 50, 200, "Bring it down. Bring it home.")
	items := t.items(a)
	f.Darken(t.menu.Area.Inset(-4), .25)
	t.menu.Draw(f, a.kit, items)
	f.Write(motto, 13, 189, 250, t.menu.Current(items).Hint)
	f.Write(motto.In(ui.Plain).Aligned(render.Right), 264, 192, 52, a.host.Version)
}
