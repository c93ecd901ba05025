package play_test

import (
	"testing"
	"time"

	"scrapsiege/internal/testutil/fixture"
)

func TestAPressBetweenUpdatesIsNeverDropped(t *testing.T) {
	for frames := range 6 {
		p := inCockpit(t)
		p.wait(time.Duration(frames) * frameTime)
		self, fired := p.session.Sortie.Player, false
		p.session.OnUpdate = func() { fired = fired || self.Controls.Fire != 0 }
		p.tap("mouse:Left")
		p.wait(200 * time.Millisecond)
		if !fired {
			t.Errorf("a one-frame click, %d frames after an update, did not reach the battle", frames)
		}
	}
}

func TestWithoutTargetOnFiringAShotLeavesTheTargetAlone(t *testing.T) {
	for _, off := range []bool{false, true} {
		p, sortie := inTheYard(t, "samson")
		foe, cockpit := nearestFoe(sortie), p.session.Cockpit
		p.settings.Assists.Targeting = !off
		p.wait(2 * time.Second)
		cockpit.Target, cockpit.Track = foe.ID, true // to bring the reticle onto it
		p.wait(3 * time.Second)
		cockpit.Target, cockpit.Track = sortie.Actors[1].ID, false // the workshop
		p.wait(time.Second)
		fixture.Equal(t, "it is the target before", cockpit.Target == foe.ID, false)
		p.set("key:Space", true)
		p.wait(time.Second)
		fixture.Equal(t, "it is the target", cockpit.Target == foe.ID, !off)
	}
}
