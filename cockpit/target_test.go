package cockpit_test

import (
	"testing"

	"scrapsiege/internal/testutil/fixture"
)

func TestATargetOutOfSightIsKeptForTenSeconds(t *testing.T) {
	r, target := trainingHarness(t, nil)
	for _, a := range r.sortie.Actors {
		a.Dormant = a != target && a != r.sortie.Player // so that nobody else sees it
	}
	target.Position.Y = r.sortie.Player.Position.Y - 20000 // behind the pilot's back
	r.wait(9)
	fixture.Equal(t, "the target after nine seconds", r.Target, target.ID)
	r.wait(3)
	_, remembered := r.sortie.Contact(target.ID)
	fixture.Equal(t, "it is still on the map", remembered, true)
	fixture.Equal(t, "it is still the target", r.Target == target.ID, false)
}
