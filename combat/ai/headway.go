package ai

import (
	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// headway is the one rule for a pilot who keeps walking and gets no nearer, as before a gap that a wreck has
// plugged. First it goes any distance round; then it pushes past; and if that fails too, it counts as stalled.
// Each step comes after a distance walked, so a slow machine is given longer.
type headway struct {
	Goal   fixed.Vec    `json:"goal,omitzero"`
	SeenAt int32        `json:"seen_at,omitzero"` // the last update in which it was making for that
	From   fixed.Vec    `json:"from,omitzero"`    // where it has been lingering
	Walked fixed.Length `json:"walked,omitzero"`  // since it came there

	BalkedUntil int32 `json:"balked_until,omitzero"`
	PushUntil   int32 `json:"push_until,omitzero"`
	Circled     int32 `json:"circled,omitzero"` // updates since both have failed
}

const (
	// A pilot is lingering while it stays within the first of these, and once balked within the second.
	lingerWithin, balkedWithin = 5 * squareSize, 15 * squareSize
	// How far it walks, while lingering, before each step.
	goRoundAfter, pushAfter, stalledAfter = 3 * lingerWithin, 3 * balkedWithin, 5 * balkedWithin

	balkedFor, pushFor = 90 * second, 6 * second
	// pushWhenStalled is how long a pilot tries to get out of a spot before it pushes its way out.
	pushWhenStalled = 5 * second
)

// watchHeadway is called whenever the pilot thinks about its way to a goal.
func (p *Pilot) watchHeadway(goal fixed.Vec) {
	h, within := &p.headway, lingerWithin
	if h.Walked > goRoundAfter {
		within = balkedWithin
	}
	// Keeping close to something that moves is no sign of trouble.
	following := apart(goal, h.Goal) > squeeze && p.distanceTo(goal) < 2*lingerWithin
	// Nor is going to and fro in a fight, for as long as shots are landing.
	struckAt := p.field.bodyOf(p.self).StruckAt
	fighting := p.foe.Pursued && struckAt > 0 && p.now()-struckAt < second
	if following || fighting || p.distanceTo(h.From) > within || p.now()-h.SeenAt > 10*second {
		h.From, h.Walked, h.Circled = p.self.Position, 0, 0
	}
	h.Goal, h.SeenAt = goal, p.now()
	h.Walked += p.field.bodyOf(p.self).Velocity.Estimate() * lookInterval
	if h.Walked > goRoundAfter {
		h.BalkedUntil = p.now() + balkedFor
	}
	if h.Walked > pushAfter {
		h.PushUntil = p.now() + pushFor
	}
	if h.Walked > stalledAfter {
		h.Circled += lookInterval
	}
}

// balked reports whether the pilot has lately got nowhere by a path, and should go any distance round clutter.
func (p *Pilot) balked() bool { return p.now() < p.headway.BalkedUntil }

func (p *Pilot) pushing() bool { return p.now() < p.headway.PushUntil }

// pushesPast reports whether the pilot means to shove another out of its way.
func (p *Pilot) pushesPast(other *combat.Actor) bool { return p.pushing() && other.CanBePushed() }

// considerPushing starts a push for a pilot who is stuck among others, and keeps one up until it is clear of them.
func (p *Pilot) considerPushing() {
	for _, other := range p.neighbours {
		if other == nil || !other.CanBePushed() {
			continue
		}
		gap := p.distanceTo(other.Position) - p.self.Chassis.Radius - other.Chassis.Radius
		if p.pushing() && gap < 0 || p.driver.Stalled > pushWhenStalled && gap < elbowRoom {
			p.headway.PushUntil = max(p.headway.PushUntil, p.now()+pushFor/2)
		}
	}
}

// Stalled returns how many updates the pilot has spent wanting to move and getting nowhere: on the spot, or in circles.
func (p *Pilot) Stalled() int32 {
	if p.now()-p.headway.SeenAt > second {
		return p.driver.Stalled
	}
	return max(p.driver.Stalled, p.headway.Circled)
}
