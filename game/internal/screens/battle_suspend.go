package screens

import (
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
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
	updates    int32
	outcome    mission.Outcome
	groups     herc.Groups
	checkpoint *checkpoint
	whole      bool // the save has been made, and holds the whole replay
}

func (sc *sortieScreen) moment(whole bool) savedMoment {
	return savedMoment{sc.recorder.Sortie.Updates, sc.recorder.Sortie.Outcome, sc.session.Cockpit.Groups, sc.checkpoint, whole}
}

// suspension returns a function that saves the sortie as it now stands, with so many bytes of its
// replay. The function may run on another goroutine, and calls pause between its steps.
func (sc *sortieScreen) suspension(history int) func(pause func()) error {
	save, slot := campaign.Save{SavedAt: sc.saver.host.Now().UTC()}, sc.slot
	for slot := range herc.SlotCount {
		save.Groups[slot] = sc.session.Cockpit.Groups.Of(slot)
	}
	sc.keepGroups()
	if w := sc.plan.war; w != nil {
		save.Campaign, slot = w.snapshot().Campaign, w.autosave
	}
	draft, err := sc.recorder.Draft()
	if err != nil {
		return func(func()) error { return err }
	}
	passed := sc.checkpoint
	write := func(history int, kept *checkpoint, pause func()) error {
		file, err := draft.Encode(history, pause)
		if err != nil {
			return err
		}
		save.Suspended = string(file)
		if save.Checkpoint, err = kept.forSave(pause); err != nil {
			return err
		}
		return slot.WriteInSteps(new(save), pause)
	}
	return func(pause func()) error {
		err := write(history, passed, pause)
		if campaign.IsStorageFailure(err) {
			err = write(0, passed, pause) // a browser may have room for the battle, though not for its replay
		}
		if campaign.IsStorageFailure(err) && passed != nil {
			err = write(0, nil, pause)
		}
		return err
	}
}

// suspend saves the sortie now. It returns why it could not, which the player is told of once.
func (sc *sortieScreen) suspend() error {
	if sc.plan.trial {
		return nil
	}
	sc.saver.finishBackground()
	// A copy of the game that has been left standing must not save over one that has gone on.
	if sc.saved == sc.moment(true) && len(sc.recorder.Sortie.Log) == 0 && sc.saver.unsaved == nil {
		return nil
	}
	sc.saved = sc.moment(true)
	return sc.saver.afterSaving(sc.suspension(replay.MaxHistory)(func() {}))
}

// saveIfDue starts to save a sortie in play now and then, and as soon as it is decided or passes a checkpoint.
func (sc *sortieScreen) saveIfDue() {
	now := sc.moment(false)
	if !sc.plan.trial && sc.saver.background == nil && (now.updates-sc.saved.updates >= saveEvery || now.outcome != sc.saved.outcome || now.checkpoint != sc.saved.checkpoint) {
		sc.saved, sc.saver.background = now, startBackgroundSave(sc.suspension(historyInPlay))
	}
}

// close takes the sortie off the screen for good. A single mission is no longer suspended.
func (sc *sortieScreen) close() {
	sc.keepGroups()
	sc.saver.finishBackground()
	sc.nav.popTo(sc)
	sc.nav.pop()
	if sc.slot != nil {
		sc.dialogs.notify(sc.slot.Discard())
		sc.saver.invalidate()
	}
}

// keepGroups leaves the cockpit's fire groups with the machine, for its next launch.
func (sc *sortieScreen) keepGroups() {
	machine, groups := sc.session.Sortie.Player.Machine, sc.session.Cockpit.Groups
	if w := sc.plan.war; w != nil {
		w.KeepGroups(machine, groups)
	} else if !sc.plan.trial {
		sc.groups[machine.Loadout] = groups
	}
}
