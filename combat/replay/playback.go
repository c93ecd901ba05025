package replay

import "scrapsiege/combat/mission"

// Playback is a replay being watched. It never stops on a state that it has not checked against the recording.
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

// spacing returns the updates between checkpoints: one stride, or more if they would be too many to keep.
func (p *Playback) spacing() int32 {
	const mostCheckpoints = 64
	return stride * (1 + p.replay.Updates/stride/mostCheckpoints)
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
	err := p.step(p.sortie.Show, true)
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
	return p.Skim(update, func() {})
}

// Skim plays quickly on to an update, and calls a function after each. If it fails, disregard
// what the function saw from the Mismatch's update on.
func (p *Playback) Skim(update int32, each func()) error {
	return p.skim(update, p.sortie.Show, func() { p.keepCheckpoint(); each() })
}
