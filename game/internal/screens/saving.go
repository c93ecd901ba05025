package screens

import (
	"errors"
	"fmt"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
)

// store writes a save to a slot. It returns why it could not, which the player is told of once.
func (a *App) store(entry *campaign.Entry, save campaign.Save) error {
	a.finishSaving()
	save.SavedAt = a.host.Now().UTC()
	return a.afterSaving(entry.Write(&save))
}

// afterSaving takes in the result of a write, and returns it if the game is not saved. Play goes on after a failure.
func (a *App) afterSaving(err error) error {
	a.saves = nil
	switch {
	case errors.Is(err, campaign.ErrMoved):
		a.notify(err)
		err = nil
	case errors.Is(err, campaign.ErrOvertaken):
		a.overtaken, err = true, nil
	case err != nil && a.unsaved == nil:
		a.notify(fmt.Errorf("the game cannot be saved: %w. You can play on, and export the campaign from the war room", err))
	}
	a.unsaved = err
	a.host.StorageAtRisk() // the first call asks the browser to keep it
	return err
}

// leaveIfOvertaken closes an ironman war that another copy of the game has gone on with.
func (a *App) leaveIfOvertaken() {
	if !a.overtaken {
		return
	}
	a.finishSaving()
	a.overtaken = false
	a.popTo(a.stack[0])
	a.ask("Played elsewhere", "This ironman war has gone on in another copy of the game, and it has only one save.",
		ui.Item{Label: "Pick it up there", Choose: a.Continue}, ui.Item{Label: "Back"})
}

// AskToQuit is for a player who closes the window. The game quits once it is saved. If that
// fails it says so and stays open, unless the player is closing the window on that very notice.
func (a *App) AskToQuit() {
	insisting := a.top() == a.quitNotice
	if insisting {
		a.pop()
	}
	_, err := a.Close()
	if err == nil || insisting {
		a.quit = true
		return
	}
	if fl := a.flight(); a.top() == screen(fl) {
		a.push(newPause(fl, ""))
	}
	a.notices = nil
	a.ask("Not saved", sentence(err), ui.Item{Label: "Try again", Choose: a.AskToQuit}, ui.Item{Label: "Export it", Choose: a.exportUnsaved},
		ui.Item{Label: "Quit anyway", Ink: ui.Warning, Choose: func() { a.quit = true }}, ui.Item{Label: "Back"})
	a.quitNotice = a.top()
}

// exportUnsaved hands the player the game in play, with its mission if there is one.
func (a *App) exportUnsaved() {
	var save campaign.Save
	if w := a.war(); w != nil {
		save = w.snapshot()
	}
	if fl := a.flight(); fl != nil {
		file, err := fl.recorder.Bytes()
		if a.report(err) {
			return
		}
		save.Suspended = string(file)
	}
	a.exportSave(save)
}

// exportAdvice is for a browser that has refused to promise to keep the saves.
const exportAdvice = "This browser may clear its storage. Export the campaign from the war room to keep it."
