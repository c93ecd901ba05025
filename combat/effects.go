package combat

import (
	"slices"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// The sizes of the pools. What would overfill one is not made.
const (
	maxExplosions   = 40
	maxDebris       = 150
	maxSmokeSources = 20
	maxPuffs        = 200
)

// Effects are the battle's explosions, debris and smoke. They hurt nothing, but
// explosions and debris draw on the play stream, so a battle without them would differ.
type Effects struct {
	Explosions []Explosion
	Debris     []Debris
	Puffs      []Puff
	smoke      []smokeSource
}

func newEffects() Effects {
	return Effects{
		make([]Explosion, 0, maxExplosions), make([]Debris, 0, maxDebris),
		make([]Puff, 0, maxPuffs), make([]smokeSource, 0, maxSmokeSources),
	}
}

// Explosion is a fireball.
type Explosion struct {
	At      fixed.Vec `json:"at,omitzero"`
	Big     bool      `json:"big,omitzero"`
	Variant uint16    `json:"variant,omitzero"`
	Age     int32     `json:"age,omitzero"` // updates
}

// Puff is a ball of smoke, where it was made. The picture lets it rise.
type Puff struct {
	At      fixed.Vec `json:"at,omitzero"`
	Variant uint16    `json:"variant,omitzero"`
	Age     int32     `json:"age,omitzero"` // updates
}

// smokeSource is the stump of a lost section.
type smokeSource struct {
	Actor   ActorID         `json:"actor,omitzero"`
	Section herc.Section    `json:"section,omitzero"`
	Puffs   int32           `json:"puffs,omitzero"` // still to come
	Wait    fixed.Countdown `json:"wait,omitzero"`
}

const (
	puffsPerSource                 = 200
	puffInterval   fixed.Countdown = 200
)

// explode takes one draw, unless the pool is full.
func (b *Battle) explode(at fixed.Vec, big bool) {
	if len(b.Explosions) < maxExplosions {
		b.Explosions = append(b.Explosions, Explosion{At: at, Big: big, Variant: uint16(b.play.Draw())})
	}
}

func (b *Battle) startSmoke(a *Actor, s herc.Section) {
	if len(b.smoke) < maxSmokeSources {
		b.smoke = append(b.smoke, smokeSource{Actor: a.ID, Section: s, Puffs: puffsPerSource})
	}
}

func (b *Battle) advanceEffects() {
	for i := range b.Explosions {
		b.Explosions[i].Age++
	}
	b.Explosions = slices.DeleteFunc(b.Explosions, func(e Explosion) bool { return e.Age >= b.Rules.ExplosionLife })

	b.Debris = slices.DeleteFunc(b.Debris, func(d Debris) bool { return d.Retired })
	for i := range b.Debris {
		b.Debris[i].Step(b.Ground.Land)
	}

	for i := range b.Puffs {
		b.Puffs[i].Age++
	}
	b.Puffs = slices.DeleteFunc(b.Puffs, func(p Puff) bool { return p.Age >= b.Rules.PuffLife })
	for i := range b.smoke {
		b.puff(&b.smoke[i])
	}
	b.smoke = slices.DeleteFunc(b.smoke, func(s smokeSource) bool { return s.Puffs == 0 })
}

func (b *Battle) puff(source *smokeSource) {
	if !source.Wait.Tick() {
		return
	}
	source.Puffs, source.Wait = source.Puffs-1, puffInterval
	if len(b.Puffs) < maxPuffs {
		b.Puffs = append(b.Puffs, Puff{At: b.Actors[source.Actor-1].Place(source.Section), Variant: uint16(b.display.Draw())})
	}
}
