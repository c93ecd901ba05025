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

func (fl *flight) moment(whole bool) savedMoment {
	return savedMoment{fl.recorder.Sortie.Updates, fl.recorder.Sortie.Outcome, whole}
}

// suspension returns a function that saves the sortie as it now stands, with so many bytes of its
// replay. The function may run on another goroutine, and calls pause between its steps.
func (fl *flight) suspension(s *saver, history int) func(pause func()) error {
	save, slot := campaign.Save{SavedAt: s.host.Now().UTC()}, fl.slot
	if w := fl.plan.war; w != nil {
		save.Campaign, slot = w.snapshot().Campaign, w.autosave
	}
	draft, err := fl.recorder.Draft()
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
func (fl *flight) suspend(s *saver) error {
	s.finishBackground()
	// A copy of the game that has been left standing must not save over one that has gone on.
	if fl.saved == fl.moment(true) && len(fl.recorder.Sortie.Log) == 0 && s.unsaved == nil {
		return nil
	}
	fl.saved = fl.moment(true)
	return s.afterSaving(fl.suspension(s, replay.MaxHistory)(func() {}))
}

// saveIfDue starts to save a sortie in play now and then, and as soon as it is decided.
func (fl *flight) saveIfDue(s *saver) {
	now := fl.moment(false)
	if s.background == nil && (now.updates-fl.saved.updates >= saveEvery || now.outcome != fl.saved.outcome) {
		fl.saved, s.background = now, startBackgroundSave(fl.suspension(s, historyInPlay))
	}
}

// close takes the flight off the screen for good. A single mission is no longer suspended.
func (fl *flight) close(a *App) {
	a.saver.finishBackground()
	a.nav.popTo(fl)
	a.nav.pop()
	if fl.slot != nil {
		a.dialogs.notify(fl.slot.Discard())
		a.saver.invalidate()
	}
}

// Close saves what has not been saved, and reports whether there is a game to continue. Call it before the program ends.
func (a *App) Close() (continuable bool, err error) {
	fl, w := a.nav.flight(), a.nav.war()
	switch {
	case fl != nil:
		err = fl.suspend(a.saver)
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
// while a step or a draw has paused for breath. If the save fails, the player is told on their return.
func (a *App) Hide() {
	_, _ = a.Close()
	a.sound.Mute(true)
}
