// Package replay records a sortie, plays it again, and resumes it. A replay
// carries the data that its battle used, every pilot's Commands, and snapshots of
// the state, so it outlives changes to the game. docs/replays.md gives the format.
package replay

import (
	"errors"
	"fmt"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Limits on what a replay holds of a battle. Of one that goes past them it holds the latest part.
const (
	maxUpdates = 2 * 60 * 60 * fixed.UpdatesPerSecond // two hours
	// maxMoves bounds the time that playing takes: it is updates times machines.
	maxMoves = 8_000_000
)

// Result is how a sortie stood at the end of a replay.
type Result struct {
	Outcome     mission.Outcome `json:"outcome"`
	Updates     int32           `json:"updates"` // since the launch
	Wrecks      int             `json:"wrecks"`  // that were recovered
	HullSalvage herc.Salvage    `json:"hull_salvage"`
}

func resultOf(s *mission.Sortie) Result {
	haul := s.Haul()
	return Result{s.Outcome, s.Updates, len(haul.Wrecks), haul.Hull}
}

func (r Result) describe() string {
	return fmt.Sprintf("%v, with %d wrecks worth %d", r.Outcome, r.Wrecks, r.HullSalvage)
}

// Header is what a list of replays shows.
type Header struct {
	Mission string `json:"mission"` // its id
	Name    string `json:"name"`
	Result
	// First is the update that the replay begins after: 0, unless the battle was too long to keep whole.
	First int32 `json:"first,omitzero"`
}

func (h *Header) check() error {
	var faults validate.List
	validate.Range(&faults, "its first update", h.First, 0, max(h.Updates, 0))
	validate.Range(&faults, "its count of updates", int64(h.Updates)-int64(h.First), 0, maxUpdates)
	return faults.Err()
}

// Replay is a recording that has been read and checked. It can be played any number of times.
type Replay struct {
	Header
	Mission *mission.Mission // prepared from the data that the replay carries
	// Fault says why the replay stops short of the end of its battle, if it does. Updates is then where it stops.
	Fault error

	rules    *combat.Rules
	options  mission.Options
	setup    *blob
	segments []*segment // at least one
	end      *mission.Snapshot
}

// Hash returns that of the state in which the recording ends.
func (r *Replay) Hash() combat.Hash { return r.end.Hash() }

// sortieAt sets the replay's battle up as a snapshot has it.
func (r *Replay) sortieAt(snapshot *mission.Snapshot) (*mission.Sortie, error) {
	s := mission.Start(r.Mission, r.rules, r.options)
	return s, restore(s, snapshot)
}

func restore(s *mission.Sortie, snapshot *mission.Snapshot) error {
	if err := s.Restore(snapshot); err != nil {
		return fmt.Errorf("its snapshot of update %d: %w", snapshot.Battle.Updates, err)
	}
	return nil
}

// ErrDiffers is wrapped by the errors that say that a battle did not go as it was recorded.
var ErrDiffers = errors.New("the battle differs from the recording")

func differsAt(update int32) error { return fmt.Errorf("%w at update %d", ErrDiffers, update) }

// Verify plays the replay through from its Commands alone, and checks every
// update and the result. It returns the result and the hash that it came to.
func (r *Replay) Verify() (Result, combat.Hash, error) {
	p, err := r.Play()
	if err != nil {
		return Result{}, 0, err
	}
	p.strict = true
	for err == nil && p.Differs == nil && !p.Done() {
		err = p.Step()
	}
	played := resultOf(p.Sortie)
	switch {
	case err != nil:
	case r.Fault != nil:
		err = r.Fault
	case p.Done() && played != r.Result:
		err = fmt.Errorf("%w: it was %s, and is now %s", ErrDiffers, r.describe(), played.describe())
	default:
		err = p.Differs
	}
	return played, p.Sortie.Hash(), err
}

// Resume returns a recorder whose Sortie stands at the end of the replay, and
// goes on under Update. It plays nothing, so it is as quick for any length.
func (r *Replay) Resume() (*Recorder, error) {
	if r.Fault != nil {
		return nil, r.Fault
	}
	s, err := r.sortieAt(r.end)
	if err != nil {
		return nil, err
	}
	last := len(r.segments) - 1
	open, err := r.segments[last].open(len(s.Actors))
	if err != nil {
		return nil, err
	}
	return newRecorder(s, r.setup, r.segments[:last:last], open), nil
}
