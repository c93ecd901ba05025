package play_test

import (
	"testing"
	"time"

	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/geom"
)

func TestTrackingAllowsTrimButEndsWhenThePilotLooksAway(t *testing.T) {
	p := inCockpit(t)
	cockpit := p.session.Cockpit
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

func TestTrackingHoldsTheTargetWhileTheLegsComeRound(t *testing.T) {
	p := inCockpit(t)
	session := p.session
	p.set("key:D", true)
	p.wait(600 * time.Millisecond)
	p.set("key:D", false)
	p.tap("key:Y")
	p.wait(time.Second)
	p.tap("key:V")
	p.wait(2 * time.Second)
	target := session.Cockpit.Tracked()
	if target == nil {
		t.Fatal("nothing is tracked")
	}
	if spot, _ := session.View().Camera.Project(rig.Vec(target.Centre())); geom.Abs(spot.X-float32(session.View().Reticle.X)) > 6 {
		t.Errorf("the target is at column %v, off the reticle", spot.X)
	}
}

func TestTheViewAnswersTheMouseOnTheNextFrameButNoFasterThanTheTorso(t *testing.T) {
	p := inCockpit(t)
	session := p.session
	p.devices.Motion.X = 5000
	p.step()
	if twist, most := session.View().Twist, session.Sortie.Player.Chassis.Twist.Rate/6+1; twist <= 0 || twist > most {
		t.Errorf("the view turned %d in a frame, want from 1 to %d", twist, most)
	}
}
