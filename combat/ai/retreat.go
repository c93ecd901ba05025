package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// nerve is the state of a pilot's will to fight.
type nerve struct {
	Signal      combat.Signal  `json:"signal,omitzero"`       // Withdrawing, Fleeing or Rallying,
	BackUntil   int32          `json:"back_until,omitzero"`   // until this update
	SteadyUntil int32          `json:"steady_until,omitzero"` // it will not retreat again before this one
	From        combat.ActorID `json:"from,omitzero"`         // the foe that drove it off,
	Scene       fixed.Vec      `json:"scene,omitzero"`        // and where that was last known to be
	Refuge      fixed.Vec      `json:"refuge,omitzero"`
	Sheltered   bool           `json:"sheltered,omitzero"` // there is a refuge to make for
	Help        combat.ActorID `json:"help,omitzero"`      // the ally that it is going for
	Fetched     bool           `json:"fetched,omitzero"`   // it has been for help once
}

// errand is a place that a pilot has been called away from its orders to fight at.
type errand struct {
	At    fixed.Vec `json:"at,omitzero"`
	Until int32     `json:"until,omitzero"`
}

// Every retreat has an end, after which the pilot turns at bay, so that none has to be chased for ever.
const (
	fallBackFor, fetchFor, fleeFor = 12 * second, 70 * second, 50 * second
	rallyFor, errandFor            = 3 * second, 90 * second
	steadyFor                      = 25 * second
)

// FallingBack reports whether the pilot has broken off the fight for now.
func (p *Pilot) FallingBack() bool { return p.now() < p.nerve.BackUntil && p.nerve.Signal.Retreating() }

func (p *Pilot) onErrand() bool { return p.now() < p.errand.Until }

// weighRetreat starts a retreat, or moves one on. The Tally goes for help if there is any, and otherwise leaves the field.
func (p *Pilot) weighRetreat() {
	n := &p.nerve
	if p.FallingBack() {
		p.continueRetreat()
		return
	}
	if p.orders.Steadfast || p.manner.Nerve == 0 || !p.foe.Pursued || p.now() < n.SteadyUntil || p.self.Chassis.Kind != herc.Walker || p.fear() < p.manner.Nerve {
		return
	}
	*n = nerve{From: p.foe.ID, Scene: p.foe.At, Fetched: n.Fetched}
	switch help := p.findHelp(); {
	case help != nil:
		p.show(combat.Withdrawing, fetchFor)
		n.Help, n.Refuge, n.Fetched = help.ID, help.Position, true
	case p.self.Side == combat.Tally && !p.manner.stays:
		p.flee(fleeFor)
	default:
		p.show(combat.Withdrawing, fallBackFor)
		n.Refuge, n.Sheltered = p.findCover()
	}
}

func (p *Pilot) show(signal combat.Signal, lasting int32) {
	n := &p.nerve
	n.Signal, n.BackUntil, n.SteadyUntil = signal, p.now()+lasting, p.now()+lasting+steadyFor
}

func (p *Pilot) flee(lasting int32) {
	p.show(combat.Fleeing, lasting)
	p.nerve.Refuge = p.findExit()
}

func (p *Pilot) continueRetreat() {
	const hail = 14_000
	n := &p.nerve
	if p.foe.ID != combat.Nobody {
		n.From, n.Scene = p.foe.ID, p.foe.At
	}
	switch help := p.field.battle.Actor(n.Help); {
	case n.Signal == combat.Fleeing:
		if p.distanceTo(n.Refuge) < nearEnough || apart(n.Refuge, n.Scene) < p.distanceTo(n.Refuge) {
			n.Refuge = p.findExit()
		}
	case n.Help == combat.Nobody:
	case help == nil || !help.Able():
		n.BackUntil, n.SteadyUntil = 0, 0
	case p.distanceTo(help.Position) < hail:
		p.show(combat.Rallying, rallyFor)
		p.errand = errand{n.Scene, p.now() + errandFor}
	default:
		n.Refuge = help.Position
	}
}

// findHelp returns the nearest of the Tally's HERCs that is not yet in the fight, and does not lie beyond the foe.
func (p *Pilot) findHelp() (help *combat.Actor) {
	least := p.field.senses.Shared
	if p.self.Side != combat.Tally || p.nerve.Fetched {
		return nil
	}
	for ally := range p.field.crowd.near(p.self.Side, p.self.Position, least) {
		distance, fromFoe := p.distanceTo(ally.Position), apart(ally.Position, p.foe.At)
		idle := ally.Able() && p.field.mannerOf(ally).answers && !ally.Controls.Signal.Retreating() && fromFoe > usualLeash
		if idle && ally != p.self && distance < min(least, fromFoe+nearEnough) && reachOf(ally.Machine, 0) > 0 {
			help, least = ally, distance
		}
	}
	return help
}

// heedCalls sends the pilot with an ally who has come for help, to where that one's foe was last known to be.
func (p *Pilot) heedCalls() {
	const earshot = 30_000
	if !p.manner.answers || p.field.rallies == 0 {
		return
	}
	for ally := range p.field.crowd.near(p.self.Side, p.self.Position, earshot) {
		if foe := p.field.battle.Actor(ally.Controls.Target); foe != nil && ally.Able() && ally.Controls.Signal == combat.Rallying {
			p.errand = errand{p.field.tracks[foe.ID-1].At, p.now() + errandFor}
		}
	}
}

// findExit returns a place on the map, and within the pilot's reach, that is as far from the foe as a short run can take it.
func (p *Pilot) findExit() fixed.Vec {
	const run, directions = 50_000, 12
	chart, away := p.field.chart, p.self.Position.Sub(p.nerve.Scene).Heading()
	best, most := p.self.Position, fixed.Length(0)
	for i := range int32(directions) {
		at := p.self.Position.Add(fixed.Direction(away+fixed.Degrees(fan(i)*360/directions), 0).Times(run))
		if gain := apart(at, p.nerve.Scene); gain > most && p.field.battle.Ground.Contains(at) && chart.Connects(p.self.Position, at, 0) {
			best, most = at, gain
		}
	}
	return best
}

// retreatingCourse makes for the refuge. One that cannot outrun a foe that is close backs away instead, with its guns and its shield toward it.
func (p *Pilot) retreatingCourse(target *combat.Actor) course {
	const closeQuarters = 25_000
	gait, n := &p.self.Chassis.Gait, &p.nerve
	pressed := target != nil && p.foe.Visible && p.foe.Reach > 0 && p.distanceTo(p.foe.At) < closeQuarters && target.Controls.Target == p.self.ID
	switch {
	case n.Sheltered:
		return p.hide(n.Refuge)
	case pressed && p.self.Towing == combat.Nobody && p.self.TopSpeed() < target.TopSpeed()*3/4:
		return course{heading: p.bearingTo(p.foe.At), rate: -gait.ReverseRate}
	case n.Signal == combat.Fleeing || n.Help != combat.Nobody:
		return p.toward(n.Refuge, gait.TopRate)
	}
	return p.awayFrom(n.Scene)
}

func (p *Pilot) awayFrom(place fixed.Vec) course {
	return course{heading: p.bearingTo(place) + halfTurn, rate: p.self.Chassis.Gait.TopRate}
}

// signalNerve shows the pilot's retreat, or its rally.
func (p *Pilot) signalNerve(c *combat.Command) {
	if p.now() >= p.nerve.BackUntil {
		return
	}
	if c.Signal == combat.NoSignal {
		c.Signal = p.nerve.Signal
	}
	if c.Signal == combat.Rallying {
		c.Target = p.nerve.From
	}
}
