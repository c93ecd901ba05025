package ai

import "slices"

// Checkpoint is what a Field had perceived at one moment.
type Checkpoint struct {
	tracks []track
	bodies []body
}

// Checkpoint copies what each side knows.
func (f *Field) Checkpoint() Checkpoint {
	return Checkpoint{slices.Clone(f.tracks), slices.Clone(f.bodies)}
}

// Restore returns the field to one of its own checkpoints. Restore its battle first.
func (f *Field) Restore(c Checkpoint) {
	for i, a := range f.battle.Actors {
		if now := &f.bodies[i]; now.parked {
			f.chart.clutter(now.at, a.Chassis.Radius, -1)
		}
		if then := &c.bodies[i]; then.parked {
			f.chart.clutter(then.at, a.Chassis.Radius, 1)
		}
	}
	copy(f.tracks, c.tracks)
	copy(f.bodies, c.bodies)
	f.crowd.sort()
}
