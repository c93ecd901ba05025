package replay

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
	s := r.sortie
	err := r.skim(s.Updates+min(updates, maxUpdates), s.Replay, func() { r.recorder.add(r.replay.stampAt(s.Updates)) })
	if err != nil || !r.done() {
		return nil, err
	}
	r.recorder.overdue = r.held
	return r.recorder, nil
}
