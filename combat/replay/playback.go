package replay

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
)

// Playback is a replay being watched. Each update is checked against the recording the first time that it runs.
type Playback struct {
	// Sortie is the battle so far. Read it freely, but leave its updating to the playback.
	Sortie *mission.Sortie

	runner
	checkpoints []checkpoint // evenly spaced, from update 0
}

type checkpoint struct {
	sortie *mission.Checkpoint
	place
}

// Play sets the replay's battle up at its start.
func (r *Replay) Play() *Playback {
	p := &Playback{runner: r.newRunner()}
	p.Sortie = p.sortie
	p.keepCheckpoint()
	return p
}

// spacing returns the updates between checkpoints: ten seconds, or more if they would be too many to keep.
func (p *Playback) spacing() int32 {
	const least, mostCheckpoints = 100, 64
	return max(least, p.replay.Updates/mostCheckpoints)
}

func (p *Playback) keepCheckpoint() {
	if p.sortie.Updates == int32(len(p.checkpoints))*p.spacing() {
		p.checkpoints = append(p.checkpoints, checkpoint{p.sortie.Checkpoint(), p.clone()})
	}
}

// Done reports whether every update has been played.
func (p *Playback) Done() bool { return p.done() }

// Step plays one update, unless the replay is Done. After an error the playback goes no further:
// the Sortie is the one that went astray, and only a Seek to an earlier update helps.
func (p *Playback) Step() error {
	err := p.step(p.sortie.Show)
	if err == nil {
		p.keepCheckpoint()
	}
	return err
}

// Seek goes to the moment after an update, forward or back. It is quick anywhere that has been played before.
// The Sortie's events are those of that update.
func (p *Playback) Seek(update int32) error {
	update = max(0, min(update, p.replay.Updates))
	nearest := min(update/p.spacing(), int32(len(p.checkpoints)-1))
	if now := p.sortie.Updates; update < now || now < nearest*p.spacing() {
		p.sortie.Restore(p.checkpoints[nearest].sortie)
		p.place = p.checkpoints[nearest].clone()
	}
	for p.err == nil && p.sortie.Updates < update {
		p.err = p.Step()
	}
	return p.err
}

// Resumption is a replay being caught up with, so that its sortie can be played on.
type Resumption struct {
	runner
	recorder *Recorder
}

// Resume starts to catch up with a replay.
func (r *Replay) Resume() *Resumption {
	run := r.newRunner()
	return &Resumption{run, newRecorder(run.sortie, r.carried)}
}

// Progress returns how many updates have been caught up with.
func (r *Resumption) Progress() int32 { return r.sortie.Updates }

// Advance catches up by at most a number of updates. Once it has reached the end it returns
// a recorder, whose Sortie goes on under Update; until then it returns nil.
func (r *Resumption) Advance(updates int32) (*Recorder, error) {
	for ; updates > 0 && !r.done() && r.step(r.sortie.Replay) == nil; updates-- {
		r.recorder.Note()
	}
	if r.err != nil || !r.done() {
		return nil, r.err
	}
	r.recorder.overdue = r.held
	return r.recorder, nil
}

// runner feeds a recording to a sortie.
type runner struct {
	replay   *Replay
	sortie   *mission.Sortie
	commands []combat.Command
	dormant  []bool
	checked  int32 // the last update that is known to match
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
		checked: -1, place: place{heads: slices.Clone(r.heads), log: r.log},
	}
	if run.settle(); len(run.heads) != len(s.Actors) {
		run.err = Mismatch{0, r.Rules}
	}
	return run
}

func (r *runner) done() bool { return r.sortie.Updates == r.replay.Updates }

func (r *runner) step(update func([]combat.Command)) error {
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
	r.settle()
	return r.err
}

// settle checks the battle against the recording, and gives the orders that were given at this point.
func (r *runner) settle() {
	s := r.sortie
	if s.Updates > r.checked {
		if stampOf(s.Hash()) != r.replay.stampAt(s.Updates) {
			r.err = Mismatch{s.Updates, r.replay.Rules}
			return
		}
		r.checked = s.Updates
	}
	for ; len(r.log) > 0 && r.log[0].Update == s.Updates; r.log = r.log[1:] {
		s.Repeat(r.log[0])
	}
}
