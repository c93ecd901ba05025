package screens

import (
	"fmt"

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
	if sc := a.nav.sortie(); a.nav.top() == screen(sc) && sc.plan.trial {
		sc.close()
	} else if a.nav.top() == screen(sc) {
		a.routes.openPause(sc, "")
	}
	a.dialogs.dropNotices()
	a.dialogs.ask("Not saved", sentence(err), ui.Item{Label: "Try again", Choose: a.AskToQuit}, ui.Item{Label: "Export it", Choose: a.exporter.exportUnsaved},
		ui.Item{Label: "Quit anyway", Ink: ui.Warning, Choose: func() { a.quit = true }}, ui.Item{Label: "Back"})
	a.quitNotice = a.nav.top()
}

// Close saves what has not been saved, and reports whether there is a game to continue. Call it before the program ends.
func (a *App) Close() (continuable bool, err error) {
	sc, w := a.nav.sortie(), a.nav.war()
	switch {
	case sc != nil && !sc.plan.trial:
		err = sc.suspend()
	case w == nil:
		return false, nil
	case a.saver.unsaved != nil:
		w.save(a.saver)
		err = a.saver.unsaved
	}
	if err != nil {
		return false, fmt.Errorf("the game could not be saved: %w", err)
	}
	return true, nil
}

// Hide is for a page that has gone out of sight, and may never be stepped again. It may be called
// while a step or a draw has yielded to the browser. If the save fails, the player is told on their return.
func (a *App) Hide() {
	_, _ = a.Close()
	a.sound.Mute(true)
}
