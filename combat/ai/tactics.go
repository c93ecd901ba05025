package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// manoeuvre is where a pilot is in its tactic. Each has two phases: pressing the attack, and breaking from it.
type manoeuvre struct {
	Side       fixed.Angle `json:"side,omitzero"`       // 1 or -1: the way round the foe
	TackUntil  int32       `json:"tack_until,omitzero"` // when it next changes side
	BreakUntil int32       `json:"break_until,omitzero"`
	PressUntil int32       `json:"press_until,omitzero"` // it will not break again before this
	StandUntil int32       `json:"stand_until,omitzero"`
	Giving     bool        `json:"giving,omitzero"`     // it is backing off to its range
	ChangedAt  fixed.Vec   `json:"changed_at,omitzero"` // where it last began or ceased to
	Cover      fixed.Vec   `json:"cover,omitzero"`
	Vantage    vantage     `json:"vantage,omitzero"`
}

// standoff is the foe as the pilot's legs care about it.
type standoff struct {
	bearing        fixed.Angle
	distance, hold fixed.Length
	touching       fixed.Length // the distance at which they are in contact
	// slant is how far off the foe the legs can point, with the guns and the front shield still on it.
	slant fixed.Angle
}

// fightingCourse moves against the foe in the manner of the chassis.
func (p *Pilot) fightingCourse(target *combat.Actor) course {
	chassis, m := p.self.Chassis, &p.manoeuvre
	if p.now() >= m.TackUntil && !p.breaking() {
		m.Side, m.TackUntil = -m.Side, p.now()+fixed.Between[int32](&p.random, 5*second, 10*second)
	}
	s := standoff{p.bearingTo(p.foe.At), p.distanceTo(p.foe.At), p.holdRange(target), chassis.Radius + target.Chassis.Radius, min(chassis.Twist.Limit*3/4, fixed.QuarterTurn/4*3)}
	afoot := target.Chassis.Kind == herc.Walker
	if want, has := p.vantageCourse(s, target); has && !p.breaking() {
		return want
	}
	switch {
	case chassis.Kind == herc.Flyer:
		return p.strafe(s)
	case chassis.Tactic == herc.Snipe && p.breaking():
		return p.hide(m.Cover)
	case p.foe.Reach == 0 && p.self.Side == combat.Company:
		return p.marchingCourse()
	case p.foe.Visible && p.gunner.Screened && s.distance > s.touching+2*elbowRoom:
		return p.toward(p.foe.At, chassis.Gait.TopRate)
	case p.foe.Visible && p.standsItsGround(s):
		return course{heading: s.bearing}
	case (chassis.Tactic == herc.Ram || p.foe.Reach == 0) && afoot:
		return p.ram(s, target)
	case !p.foe.Visible:
		return p.settle(p.foe.At, chassis.Gait.TopRate, p.self.Heading+m.Side*fixed.QuarterTurn)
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
	hemmedIn := p.driver.Stalled > patience && !p.underWay() || p.driver.Stalled > 2*patience
	chassis, m := p.self.Chassis, &p.manoeuvre
	outflanked := chassis.Gait.TopSpeed() < ponderous && fixed.Abs(s.bearing-p.self.Heading) > chassis.Twist.Limit
	if outflanked && s.distance < s.hold*3/2 || hemmedIn && s.distance < max(p.foe.Reach, s.hold) {
		m.StandUntil = p.now() + 2*second
	}
	return p.now() < m.StandUntil
}

// holdRange returns the distance to fight at: the chassis's own, unless the guns, the weather or a small mark need less.
func (p *Pilot) holdRange(target *combat.Actor) fixed.Length {
	const legRange, ramRange = 13_000, 30_000
	hold := min(p.self.Chassis.HoldRange, p.foe.Reach*2/3, p.field.sight*2/3)
	if p.style(target) == Legs {
		hold = min(hold, legRange)
	}
	if target.Chassis.Tactic == herc.Ram && p.self.Chassis.Tactic != herc.Brawl {
		hold = max(hold, min(ramRange, p.foe.Reach*2/3)) // walking into a charge doubles the blow
	}
	return max(hold, p.self.Chassis.Radius+target.Chassis.Radius+2*elbowRoom)
}

func (p *Pilot) breaking() bool { return p.now() < p.manoeuvre.BreakUntil }

// breakOff starts a break, after which the attack is pressed for at least a time.
func (p *Pilot) breakOff(lasting, thenPress int32) {
	p.manoeuvre.BreakUntil = p.now() + lasting
	p.manoeuvre.PressUntil = p.manoeuvre.BreakUntil + thenPress
}

// close runs in. Over open ground it tacks, which spoils the foe's lead and spreads a pack out.
func (p *Pilot) close(s standoff) course {
	want := p.toward(p.foe.At, p.self.Chassis.Gait.TopRate)
	if want.heading == s.bearing && s.distance < p.foe.Reach {
		want.heading += p.manoeuvre.Side * s.slant / 3
	}
	return want
}

// holdLine tacks toward the foe until it is too near, and then backs off, face on all the while.
func (p *Pilot) holdLine(s standoff) course {
	gait, m := &p.self.Chassis.Gait, &p.manoeuvre
	// Having changed direction it goes some way before changing back, or it would mark time.
	// One that is hard up against its foe gives ground regardless, since its guns cannot bear.
	give, pressed := s.distance < s.hold*3/4 || m.Giving && s.distance < s.hold, s.distance < s.touching+elbowRoom
	if give != m.Giving && (pressed || p.distanceTo(m.ChangedAt) > somewhere*5/2) {
		m.Giving, m.ChangedAt = give, p.self.Position
	}
	const crawl = 600 // a second: too slow a reverse to open the range with
	if (gait.SpeedAt(-gait.ReverseRate) > -crawl || p.self.LegState == herc.Heavy) && s.distance < s.hold && !p.gunner.Masked {
		return course{heading: s.bearing}
	}
	if m.Giving && !p.blockedAstern(somewhere) && !p.gunner.Masked {
		return course{heading: s.bearing + m.Side*s.slant/2, rate: -gait.ReverseRate}
	}
	m.Giving = false
	if s.distance > s.hold*5/4 || p.gunner.Masked {
		return course{heading: s.bearing + m.Side*s.slant, rate: gait.TopRate}
	}
	return course{heading: s.bearing + m.Side*s.slant, rate: gait.RunAbove}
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
	return course{heading: s.bearing + p.manoeuvre.Side*s.slant, rate: gait.RunAbove}
}

// flank runs round toward the foe's back, and turns in to fire when it is there or has run long enough.
func (p *Pilot) flank(s standoff, target *combat.Actor) course {
	m := &p.manoeuvre
	offNose := s.bearing + halfTurn - target.Heading // where the pilot is, as the foe's legs have it
	behind := fixed.Abs(offNose) > fixed.QuarterTurn/4*5
	switch {
	case behind:
		m.BreakUntil = 0
	case p.now() >= m.PressUntil:
		p.breakOff(6*second, 5*second)
		if fixed.Abs(offNose) > fixed.QuarterTurn/4 {
			m.Side = -fixed.Sign(offNose)
		}
	}
	if !p.breaking() {
		return p.holdLine(s)
	}
	inward := fixed.Share(fixed.QuarterTurn/2, fixed.Limit(s.distance-s.hold, s.hold), s.hold)
	return course{heading: s.bearing + m.Side*(fixed.QuarterTurn-inward), rate: p.self.Chassis.Gait.TopRate}
}

// harry darts in firing, and sheers off again.
func (p *Pilot) harry(s standoff) course {
	if s.distance < s.hold*5/4 && p.now() >= p.manoeuvre.PressUntil {
		p.breakOff(6*second, 2*second)
	}
	if s.distance > 2*s.hold {
		p.manoeuvre.BreakUntil = 0
	}
	if p.breaking() {
		return course{heading: s.bearing + p.manoeuvre.Side*(fixed.QuarterTurn/8*11), rate: p.self.Chassis.Gait.TopRate}
	}
	return p.close(s)
}

// duck sends a sniper that is under fire into cover, if there is any.
func (p *Pilot) duck() {
	m := &p.manoeuvre
	if p.now() < m.PressUntil || p.field.attackerOf(p.self) == nil {
		return
	}
	var found bool
	m.Cover, found = p.findCover()
	if found {
		p.breakOff(9*second, 14*second)
	} else {
		p.breakOff(0, 4*second)
	}
}

// ram charges where the foe will be. After the blow, or if it is too near to gather speed, it draws off for another run.
func (p *Pilot) ram(s standoff, target *combat.Actor) course {
	const runUp = 9000
	gait, m := &p.self.Chassis.Gait, &p.manoeuvre
	if p.field.bodyOf(p.self).BumpedAt == p.now() && s.distance < runUp {
		p.breakOff(7*second, 0)
	}
	if s.distance > runUp*5/4 {
		m.BreakUntil = 0
	}
	if p.breaking() {
		return course{heading: s.bearing + m.Side*(fixed.QuarterTurn/2*3), rate: gait.TopRate}
	}
	want := p.toward(p.foe.At, gait.TopRate)
	want.through = target
	if p.foe.Visible && (want.heading == s.bearing || s.distance < runUp) {
		lead := p.field.bodyOf(target).Velocity.Share(min(s.distance, runUp)*second*2/3, gait.TopSpeed())
		want.heading, want.length = p.bearingTo(p.foe.At.Add(lead)), s.distance
	}
	return want
}

// strafe flies straight at the foe, breaks when the guns can no longer bear, and comes round from a distance.
func (p *Pilot) strafe(s standoff) course {
	const turnAt = 36_000
	m, top := &p.manoeuvre, p.self.Chassis.Gait.TopRate
	if breakAt := max(p.self.Altitude()*3/2, 7000); s.distance < breakAt && !p.breaking() {
		p.breakOff(9*second, 0)
	}
	if s.distance > turnAt {
		m.BreakUntil = 0
	}
	if p.breaking() {
		return course{heading: s.bearing + m.Side*(fixed.QuarterTurn/4*7), rate: top}
	}
	return course{heading: s.bearing, rate: top}
}
