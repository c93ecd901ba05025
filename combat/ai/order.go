package ai

import (
	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/names"
)

// Order is something that a leader tells a wingmate.
type Order uint8

// The orders. The last three are switches: they stand, beside any other order, until they are given again.
const (
	AttackTarget Order = iota
	IgnoreTarget
	HelpMe
	FormUp
	GoThere
	HoldFire
	RadarSilence
	GoForLegs
	OrderCount
)

var orderLabels = [OrderCount]string{
	"Attack target", "Ignore target", "Help me", "Form up", "Go there", "Hold fire", "Radar silence", "Go for legs",
}

// String returns a label of at most 13 characters.
func (o Order) String() string { return orderLabels[o] }

// Toggles reports whether the order is a switch.
func (o Order) Toggles() bool { return o >= HoldFire }

// duty is the orders that stand for a pilot.
type duty struct {
	task     Order // AttackTarget, HelpMe, FormUp or GoThere
	quarry   combat.ActorID
	ignored  combat.ActorID
	place    fixed.Vec
	switches [OrderCount]bool
	// hurrying is set until the pilot has reached the place or the station that it was sent to.
	hurrying bool
	givenAt  int32
}

// Task returns what the pilot is doing for its leader: AttackTarget, HelpMe, FormUp or GoThere.
func (p *Pilot) Task() Order { return p.duty.task }

// Obeys reports whether an order stands.
func (p *Pilot) Obeys(o Order) bool {
	if o == IgnoreTarget {
		return p.duty.ignored != combat.Nobody
	}
	return p.duty.switches[o] || p.duty.task == o
}

// Switch sets or lifts an order that toggles.
func (p *Pilot) Switch(o Order, on bool) { p.duty.switches[o] = on }

// Obey takes an order that does not toggle. Only AttackTarget and IgnoreTarget have a target, and only GoThere a place.
func (p *Pilot) Obey(o Order, target combat.ActorID, place fixed.Vec) {
	d := &p.duty
	if o == IgnoreTarget {
		if d.ignored = target; d.quarry == target {
			d.task, d.quarry = FormUp, combat.Nobody
		}
		return
	}
	d.task, d.quarry, d.place = o, combat.Nobody, place
	d.hurrying, d.givenAt = o == FormUp || o == GoThere, p.now()
	if o == AttackTarget {
		if d.quarry = target; d.ignored == target {
			d.ignored = combat.Nobody
		}
	}
}

// helpFor is the least time that a pilot who was called on looks for its leader's attackers.
const helpFor = 10 * second

// reviewDuty finds the quarry of a pilot who is helping, and returns to formation one whose task is done.
func (p *Pilot) reviewDuty() {
	d := &p.duty
	if quarry := p.field.battle.Actor(d.quarry); quarry != nil {
		if _, known := p.field.Contact(p.self, d.quarry); known && quarry.Able() {
			return
		}
		d.quarry = combat.Nobody
	}
	if leader := p.firstSubject(); d.task == HelpMe && leader != nil {
		d.quarry = p.field.tormentorOf(leader)
	}
	if d.quarry == combat.Nobody && (d.task == AttackTarget || d.task == HelpMe && p.now()-d.givenAt > helpFor) {
		d.task = FormUp
	}
}

// tormentorOf returns the enemy that last hit an actor, or else the nearest known one that is aiming at it.
func (f *Field) tormentorOf(a *combat.Actor) (id combat.ActorID) {
	if attacker := f.attackerOf(a); attacker != nil {
		return attacker.ID
	}
	least := f.sight
	for enemy := range f.crowd.near(enemyOf(a), a.Position, least) {
		if distance := apart(enemy.Position, a.Position); enemy.Able() && enemy.Controls.Target == a.ID && f.Exposed(enemy) && distance < least {
			id, least = enemy.ID, distance
		}
	}
	return id
}

// Skill is how good a pilot is. The zero value is Regular.
type Skill int8

// The skills, from worst to best.
const (
	Green Skill = iota - 1
	Regular
	Veteran
	Ace
)

var skillNames = []string{"green", "regular", "veteran", "ace"}

// String returns the name that data files use.
func (s Skill) String() string { return skillNames[s-Green] }

// MarshalText gives the skill's name.
func (s Skill) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a skill's name.
func (s *Skill) UnmarshalText(text []byte) error {
	var rank Skill
	err := names.Parse(&rank, "skill", skillNames, text)
	*s = Green + rank
	return err
}
