package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// manoeuvre is where a pilot is in its tactic. Each has two phases: pressing the attack, and breaking from it.
type manoeuvre struct {
	side       fixed.Angle // 1 or -1: the way round the foe
	tackUntil  int32       // when it next changes side
	breakUntil int32
	pressUntil int32 // it will not break again before this
	standUntil int32
	giving     bool      // it is backing off to its range
	changedAt  fixed.Vec // where it last began or ceased to
	cover      fixed.Vec
}

// standoff is the foe as the pilot's legs care about it.
type standoff struct {
	bearing        fixed.Angle
	distance, hold fixed.Length
	// slant is how far off the foe the legs can point, with the guns and the front shield still on it.
	slant fixed.Angle
}

// fightingCourse moves against the foe in the manner of the chassis.
func (p *Pilot) fightingCourse(target *combat.Actor) course {
	chassis, m := p.self.Chassis, &p.manoeuvre
	if p.now() >= m.tackUntil && !p.breaking() {
		m.side, m.tackUntil = -m.side, p.now()+fixed.Between[int32](&p.random, 5*second, 10*second)
	}
	s := standoff{p.bearingTo(p.foe.at), p.distanceTo(p.foe.at), p.holdRange(target), min(chassis.Twist.Limit*3/4, fixed.QuarterTurn/4*3)}
	afoot := target.Chassis.Kind == herc.Walker
	switch {
	case chassis.Kind == herc.Flyer:
		return p.strafe(s)
	case chassis.Tactic == herc.Snipe && p.breaking():
		return p.hide(m.cover)
	case p.foe.reach == 0 && p.self.Side == combat.Company:
		return p.marchingCourse()
	case p.foe.visible && p.standsItsGround(s):
		return course{heading: s.bearing}
	case (chassis.Tactic == herc.Ram || p.foe.reach == 0) && afoot:
		return p.ram(s, target)
	case !p.foe.visible:
		return p.settle(p.foe.at, chassis.Gait.TopRate, p.self.Heading+m.side*fixed.QuarterTurn)
	case chassis.Tactic == herc.Harry && afoot:
		return p.harry(s)
	case s.distance > s.hold*3/2 && !p.breaking():
		return p.close(s)
	case chassis.Tactic == herc.Flank && afoot:
		return p.flank(s, target)
	case chassis.Tactic == herc.Brawl:
		return p.brawl(s)
	case chassis.Tactic == herc.Snipe:
		p.duck()
	}
	return p.holdLine(s)
}

// standsItsGround reports whether to stop and face the foe: the pilot is hemmed in, or too slow to shake off one that has got round it.
func (p *Pilot) standsItsGround(s standoff) bool {
	const ponderous, patience = 2200, 7 * second / 2
	hemmedIn := p.Stalled() > patience && !p.underWay() || p.Stalled() > 2*patience
	chassis, m := p.self.Chassis, &p.manoeuvre
	outflanked := chassis.Gait.TopSpeed() < ponderous && fixed.Abs(s.bearing-p.self.Heading) > chassis.Twist.Limit
	if outflanked && s.distance < s.hold*3/2 || hemmedIn && s.distance < max(p.foe.reach, s.hold) {
		m.standUntil = p.now() + 2*second
	}
	return p.now() < m.standUntil
}

// holdRange returns the distance to fight at: the chassis's own, unless the guns, the weather or a small mark need less.
func (p *Pilot) holdRange(target *combat.Actor) fixed.Length {
	const legRange, ramRange = 13_000, 30_000
	hold := min(p.self.Chassis.HoldRange, p.foe.reach*2/3, p.field.sight*2/3)
	if p.style(target) == Legs {
		hold = min(hold, legRange)
	}
	if target.Chassis.Tactic == herc.Ram && p.self.Chassis.Tactic != herc.Brawl {
		hold = max(hold, min(ramRange, p.foe.reach*2/3)) // walking into a charge doubles the blow
	}
	return max(hold, p.self.Chassis.Radius+target.Chassis.Radius+2*elbowRoom)
}

func (p *Pilot) breaking() bool { return p.now() < p.manoeuvre.breakUntil }

// breakOff starts a break, after which the attack is pressed for at least a time.
func (p *Pilot) breakOff(lasting, thenPress int32) {
	p.manoeuvre.breakUntil = p.now() + lasting
	p.manoeuvre.pressUntil = p.manoeuvre.breakUntil + thenPress
}

// close runs in. Over open ground it tacks, which spoils the foe's lead and spreads a pack out.
func (p *Pilot) close(s standoff) course {
	want := p.toward(p.foe.at, p.self.Chassis.Gait.TopRate)
	if want.heading == s.bearing && s.distance < p.foe.reach {
		want.heading += p.manoeuvre.side * s.slant / 3
	}
	return want
}

// holdLine tacks toward the foe until it is too near, and then backs off, face on all the while.
func (p *Pilot) holdLine(s standoff) course {
	gait, m := &p.self.Chassis.Gait, &p.manoeuvre
	// Having changed direction it goes some way before changing back, or it would mark time.
	if give := s.distance < s.hold*3/4 || m.giving && s.distance < s.hold; give != m.giving && p.distanceTo(m.changedAt) > somewhere*5/2 {
		m.giving, m.changedAt = give, p.self.Position
	}
	const crawl = 600 // a second: too slow a reverse to open the range with
	if (gait.SpeedAt(-gait.ReverseRate) > -crawl || p.self.LegState == herc.Heavy) && s.distance < s.hold && !p.gunner.masked {
		return course{heading: s.bearing}
	}
	if m.giving && !p.blockedAstern(somewhere) && !p.gunner.masked {
		return course{heading: s.bearing + m.side*s.slant/2, rate: -gait.ReverseRate}
	}
	if m.giving = false; s.distance > s.hold*5/4 || p.gunner.masked {
		return course{heading: s.bearing + m.side*s.slant, rate: gait.TopRate}
	}
	return course{heading: s.bearing + m.side*s.slant, rate: gait.RunAbove}
}

// brawl walks in to arm's length and circles there.
func (p *Pilot) brawl(s standoff) course {
	gait := &p.self.Chassis.Gait
	if s.distance > s.hold {
		return p.close(s)
	}
	if s.distance < s.hold*2/3 {
		s.slant = min(p.self.Chassis.Twist.Limit, fixed.QuarterTurn)
	}
	return course{heading: s.bearing + p.manoeuvre.side*s.slant, rate: gait.RunAbove}
}

// flank runs round toward the foe's back, and turns in to fire when it is there or has run long enough.
func (p *Pilot) flank(s standoff, target *combat.Actor) course {
	m := &p.manoeuvre
	offNose := s.bearing + halfTurn - target.Heading // where the pilot is, as the foe's legs have it
	behind := fixed.Abs(offNose) > fixed.QuarterTurn/4*5
	switch {
	case behind:
		m.breakUntil = 0
	case p.now() >= m.pressUntil:
		p.breakOff(6*second, 5*second)
		if fixed.Abs(offNose) > fixed.QuarterTurn/4 {
			m.side = -fixed.Sign(offNose)
		}
	}
	if !p.breaking() {
		return p.holdLine(s)
	}
	inward := fixed.Share(fixed.QuarterTurn/2, fixed.Limit(s.distance-s.hold, s.hold), s.hold)
	return course{heading: s.bearing + m.side*(fixed.QuarterTurn-inward), rate: p.self.Chassis.Gait.TopRate}
}

// harry darts in firing, and sheers off again.
func (p *Pilot) harry(s standoff) course {
	if s.distance < s.hold*5/4 && p.now() >= p.manoeuvre.pressUntil {
		p.breakOff(6*second, 2*second)
	}
	if s.distance > 2*s.hold {
		p.manoeuvre.breakUntil = 0
	}
	if p.breaking() {
		return course{heading: s.bearing + p.manoeuvre.side*(fixed.QuarterTurn/8*11), rate: p.self.Chassis.Gait.TopRate}
	}
	return p.close(s)
}

// duck sends a sniper that is under fire into cover, if there is any.
func (p *Pilot) duck() {
	m := &p.manoeuvre
	if p.now() < m.pressUntil || p.field.attackerOf(p.self) == nil {
		return
	}
	var found bool
	if m.cover, found = p.findCover(); found {
		p.breakOff(9*second, 14*second)
	} else {
		p.breakOff(0, 4*second)
	}
}

// ram charges where the foe will be. After the blow, or if it is too near to gather speed, it draws off for another run.
func (p *Pilot) ram(s standoff, target *combat.Actor) course {
	const runUp = 9000
	gait, m := &p.self.Chassis.Gait, &p.manoeuvre
	if p.field.bodyOf(p.self).bumpedAt == p.now() && s.distance < runUp {
		p.breakOff(7*second, 0)
	}
	if s.distance > runUp*5/4 {
		m.breakUntil = 0
	}
	if p.breaking() {
		return course{heading: s.bearing + m.side*(fixed.QuarterTurn/2*3), rate: gait.TopRate}
	}
	want := p.toward(p.foe.at, gait.TopRate)
	if want.through = target; p.foe.visible && (want.heading == s.bearing || s.distance < runUp) {
		lead := p.field.bodyOf(target).velocity.Share(min(s.distance, runUp)*second*2/3, gait.TopSpeed())
		want.heading, want.length = p.bearingTo(p.foe.at.Add(lead)), s.distance
	}
	return want
}

// strafe flies straight at the foe, breaks when the guns can no longer bear, and comes round from a distance.
func (p *Pilot) strafe(s standoff) course {
	const turnAt = 36_000
	m, top := &p.manoeuvre, p.self.Chassis.Gait.TopRate
	if breakAt := max(p.self.Position.Z*3/2, 7000); s.distance < breakAt && !p.breaking() {
		p.breakOff(9*second, 0)
	}
	if s.distance > turnAt {
		m.breakUntil = 0
	}
	if p.breaking() {
		return course{heading: s.bearing + m.side*(fixed.QuarterTurn/4*7), rate: top}
	}
	return course{heading: s.bearing, rate: top}
}
