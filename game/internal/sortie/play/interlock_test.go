package play_test

import (
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func TestTheGunsWillNotFireThroughAWingmate(t *testing.T) {
	p := inCockpit(t)
	session := p.session
	mate, shots, hits := session.Sortie.Wingmates()[0], 0, 0
	session.OnUpdate = func() {
		for _, e := range session.Sortie.Events {
			if e.Kind == combat.Fired && e.Actor == session.Sortie.Player.ID {
				shots++
			}
			if e.Actor == mate.ID && e.Source == session.Sortie.Player.ID && e.Weapon != nil && e.Weapon.Family.IsBeam() {
				hits++
			}
		}
	}
	// The legs turn a whole circle with the trigger held, which sweeps the guns across the wingmate.
	p.set("key:D", true)
	p.set("key:Space", true)
	locked := false
	for range 8 * time.Second / frameTime {
		p.step()
		locked = locked || session.View().Interlocked
	}
	if shots == 0 || hits > 0 || !locked {
		t.Errorf("%d shots, of which %d beams hit the wingmate; the lock was shown: %v", shots, hits, locked)
	}
}

func TestWithoutTheFriendLockGunsFireThroughAFriend(t *testing.T) {
	for _, off := range []bool{false, true} {
		p, sortie := inTheYard(t, "samson")
		friend, fired := nearestFoe(sortie), false
		friend.Side = sortie.Player.Side
		friend.Shift(sortie.Player.Position.Add(fixed.Vec{Y: 8000}).Sub(friend.Position))
		p.settings.Assists.Interlock = !off
		p.wait(3 * time.Second)
		p.session.OnUpdate = func() {
			for _, e := range sortie.Events {
				fired = fired || e.Kind == combat.Fired
			}
		}
		p.set("key:Space", true)
		p.wait(time.Second)
		fixture.Equal(t, "it fired", fired, off)
	}
}

func TestTheInterlockGuardsTrucksAndBuildings(t *testing.T) {
	for _, friend := range []string{"hauler", "pump-station"} {
		p := newPilot(t, fixture.Mission(t, `solo = true
group = [
  { id = "friend", friendly = true, order = "idle", units = [{ chassis = "`+friend+`", at = [0, 16000] }] },
  { id = "foe", order = "idle", units = [{ chassis = "teller", at = [0, 26000] }] },
]
objective = [{ text = "Stop it", when = { cleared = "foe" } }]`), nil)
		p.tap("key:Slash")
		p.tap("key:Y")
		p.set("key:Space", true)
		locked := false
		for range 200 {
			p.step()
			locked = locked || p.session.View().Interlocked
		}
		if score := p.session.Sortie.Score; !locked || score.FriendlyHits > 0 {
			t.Errorf("behind a %s the guns locked: %v, and the score is %+v", friend, locked, score)
		}
	}
}
