package combat

import (
	"slices"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Play lets tests count, foresee and fix the draws.
func (b *Battle) Play() *fixed.Stream { return &b.play }

// Wound deals damage to a section as a shot does, once it is past the shield.
func (b *Battle) Wound(a *Actor, s herc.Section, amount herc.Damage) { b.wound(a, s, amount, cause{}) }

// Blast deals area damage as a missile or a ramming does.
func (b *Battle) Blast(a *Actor, at fixed.Vec, amount herc.Damage, radius fixed.Length) {
	b.blast(a, cause{at: at}, amount, radius, noSection)
}

// SmokeSources returns how many stumps are smoking.
func (b *Battle) SmokeSources() int { return len(b.smoke) }

// Near lists the actors that the index offers for a line.
func (b *Battle) Near(from, to fixed.Vec, distance fixed.Length) []*Actor {
	return slices.Collect(b.near(from, to, distance))
}

// Unindex has the index offer every actor for every line: the slow, plain way.
func (b *Battle) Unindex() { b.index.widest = stripCount << stripBits }

// Jammer is the state of an ECM pod.
type Pod = pod
