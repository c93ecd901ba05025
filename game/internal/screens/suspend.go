package screens

import (
	"cmp"
	"fmt"

	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/breath"
	"scrapsiege/render"
)

// suspend saves the sortie as its replay so far, and reports whether that was kept.
func (fl *flight) suspend(a *App) bool {
	file, err := fl.recorder.Bytes()
	if err != nil {
		a.notify(fmt.Errorf("this mission cannot be suspended: %w", err))
		return false
	}
	if w := fl.plan.war; w != nil {
		save := w.snapshot()
		save.Suspended = string(file)
		return a.store(w.autosave, save)
	}
	if fl.slot == nil {
		fl.slot = a.singleMissionSlot()
	}
	return a.store(fl.slot, campaign.Save{Suspended: string(file)})
}

// singleMissionSlot returns the one slot that missions outside a campaign share.
func (a *App) singleMissionSlot() *campaign.Entry {
	for _, entry := range a.savedGames() {
		if entry.Fault == nil && entry.Campaign == nil {
			return entry
		}
	}
	return campaign.NewEntry(a.host.Store)
}

// close takes the flight off the screen for good, and forgets that it was suspended.
func (fl *flight) close(a *App) {
	a.popTo(fl)
	a.pop()
	if fl.slot != nil {
		a.notify(fl.slot.Remove())
		a.saves = nil
	}
}

// Close suspends the mission in play, if there is one, and reports whether there is a game to continue. Call it before the program ends.
func (a *App) Close() (continuable bool) {
	if fl := a.flight(); fl != nil {
		return fl.suspend(a)
	}
	for _, s := range a.stack {
		if _, atWar := s.(*warRoom); atWar {
			return !a.unsaved
		}
	}
	return false
}

// Hide is for a page that has gone out of sight, where the game is no longer stepped.
func (a *App) Hide() {
	a.sound.Mute(true)
	a.Close()
}

// Continue opens the newest save, if there is one.
func (a *App) Continue() {
	a.saves = nil
	if entries := a.savedGames(); len(entries) > 0 {
		a.load(entries[0])
	}
}

// resuming replays a suspended mission, as fast as it can, up to where it was left.
type resuming struct {
	war      *war // nil outside a campaign
	slot     *campaign.Entry
	recorded *replay.Replay
	catching *replay.Resumption
}

func (a *App) resumeSuspended(w *war, slot *campaign.Entry) {
	r := &resuming{war: w, slot: slot}
	var err error
	if r.recorded, err = replay.Read([]byte(slot.Suspended)); err != nil {
		r.fail(a, err)
		return
	}
	r.catching = r.recorded.Resume()
	a.push(r)
}

func (r *resuming) fail(a *App, err error) {
	a.report(fmt.Errorf("the mission suspended in %s cannot be resumed: %w", r.slot.File(), err))
}

// catchUp plays one frame's share of the mission, and returns its recorder once it is all played.
func (r *resuming) catchUp() (recorder *replay.Recorder, err error) {
	const updatesInAFrame, updatesInABreath = 150, 10
	for played := 0; played < updatesInAFrame && recorder == nil && err == nil; played += updatesInABreath {
		breath.Take()
		recorder, err = r.catching.Advance(updatesInABreath)
	}
	return recorder, err
}

func (r *resuming) step(a *App) {
	recorder, err := r.catchUp()
	if recorder == nil && err == nil {
		return
	}
	if a.pop(); err != nil {
		r.fail(a, err)
		return
	}
	sortie := recorder.Sortie
	again := plan{mission: cmp.Or(a.lib.Missions[sortie.Mission.ID], sortie.Mission), war: r.war}
	for _, actor := range sortie.Actors[:1+len(sortie.Wingmates())] {
		again.options.Squad = append(again.options.Squad, mission.Member{Name: actor.Name, Chassis: actor.Chassis, Loadout: actor.Loadout})
	}
	if fl := a.board(again, recorder); fl != nil {
		if r.war == nil {
			fl.slot = r.slot
		}
		a.push(newPause(fl, "As you left it"))
	}
}

func (r *resuming) draw(a *App, f *render.Frame) {
	a.kit.WideConsole(f, "Resuming", ui.Legible(r.recorded.Name))
	ui.Gauge(f, render.Box(60, 100, 200, 8), float32(r.catching.Progress())/float32(max(r.recorded.Updates, 1)), a.kit.Good)
}
