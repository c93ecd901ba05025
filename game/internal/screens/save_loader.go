package screens

import (
	"errors"
	"fmt"

	"scrapsiege/assets"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/saves"
)

// loader opens saved games.
type loader struct {
	lib      *assets.Library
	host     *Host
	kit      *ui.Kit
	nav      *navigator
	dialogs  *prompter
	launcher *launcher
	saver    *saver
	routes   loaderRoutes
}

type loaderRoutes interface {
	openWarRoom(w *war)
	openAftermath(w *war, report campaign.Report)
	newSortie(p plan, recorder *replay.Recorder) (*sortieScreen, error)
	openPause(sc *sortieScreen, reason string)
}

// loadNewest opens the newest save, if there is one.
func (l *loader) loadNewest() {
	l.saver.invalidate()
	if entries := l.saver.list(); len(entries) > 0 {
		l.load(entries[0])
	}
}

// load opens a slot. If it is damaged, it says so and offers the backup.
func (l *loader) load(entry *campaign.Entry) {
	if entry.Fault == nil {
		l.open(entry)
		return
	}
	text := fmt.Sprintf("%s cannot be opened: %v. It will be left as it is.", entry.File(), entry.Fault)
	if errors.Is(entry.Fault, saves.ErrNewer) {
		l.dialogs.ask("Newer save", text+" Update the game to open it.", ui.Item{Label: "Back"})
		return
	}
	if entry.Save == nil {
		l.dialogs.ask("Damaged save", text+" It has no backup.", ui.Item{Label: "Back"})
		return
	}
	l.dialogs.ask("Damaged save", text+" Its backup is from "+timeOf(entry)+".",
		ui.Item{Label: "Open the backup", Choose: func() { l.open(entry) }}, ui.Item{Label: "Back"})
}

func (l *loader) open(entry *campaign.Entry) {
	save := entry.Save
	var w *war
	if save.Campaign != nil {
		opened, err := campaign.Open(l.lib.Catalogue, *save.Campaign)
		if err != nil {
			l.dialogs.report(fmt.Errorf("%s cannot be opened: %w", entry.File(), err))
			return
		}
		w = &war{Campaign: opened, autosave: l.saver.autosaveFor(entry)}
	}
	l.nav.popToTitle()
	l.saver.unsaved = nil
	if save.Suspended != "" {
		l.resume(w, entry)
	} else {
		l.routes.openWarRoom(w)
	}
}
