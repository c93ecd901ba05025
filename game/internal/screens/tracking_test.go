package screens

import (
	"testing"
	"time"
)

func TestTrackingAllowsTrimButEndsWhenThePilotLooksAway(t *testing.T) {
	p := inCockpit(t)
	cockpit := p.sortie().session.Cockpit
	p.tap("key:Y")
	p.devices.Motion.X = 30
	p.wait(time.Second)
	if !cockpit.Track {
		t.Fatal("a small trim ended the tracking")
	}
	p.set("key:ArrowRight", true)
	p.wait(2 * time.Second)
	if cockpit.Track {
		t.Error("the lamp is still lit, with the target out of view")
	}
}
