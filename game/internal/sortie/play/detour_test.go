package play_test

import (
	"testing"
	"time"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

// walkNorthOf opens the throttle once, and expects to pass a line without touching anything or losing the view's heading.
func (p *pilot) walkNorthOf(line fixed.Length) {
	p.Helper()
	session := p.session
	self, start := session.Sortie.Player, session.Sortie.Player.Position
	p.set("key:W", true)
	p.wait(time.Second)
	p.set("key:W", false)
	for self.Position.Y < line {
		p.step()
		if session.Cockpit.Throttle == 0 || session.Sortie.Updates > 600 {
			p.Errorf("the %s stopped at %v", self.Chassis.ID, self.Position.Sub(start))
			return
		}
	}
	const degree = fixed.QuarterTurn / 90
	if fixed.Abs(self.Heading) > 3*degree || fixed.Abs(self.Facing()) > 3*degree {
		p.Errorf("the %s ends with its legs at %d and its torso at %d, want both north", self.Chassis.ID, self.Heading, self.Facing())
	}
}

func TestTheLegsStepRoundRocksAndKeepTheirCourse(t *testing.T) {
	for _, chassis := range []string{"samson", "lapwing", "bastion"} {
		for i := 0; i < 8; i += 3 {
			p, sortie := inTheYard(t, chassis)
			nearestFoe(sortie).Position.X = 60_000
			at := sortie.Player.Position.Add(fixed.Vec{X: fixed.Length(i-4) * 900, Y: 12_000})
			sortie.Ground.Place(fixture.Library(t).Scenery["boulders"], at, fixed.Angle(i*9000), fixed.One)
			p.walkNorthOf(at.Y + 22_000)
		}
	}
}

func TestTheLegsStepRoundAWreck(t *testing.T) {
	p, sortie := inTheYard(t, "samson")
	wreck := nearestFoe(sortie)
	wreck.HitInternal(herc.LeftLeg, wreck.Capacity(herc.LeftLeg))
	p.walkNorthOf(wreck.Position.Y + 15_000)
}

func TestTheLegsStepRoundAFriendlyBuilding(t *testing.T) {
	p, sortie := inTheYard(t, "samson")
	workshop := sortie.Actors[1]
	nearestFoe(sortie).Position.X = 60_000
	workshop.Position = sortie.Player.Position.Add(fixed.Vec{Y: 14_000})
	p.walkNorthOf(workshop.Position.Y + 20_000)
}

func TestTheLegsStepRoundAFriendlyMachine(t *testing.T) {
	p, sortie := inTheYard(t, "samson")
	friend := nearestFoe(sortie)
	friend.Side = sortie.Player.Side
	p.walkNorthOf(friend.Position.Y + 15_000)
}

func TestTheLegsWalkIntoAStandingEnemy(t *testing.T) {
	p, sortie := inTheYard(t, "samson")
	p.set("key:W", true)
	p.wait(time.Second)
	p.set("key:W", false)
	p.wait(25 * time.Second)
	if sortie.Player.Position.X != 0 || p.session.Cockpit.Throttle != 0 {
		t.Errorf("the player is at %v and still walking, want a collision", sortie.Player.Position)
	}
}

func TestWithoutTheSidestepAWreckStopsTheMachineOnceAndIsThenPushedPast(t *testing.T) {
	p, sortie := inTheYard(t, "samson")
	p.settings.Assists.Steering = false
	wreck, cockpit := nearestFoe(sortie), p.session.Cockpit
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
