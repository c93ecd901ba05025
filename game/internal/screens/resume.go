package screens

import (
	"cmp"
	"errors"
	"fmt"

	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/pageyield"
)

// resume opens the cockpit of the mission that is suspended in a slot. w is nil outside a campaign.
func (a *App) resume(w *war, slot *campaign.Entry) {
	sc, err := a.restoreSortie(w, slot.Suspended)
	if err != nil {
		a.cannotResume(w, slot, err)
		return
	}
	if w == nil {
		sc.slot = slot
	} else {
		a.nav.push(newWarRoom(a.warMap(), w))
	}
	sc.saved = sc.moment(true)
	a.nav.push(sc)
	if sc.recorder.Sortie.Outcome == mission.Lost {
		sc.finish(a)
	} else {
		a.nav.push(newPause(sc, "As you left it"))
	}
}

func (a *App) restoreSortie(w *war, suspended string) (*sortieScreen, error) {
	recorded, err := replay.ReadWithPauses([]byte(suspended), pageyield.Yield)
	if err != nil {
		return nil, err
	}
	recorder, err := recorded.Resume()
	if err != nil {
		return nil, err
	}
	sortie := recorder.Sortie
	again := plan{mission: cmp.Or(a.lib.Missions[sortie.Mission.ID], sortie.Mission), war: w}
	for _, actor := range sortie.Actors[:1+len(sortie.Wingmates())] {
		again.options.Squad = append(again.options.Squad, mission.Member{Name: actor.Name, Chassis: actor.Chassis, Loadout: actor.Loadout})
	}
	return newSortieScreen(a, again, recorder)
}

// cannotResume leaves the slot as it is, unless the player chooses to go on with the war without the mission.
func (a *App) cannotResume(w *war, slot *campaign.Entry, cause error) {
	text := fmt.Sprintf("The mission suspended in %s cannot be resumed: %v.", slot.File(), cause)
	back := ui.Item{Label: "Back"}
	if w == nil || errors.Is(cause, replay.ErrNewer) {
		a.dialogs.ask("Cannot resume", text+" It will be left as it is.", back)
		return
	}
	label, terms := "Go on without it", " If you go on, it will be kept in a slot of its own, and you can fly it again."
	if w.Ironman {
		label, terms = "Count it as lost", " If you go on, it will be kept in a slot of its own. An ironman has no second try, so it will count as lost."
	}
	a.dialogs.ask("Cannot resume", text+terms, ui.Item{Label: label, Choose: func() { a.goOnWithout(w, slot) }}, back)
	a.nav.top().(*dialog).menu.Marked = 1 // so that a stray press changes nothing
}

func (a *App) goOnWithout(w *war, slot *campaign.Entry) {
	// It keeps its old date, so that Continue goes to the war.
	if err := campaign.NewEntry(a.host.Store).Write(&campaign.Save{SavedAt: slot.SavedAt, Suspended: slot.Suspended}); err != nil {
		a.dialogs.report(fmt.Errorf("the mission cannot be set aside, so %s is left as it is: %w", slot.File(), err))
		return
	}
	a.nav.push(newWarRoom(a.warMap(), w))
	if w.Ironman {
		a.nav.push(newAftermath(a, w, w.Forfeit(slot.Mission().Mission)))
	}
	w.save(a.saver)
}

// FollowLink is Launch for a page's address, which is followed again at every reload. So it offers to resume
// the mission, and stays at the title if there is no such mission.
func (a *App) FollowLink(id string) error {
	if a.lib.Missions[id] == nil {
		a.dialogs.ask("No such mission", fmt.Sprintf("The page's address asks for the mission %.40q, and there is none of that name.", id), ui.Item{Label: "Go on"})
		return nil
	}
	slot := a.saver.suspendedAlone(id)
	if slot == nil || barelyBegun(slot) {
		return a.Launch(id)
	}
	a.dialogs.ask("Carry on?", describeSlot(a.kit, slot)+".",
		ui.Item{Label: "Resume", Choose: func() { a.open(slot) }},
		ui.Item{Label: "Start again", Choose: func() { a.dialogs.notify(slot.Discard()); a.saver.invalidate(); a.dialogs.notify(a.Launch(id)) }},
		ui.Item{Label: "Back"})
	return nil
}
