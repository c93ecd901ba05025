package screens

import (
	"testing"
	"time"

	"scrapsiege/combat"
)

func TestTheGunsWillNotFireThroughAWingmate(t *testing.T) {
	p := inCockpit(t)
	session := p.sortie().session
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
