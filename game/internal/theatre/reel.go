package theatre

import (
	"errors"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/inspect"
)

// Reel is a replay that is played through once, unseen, so that seeking is quick and its kills and hits are known.
type Reel struct {
	*replay.Playback
	Header replay.Header
	// End is the last update that can be shown: the replay's, or the one before it went wrong.
	End int32
	// Fault says why End comes early, if it does.
	Fault error
	Kills []Kill

	hits [][]inspect.Hit // by actor
	room int             // for more hits
}

// Kill is a machine going down.
type Kill struct {
	Update int32
	Victim *combat.Actor
}

// maxHits bounds a reel's memory. A long mission has a few thousand.
const maxHits = 100_000

// NewReel returns a reel that has yet to be wound.
func NewReel(r *replay.Replay) *Reel {
	p := r.Play()
	return &Reel{Playback: p, Header: r.Header, End: r.Updates, hits: make([][]inspect.Hit, len(p.Sortie.Actors)), room: maxHits}
}

// Wind goes through some more updates, and reports whether it has reached the End.
func (r *Reel) Wind(updates int32) bool {
	if r.Fault = r.Skim(r.Sortie.Updates+updates, r.note); r.Fault == nil {
		return r.Done()
	}
	r.End = r.Sortie.Updates
	if mismatch, ok := errors.AsType[replay.Mismatch](r.Fault); ok {
		r.End = mismatch.Update - 1
	}
	r.Kills = slices.DeleteFunc(r.Kills, func(k Kill) bool { return k.Update > r.End })
	for i := range r.hits {
		r.hits[i] = slices.DeleteFunc(r.hits[i], func(h inspect.Hit) bool { return h.Update > r.End })
	}
	return true
}

func (r *Reel) note() {
	s := r.Sortie
	for _, hit := range inspect.Hits(s.Updates, s.Events) {
		victim := s.Actors[hit.Cause().Actor-1]
		if r.room--; r.room >= 0 {
			r.hits[victim.ID-1] = append(r.hits[victim.ID-1], hit)
		}
		if hit.Felled() && !slices.ContainsFunc(r.Kills, func(k Kill) bool { return k.Victim == victim }) {
			r.Kills = append(r.Kills, Kill{s.Updates, victim})
		}
	}
}

// Hits returns all that a machine took, in order.
func (r *Reel) Hits(id combat.ActorID) []inspect.Hit { return r.hits[id-1] }

// Next plays one update, and reports whether there was one.
func (r *Reel) Next() bool { return r.Sortie.Updates < r.End && r.Step() == nil }

// Go seeks to an update, or as near as it can.
func (r *Reel) Go(update int32) {
	if err := r.Seek(min(update, r.End)); err != nil {
		r.Fault = err
	}
}
