package ai

import (
	"scrapsiege/combat"
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/state"
	"scrapsiege/internal/fixed"
)

// SquadOrder is something that a leader tells a wingmate.
type SquadOrder uint8

// The orders. The last three are switches: they stand, beside any other order, until they are given again.
const (
	AttackTarget SquadOrder = iota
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
func (o SquadOrder) String() string { return orderLabels[o] }

var orderNames = []string{"attack", "ignore", "help", "form-up", "go-there", "hold-fire", "radar-silence", "legs"}

// MarshalText gives the name that is stored.
func (o SquadOrder) MarshalText() ([]byte, error) { return enum.Text(o, orderNames) }

// UnmarshalText reads a stored name.
func (o *SquadOrder) UnmarshalText(text []byte) error {
	return enum.Parse(o, "order", orderNames, text)
}

// Toggles reports whether the order is a switch.
func (o SquadOrder) Toggles() bool { return o >= HoldFire }

// switches says which of the orders that toggle are set.
type switches [OrderCount]bool

// Keys names the elements.
func (switches) Keys() []string { return orderNames }

// MarshalJSON writes the elements by name.
func (a switches) MarshalJSON() ([]byte, error) { return state.MarshalKeyed(a.Keys(), a[:]) }

// UnmarshalJSON reads the elements by name.
func (a *switches) UnmarshalJSON(text []byte) error {
	return state.UnmarshalKeyed(a.Keys(), a[:], text)
}

// duty is the orders that stand for a pilot.
type duty struct {
	Task     SquadOrder     `json:"task,omitzero"` // AttackTarget, HelpMe, FormUp or GoThere
	Quarry   combat.ActorID `json:"quarry,omitzero"`
	Ignored  combat.ActorID `json:"ignored,omitzero"`
	Place    fixed.Vec      `json:"place,omitzero"`
	Switches switches       `json:"switches,omitzero"`
	// Hurrying is set until the pilot has reached the place or the station that it was sent to.
	Hurrying bool  `json:"hurrying,omitzero"`
	GivenAt  int32 `json:"given_at,omitzero"`
}

// Task returns what the pilot is doing for its leader: AttackTarget, HelpMe, FormUp or GoThere.
func (p *Pilot) Task() SquadOrder { return p.duty.Task }

// Obeys reports whether an order stands.
func (p *Pilot) Obeys(o SquadOrder) bool {
	if o == IgnoreTarget {
		return p.duty.Ignored != combat.Nobody
	}
	return p.duty.Switches[o] || p.duty.Task == o
}

// Switch sets or lifts an order that toggles.
func (p *Pilot) Switch(o SquadOrder, on bool) { p.duty.Switches[o] = on }

// Obey takes an order that does not toggle. Only AttackTarget and IgnoreTarget have a target, and only GoThere a place.
func (p *Pilot) Obey(o SquadOrder, target combat.ActorID, place fixed.Vec) {
	d := &p.duty
	if o == IgnoreTarget {
		d.Ignored = target
		if d.Quarry == target {
			d.Task, d.Quarry = FormUp, combat.Nobody
		}
		return
	}
	d.Task, d.Quarry, d.Place = o, combat.Nobody, place
	d.Hurrying, d.GivenAt = o == FormUp || o == GoThere, p.now()
	if o == AttackTarget {
		d.Quarry = target
		if d.Ignored == target {
			d.Ignored = combat.Nobody
		}
	}
}

// helpFor is the least time that a pilot who was called on looks for its leader's attackers.
const helpFor = 10 * second

// reviewDuty finds the quarry of a pilot who is helping, and returns to formation one whose task is done.
func (p *Pilot) reviewDuty() {
	d := &p.duty
	if _, known := p.field.Contact(p.self, d.Quarry); known && p.field.battle.Actor(d.Quarry).Able() {
		return
	}
	d.Quarry = combat.Nobody
	if leader := p.firstSubject(); d.Task == HelpMe && leader != nil {
		d.Quarry = p.field.tormentorOf(leader)
	}
	if d.Quarry == combat.Nobody && (d.Task == AttackTarget || d.Task == HelpMe && p.now()-d.GivenAt > helpFor) {
		d.Task = FormUp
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
	err := enum.Parse(&rank, "skill", skillNames, text)
	*s = Green + rank
	return err
}
