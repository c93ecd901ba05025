package screens

import (
	"errors"
	"fmt"

	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/replaystore"
	"scrapsiege/game/internal/sortie/watch"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/pageyield"
)

// replayArchive stores replays, and opens them for the viewer and the inspector.
type replayArchive struct {
	host    *Host
	kit     *ui.Kit
	nav     *navigator
	dialogs *prompter
}

// keep puts a finished mission in the archive, and returns its file. If it
// cannot be stored the player is told once, and the file can still be inspected.
func (ra *replayArchive) keep(recorder *replay.Recorder) (file []byte) {
	file, err := recorder.Bytes()
	if err == nil {
		err = replaystore.Keep(ra.host.Store, file)
	}
	if err != nil && !ra.dialogs.warned {
		ra.dialogs.warned = true
		ra.dialogs.report(fmt.Errorf("the replay cannot be kept: %w", err))
	}
	return file
}

// importFile checks a file, and puts it in the archive.
func (ra *replayArchive) importFile(file []byte) error {
	r, err := replay.ReadWithPauses(file, pageyield.Yield)
	if err == nil {
		err = replaystore.Keep(ra.host.Store, file)
	}
	if err != nil {
		return err
	}
	for _, s := range ra.nav.stack {
		if list, open := s.(*replayList); open {
			list.entries, list.menu.Marked = replaystore.List(ra.host.Store), 0
		}
	}
	ra.dialogs.ask("Imported", elided(ra.kit, r.Name, 120)+" is now first in the list of replays.", ui.Item{Label: "Go on"})
	return nil
}

// openFile opens a replay's file, and passes it on when it is ready.
func (ra *replayArchive) openFile(file []byte, then func(*watch.Reel)) {
	r, err := replay.ReadWithPauses(file, pageyield.Yield)
	if file == nil {
		err = errors.New("the mission was not recorded")
	}
	if err != nil {
		ra.dialogs.report(fmt.Errorf("the replay cannot be opened: %w", err))
		return
	}
	ra.open(r, then)
}

func (ra *replayArchive) open(r *replay.Replay, then func(*watch.Reel)) {
	reel, err := watch.NewReel(r)
	if err != nil {
		ra.dialogs.report(fmt.Errorf("the replay cannot be played: %w", err))
		return
	}
	ra.nav.push(&winding{nav: ra.nav, dialogs: ra.dialogs, reel: reel, then: then})
}
