package screens

import (
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
)

// leaveIfOvertaken closes an ironman war that another copy of the game has gone on with.
func (a *App) leaveIfOvertaken() {
	if !a.saver.overtaken {
		return
	}
	a.saver.finishBackground()
	a.saver.overtaken = false
	a.nav.popToTitle()
	a.dialogs.ask("Played elsewhere", "This ironman war has gone on in another copy of the game, and it has only one save.",
		ui.Item{Label: "Pick it up there", Choose: a.Continue}, ui.Item{Label: "Back"})
}

// AskToQuit is for a player who closes the window. The game quits once it is saved. If that
// fails it says so and stays open, unless the player is closing the window on that very notice.
func (a *App) AskToQuit() {
	insisting := a.nav.top() == a.quitNotice
	if insisting {
		a.nav.pop()
	}
	_, err := a.Close()
	if err == nil || insisting {
		a.quit = true
		return
	}
	if sc := a.nav.sortie(); a.nav.top() == screen(sc) {
		a.nav.push(newPause(sc, ""))
	}
	a.dialogs.dropNotices()
	a.dialogs.ask("Not saved", sentence(err), ui.Item{Label: "Try again", Choose: a.AskToQuit}, ui.Item{Label: "Export it", Choose: a.exportUnsaved},
		ui.Item{Label: "Quit anyway", Ink: ui.Warning, Choose: func() { a.quit = true }}, ui.Item{Label: "Back"})
	a.quitNotice = a.nav.top()
}

// exportUnsaved hands the player the game in play, with its mission if there is one.
func (a *App) exportUnsaved() {
	var save campaign.Save
	if w := a.nav.war(); w != nil {
		save = w.snapshot()
	}
	if sc := a.nav.sortie(); sc != nil {
		file, err := sc.recorder.Bytes()
		if a.dialogs.report(err) {
			return
		}
		save.Suspended = string(file)
	}
	a.exporter.exportSave(save)
}

// exportAdvice is for a browser that has refused to promise to keep the saves.
const exportAdvice = "This browser may clear its storage. Export the campaign from the war room to keep it."
