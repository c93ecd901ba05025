package ai

import (
	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// Field is what the pilots of one battle have in common: what each side has
// perceived of the other, and the chart of the ground.
type Field struct {
	battle *combat.Battle
	sight  fixed.Length
	tracks []track // by actor: what the other side knows of it
}

// NewField surveys a battle to which every actor has been added. sight is how far the weather lets an eye see.
func NewField(b *combat.Battle, sight fixed.Length) *Field {
	f := &Field{battle: b, sight: sight, tracks: make([]track, len(b.Actors))}
	for _, a := range b.Actors {
		f.look(a)
	}
	return f
}

// Update takes in what the battle's last update did. Call it once after each.
func (f *Field) Update() {
	for i := range f.battle.Events {
		f.notice(&f.battle.Events[i])
	}
	for _, a := range f.battle.Actors {
		if f.turnOf(a) {
			f.look(a)
		}
		f.follow(a)
	}
}

// lookInterval is the updates between two looks. Actors take turns, to spread the cost.
const lookInterval = 5

func (f *Field) turnOf(a *combat.Actor) bool { return (f.battle.Updates+int32(a.ID))%lookInterval == 0 }

// notice gives away whoever lands a blow, at any range.
func (f *Field) notice(e *combat.Event) {
	if e.Kind != combat.ShieldHeld && e.Kind != combat.ShieldFailed && e.Kind != combat.Rammed {
		return
	}
	if source, victim := f.battle.Actor(e.Source), f.battle.Actor(e.Actor); source != nil && source.Side != victim.Side {
		f.tracks[source.ID-1].fix(source, f.battle.Updates)
	}
}
