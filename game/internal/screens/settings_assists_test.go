package screens

import (
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// switchOff turns assists off from the pause menu, and goes back to the fight.
func (p *player) switchOff(names ...string) {
	p.Helper()
	p.tap("key:Escape")
	p.choose("Settings", "Assists...")
	p.choose(names...)
	p.tap("key:Escape")
	p.tap("key:Escape")
	p.choose("Resume")
}

func TestEachAssistIsASettingThatIsKeptAndThatAReplayRecords(t *testing.T) {
	for name, want := range map[string]combat.Assists{
		"Target on firing": {Targeting: true}, "Sidestep": {Steering: true}, "Friend lock": {Interlock: true}, "Gun swivel": {Swivel: true},
	} {
		p := inCockpit(t)
		p.wait(time.Second)
		p.switchOff(name)
		p.wait(12 * time.Second)
		p.withdraw()
		fixture.Equal(t, name+", after a restart", combat.Assists(p.restart().app.settings.Assists).Others(), want)

		reel := p.restart().watchLatest().reel
		fixture.Equal(t, "seeking", reel.Seek(5), nil)
		fixture.Equal(t, name+", early in the replay", reel.Sortie.Player.Controls.Unaided, combat.Assists{})
		fixture.Equal(t, "seeking", reel.Seek(100), nil)
		fixture.Equal(t, name+", later", reel.Sortie.Player.Controls.Unaided, want)
	}
}

func TestWithoutTheFriendLockGunsFireThroughAFriend(t *testing.T) {
	for _, off := range []bool{false, true} {
		p, sortie := inTheYard(t, "samson")
		friend, fired := nearestFoe(sortie), false
		friend.Side = sortie.Player.Side
		friend.Shift(sortie.Player.Position.Add(fixed.Vec{Y: 8000}).Sub(friend.Position))
		p.app.settings.Assists.Interlock = !off
		p.wait(3 * time.Second)
		p.sortie().session.OnUpdate = func() {
			for _, e := range sortie.Events {
				fired = fired || e.Kind == combat.Fired
			}
		}
		p.set("key:Space", true)
		p.wait(time.Second)
		fixture.Equal(t, "it fired", fired, off)
	}
}

func TestWithoutTargetOnFiringAShotLeavesTheTargetAlone(t *testing.T) {
	for _, off := range []bool{false, true} {
		p, sortie := inTheYard(t, "samson")
		foe, cockpit := nearestFoe(sortie), p.sortie().session.Cockpit
		p.app.settings.Assists.Targeting = !off
		cockpit.Track = true // to bring the reticle onto it
		p.wait(3 * time.Second)
		cockpit.Target, cockpit.Track = sortie.Actors[1].ID, false // the workshop
		p.wait(time.Second)
		fixture.Equal(t, "it is the target before", cockpit.Target == foe.ID, false)
		p.set("key:Space", true)
		p.wait(time.Second)
		fixture.Equal(t, "it is the target", cockpit.Target == foe.ID, !off)
	}
}

func TestWithoutTheSidestepAWreckStopsTheMachineOnceAndIsThenPushedPast(t *testing.T) {
	p, sortie := inTheYard(t, "samson")
	p.app.settings.Assists.Steering = false
	wreck, cockpit := nearestFoe(sortie), p.sortie().session.Cockpit
	wreck.Shift(sortie.Player.Position.Add(fixed.Vec{X: 200, Y: 10_000}).Sub(wreck.Position))
	wreck.HitInternal(herc.LeftLeg, wreck.Capacity(herc.LeftLeg))
	line := wreck.Position.Y
	for _, passes := range []bool{false, true} {
		cockpit.Throttle = 1
		p.wait(12 * time.Second)
		fixture.Equal(t, "it is past", sortie.Player.Position.Y > line, passes)
		fixture.Equal(t, "its heading", sortie.Player.Heading, 0)
	}
}
