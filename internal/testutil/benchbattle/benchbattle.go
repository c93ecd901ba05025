// Package benchbattle stages a running fight between any number of machines, each
// with its pilot, so that the cost of an update can be measured.
package benchbattle

import (
	"sync"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// Melee is two sides that have met among hills.
type Melee struct {
	*combat.Battle

	field    *ai.Field
	pilots   []*ai.Pilot
	commands []combat.Command
}

// Span is how many updates the fight stays thick for. Time no more than these on one Melee.
const Span = 100

// The machines stand in fronts of sixteen a side, and more machines make more fronts.
const (
	perFront                  = 32
	abreast      fixed.Length = 9000
	noMansLand   fixed.Length = 24_000
	frontSpacing fixed.Length = 150_000
	frontsAcross              = 4
	sight        fixed.Length = 60_000
	warmUp                    = 20 // updates, after which the shooting has begun
)

// hills is rugged ground with few walls, so that every front can meet. Nothing changes it, so all fights share it.
var hills = sync.OnceValue(func() *combat.Ground {
	spec := land.Spec{Shapes: []land.Shape{{Kind: land.Noise, Radius: 26_000, Height: 4400}, {Kind: land.Dunes, Radius: 11_000, Height: 1300}}}
	return combat.GroundOf(spec.Build(combat.MaxExtent, nil), combat.MaxExtent)
})

// New returns a fight of up to 512 machines that is already under way. They are
// taken in turn from the HERCs among the chassis, set pieces aside, of which there must be one.
func New(rules *combat.Rules, tactics ai.Tactics, chassis []*herc.Chassis, machines int, seed uint64) *Melee {
	var hercs []*herc.Chassis
	for _, c := range chassis {
		if c.Kind == herc.Walker && c.Phases == nil {
			hercs = append(hercs, c)
		}
	}
	m := &Melee{Battle: combat.New(rules, hills(), combat.Hardest, seed), commands: make([]combat.Command, machines)}
	for i := range machines {
		front, file, side := fixed.Length(i/perFront), fixed.Length(i%perFront/2), combat.Side(i%2)
		c := hercs[i/2%len(hercs)]
		at := fixed.Vec{
			X: (front%frontsAcross-frontsAcross/2)*frontSpacing + file*abreast,
			Y: (front/frontsAcross-frontsAcross/2)*frontSpacing + fixed.Length(side)*noMansLand,
		}
		m.Add(combat.Spawn{Build: c.Stock(), Side: side, At: at, Heading: fixed.Degrees(180 * int32(side))})
	}
	m.field = ai.NewField(m.Battle, sight, tactics)
	for _, a := range m.Actors {
		m.pilots = append(m.pilots, ai.New(m.field, a, ai.MarksmanshipOf(a.Side, ai.Regular, combat.Normal)))
	}
	for range warmUp {
		m.Update()
	}
	return m
}

// Update has every pilot decide, and advances the battle.
func (m *Melee) Update() {
	for i, pilot := range m.pilots {
		m.commands[i] = pilot.Decide()
	}
	m.Battle.Update(m.commands)
	m.field.Update()
}
