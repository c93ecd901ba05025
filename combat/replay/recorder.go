package replay

import (
	"encoding/binary"
	"fmt"
	"slices"

	"scrapsiege/combat/mission"
)

// Recorder follows a sortie as it is played.
type Recorder struct {
	Sortie *mission.Sortie

	setup  *blob
	closed []*segment // the oldest first
	open   *tape
	down   []bool // by actor, as of the last update
	// longest is the most updates that are kept.
	longest int32
	err     error
}

// Record starts to record a sortie from where it stands. Call Note after each update.
func Record(s *mission.Sortie) *Recorder {
	setup, err := writeSetup(s)
	r := newRecorder(s, &blob{plain: setup}, nil, &tape{story: story{Start: s.SnapshotToWatch()}})
	r.err = err
	return r
}

func newRecorder(s *mission.Sortie, setup *blob, closed []*segment, open *tape) *Recorder {
	open.stamps, open.moves = slices.Grow(open.stamps, span*stampSize), slices.Grow(open.moves, span*len(s.Actors))
	const orderRoom = 64 // more than anyone gives in one span
	open.Kills, open.Orders = slices.Grow(open.Kills, len(s.Actors)), slices.Grow(open.Orders, orderRoom)
	r := &Recorder{Sortie: s, setup: setup, closed: closed, open: open, longest: int32(min(maxUpdates, maxMoves/len(s.Actors)))}
	for _, a := range s.Actors {
		r.down = append(r.down, a.Down())
	}
	return r
}

// Note records the update that has just run.
func (r *Recorder) Note() {
	s, t := r.Sortie, r.open
	r.takeOrders()
	for i, a := range s.Actors {
		t.moves = append(t.moves, moveOf(&s.Commands()[i], a.Dormant))
		if a.Down() && !r.down[i] {
			t.Kills, r.down[i] = append(t.Kills, kill{s.Updates, a.ID, a.Snapshot()}), true
		}
	}
	t.stamps = binary.LittleEndian.AppendUint16(t.stamps, uint16(stampOf(s.Hash())))
	if t.count() >= span {
		r.startSegment()
	}
}

func (r *Recorder) takeOrders() {
	r.open.Orders = append(r.open.Orders, r.Sortie.Log...)
	r.Sortie.Log = r.Sortie.Log[:0]
}

// startSegment closes the open segment, and drops the oldest if the next would take the recording past its limits.
func (r *Recorder) startSegment() {
	s, t := r.Sortie, r.open
	r.closed = append(r.closed, t.segment())
	*t = tape{story{Start: s.SnapshotToWatch(), Orders: t.Orders[:0], Kills: t.Kills[:0]}, t.stamps[:0], t.moves[:0]}
	for len(r.closed) > 0 && s.Updates+span-r.closed[0].first > r.longest {
		r.closed = r.closed[1:]
	}
}

// Draft returns the recording so far. It is quick, and leaves the slow work to the draft's Encode.
func (r *Recorder) Draft() (*Draft, error) {
	s := r.Sortie
	if r.err != nil {
		return nil, r.err
	}
	if noted := r.open.last(); noted != s.Updates {
		return nil, fmt.Errorf("%d of the sortie's %d updates were recorded", noted, s.Updates)
	}
	r.takeOrders()
	end := s.Snapshot()
	const linesKept = 64 // of the radio, which is only ever read at its end
	end.Radio = end.Radio[max(len(end.Radio)-linesKept, 0):]
	return &Draft{
		header: Header{Mission: s.Mission.ID, Name: s.Mission.Name, Result: resultOf(s)},
		setup:  r.setup, segments: append(slices.Clone(r.closed), r.open.segment()), end: end,
	}, nil
}

// Bytes returns the file of the sortie so far, which is text. Recording can go on afterwards.
func (r *Recorder) Bytes() ([]byte, error) {
	draft, err := r.Draft()
	if err != nil {
		return nil, err
	}
	return draft.Encode(MaxHistory, func() {})
}
