package replay

import (
	"encoding/binary"
	"errors"
	"fmt"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
)

var errTooLong = errors.New("the mission has run too long to be recorded")

// Recorder follows a sortie as it is played.
type Recorder struct {
	Sortie *mission.Sortie

	setup   []byte
	stamps  []byte
	tracks  []track          // by actor
	overdue []combat.ActorID // whom the script woke while a replay was being resumed, and the recording had not
	err     error
}

// Record starts to record a sortie that has not been updated yet. Call Note after each update.
func Record(s *mission.Sortie) *Recorder {
	setup, err := writeSetup(s)
	r := newRecorder(s, setup)
	r.err = err
	return r
}

func newRecorder(s *mission.Sortie, setup []byte) *Recorder {
	r := &Recorder{Sortie: s, setup: setup, tracks: make([]track, len(s.Actors))}
	r.stamps = binary.LittleEndian.AppendUint16(nil, uint16(stampOf(s.Hash())))
	return r
}

// Note records the update that has just run.
func (r *Recorder) Note() {
	s := r.Sortie
	for _, id := range r.overdue {
		s.Wake(id)
	}
	if r.overdue = nil; s.Updates > maxUpdates || int(s.Updates)*len(s.Actors) > maxMoves || len(s.Log) > maxEntries {
		r.err = errTooLong
	}
	if r.err == nil {
		r.add(stampOf(s.Hash()))
	}
}

func (r *Recorder) add(state stamp) {
	for i, command := range r.Sortie.Commands() {
		r.tracks[i].add(move{command, r.Sortie.Actors[i].Dormant})
	}
	r.stamps = binary.LittleEndian.AppendUint16(r.stamps, uint16(state))
}

// Bytes returns the file of the sortie so far, which is text. Recording can go on afterwards.
func (r *Recorder) Bytes() ([]byte, error) {
	s := r.Sortie
	if r.err != nil {
		return nil, r.err
	}
	if noted := len(r.stamps)/stampSize - 1; noted != int(s.Updates) {
		return nil, fmt.Errorf("%d of the sortie's %d updates were recorded", noted, s.Updates)
	}
	var log []byte
	for _, e := range s.Log {
		log = appendEntry(log, e)
	}
	sections := [][]byte{r.setup, r.stamps, log}
	for i := range channelCount {
		var machines []byte
		for actor := range r.tracks {
			machines = appendSection(machines, r.tracks[actor][i].bytes())
		}
		sections = append(sections, machines)
	}
	return seal(Header{rulesVersion, s.Mission.ID, s.Mission.Name, s.Outcome, s.Updates, len(s.Haul().Wrecks)}, sections)
}
