package mission

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/internal/data/state"
	"scrapsiege/internal/data/validate"
)

// snapshotVersion goes up when a stored name changes its meaning. A new field does not raise it.
const snapshotVersion = 1

// Snapshot is the whole state of a sortie between two updates. It goes with the
// data that the sortie began with, and its lists follow the order of that data.
//
// The hash covers the battle and the script, which the recorded Commands are enough to reproduce.
type Snapshot struct {
	Version int             `json:"version" hash:"-"`
	Battle  combat.Snapshot `json:"battle"`
	Script  ScriptSnapshot  `json:"script"`

	Score    Score              `json:"score,omitzero" hash:"-"`
	Radio    []Line             `json:"radio,omitempty" hash:"-"`
	Chatter  chatter            `json:"chatter" hash:"-"`
	Speakers []speaker          `json:"speakers,omitempty" hash:"-"` // by wingmate
	Heralded []heralded         `json:"heralded,omitempty" hash:"-"` // by actor
	Field    ai.FieldSnapshot   `json:"field" hash:"-"`
	Pilots   []ai.PilotSnapshot `json:"pilots,omitempty" hash:"-"` // by actor, after the player
}

// ScriptSnapshot is how far a sortie has got through its mission.
type ScriptSnapshot struct {
	Outcome     Outcome          `json:"outcome,omitzero"`
	Verdict     string           `json:"verdict,omitzero" hash:"-"`
	Objectives  []progress       `json:"objectives"`
	ActedAt     []int32          `json:"acted_at,omitempty"` // by trigger, and then by lesson
	Sighted     []bool           `json:"sighted"`            // by group
	Marks       []hitRecord      `json:"marks"`              // by actor
	FelledBy    []combat.ActorID `json:"felled_by"`          // by actor
	Lesson      int              `json:"lesson,omitzero"`
	LessonBegan int32            `json:"lesson_began,omitzero"`
	Deeds       deeds            `json:"deeds" hash:"-"` // a new kind of deed would count in every old battle
}

var hashSnapshot = state.Hasher[Snapshot]()

// Hash returns that of the sortie which the snapshot was taken of.
func (s *Snapshot) Hash() combat.Hash { return combat.Hash(hashSnapshot(s)) }

// Hash fingerprints the battle, and how far the mission has got.
func (s *Sortie) Hash() combat.Hash {
	s.captureHashed(&s.hashed)
	return s.hashed.Hash()
}

// captureHashed fills in the parts of a snapshot that the hash covers, and reuses their lists.
func (s *Sortie) captureHashed(into *Snapshot) {
	s.Capture(&into.Battle)
	old := &into.Script
	into.Script = ScriptSnapshot{
		Outcome: s.Outcome, Verdict: s.Verdict, Lesson: s.lesson, LessonBegan: s.lessonBegan, Deeds: s.deeds,
		Objectives: append(old.Objectives[:0], s.progress...), ActedAt: append(old.ActedAt[:0], s.actedAt...),
		Marks: append(old.Marks[:0], s.marks...), FelledBy: append(old.FelledBy[:0], s.felledBy...), Sighted: old.Sighted[:0],
	}
	for i := range s.groups {
		into.Script.Sighted = append(into.Script.Sighted, s.groups[i].sighted)
	}
}

// Snapshot copies the sortie's whole state. A sortie that is restored from it goes on exactly as this one will.
func (s *Sortie) Snapshot() *Snapshot {
	snapshot := s.snapshotWith(len(s.Actors) - 1)
	snapshot.Radio = slices.Clone(s.Radio)
	return snapshot
}

// SnapshotToWatch copies only what is needed to go on under recorded Commands: it
// leaves out what has been said, and what any pilot but a wingmate has in mind.
func (s *Sortie) SnapshotToWatch() *Snapshot {
	snapshot := s.snapshotWith(len(s.wingmates))
	snapshot.Field.Bodies = nil
	return snapshot
}

func (s *Sortie) snapshotWith(pilots int) *Snapshot {
	snapshot := &Snapshot{Version: snapshotVersion, Score: s.Score, Chatter: s.chatter, Heralded: slices.Clone(s.heralded), Field: s.field.Snapshot()}
	s.captureHashed(snapshot)
	for _, w := range s.wingmates {
		snapshot.Speakers = append(snapshot.Speakers, w.radio)
	}
	for _, pilot := range s.pilots[1:][:pilots] {
		snapshot.Pilots = append(snapshot.Pilots, pilot.Snapshot())
	}
	return snapshot
}

// Restore takes the sortie to a snapshot of itself, or of one that began with the
// same data. A pilot that the snapshot leaves out starts its orders afresh.
// After an error the sortie must not be updated.
func (s *Sortie) Restore(snapshot *Snapshot) error {
	if snapshot.Version != snapshotVersion {
		return fmt.Errorf("its version is %d, and this game reads %d", snapshot.Version, snapshotVersion)
	}
	if err := s.checkFit(snapshot); err != nil {
		return err
	}
	if err := s.Battle.Restore(&snapshot.Battle); err != nil {
		return err
	}
	s.restoreScript(&snapshot.Script)
	var faults validate.List
	faults.Add(s.field.Restore(&snapshot.Field))
	for i := range snapshot.Pilots {
		faults.Add(s.pilots[1+i].Restore(&snapshot.Pilots[i]))
	}
	s.Score = snapshot.Score
	clear(s.heralded)
	copy(s.heralded, snapshot.Heralded)
	s.chatter, s.Radio, s.Log = snapshot.Chatter, append(s.Radio[:0], snapshot.Radio...), s.Log[:0]
	for i := range s.wingmates {
		w := &s.wingmates[i]
		w.radio, w.Order = snapshot.Speakers[i], w.pilot.Task()
	}
	return faults.Err()
}

// checkFit reports whether a snapshot's lists are those of this sortie.
func (s *Sortie) checkFit(snapshot *Snapshot) error {
	script, actors := &snapshot.Script, len(s.Actors)
	if len(script.Objectives) != len(s.progress) || len(script.ActedAt) != len(s.actedAt) || len(script.Sighted) != len(s.groups) ||
		len(script.Marks) != actors || len(script.FelledBy) != actors || len(snapshot.Pilots) >= actors || len(snapshot.Speakers) != len(s.wingmates) {
		return errors.New("it is not of this mission")
	}
	var faults validate.List
	validate.Range(&faults, "lesson", script.Lesson, 0, len(s.Mission.Lessons))
	for i, p := range script.Objectives {
		validate.Range(&faults, "the waypoints passed", p.Via, 0, len(s.objectives[i].Via))
	}
	return faults.Err()
}

func (s *Sortie) restoreScript(script *ScriptSnapshot) {
	s.Outcome, s.Verdict = script.Outcome, script.Verdict
	s.beginLesson(script.Lesson)
	s.lessonBegan, s.deeds = script.LessonBegan, script.Deeds
	copy(s.progress, script.Objectives)
	copy(s.actedAt, script.ActedAt)
	copy(s.marks, script.Marks)
	copy(s.felledBy, script.FelledBy)
	for i := range s.groups {
		s.groups[i].sighted = script.Sighted[i]
	}
	s.assignFirstOrders()
	effects := s.Mission.effects()
	for _, cue := range s.cuesInTheOrderActed() {
		s.assignAll(effects[cue].Orders)
	}
}

// cuesInTheOrderActed lists the triggers and lessons that have acted. Within an update a lesson comes first, as in runScript.
func (s *Sortie) cuesInTheOrderActed() (cues []int) {
	triggers := len(s.Mission.Triggers)
	for i := range s.actedAt {
		if cue := (i + triggers) % len(s.actedAt); s.actedAt[cue] != never {
			cues = append(cues, cue)
		}
	}
	slices.SortStableFunc(cues, func(a, b int) int { return cmp.Compare(s.actedAt[a], s.actedAt[b]) })
	return cues
}
