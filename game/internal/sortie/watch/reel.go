package watch

import (
	"scrapsiege/combat"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/sortie/hitreport"
)

// Reel is a replay that is played through once, unseen, so that seeking is quick and its kills and hits are known.
type Reel struct {
	*replay.Playback
	Header replay.Header
	// End is the last update that can be shown: the replay's, or the last before its file is damaged.
	End int32
	// Fault says why End comes early, if it does.
	Fault error
	Kills []Kill

	hits [][]hitreport.Hit // by actor
	room int               // for more hits
}

// Kill is a machine going down.
type Kill struct {
	Update int32
	Victim *combat.Actor
}

// maxHits bounds a reel's memory. A long mission has a few thousand.
const maxHits = 100_000

// NewReel returns a reel that has yet to be wound.
func NewReel(r *replay.Replay) (*Reel, error) {
	p, err := r.Play()
	if err != nil {
		return nil, err
	}
	return &Reel{Playback: p, Header: r.Header, End: r.Updates, Fault: r.Fault, hits: make([][]hitreport.Hit, len(p.Sortie.Actors)), room: maxHits}, nil
}

// Prescan goes through some more updates, and reports whether it has reached the End.
func (r *Reel) Prescan(updates int32) bool {
	for ; updates > 0 && !r.Done(); updates-- {
		before := r.Sortie.Updates
		if err := r.Step(); err != nil {
			r.End, r.Fault = before, err
			return true
		}
		r.note()
	}
	return r.Done()
}

func (r *Reel) note() {
	s := r.Sortie
	for _, hit := range hitreport.Hits(s.Updates, s.Events) {
		if victim := hit.Cause().Actor; r.room > 0 {
			r.hits[victim-1], r.room = append(r.hits[victim-1], hit), r.room-1
		}
	}
	for _, id := range r.Felled() {
		r.Kills = append(r.Kills, Kill{s.Updates, s.Actors[id-1]})
	}
}

// Hits returns all that a machine took, in order.
func (r *Reel) Hits(id combat.ActorID) []hitreport.Hit { return r.hits[id-1] }

// Next plays one update, and reports whether there was one.
func (r *Reel) Next() bool { return r.Sortie.Updates < r.End && r.Step() == nil }

// Go seeks to an update, or as near as it can.
func (r *Reel) Go(update int32) {
	if err := r.Seek(min(update, r.End)); err != nil {
		r.Fault = err
	}
}

// Share returns how far through the reel an update is, from 0 to 1.
func (r *Reel) Share(update int32) float32 {
	return float32(update-r.Header.First) / float32(max(r.End-r.Header.First, 1))
}
