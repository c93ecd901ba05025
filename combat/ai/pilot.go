// Package ai flies machines. A Pilot knows what its side has perceived, and
// answers with a Command, which is its only lever; the autopilot in the
// player's machine is the same Pilot. docs/pilots.md describes how they behave.
package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Pilot decides for one actor. Deciding changes nothing that another pilot reads.
type Pilot struct {
	field  *Field
	self   *combat.Actor
	hand   Marksmanship
	orders Orders
	random fixed.Stream
	manner *manner // the field's, which allies go by

	duty      duty
	foe       foe
	nerve     nerve
	march     march
	manoeuvre manoeuvre
	path      path
	headway   headway
	driver    driver
	gunner    gunner
	errand    errand
	caller    caller
	prize     combat.ActorID // the wreck that a scavenger is after

	neighbours [8]*combat.Actor // the nearest first
}

// New returns a pilot who guards the spot on which an actor stands.
func New(f *Field, self *combat.Actor, hand Marksmanship) *Pilot {
	p := &Pilot{field: f, self: self, hand: hand, manner: f.mannerOf(self), duty: duty{Task: FormUp}, random: fixed.NewStream(uint64(self.Temper))}
	p.manoeuvre.Side = p.eitherSide()
	p.Assign(Orders{})
	return p
}

// Assign replaces the pilot's orders, and starts it on their route.
func (p *Pilot) Assign(o Orders) {
	p.orders, p.march = o, march{Post: p.self.Position, Watch: p.self.Heading}
	m := p.manner
	m.stays = o.Stays
	m.answers = p.self.Side == combat.Tally && p.self.Chassis.Kind == herc.Walker && (o.Plan == Guard || o.Plan == Patrol) && !o.Steadfast && !o.HoldFire
	if m.ordered != o.Tactic {
		m.ordered = o.Tactic
		p.field.adopt(p.self)
	}
}

// Decide returns the pilot's command for the next update.
func (p *Pilot) Decide() (c combat.Command) {
	if p.orders.Plan == Rest || p.orders.Style == Idle || !p.self.Able() {
		p.driver.Stalled = 0
		return c
	}
	if p.thinking() {
		p.reviewDuty()
		p.heedCalls()
		p.chooseFoe()
		p.choosePrize()
		p.weighRetreat()
		p.manageSystems(&c)
	}
	target := p.trackFoe()
	p.manoeuvre.Doing = Nothing
	if mobile(p.self) {
		want := p.dodging(p.keepingClear(p.chooseCourse(target, &c)))
		p.drive(want, &c)
		if want.through != nil && p.distanceTo(want.through.Position) < chargeShows {
			c.Signal = combat.Charging
		}
	}
	if target != nil {
		p.engage(target, &c)
	} else {
		c.Twist, p.gunner.WindUp = p.sweep(), windUp{}
	}
	p.callShells(target, &c)
	p.signalNerve(&c)
	c.Radar = p.scans(target != nil)
	// Finer movements than these change nothing that can be seen, and would double the size of a replay.
	const aimStep, steerStep, markStep = 64, 32, 16
	c.Twist, c.Elevation, c.Steer = c.Twist/aimStep*aimStep, c.Elevation/aimStep*aimStep, c.Steer/steerStep*steerStep
	c.Mark.Point = c.Mark.Point.Share(1, markStep).Share(markStep, 1)
	return c
}

// chargeShows is how far off a pilot who means to ram gives that away.
const chargeShows fixed.Length = 24_000

// thinking reports whether this is the pilot's turn for the slower decisions.
func (p *Pilot) thinking() bool { return p.field.turnOf(p.self) }

func (p *Pilot) now() int32 { return p.field.battle.Updates }

// second is the updates in one.
const second = fixed.UpdatesPerSecond

// eitherSide returns 1 for right or -1 for left, by chance.
func (p *Pilot) eitherSide() fixed.Angle { return fixed.Between[fixed.Angle](&p.random, 0, 2)*2 - 1 }

func (p *Pilot) chooseCourse(target *combat.Actor, c *combat.Command) course {
	if want, applies := p.scavenge(c); applies {
		return want
	}
	switch {
	case p.FallingBack():
		return p.retreatingCourse(target)
	case target == nil:
		return p.marchingCourse()
	case p.orders.Plan == Flee && len(p.orders.Route) == 0:
		return p.awayFrom(p.foe.At)
	case p.foe.Pursued:
		return p.fightingCourse(target)
	}
	want := p.marchingCourse()
	if want.rate == 0 && p.self.Chassis.Kind == herc.Walker {
		want.heading = p.bearingTo(p.foe.At)
	}
	return want
}

func (p *Pilot) bearingTo(at fixed.Vec) fixed.Angle { return at.Sub(p.self.Position).Heading() }

func (p *Pilot) distanceTo(at fixed.Vec) fixed.Length { return apart(at, p.self.Position) }

// sweep turns the torso from side to side, to widen the watch.
func (p *Pilot) sweep() fixed.Angle {
	const turnPerUpdate, arc = 500, 7000
	phase := fixed.Angle((p.now() + int32(p.self.Temper>>16)) * turnPerUpdate)
	return fixed.Share(min(p.self.Chassis.Twist.Limit, arc), phase.Sin(), fixed.Unit)
}

func (p *Pilot) holdsFire() bool { return p.orders.HoldFire || p.Obeys(HoldFire) }

func (p *Pilot) scans(engaged bool) bool {
	if p.orders.Radar == RadarOff || p.Obeys(RadarSilence) {
		return false
	}
	return p.orders.Radar == RadarOn || engaged && p.foe.Reach > 0 && !p.holdsFire()
}
