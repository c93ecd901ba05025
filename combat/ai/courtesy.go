package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

const (
	// playersRoom is the gap that an ally leaves round the player's machine, so as not to fill its view.
	playersRoom fixed.Length = 4500
	// laneMargin is how far an ally keeps its shield from the player's line of fire.
	laneMargin fixed.Length = 3000
	// foresight is how far along its course a pilot looks for either.
	foresight fixed.Length = 5000
)

// yieldsTo returns the player if the pilot must keep clear of them, as every HERC of their side does that is not on the road.
func (p *Pilot) yieldsTo() *combat.Actor {
	player, plan := p.field.player, p.orders.Plan
	if player == nil || player == p.self || player.Side != p.self.Side || !player.Able() ||
		p.self.Chassis.Kind != herc.Walker || plan == Travel || plan == Convoy || plan == Flee {
		return nil
	}
	return player
}

// roomFor returns the least distance to keep from the player, centre to centre.
func (p *Pilot) roomFor(player *combat.Actor) fixed.Length {
	return p.self.Chassis.Radius + player.Chassis.Radius + playersRoom
}

// keepingClear bends a course so that the pilot neither crowds the player nor masks their guns.
func (p *Pilot) keepingClear(want course) course {
	player := p.yieldsTo()
	if player == nil {
		return want
	}
	next := p.self.Position.Add(fixed.Direction(want.heading, 0).Times(foresight * fixed.Length(fixed.Sign(want.rate))))
	if distance := p.distanceTo(player.Position); distance < p.roomFor(player) {
		if apart(next, player.Position) < distance+foresight/2 {
			return p.stepAside(want, p.bearingTo(player.Position)+halfTurn)
		}
		return want
	}
	lane, length := p.lineOfFire(player)
	here, there := lane.Local(p.self.Position), lane.Local(next)
	width, side := p.self.Chassis.Shield.Radius+laneMargin, fixed.Length(1)
	if here.X < 0 {
		side = -1
	}
	outward := lane.X.Times(side * foresight).Heading()
	switch {
	case here.Y <= 0 || here.Y >= length:
	case p.duty.Hurrying: // it has been sent somewhere, and may have to cross
	case here.X*side < width:
		// One that is already on its way out, by either side, carries on.
		if across := there.X - here.X; across*side < foresight/2 && (fixed.Abs(across) < foresight/2 || here.X*side > width/2) {
			return p.stepAside(want, outward)
		}
	case there.X*side < width && want.rate != 0:
		return p.turnBack(want, outward)
	}
	return want
}

// lineOfFire returns a frame that looks the way that the player is fighting, and how far: to their
// target or, if they have chosen none, to the pilot's own. The length is 0 when there is no fight.
func (p *Pilot) lineOfFire(player *combat.Actor) (lane fixed.Frame, length fixed.Length) {
	heading := player.Facing()
	if target := p.field.battle.Actor(player.Controls.Target); target != nil && target.Able() && target.Side != player.Side && p.field.Exposed(target) {
		length = apart(target.Position, player.Position)
		// A torso that is on its target, or nearly, will follow it.
		if bearing := target.Position.Sub(player.Position).Heading(); fixed.Abs(bearing-heading) < fixed.QuarterTurn/2 {
			heading = bearing
		}
	} else if p.foe.Visible {
		length = apart(p.foe.At, player.Position)
	}
	return fixed.Upright(player.Position, heading), min(length, p.field.sight)
}

// stepAside returns a course that gets the machine moving one way soonest, ahead or astern.
// With no room there, or once it is getting nowhere, it returns the one wanted.
func (p *Pilot) stepAside(want course, way fixed.Angle) course {
	gait := &p.self.Chassis.Gait
	switch {
	case p.driver.Stalled > 3*second || p.blocked(feeler{heading: way, reach: somewhere, berth: squeeze}):
		return want
	case fixed.Abs(way-p.self.Heading) > fixed.QuarterTurn/2*3 && p.self.Speed <= 0 && gait.ReverseRate > 0:
		return course{heading: way + halfTurn, rate: -gait.ReverseRate}
	}
	return course{heading: way, rate: gait.TopRate}
}

// turnBack returns a course that runs beside the line of fire and not into it. A pilot who is fighting changes tack too.
func (p *Pilot) turnBack(want course, outward fixed.Angle) course {
	if m := &p.manoeuvre; p.foe.Pursued {
		m.Side = 1
		if (outward-p.bearingTo(p.foe.At) < 0) == (want.rate > 0) {
			m.Side = -1
		}
		m.TackUntil = max(m.TackUntil, p.now()+3*second)
	}
	beside := outward + fixed.QuarterTurn
	if fixed.Abs(beside-want.heading) > fixed.QuarterTurn {
		beside += halfTurn
	}
	want.heading = beside
	return want
}
