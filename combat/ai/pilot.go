// Package ai flies machines. A Pilot reads the battle and answers with a
// Command, which is its only lever; the autopilot in the player's seat is the same Pilot.
package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/names"
)

// Style is where a pilot aims.
type Style uint8

// The styles.
const (
	Anywhere Style = iota // a section picked afresh every few seconds
	Legs                  // for the salvage
	Cockpit               // for the quick kill
	Idle                  // does nothing at all
)

var styleNames = []string{"anywhere", "legs", "cockpit", "idle"}

// MarshalText gives the style's name.
func (s Style) MarshalText() ([]byte, error) { return []byte(styleNames[s]), nil }

// UnmarshalText reads a style's name.
func (s *Style) UnmarshalText(text []byte) error { return names.Parse(s, "pilot", styleNames, text) }

// Orders are what a pilot is told before and during a battle.
type Orders struct {
	Style Style
	// Route is walked in order while no enemy is known. The pilot waits at its end, unless Patrol is set.
	Route  []fixed.Vec
	Patrol bool
	// AimError bounds how far its aim wanders, in yaw and in pitch.
	AimError fixed.Angle
	// Sight is how far it can see.
	Sight fixed.Length
}

// AimErrorAt returns the enemy's aim error at a difficulty.
func AimErrorAt(d combat.Difficulty) fixed.Angle {
	return [...]fixed.Angle{1000, 666, 333, 0}[d-combat.Easiest]
}

// Pilot decides for one actor.
type Pilot struct {
	Orders
	self   *combat.Actor
	random fixed.Stream

	duty     duty
	contact  contact
	waypoint int
	driver   driver
	gunner   gunner
}

// New returns a pilot for an actor.
func New(self *combat.Actor, orders Orders) *Pilot {
	return &Pilot{duty: duty{task: FormUp}, Orders: orders, self: self, random: fixed.NewStream(uint64(self.Temper))}
}

// Decide returns the pilot's command for the next update.
func (p *Pilot) Decide(b *combat.Battle) combat.Command {
	var c combat.Command
	if p.Style == Idle || !p.self.Able() {
		return c
	}
	p.perceive(b)
	target := b.Actor(p.contact.id)
	if target != nil && p.contact.visible {
		p.drive(b, p.fightingCourse(target), &c)
		p.shoot(b, target, &c)
	} else {
		p.drive(b, p.travellingCourse(), &c)
	}
	if p.Obeys(HoldFire) {
		c.Fire = 0
	}
	c.Radar = c.Radar && !p.Obeys(RadarSilence)
	return c
}

// course is where a pilot wants its legs to go.
type course struct {
	heading fixed.Angle
	rate    herc.Rate
}

// WaypointRadius is how near a waypoint counts as reached.
const WaypointRadius fixed.Length = 10_000

// travellingCourse leads to where an enemy was last seen, or else along the route.
func (p *Pilot) travellingCourse() course {
	gait := &p.self.Chassis.Gait
	toward := func(goal fixed.Vec, rate herc.Rate) course { return course{goal.Sub(p.self.Position).Heading(), rate} }
	if p.contact.id != combat.Nobody && p.self.Chassis.Kind != herc.Truck {
		return toward(p.contact.lastSeen, gait.TopRate)
	}
	p.waypoint = min(p.waypoint, len(p.Route))
	if p.waypoint < len(p.Route) && p.Route[p.waypoint].Sub(p.self.Position).Level().Estimate() < WaypointRadius {
		p.waypoint++
	}
	switch {
	case p.Patrol && len(p.Route) > 0:
		p.waypoint %= len(p.Route)
		return toward(p.Route[p.waypoint], gait.RunAbove)
	case p.waypoint < len(p.Route):
		return toward(p.Route[p.waypoint], gait.TopRate)
	}
	return course{heading: p.self.Heading}
}

// GoTo replaces the route with one place.
func (p *Pilot) GoTo(place fixed.Vec) {
	p.Route, p.Patrol, p.waypoint = append(p.driver.errand[:0], place), false, 0
}

// fightingCourse closes to the chassis's favourite range and then weaves across the enemy's front.
func (p *Pilot) fightingCourse(target *combat.Actor) course {
	chassis, d := p.self.Chassis, &p.driver
	if chassis.Kind == herc.Truck {
		return p.travellingCourse()
	}
	if d.weaveWait.Tick() {
		d.weaveWait = fixed.Between(&p.random, 50*fixed.Update, 110*fixed.Update)
		d.weave = -fixed.Sign(d.weave)
		if d.weave == 0 {
			d.weave = fixed.Between[fixed.Angle](&p.random, 0, 2)*2 - 1
		}
	}
	line := target.Position.Sub(p.self.Position).Level()
	bearing, distance, hold := line.Heading(), line.Length(), chassis.HoldRange
	// Stay inside what the torso can turn to, with some to spare.
	abeam := min(fixed.Scale(chassis.Twist.Limit, 850), fixed.QuarterTurn)
	switch {
	case distance > hold*5/4:
		return course{bearing + d.weave*abeam/4, chassis.Gait.TopRate}
	case chassis.Kind == herc.Flyer:
		return course{bearing + d.weave*fixed.QuarterTurn, chassis.Gait.TopRate}
	case distance < hold*2/3:
		return course{bearing + d.weave*abeam/4, -chassis.Gait.ReverseRate}
	}
	return course{bearing + d.weave*abeam, chassis.Gait.RunAbove}
}
