package screens

import (
	"scrapsiege/combat"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// enlistment starts a campaign.
type enlistment struct {
	name       string
	difficulty combat.Difficulty
	ironman    bool
	trained    bool // the player has come here from the lessons
	menu       ui.Menu
}

func newEnlistment(difficulty combat.Difficulty) *enlistment {
	e := &enlistment{name: "Driver", difficulty: difficulty, menu: ui.Menu{Large: true}}
	e.menu.Area = footOf(ui.Tube, 5*e.menu.Pitch())
	return e
}

// graduate leaves the list of lessons for a new campaign.
func graduate(a *App) {
	e := newEnlistment(a.settings.Difficulty)
	e.trained = true
	a.nav.pop()
	a.nav.push(e)
}

func (e *enlistment) items(a *App) []ui.Item {
	ironman := ui.Item{Label: "Ironman", Value: "Off", Hint: "You may try a mission again, and keep as many saves as you like.", Adjust: func(int) { e.ironman = !e.ironman }}
	if e.ironman {
		ironman.Value, ironman.Hint = "On", "One save, and no second tries. What is lost stays lost."
	}
	welcome := "New to the seat? Training, on the title screen, takes a few minutes."
	if e.trained {
		welcome = "The campaign saves itself after every mission."
	}
	return []ui.Item{
		{Label: "Sign on", Ink: ui.Money, Hint: welcome, Choose: func() { a.nav.pop(); e.enlist(a).save(a.saver) }},
		{Label: "Name...", Hint: "Each pilot has saves of their own.", Choose: func() { a.dialogs.askName("Your name", e.name, func(name string) { e.name = name }) }},
		difficultyItem(&e.difficulty, func() {}),
		ironman,
		a.nav.backItem(),
	}
}

// enlist opens the war room of a new campaign.
func (e *enlistment) enlist(a *App) *war {
	w := &war{Campaign: campaign.New(a.lib.Catalogue, e.name, a.host.Seed(), e.difficulty, e.ironman), autosave: campaign.NewEntry(a.host.Store)}
	a.nav.push(newWarRoom(a.warMap(), w))
	return w
}

func (e *enlistment) step(a *App) { a.menus.stepOrBack(&e.menu, e.items(a)) }

func (e *enlistment) draw(a *App, f *render.Frame) {
	items, story := e.items(a), a.lib.Plot
	a.backdrop.drawInWindow(f, stock(a.lib.FirstMission(), a.lib.Chassis[story.Machines[0]]), a.seconds())
	a.kit.Console(f, "New campaign", "")
	box := ui.Tube
	box.Max.Y = e.menu.Area.Min.Y - 3
	a.kit.Row(f, &box, a.kit.Large.In(ui.Bright), "Terms of hire", "")
	box.Min.Y += 3
	a.kit.Paragraph(f, &box, a.kit.Small.In(ui.Friend), "Signed: "+ui.Printable(e.name))
	for _, term := range []string{
		"1. Salvage is the only pay. It buys repairs, guns and machines.",
		"2. A wreck taken by the legs pays about three times a burst one.",
		"3. Damage that you do not repair goes with you into the next fight.",
		"4. Each mission lost costs a town. When the last goes, so does the war.",
	} {
		a.kit.Paragraph(f, &box, a.kit.Text(), term)
	}
	a.kit.Rule(f, box, box.Max.Y)
	e.menu.Draw(f, a.kit, items)
	f.Wrap(a.kit.Small.In(ui.Plain), ui.Desk, e.menu.Current(items).Hint)
}
