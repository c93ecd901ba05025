package mission

import (
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Autopilot flies the player's machine. It is an ordinary pilot, who acts on the
// goals, waypoint, prompt and contacts that a player is shown, and gives the orders that a player can.
type Autopilot struct {
	// OnUpdate, if set, is called after each update of PlayOut.
	OnUpdate func()

	sortie  *Sortie
	pilot   *ai.Pilot
	style   ai.Style
	judges  bool // it chooses its style afresh as the fight goes
	route   [1]fixed.Vec
	subject [1]*combat.Actor
	given   []Directive // for the next update
}

// Decide returns the input for the next update. Its list of directives is reused by the next call.
func (a *Autopilot) Decide() Input {
	if a.style == ai.Idle {
		return Input{}
	}
	a.given = a.given[:0]
	const readEvery = fixed.UpdatesPerSecond
	if a.sortie.Updates%readEvery == 0 {
		if a.judges {
			a.judge()
		}
		orders := a.readGoals()
		a.pilot.Assign(orders)
		a.leadSquad(&orders)
	}
	c := a.pilot.Decide()
	if lesson := a.sortie.currentLesson(); lesson != nil {
		a.followPrompt(&lesson.Until, &c)
	}
	return Input{c, a.given}
}

// readGoals turns the waypoint, and what the goals say of it, into orders.
func (a *Autopilot) readGoals() ai.Orders {
	s := a.sortie
	_, l := s.nextLead()
	a.route[0], a.subject[0] = l.at, l.subject
	orders := ai.Orders{Style: a.style, Radar: ai.RadarOn, Steadfast: true}
	switch l.task {
	case wait:
		orders.Leash = s.Rules.Senses.Radar
	case reach:
		orders.Route = a.route[:]
		if a.outmatched() {
			orders.Plan = ai.Travel
		}
	case defeat, capture:
		orders.Plan, orders.Subjects = ai.Hunt, a.subject[:]
		if l.subject.Chassis.Kind == herc.Truck {
			orders.Plan = ai.Attack // it will not wait for its escort to be dealt with
		}
	case protect:
		orders.Plan, orders.Subjects = ai.Escort, a.subject[:]
	}
	if a.wantsLegsOf(a.pilot.Foe()) {
		orders.Style = ai.Legs
	}
	if a.mustHide() && l.task != defeat && l.task != capture {
		orders.Radar, orders.HoldFire = ai.RadarOff, true
	}
	return orders
}

// anyOpenGoal reports whether a main objective that is shown and undecided passes a test.
func (a *Autopilot) anyOpenGoal(test func(*Objective) bool) bool {
	for i, p := range a.sortie.progress {
		if o := &a.sortie.objectives[i]; p.Shown && !p.Dropped && p.State == Open && !o.Bonus && test(o) {
			return true
		}
	}
	return a.sortie.currentLesson() != nil && test(&a.sortie.lessonGoal)
}

func (a *Autopilot) mustHide() bool {
	return a.anyOpenGoal(func(o *Objective) bool { return o.Fail.mentions(func(c *Condition) bool { return c.Detected }) })
}

// wantsLegsOf reports whether a goal is to take an enemy whole, or to hit legs or earn salvage.
func (a *Autopilot) wantsLegsOf(enemy combat.ActorID) bool {
	s := a.sortie
	return a.anyOpenGoal(func(o *Objective) bool {
		return o.When.mentions(func(c *Condition) bool {
			return c.Salvage > 0 || c.asks(hitLeg) || c.Intact != "" && s.group(c.Intact).count(func(m *combat.Actor) bool { return m.ID == enemy }) > 0
		})
	})
}

// outmatched reports whether the enemies in contact rate half as much again as the player's side does.
func (a *Autopilot) outmatched() bool {
	strength := a.strengths()
	return strength[combat.Tally] > strength[combat.Company]*3/2
}

// leadSquad has the wingmates fight as the autopilot does. It gives at most one order at a time.
func (a *Autopilot) leadSquad(own *ai.Orders) {
	s := a.sortie
	foe := s.Actor(a.pilot.Foe())
	for _, w := range s.wingmates {
		order := ai.OrderCount
		switch {
		case !w.Able():
		case w.Obeys(ai.RadarSilence) != own.HoldFire:
			order = ai.RadarSilence
		case w.Obeys(ai.HoldFire) != own.HoldFire:
			order = ai.HoldFire
		case w.Obeys(ai.GoForLegs) != (a.style == ai.Legs || a.anyOpenGoal(asksForCapture)):
			order = ai.GoForLegs
		case w.Order == ai.FormUp && foe != nil && (a.judges || foe == a.subject[0] && foe.Chassis.Kind != herc.Walker) && s.distanceTo(foe.Position) < s.Rules.Senses.PoorSight:
			order = ai.AttackTarget
		}
		if order != ai.OrderCount {
			a.given = append(a.given, Directive{Order: order, To: w.ID, Target: a.pilot.Foe()})
			return
		}
	}
}

func asksForCapture(o *Objective) bool {
	return o.When.mentions(func(c *Condition) bool { return c.Intact != "" })
}

// mentions reports whether a condition, or any that it requires or allows, passes a test. A nil one does not.
func (c *Condition) mentions(test func(*Condition) bool) bool {
	if c == nil {
		return false
	}
	for _, list := range [...][]Condition{c.All, c.Any} {
		for i := range list {
			if list[i].mentions(test) {
				return true
			}
		}
	}
	return test(c)
}

// TimeLimit is the most updates that PlayOut lets a sortie run: twenty minutes.
const TimeLimit = 20 * 60 * fixed.UpdatesPerSecond

// PlayOut runs the sortie until it is decided and every machine that is down
// has fallen, or until the time limit. It returns the longest stall: the most
// updates that any able machine spent wanting to move and getting nowhere.
func (a *Autopilot) PlayOut() (longestStall int32) {
	s := a.sortie
	for !s.Settled() && s.Updates < TimeLimit {
		s.Update(a.Decide())
		if a.OnUpdate != nil {
			a.OnUpdate()
		}
		longestStall = max(longestStall, a.stall())
	}
	return longestStall
}

// stall returns the longest of the stalls that are going on now, the autopilot's own included.
func (a *Autopilot) stall() int32 {
	longest := a.pilot.Stalled()
	for _, pilot := range a.sortie.pilots[1:] {
		longest = max(longest, pilot.Stalled())
	}
	return longest
}
