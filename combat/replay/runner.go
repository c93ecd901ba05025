package replay

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
)

// runner feeds a recording to a sortie.
type runner struct {
	replay   *Replay
	sortie   *mission.Sortie
	commands []combat.Command
	dormant  []bool
	place
}

// place is how far a runner has got.
type place struct {
	heads []head
	log   []mission.Entry  // still to come
	held  []combat.ActorID // woken by the script before the recording woke them
	err   error
}

func (p place) clone() place {
	p.heads, p.held = slices.Clone(p.heads), slices.Clone(p.held)
	return p
}

func (r *Replay) newRunner() runner {
	s := mission.Start(r.Mission, r.rules, r.options)
	run := runner{
		replay: r, sortie: s, commands: make([]combat.Command, len(s.Actors)), dormant: make([]bool, len(s.Actors)),
		place: place{heads: slices.Clone(r.heads), log: r.log},
	}
	if !run.matches() || len(run.heads) != len(s.Actors) {
		run.err = Mismatch{0, r.Rules}
	}
	run.giveOrders()
	return run
}

func (r *runner) done() bool { return r.sortie.Updates == r.replay.Updates }

// step runs one update, and compares it with the recording if asked to.
func (r *runner) step(update func([]combat.Command), check bool) error {
	if r.err != nil || r.done() {
		return r.err
	}
	for i := range r.commands {
		m, ok := r.heads[i].next()
		if !ok {
			r.err = errDamaged
			return r.err
		}
		r.commands[i], r.dormant[i] = m.Command, m.dormant && r.sortie.Actors[i].Dormant
	}
	update(r.commands)
	for i, a := range r.sortie.Actors {
		if r.dormant[i] && !a.Dormant && !slices.Contains(r.held, a.ID) {
			r.held = append(r.held, a.ID)
		}
		a.Dormant = r.dormant[i]
	}
	if check && !r.matches() {
		r.err = Mismatch{r.sortie.Updates, r.replay.Rules}
	}
	r.giveOrders()
	return r.err
}

// stride is how many updates are run between checks, when none of them is shown. A hash costs four times what an update does.
const stride = 100

// skim runs on to an update, checking now and then and at the end. each is called after every update.
func (r *runner) skim(until int32, update func([]combat.Command), each func()) error {
	for r.err == nil && r.sortie.Updates < min(until, r.replay.Updates) {
		next := r.sortie.Updates + 1
		if r.step(update, next%stride == 0 || next >= until || next == r.replay.Updates) == nil {
			each()
		} else if _, first := r.replay.Verify(); first != nil {
			r.err = first
		}
	}
	return r.err
}

func (r *runner) matches() bool {
	return stampOf(r.sortie.Hash()) == r.replay.stampAt(r.sortie.Updates)
}

// giveOrders repeats what the player did between the last update and the next.
func (r *runner) giveOrders() {
	for ; len(r.log) > 0 && r.log[0].Update == r.sortie.Updates; r.log = r.log[1:] {
		r.sortie.Repeat(r.log[0])
	}
}
