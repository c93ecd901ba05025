package combat

import (
	"errors"
	"fmt"

	"scrapsiege/herc"
	"scrapsiege/internal/data/state"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Snapshot is all of a battle that changes, as it stood between two updates. Weapons are named by id.
// Smoke and the display stream cannot affect the battle, so they are left out of the hash.
type Snapshot struct {
	Updates     int32             `json:"updates,omitzero"`
	Play        fixed.Stream      `json:"play,string"`
	Actors      []ActorSnapshot   `json:"actors"` // in the stored order
	Projectiles []armed[Flight]   `json:"projectiles,omitempty"`
	Shells      []Shell           `json:"shells,omitempty"`
	Debris      []armed[Tumbler]  `json:"debris,omitempty"`
	Loose       []armed[looseGun] `json:"loose,omitempty"`
	Explosions  []Explosion       `json:"explosions,omitempty"`

	Display fixed.Stream  `json:"display,string" hash:"-"`
	Puffs   []Puff        `json:"puffs,omitempty" hash:"-"`
	Smoke   []smokeSource `json:"smoke,omitempty" hash:"-"`
}

// ActorSnapshot is all of an actor that changes.
type ActorSnapshot struct {
	Status
	herc.State
}

// armed is the state of something that is, or came from, a weapon.
type armed[T any] struct {
	Weapon string `json:"weapon,omitzero"`
	State  T      `json:"state"`
}

type looseGun struct {
	Condition herc.Condition `json:"condition,omitzero"`
	From      ActorID        `json:"from"`
}

// Hash is a fingerprint of a state.
type Hash uint64

// MarshalText gives sixteen hexadecimal digits.
func (h Hash) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%016x", uint64(h)), nil }

var hashSnapshot = state.Hasher[Snapshot]()

// Hash fingerprints all that can affect the rest of the battle.
func (b *Battle) Hash() Hash {
	var s Snapshot
	b.Capture(&s)
	return Hash(hashSnapshot(&s))
}

// Room returns an empty snapshot whose lists can hold all that the battle's pools can, so that Capture need not allocate.
func (b *Battle) Room() Snapshot {
	return Snapshot{
		Actors: make([]ActorSnapshot, 0, len(b.Actors)), Loose: make([]armed[looseGun], 0, cap(b.loose)),
		Projectiles: make([]armed[Flight], 0, maxProjectiles), Debris: make([]armed[Tumbler], 0, maxDebris),
		Shells: make([]Shell, 0, maxShells), Explosions: make([]Explosion, 0, maxExplosions), Puffs: make([]Puff, 0, maxPuffs), Smoke: make([]smokeSource, 0, maxSmokeSources),
	}
}

// Capture copies the battle into a snapshot, whose lists it reuses.
func (b *Battle) Capture(s *Snapshot) {
	*s = Snapshot{
		Updates: b.Updates, Play: b.play, Display: b.display,
		Actors: s.Actors[:0], Projectiles: s.Projectiles[:0], Debris: s.Debris[:0], Loose: s.Loose[:0], Shells: append(s.Shells[:0], b.Shells...),
		Explosions: append(s.Explosions[:0], b.Explosions...), Puffs: append(s.Puffs[:0], b.Puffs...), Smoke: append(s.Smoke[:0], b.smoke...),
	}
	for _, a := range b.Actors {
		s.Actors = append(s.Actors, a.Snapshot())
	}
	for _, p := range b.Projectiles {
		s.Projectiles = append(s.Projectiles, armed[Flight]{p.Weapon.ID, p.Flight})
	}
	for _, d := range b.Debris {
		piece := armed[Tumbler]{State: d.Tumbler}
		if d.Gun != nil {
			piece.Weapon = d.Gun.ID
		}
		s.Debris = append(s.Debris, piece)
	}
	for _, gun := range b.loose {
		s.Loose = append(s.Loose, armed[looseGun]{gun.Weapon.ID, looseGun{gun.Condition, gun.From}})
	}
}

// Snapshot returns the actor's part of a battle's.
func (a *Actor) Snapshot() ActorSnapshot { return ActorSnapshot{a.Status, a.State} }

// Restore takes the battle to a snapshot of itself, or of one that began with the same data.
// Pointers to its actors stay good, and it has no events. After an error it must not be updated.
func (b *Battle) Restore(s *Snapshot) error {
	if len(s.Actors) != len(b.Actors) {
		return fmt.Errorf("it has %d machines, and the mission has %d", len(s.Actors), len(b.Actors))
	}
	var faults validate.List
	validate.Range(&faults, "its count of updates", s.Updates, 0, maxUpdates)
	b.Updates, b.play, b.display, b.Events = s.Updates, s.Play, s.Display, b.Events[:0]
	for i, a := range b.Actors {
		faults.Add(b.RestoreActor(a, &s.Actors[i]))
	}
	b.restoreShots(&faults, s)
	b.restoreShells(&faults, s.Shells)
	b.restoreEffects(&faults, s)
	return faults.Err()
}

// maxUpdates is three years, and leaves room to count on.
const maxUpdates = 1 << 30

// RestoreActor takes one actor to a snapshot of itself.
func (b *Battle) RestoreActor(a *Actor, s *ActorSnapshot) error {
	if a.Player && s.Dormant {
		return errors.New("the player is not in the world")
	}
	if err := a.SetState(&s.State); err != nil {
		return validate.In(fmt.Sprint("machine ", a.ID), err)
	}
	a.Status = s.Status
	b.index.file(a)
	return nil
}

func (b *Battle) has(id ActorID) bool { return id != Nobody && int(id) <= len(b.Actors) }

// weaponOf finds a weapon in an actor's loadout. It returns nil, and notes a fault, if there is none.
func (b *Battle) weaponOf(faults *validate.List, owner ActorID, id string) *herc.Weapon {
	if b.has(owner) {
		for _, fitting := range b.Actors[owner-1].Loadout {
			if fitting.Weapon != nil && fitting.Weapon.ID == id {
				return fitting.Weapon
			}
		}
	}
	faults.That(false, "machine %d has no weapon %.40q", int(owner), id)
	return nil
}

func (b *Battle) restoreShots(faults *validate.List, s *Snapshot) {
	const fastest, heaviest = 1 << 16, 1 << 22 // well past what data allows
	b.Projectiles, b.loose = b.Projectiles[:0], b.loose[:0]
	validate.Range(faults, "its count of projectiles", len(s.Projectiles), 0, maxProjectiles)
	for _, p := range s.Projectiles {
		validate.Range(faults, "a projectile's speed", p.State.Speed, 0, fastest)
		validate.Range(faults, "a projectile's shield damage", p.State.Payload.Shield, 0, heaviest)
		validate.Range(faults, "a projectile's armour damage", p.State.Payload.Armour, 0, heaviest)
		validate.Range(faults, "a projectile's splash", p.State.Payload.Splash, 0, fixed.One)
		if weapon := b.weaponOf(faults, p.State.Source, p.Weapon); weapon != nil {
			b.Projectiles = append(b.Projectiles, Projectile{weapon, p.State})
		}
	}
	for _, gun := range s.Loose {
		validate.Range(faults, "a loose gun's condition", gun.State.Condition, 0, herc.Perfect)
		if weapon := b.weaponOf(faults, gun.State.From, gun.Weapon); weapon != nil {
			b.loose = append(b.loose, RecoveredWeapon{weapon, gun.State.Condition, gun.State.From})
		}
	}
}

func (b *Battle) restoreShells(faults *validate.List, shells []Shell) {
	b.Shells = b.Shells[:0]
	validate.Range(faults, "its count of shells", len(shells), 0, maxShells)
	for _, s := range shells {
		validate.Range(faults, "a shell's fall", s.Due, 1, b.Rules.Barrage.Fall)
		faults.That(b.has(s.Source) && b.Ground.Contains(s.At), "a shell was called by no machine, or off the map")
	}
	if faults.Err() == nil {
		b.Shells = append(b.Shells, shells...)
	}
}

func (b *Battle) restoreEffects(faults *validate.List, s *Snapshot) {
	faults.That(len(s.Explosions) <= maxExplosions && len(s.Debris) <= maxDebris && len(s.Puffs) <= maxPuffs && len(s.Smoke) <= maxSmokeSources,
		"it has too many explosions, or too much debris or smoke")
	for _, e := range s.Explosions {
		validate.Range(faults, "an explosion's age", e.Age, 0, b.Rules.ExplosionLife-1)
	}
	for _, p := range s.Puffs {
		validate.Range(faults, "a puff's age", p.Age, 0, b.Rules.PuffLife-1)
	}
	for _, source := range s.Smoke {
		faults.That(b.has(source.Actor), "smoke comes from no machine")
	}
	b.Explosions, b.Puffs, b.smoke, b.Debris = b.Explosions[:0], b.Puffs[:0], b.smoke[:0], b.Debris[:0]
	if faults.Err() != nil {
		return
	}
	b.Explosions, b.Puffs, b.smoke = append(b.Explosions, s.Explosions...), append(b.Puffs, s.Puffs...), append(b.smoke, s.Smoke...)
	for _, d := range s.Debris {
		piece := Debris{Tumbler: d.State}
		if d.Weapon != "" {
			piece.Gun = b.weaponOf(faults, d.State.Owner, d.Weapon)
		}
		if faults.That(b.has(piece.Owner), "debris comes from no machine") {
			b.Debris = append(b.Debris, piece)
		}
	}
}
