package cockpit_test

import (
	"testing"

	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/fixture"
)

func TestATargetOutOfSightIsKeptForTenSeconds(t *testing.T) {
	r := newRig(t, fixture.Library(t).Missions["training-1-walk"], nil)
	wait := func(seconds int) {
		for range seconds * fixed.UpdatesPerSecond {
			r.update(combat.Command{})
		}
	}
	wait(2)
	target := r.sortie.Actor(r.Target)
	for _, a := range r.sortie.Actors {
		a.Dormant = a != target && a != r.sortie.Player // so that nobody else sees it
	}
	target.Position.Y = r.sortie.Player.Position.Y - 20000 // behind the pilot's back
	wait(9)
	fixture.Equal(t, "the target after nine seconds", r.Target, target.ID)
	wait(3)
	_, remembered := r.sortie.Contact(target.ID)
	fixture.Equal(t, "it is still on the map", remembered, true)
	fixture.Equal(t, "it is still the target", r.Target == target.ID, false)
}
