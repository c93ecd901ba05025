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
	HideUntil  int32       `json:"hide_until,omitzero"`  // it makes for Cover, or stays there, before this
	HideFrom   int32       `json:"hide_from,omitzero"`   // and will not duck again before this
	RoundUntil int32       `json:"round_until,omitzero"` // likewise, of going round a foe that another pins
	RoundFrom  int32       `json:"round_from,omitzero"`
	Vantage    vantage     `json:"vantage,omitzero"`
	Doing      Activity    `json:"-"` // worked out afresh in each update
}

// Activity is something that a pilot is doing, which a wingmate may mention.
type Activity uint8

// The activities.
const (
	Nothing Activity = iota
	Flanking
	Hiding
	Screening
	Chasing
	Dodging
)

// Doing returns what the pilot was about in its last decision.
func (p *Pilot) Doing() Activity { return p.manoeuvre.Doing }

// standoff is the foe as the pilot's legs care about it.
type standoff struct {
	bearing        fixed.Angle
	distance, hold fixed.Length
	touching       fixed.Length // the distance at which they are in contact
	// slant is how far off the foe the legs can point, with the guns and the front shield still on it.
	slant fixed.Angle
}

// behaviour gives a course against the foe, if it applies just now.
type behaviour func(p *Pilot, s standoff, target *combat.Actor) (want course, applies bool)

// behaviours are tried in turn, each by the figures of the pilot's tactic. When none applies, the pilot makes its Move.
var behaviours = [...]behaviour{(*Pilot).takeCover, (*Pilot).screen, (*Pilot).outflank, (*Pilot).envelop, (*Pilot).vantageCourse}

// fightingCourse moves against the foe in the pilot's manner.
func (p *Pilot) fightingCourse(target *combat.Actor) course {
	chassis, m := p.self.Chassis, &p.manoeuvre
	if p.now() >= m.TackUntil && !p.breaking() {
		m.Side, m.TackUntil = -m.Side, p.now()+fixed.Between[int32](&p.random, 5*second, 10*second)
	}
	s := standoff{p.bearingTo(p.foe.At), p.distanceTo(p.foe.At), p.holdRange(target), chassis.Radius + target.Chassis.Radius, min(chassis.Twist.Limit*3/4, fixed.QuarterTurn/4*3)}
	switch {
	case chassis.Kind == herc.Flyer:
		return p.strafe(s)
	case p.foe.Reach == 0 && p.self.Side == combat.Company:
		return p.marchingCourse()
	case p.gunner.WindUp.Guns != 0:
		return course{heading: s.bearing} // it braces for the shot
	}
	for _, try := range behaviours {
		if want, applies := try(p, s, target); applies {
			return want
		}
	}
	if target.Controls.Signal == combat.Fleeing && s.distance > s.hold {
		m.Doing = Chasing
	}
	return p.move(s, target)
}

func (p *Pilot) takeCover(standoff, *combat.Actor) (want course, applies bool) {
	if p.thinking() {
		p.duck()
	}
	if p.now() >= p.manoeuvre.HideUntil {
		return want, false
	}
	p.manoeuvre.Doing = Hiding
	return p.hide(p.manoeuvre.Cover), true
}

// move closes with the foe, and then walks as the tactic says.
func (p *Pilot) move(s standoff, target *combat.Actor) course {
	top, move, afoot := p.self.Chassis.Gait.TopRate, p.manner.Move, target.Chassis.Kind == herc.Walker
	if p.thinking() && !p.breaking() {
		p.keepApart(s)
	}
	switch {
	case p.foe.Visible && p.gunner.Screened && !p.spots() && s.distance > s.touching+2*elbowRoom:
		return p.toward(p.foe.At, top)
	case p.foe.Visible && p.standsItsGround(s):
		return course{heading: s.bearing}
	case (move == Ram || p.foe.Reach == 0 && !p.spots()) && afoot:
		return p.ram(s, target)
	case !p.foe.Visible:
		return p.settle(p.foe.At, top, p.self.Heading+p.manoeuvre.Side*fixed.QuarterTurn)
	case move == Harry && afoot:
		return p.harry(s)
	case s.distance > s.hold*3/2 && !p.breaking():
		return p.close(s)
	case move == Flank && afoot:
		return p.flank(s, target)
	case move == Brawl:
		return p.brawl(s)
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
	hold := min(p.manner.hold, p.field.sight*2/3)
	if !p.spots() {
		hold = min(hold, p.mainReach()*2/3)
	}
	if p.style(target) == Legs {
		hold = min(hold, legRange)
	}
	if p.field.mannerOf(target).Move == Ram && p.manner.Move != Brawl {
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
	switch m := &p.manoeuvre; {
	case want.heading != s.bearing:
	case s.distance > sureRange && p.field.attackerOf(p.self) != nil:
		// A shell takes about a second to come this far, so a short tack makes it miss.
		const longestTack = 5 * second / 2
		m.TackUntil = min(m.TackUntil, p.now()+fixed.Between[int32](&p.random, longestTack/2, longestTack))
		want.heading += m.Side * fixed.QuarterTurn / 2
	case s.distance < p.foe.Reach:
		want.heading += m.Side * s.slant / 3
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
		if p.self.Chassis.Twist.Limit < fixed.QuarterTurn/4*3 {
			return course{heading: s.bearing} // it cannot circle with its guns on, and would only walk into the foe
		}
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
		p.breakOff(p.manner.Break*second, p.manner.Press*second)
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
		p.breakOff(p.manner.Break*second, p.manner.Press*second)
	}
	if s.distance > 2*s.hold {
		p.manoeuvre.BreakUntil = 0
	}
	if p.breaking() {
		return course{heading: s.bearing + p.manoeuvre.Side*(fixed.QuarterTurn/8*11), rate: p.self.Chassis.Gait.TopRate}
	}
	return p.close(s)
}

// ram charges where the foe will be. After the blow, or if it is too near to gather speed, it draws off for another run.
func (p *Pilot) ram(s standoff, target *combat.Actor) course {
	const runUp, leastBreak = 9000, 5 * second
	gait, m := &p.self.Chassis.Gait, &p.manoeuvre
	if p.field.bodyOf(p.self).BumpedAt == p.now() && s.distance < runUp {
		p.breakOff(max(p.manner.Break*second, leastBreak), 0)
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
