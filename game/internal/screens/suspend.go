package screens

import (
	"fmt"

	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/fixed"
)

const (
	// saveEvery is the updates between the saves of a mission in play.
	saveEvery = 30 * fixed.UpdatesPerSecond
	// historyInPlay is the most bytes of its replay that those saves hold, so that they stay cheap. It is about eight minutes of a large fight.
	historyInPlay = 192 << 10
)

// savedMoment is how a sortie stood when it was last saved.
type savedMoment struct {
	updates int32
	outcome mission.Outcome
	whole   bool // the save has been made, and holds the whole replay
}

func (sc *sortieScreen) moment(whole bool) savedMoment {
	return savedMoment{sc.recorder.Sortie.Updates, sc.recorder.Sortie.Outcome, whole}
}

// suspension returns a function that saves the sortie as it now stands, with so many bytes of its
// replay. The function may run on another goroutine, and calls pause between its steps.
func (sc *sortieScreen) suspension(s *saver, history int) func(pause func()) error {
	save, slot := campaign.Save{SavedAt: s.host.Now().UTC()}, sc.slot
	if w := sc.plan.war; w != nil {
		save.Campaign, slot = w.snapshot().Campaign, w.autosave
	}
	draft, err := sc.recorder.Draft()
	if err != nil {
		return func(func()) error { return err }
	}
	write := func(history int, pause func()) error {
		file, err := draft.Encode(history, pause)
		if err != nil {
			return err
		}
		save.Suspended = string(file)
		return slot.WriteInSteps(new(save), pause)
	}
	return func(pause func()) error {
		err := write(history, pause)
		if campaign.IsStorageFailure(err) {
			return write(0, pause) // a browser may have room for the battle, though not for its replay
		}
		return err
	}
}

// suspend saves the sortie now. It returns why it could not, which the player is told of once.
func (sc *sortieScreen) suspend(s *saver) error {
	s.finishBackground()
	// A copy of the game that has been left standing must not save over one that has gone on.
	if sc.saved == sc.moment(true) && len(sc.recorder.Sortie.Log) == 0 && s.unsaved == nil {
		return nil
	}
	sc.saved = sc.moment(true)
	return s.afterSaving(sc.suspension(s, replay.MaxHistory)(func() {}))
}

// saveIfDue starts to save a sortie in play now and then, and as soon as it is decided.
func (sc *sortieScreen) saveIfDue(s *saver) {
	now := sc.moment(false)
	if s.background == nil && (now.updates-sc.saved.updates >= saveEvery || now.outcome != sc.saved.outcome) {
		sc.saved, s.background = now, startBackgroundSave(sc.suspension(s, historyInPlay))
	}
}

// close takes the sortie off the screen for good. A single mission is no longer suspended.
func (sc *sortieScreen) close(a *App) {
	a.saver.finishBackground()
	a.nav.popTo(sc)
	a.nav.pop()
	if sc.slot != nil {
		a.dialogs.notify(sc.slot.Discard())
		a.saver.invalidate()
	}
}

// Close saves what has not been saved, and reports whether there is a game to continue. Call it before the program ends.
func (a *App) Close() (continuable bool, err error) {
	sc, w := a.nav.sortie(), a.nav.war()
	switch {
	case sc != nil:
		err = sc.suspend(a.saver)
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
