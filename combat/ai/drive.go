package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// driver is the state of a pilot's legwork.
type driver struct {
	weave     fixed.Angle // 1 or -1: the side of the enemy to pass
	weaveWait fixed.Countdown
	detour    fixed.Angle // 1 or -1 while going round something, so as not to dither
	errand    [1]fixed.Vec

	recovery     fixed.Countdown // since an obstruction
	recoveryBias fixed.Angle
	recoveryRate herc.Rate
}

// Recovery from an obstruction.
const (
	recoveryTime fixed.Countdown = 20_000
	recoveryBias fixed.Angle     = 5000
	// backingTime is the part of the recovery in which the throttle is forced.
	backingTime fixed.Countdown = 5000
)

// drive turns a course into throttle and steering, going round what is in the way.
func (p *Pilot) drive(b *combat.Battle, want course, c *combat.Command) {
	gait, d := &p.self.Chassis.Gait, &p.driver
	if gait.TopRate == 0 {
		return
	}
	p.noteObstruction(b)
	if !d.recovery.Tick() {
		want.heading += d.recoveryBias
		if d.recovery > recoveryTime-backingTime {
			want.rate = d.recoveryRate
		}
	}
	switch {
	case want.rate > 0:
		want.heading = p.openHeading(b, want.heading)
	case want.rate < 0 && p.blocked(b, p.self.Heading+fixed.QuarterTurn+fixed.QuarterTurn, feelerStep*2):
		want.rate = 0
	}
	turn := want.heading - p.self.Heading
	if want.rate > 0 && p.self.Chassis.Kind != herc.Flyer {
		if p.blocked(b, p.self.Heading, feelerStep*2) && fixed.Abs(turn) > fixed.QuarterTurn/8 {
			want.rate = 0
		} else if fixed.Abs(turn) > fixed.QuarterTurn {
			want.rate = min(want.rate, gait.ExitRate)
		}
	}
	const deadZone = 300
	if fixed.Abs(turn) > deadZone {
		c.Steer = fixed.Share(fixed.One, fixed.Limit(turn/3, gait.Steering.Rate), max(gait.Steering.Rate, 1))
	}
	c.Throttle = want.rate
}

// noteObstruction starts a recovery: away from what was hit, with a random bias to the steering.
func (p *Pilot) noteObstruction(b *combat.Battle) {
	gait, d := &p.self.Chassis.Gait, &p.driver
	for i := range b.Events {
		if e := &b.Events[i]; e.Kind == combat.Obstructed && e.Actor == p.self.ID {
			d.recovery, d.recoveryRate = recoveryTime, -gait.ReverseRate
			d.recoveryBias = recoveryBias * (fixed.Between[fixed.Angle](&p.random, 0, 2)*2 - 1)
			if e.At.Sub(p.self.Position).Along(fixed.Direction(p.self.Heading, 0)) < 0 {
				d.recoveryRate = gait.RunAbove
			}
		}
	}
}

const (
	feelerStep  fixed.Length = 1200
	feelerReach              = 8 * feelerStep
	detourStep  fixed.Angle  = 2731 // 15 degrees
)

// openHeading returns the clear heading nearest to the one wanted, keeping to the side already chosen.
func (p *Pilot) openHeading(b *combat.Battle, wanted fixed.Angle) fixed.Angle {
	d := &p.driver
	if !p.blocked(b, wanted, feelerReach) {
		d.detour = 0
		return wanted
	}
	for steps := fixed.Angle(1); steps < 12; steps++ {
		for _, side := range [...]fixed.Angle{1, -1} {
			if heading := wanted + side*steps*detourStep; side != -d.detour && !p.blocked(b, heading, feelerReach) {
				d.detour = side
				return heading
			}
		}
	}
	d.detour = 0
	return wanted
}

// blocked feels along a heading for scenery and other machines.
func (p *Pilot) blocked(b *combat.Battle, heading fixed.Angle, reach fixed.Length) bool {
	const berth = 600 // kept from whatever is passed
	feeler := fixed.Upright(p.self.Position, heading)
	for along := feelerStep; along <= reach; along += feelerStep {
		if b.Ground.BlocksNear(feeler.Point(fixed.Vec{Y: along}), berth) {
			return true
		}
	}
	for _, other := range b.Actors {
		width := p.self.Chassis.Radius + other.Chassis.Radius + berth
		if fixed.Abs(other.Position.X-p.self.Position.X) > reach+width || other == p.self || other.Dormant {
			continue
		}
		if at := feeler.Local(other.Position); at.Y > 0 && at.Y < reach/2+width && fixed.Abs(at.X) < width && fixed.Abs(at.Z) < width {
			return true
		}
	}
	return false
}
