package ai

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Field is what the pilots of one battle have in common: what each side has
// perceived of the other, and the chart of the ground.
type Field struct {
	battle       *combat.Battle
	senses       *combat.Senses
	sight        fixed.Length // in this weather
	longestRadar fixed.Length // of any actor
	chart        *Chart
	search       search
	ghost        herc.Machine // the room that an escape is rehearsed in
	tracks       []track      // by actor: what the other side knows of it
	bodies       []body       // by actor
	crowd        crowd
	tactics      Tactics
	manners      []manner      // by actor
	rallies      int           // how many actors are Rallying
	player       *combat.Actor // nil if there is none
}

// body is what can be told of an actor by watching it from update to update.
type body struct {
	At       fixed.Vec `json:"at,omitzero"`
	Velocity fixed.Vec `json:"velocity,omitzero"` // per update, smoothed over a stride or so
	MovedAt  int32     `json:"moved_at,omitzero"`
	Parked   bool      `json:"parked,omitzero"` // it is marked on the chart as an obstacle
	Rating   Rating    `json:"rating,omitzero"`

	Spot      fixed.Vec `json:"spot,omitzero"`      // where its legs have been working without taking it anywhere
	Struggled int32     `json:"struggled,omitzero"` // for how many updates
	TriedAt   int32     `json:"tried_at,omitzero"`  // the last update in which it asked anything of them

	Attacker combat.ActorID `json:"attacker,omitzero"` // the last enemy to land a blow on it
	HitAt    int32          `json:"hit_at,omitzero"`
	BumpedAt int32          `json:"bumped_at,omitzero"` // the last update in which it walked into something
	Lamed    int32          `json:"lamed,omitzero"`     // the player's volleys on its legs, less those elsewhere
	AimedAt  int32          `json:"aimed_at,omitzero"`  // the update of the last
	// Of the enemies that have it as their target: how many, and their ratings summed.
	Attackers int32  `json:"attackers,omitzero"`
	Menace    Rating `json:"menace,omitzero"`
	Pack      pack   `json:"pack,omitzero"`
	// Where and when it last landed a shot on an enemy.
	Struck   fixed.Vec `json:"struck,omitzero"`
	StruckAt int32     `json:"struck_at,omitzero"`
}

func newBody(a *combat.Actor) body {
	return body{At: a.Position, Rating: Rate(a.Machine), BumpedAt: -1}
}

// NewField surveys a battle to which every actor has been added. sight is how far the weather lets an eye see.
func NewField(b *combat.Battle, sight fixed.Length, tactics Tactics) *Field {
	f := &Field{battle: b, senses: &b.Rules.Senses, sight: sight, chart: NewChart(b.Ground), tracks: make([]track, len(b.Actors)), bodies: make([]body, len(b.Actors))}
	f.tactics, f.manners = tactics, make([]manner, len(b.Actors))
	f.search, f.crowd = newSearch(f.chart), newCrowd(b)
	f.crowd.sort()
	f.longestRadar = f.senses.Radar
	for _, a := range b.Actors {
		f.longestRadar = max(f.longestRadar, a.Effect.RadarReach(f.senses.Radar))
	}
	for i, a := range b.Actors {
		if a.Player {
			f.player = a
		}
		f.bodies[i] = newBody(a)
		f.adopt(a)
		f.watch(a)
		f.look(a)
	}
	return f
}

// Update takes in what the battle's last update did. Call it once after each.
func (f *Field) Update() {
	f.crowd.sort()
	for i := range f.battle.Events {
		f.notice(&f.battle.Events[i])
	}
	for _, a := range f.battle.Actors {
		f.watch(a)
		if f.turnOf(a) {
			f.bodyOf(a).Rating = Rate(a.Machine)
			f.look(a)
		}
		f.follow(a)
		if len(a.Chassis.Phases) > 0 && a.Phase() != f.mannerOf(a).phase {
			f.adopt(a)
		}
	}
	f.countRallies()
	for _, a := range f.battle.Actors {
		if target := f.battle.Actor(a.Controls.Target); target != nil && a.Able() && target.Side != a.Side {
			f.bodyOf(target).Attackers++
			f.bodyOf(target).Menace += f.bodyOf(a).Rating
			f.joinPack(a, target)
		}
		if a.Controls.Signal.Retreating() && a.Able() && f.turnOf(a) {
			f.findScreen(a)
		}
	}
}

func (f *Field) countRallies() {
	f.rallies = 0
	for _, a := range f.battle.Actors {
		if a.Controls.Signal == combat.Rallying && a.Able() {
			f.rallies++
		}
	}
}

func (f *Field) bodyOf(a *combat.Actor) *body { return &f.bodies[a.ID-1] }

// lookInterval is the updates between two looks. Actors take turns, to spread the cost.
const lookInterval = 5

func (f *Field) turnOf(a *combat.Actor) bool { return (f.battle.Updates+int32(a.ID))%lookInterval == 0 }

// notice records bumps and the player's aim, and gives away whoever lands a blow, at any range.
func (f *Field) notice(e *combat.Event) {
	if e.Kind == combat.Obstructed {
		f.bodies[e.Actor-1].BumpedAt = f.battle.Updates
	}
	if (e.Kind == combat.ArmourHit || e.Kind == combat.Penetrated) && f.player != nil && e.Source == f.player.ID {
		f.bodies[e.Actor-1].noteAim(e.Section, f.battle.Updates)
	}
	if e.Kind != combat.ShieldHeld && e.Kind != combat.ShieldFailed && e.Kind != combat.Rammed {
		return
	}
	if source, victim := f.battle.Actor(e.Source), f.battle.Actor(e.Actor); source != nil && source.Side != victim.Side {
		f.tracks[source.ID-1].fix(source, f.battle.Updates)
		f.bodyOf(victim).Attacker, f.bodyOf(victim).HitAt = source.ID, f.battle.Updates
		if e.Weapon != nil {
			f.bodyOf(source).Struck, f.bodyOf(source).StruckAt = victim.Position, f.battle.Updates
		}
	}
}

// strayHits is how many more volleys on legs than elsewhere may still be chance.
const strayHits = 2

// noteAim counts one of the player's hits, the first in each update, since a volley or a blast lands many.
// A stray shot or two does not outweigh a run of them.
func (b *body) noteAim(hit herc.Section, now int32) {
	const longestRun = 6
	if b.AimedAt == now {
		return
	}
	b.AimedAt = now
	if hit.IsLeg() {
		b.Lamed = min(b.Lamed+1, longestRun)
	} else {
		b.Lamed = max(b.Lamed-1, -longestRun)
	}
}

// attackerOf returns the enemy that has lately hit an actor, if it still stands.
func (f *Field) attackerOf(a *combat.Actor) *combat.Actor { return f.attackerWithin(a, 8*second) }

// longGrudge is how long the Tally goes after one who has hit it.
const longGrudge = 25 * second

func (f *Field) attackerWithin(a *combat.Actor, grudge int32) *combat.Actor {
	b := f.bodyOf(a)
	if attacker := f.battle.Actor(b.Attacker); attacker != nil && attacker.Able() && f.battle.Updates-b.HitAt < grudge {
		return attacker
	}
	return nil
}

// watch follows an actor's movement, and keeps it on the chart for as long as it stands still.
func (f *Field) watch(a *combat.Actor) {
	const parkedAfter, restingAfter = 2 * second, 5 * second // one that is penned in stands a while, waiting for room
	b := f.bodyOf(a)
	step := a.Position.Sub(b.At)
	if a.Down() {
		step = step.Level() // a flyer that falls is not on the move
	}
	b.Velocity, b.Attackers, b.Menace = b.Velocity.Share(3, 4).Add(step.Share(1, 4)), 0, 0
	b.Pack.Pinner, b.Pack.Flankers = combat.Nobody, 0
	if step != (fixed.Vec{}) || a.Gone {
		if b.Parked {
			f.chart.clutter(b.At, a.Chassis.Radius, -1)
		}
		b.At, b.MovedAt, b.Parked = a.Position, f.battle.Updates, false
	}
	if a.Controls.Throttle != 0 || a.Controls.Steer != 0 {
		b.TriedAt = f.battle.Updates
	}
	b.Struggled++
	if apart(a.Position, b.Spot) > somewhere || f.battle.Updates-b.TriedAt > restingAfter {
		b.Spot, b.Struggled = a.Position, 0
	}
	aloft := a.Chassis.Kind == herc.Flyer && !a.Down()
	if !b.Parked && !a.Dormant && !aloft && (!mobile(a) || f.battle.Updates-b.MovedAt > parkedAfter) {
		b.Parked = true
		f.chart.clutter(b.At, a.Chassis.Radius, 1)
	}
}
