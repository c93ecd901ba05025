// Package combat is the battle: machines on a ground, the shots between them,
// and what is left to recover. It is integers only, and the same setup and
// Commands give the same battle everywhere. docs/combat.md explains the rules.
package combat

import (
	"cmp"
	"slices"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Side is an allegiance.
type Side uint8

// The sides.
const (
	Company Side = iota // the player's
	Tally
)

// ActorID is an actor's place in the stored order, counted from 1.
type ActorID uint16

// Nobody is no actor.
const Nobody ActorID = 0

// Actor is a machine in a battle.
type Actor struct {
	*herc.Machine
	Status
	ID     ActorID
	Side   Side
	Player bool
	Name   string // a call sign, if it has one
}

// Status is all that changes of an actor beyond its machine.
type Status struct {
	Dormant  bool        `json:"dormant,omitzero"`  // not yet in the world: it cannot be seen, hit or touched
	Excluded bool        `json:"excluded,omitzero"` // from salvage
	Controls Command     `json:"controls,omitzero"` // the last that its pilot gave
	Lock     Lock        `json:"lock,omitzero"`
	Pod      pod         `json:"jammer,omitzero"`
	Gone     bool        `json:"gone,omitzero"`   // it has got away, or been towed away, and is Dormant for good
	Shown    int32       `json:"shown,omitzero"`  // updates for which its Signal has stood
	Jammed   bool        `json:"jammed,omitzero"` // it is within reach of an enemy's jammer
	Towing   ActorID     `json:"towing,omitzero"`
	Reload   int32       `json:"reload,omitzero"` // updates until it may call another shell
	Strain   herc.Energy `json:"strain,omitzero"` // what its bulwark has lost
	// Temper seeds its pilot's choices. It comes from the play stream, so the
	// AI is as repeatable as the battle, yet a battle replays without the AI.
	Temper uint32 `json:"temper,omitzero"`
}

// Able reports whether the actor is in the world and still fighting.
func (a *Actor) Able() bool { return !a.Dormant && !a.Down() }

// Battle is the whole state of a fight. Read its fields freely; change it only through its methods.
type Battle struct {
	Rules      *Rules
	Ground     *Ground
	Difficulty Difficulty
	Updates    int32
	Actors     []*Actor
	Events     []Event // of the last update
	Effects
	Projectiles []Projectile
	Shells      []Shell
	// loose lists the enemy's guns that were shot off, which come home whatever becomes of their owners.
	loose []RecoveredWeapon

	play, display fixed.Stream
	index         index
	// The few actors that were built with each of these.
	jammers, winches []*Actor
}

// Room for more events than a busy update makes, so that the list need not grow.
const eventRoom, eventRoomPerActor = 512, 16

// New returns a battle with no actors.
func New(rules *Rules, ground *Ground, difficulty Difficulty, seed uint64) *Battle {
	return &Battle{
		Rules: rules, Ground: ground, Difficulty: difficulty,
		Effects:     newEffects(),
		Projectiles: make([]Projectile, 0, maxProjectiles), Shells: make([]Shell, 0, maxShells),
		play: fixed.NewStream(seed), display: fixed.NewStream(^seed),
	}
}

// Spawn describes an actor as it enters a battle.
type Spawn struct {
	herc.Build
	Name    string
	Side    Side
	At      fixed.Vec
	Heading fixed.Angle
	Player  bool
	Dormant bool
	// Condition is the whole machine's, for one that starts damaged; 0 means undamaged.
	Condition herc.Condition
	// Record is the damage that it brings from an earlier battle, if any.
	Record *herc.Record
}

// An actor that starts in a worse condition than these gives no salvage, or is already a wreck.
const (
	salvageableFrom herc.Condition = 40
	standingFrom    herc.Condition = 20
)

// Add puts an actor at the end of the stored order.
func (b *Battle) Add(s Spawn) *Actor {
	a := &Actor{
		Machine: herc.New(s.Build, s.At, s.Heading, b.Rules.StartingReserve),
		Status:  Status{Dormant: s.Dormant, Temper: b.play.Draw()},
		ID:      ActorID(len(b.Actors) + 1), Side: s.Side, Player: s.Player, Name: s.Name,
	}
	a.StandOn(b.Ground.Land)
	switch {
	case s.Record != nil:
		a.Restore(s.Record)
	case s.Condition > 0:
		a.Restore(new(herc.UniformRecord(s.Condition)))
		a.Excluded = s.Condition < salvageableFrom
	}
	if a.Down() || s.Condition > 0 && s.Condition < standingFrom {
		a.LayDown()
	}
	b.Actors = append(b.Actors, a)
	b.index.add(a)
	if a.Chassis.Jammer != nil {
		b.jammers = append(b.jammers, a)
	}
	if a.Chassis.Winch != nil {
		b.winches = append(b.winches, a)
	}
	b.Events = slices.Grow(b.Events, eventRoom+len(b.Actors)*eventRoomPerActor)
	b.loose = slices.Grow(b.loose, len(b.Actors)*int(herc.SlotCount))
	return a
}

// Actor returns the actor with an id, or nil if it is not in the world.
func (b *Battle) Actor(id ActorID) *Actor {
	if id == Nobody || int(id) > len(b.Actors) || b.Actors[id-1].Dormant {
		return nil
	}
	return b.Actors[id-1]
}

// Display returns the stream for smoke variants and display failure. Drawing on it cannot change the battle.
func (b *Battle) Display() *fixed.Stream { return &b.display }

// Update advances the battle by a tenth of a second. commands holds one for each
// actor, in order, decided from what the last update left: so guns fire from
// where their pilots saw them, and machines move on the last update's decisions.
func (b *Battle) Update(commands []Command) {
	b.Updates++
	b.Events = b.Events[:0]
	b.letEscape()
	b.advanceEffects()
	b.clearSpentProjectiles()
	for i, a := range b.Actors {
		if a.Able() {
			b.obey(a, &commands[i])
			b.call(a)
			b.operate(a)
		}
	}
	for _, a := range b.Actors {
		if !a.Dormant {
			b.move(a)
			b.index.file(a)
		}
	}
	for _, a := range b.winches {
		b.tow(a)
	}
	b.advanceProjectiles()
	b.advanceShells()
	for _, a := range b.Actors {
		if a.Able() {
			b.runJammer(a)
			b.seekLock(a)
			a.restBulwark()
			a.Power(a.Controls.Selected)
		}
	}
}

func (b *Battle) emit(e Event) { b.Events = append(b.Events, e) }

// CallSign returns the actor's name, or else its chassis's.
func (a *Actor) CallSign() string { return cmp.Or(a.Name, a.Chassis.Name) }
