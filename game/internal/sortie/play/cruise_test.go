package play_test

import (
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/game/internal/input"
	"scrapsiege/internal/testutil/fixture"
)

const (
	autoWalk input.Control = "key:Semicolon"
	fastTime input.Control = "key:Quote"
)

// onALongWalk returns a pilot whose waypoint is far off, with no enemy near.
func onALongWalk(t *testing.T) *pilot {
	p := newPilot(t, fixture.Mission(t, `objective = [{ text = "Go", when = { near = [90000, 90000] } }]
		scenery = [{ id = "butte", at = [20000, 20000] }]
		group = [{ id = "foe", units = [{ chassis = "warden", at = [80000, 80000] }] }]`), nil)
	p.devices.Elapsed = 25 * time.Millisecond
	p.wait(2 * time.Second)
	return p
}

func TestFastTimeRunsFourTimesAsFastAndChangesNothingInTheBattle(t *testing.T) {
	const updates = 200
	var hashes [2][]combat.Hash
	var frames [2]int
	for i, fast := range []bool{false, true} {
		p := onALongWalk(t)
		p.session.OnUpdate = func() { hashes[i] = append(hashes[i], p.session.Sortie.Hash()) }
		p.set(autoWalk, true)
		p.set(fastTime, fast)
		for ; len(hashes[i]) < updates; frames[i]++ {
			p.step()
		}
	}
	fixture.Equal(t, "the hashes", hashes[1], hashes[0])
	fixture.Equal(t, "the frames", frames, [2]int{4 * updates, updates})
}

func TestATouchOfTheControlsEndsTheCruise(t *testing.T) {
	for _, touch := range []input.Control{"key:W", "key:S", "key:A", "key:X", "key:Space"} {
		p := onALongWalk(t)
		p.tap(autoWalk)
		p.tap(fastTime)
		p.wait(time.Second)
		p.tap("key:Z")
		fixture.Equal(t, "cruising after a zoom", p.session.View().AutoWalk && p.session.View().FastTime, true)
		p.tap(touch)
		fixture.Equal(t, "cruising after "+string(touch), p.session.Cruising(), false)
	}
}

func TestFastTimeIsRefusedInAFightAndEndsBeforeOne(t *testing.T) {
	p := onALongWalk(t)
	sortie := p.session.Sortie
	p.tap(autoWalk)
	p.tap(fastTime)
	fixture.Equal(t, "fast at the start", p.session.View().FastTime, true)
	for p.session.View().FastTime {
		p.step()
	}
	fixture.Equal(t, "the shield when it ends", sortie.Player.Shield.Charge[0]+sortie.Player.Shield.Charge[1], sortie.Player.Chassis.Shield.Capacity)
	p.tap(autoWalk)
	p.wait(20 * time.Second)
	p.tap(fastTime)
	fixture.Equal(t, "fast near the enemy", p.session.View().FastTime, false)
}

func TestTheMachineWalksItselfToTheWaypointOfEveryMissionOrToAFight(t *testing.T) {
	for _, m := range fixture.Library(t).MissionList() {
		p := newPilot(t, m, nil)
		p.devices.Elapsed = 100 * time.Millisecond
		sortie, blocked := p.session.Sortie, false
		p.session.OnUpdate = func() {
			for _, e := range sortie.Events {
				blocked = blocked || e.Kind == combat.Obstructed && e.Actor == sortie.Player.ID
			}
		}
		p.wait(2 * time.Second)
		p.tap(autoWalk)
		for p.session.Cruising() && sortie.Updates < 3000 {
			p.step()
		}
		if blocked || p.session.Cruising() {
			t.Errorf("%s: after %d updates, blocked is %v and cruising is %v", m.ID, sortie.Updates, blocked, p.session.Cruising())
		}
	}
}
