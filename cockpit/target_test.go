package cockpit_test

import (
	"testing"

	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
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

func TestANearTargetsNameKeepsOffIt(t *testing.T) {
	for _, chassis := range oneOfEachCockpit(t) {
		r, target := trainingHarness(t, chassis)
		target.Pose.Position = r.sortie.Player.Eye().Add(fixed.Vec{Y: 6000}) // its feet under the reticle
		target.Prior = target.Pose
		f, written := r.look(), 0
		for y := r.Layout.Tape + 18; y < r.view.Reticle.Y; y++ {
			for x, ink := range f.Pix[y] {
				if ink != render.Fire.At(.82) {
					continue
				}
				written++
				if max(x-r.view.Reticle.X, r.view.Reticle.X-x) < 15 {
					t.Fatalf("%s: the name is on the target, at %d, %d", chassis.ID, x, y)
				}
			}
		}
		if written < 60 {
			t.Errorf("%s: only %d pixels of the name are drawn", chassis.ID, written)
		}
	}
}
