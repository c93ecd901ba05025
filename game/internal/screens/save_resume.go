package screens

import (
	"cmp"
	"errors"
	"fmt"

	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
)

// resume opens the cockpit of the mission that is suspended in a slot. w is nil outside a campaign.
func (l *loader) resume(w *war, slot *campaign.Entry) {
	sc, err := l.restoreSortie(w, slot.Suspended)
	if err != nil {
		l.cannotResume(w, slot, err)
		return
	}
	if w == nil {
		sc.slot = slot
	} else {
		l.routes.openWarRoom(w)
	}
	for gun := range herc.SlotCount {
		sc.session.Cockpit.Groups.Set(gun, slot.Groups[gun])
	}
	sc.checkpoint = savedCheckpoint(slot.Checkpoint)
	sc.saved = sc.moment(true)
	l.nav.push(sc)
	if sc.recorder.Sortie.Outcome == mission.Lost {
		sc.finish()
	} else {
		l.routes.openPause(sc, "As you left it")
	}
}

func (l *loader) restoreSortie(w *war, suspended string) (*sortieScreen, error) {
	recorder, err := resumeRecording([]byte(suspended))
	if err != nil {
		return nil, err
	}
	sortie := recorder.Sortie
	again := plan{mission: cmp.Or(l.lib.Missions[sortie.Mission.ID], sortie.Mission), war: w}
	if w != nil {
		again.mission = cmp.Or(w.Mission(sortie.Mission.ID), sortie.Mission)
	}
	for _, actor := range sortie.Actors[:1+len(sortie.Wingmates())] {
		again.options.Squad = append(again.options.Squad, mission.Member{Name: actor.Name, Build: actor.Build})
	}
	return l.routes.newSortie(again, recorder)
}

// cannotResume leaves the slot as it is, unless the player chooses to go on with the war without the mission.
func (l *loader) cannotResume(w *war, slot *campaign.Entry, cause error) {
	text := fmt.Sprintf("The mission suspended in %s cannot be resumed: %v.", slot.File(), cause)
	back := ui.Item{Label: "Back"}
	if w == nil || errors.Is(cause, replay.ErrNewer) {
		l.dialogs.ask("Cannot resume", text+" It will be left as it is.", back)
		return
	}
	label, terms := "Go on without it", " If you go on, it will be kept in a slot of its own, and you can fly it again."
	if w.Ironman {
		label, terms = "Count it as lost", " If you go on, it will be kept in a slot of its own. An ironman has no second try, so it will count as lost."
	}
	l.dialogs.ask("Cannot resume", text+terms, ui.Item{Label: label, Choose: func() { l.goOnWithout(w, slot) }}, back)
	l.nav.top().(*dialog).menu.Marked = 1 // so that a stray press changes nothing
}

func (l *loader) goOnWithout(w *war, slot *campaign.Entry) {
	// It keeps its old date, so that Continue goes to the war.
	if err := campaign.NewEntry(l.host.Store).Write(&campaign.Save{SavedAt: slot.SavedAt, Suspended: slot.Suspended, Groups: slot.Groups}); err != nil {
		l.dialogs.report(fmt.Errorf("the mission cannot be set aside, so %s is left as it is: %w", slot.File(), err))
		return
	}
	l.routes.openWarRoom(w)
	if w.Ironman {
		l.routes.openAftermath(w, w.Forfeit(slot.Mission().Mission))
	}
	w.save(l.saver)
}

// followLink launches a mission, or offers to resume it if it is suspended.
func (l *loader) followLink(id string) error {
	if l.lib.Missions[id] == nil {
		l.dialogs.ask("No such mission", fmt.Sprintf("The page's address asks for the mission %.40q, and there is none of that name.", id), ui.Item{Label: "Go on"})
		return nil
	}
	slot := l.saver.suspendedAlone(id)
	if slot == nil || barelyBegun(slot) {
		return l.launcher.launchByID(id)
	}
	l.dialogs.ask("Carry on?", describeSlot(l.kit, slot)+".",
		ui.Item{Label: "Resume", Choose: func() { l.open(slot) }},
		ui.Item{Label: "Start again", Choose: func() {
			l.dialogs.notify(slot.Discard())
			l.saver.invalidate()
			l.dialogs.notify(l.launcher.launchByID(id))
		}},
		ui.Item{Label: "Back"})
	return nil
}
