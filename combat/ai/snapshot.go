package ai

import (
	"cmp"
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// FieldSnapshot is what a Field had perceived at one moment.
type FieldSnapshot struct {
	Tracks []track `json:"tracks"` // by actor
	// Bodies is by actor. Only pilots read it, so a snapshot that is just for watching has none.
	Bodies []body `json:"bodies,omitempty"`
	// WestToEast is the order of the crowd, which settles who comes first of two that are level.
	WestToEast []combat.ActorID `json:"west_to_east,omitempty"`
}

// Snapshot copies what each side knows.
func (f *Field) Snapshot() FieldSnapshot {
	s := FieldSnapshot{Tracks: slices.Clone(f.tracks), Bodies: slices.Clone(f.bodies)}
	for _, m := range slices.Concat(f.crowd[:]...) {
		s.WestToEast = append(s.WestToEast, m.actor.ID)
	}
	return s
}

// Restore takes the field to a snapshot. Restore its battle first.
func (f *Field) Restore(s *FieldSnapshot) error {
	var faults validate.List
	actors := f.battle.Actors
	faults.That(len(s.Tracks) == len(actors) && (s.Bodies == nil || len(s.Bodies) == len(actors)), "its contacts are not those of this battle")
	for _, b := range s.Bodies {
		validate.Range(&faults, "a machine's count of attackers", int(b.Attackers), 0, len(actors))
	}
	if err := faults.Err(); err != nil {
		return err
	}
	copy(f.tracks, s.Tracks)
	for i, a := range actors {
		b := &f.bodies[i]
		if b.Parked {
			f.chart.clutter(b.At, a.Chassis.Radius, -1)
		}
		*b = newBody(a)
		f.adopt(a)
		if s.Bodies != nil {
			*b = s.Bodies[i]
		}
		if b.Parked {
			f.chart.clutter(b.At, a.Chassis.Radius, 1)
		}
	}
	rank := map[combat.ActorID]int{}
	for i, id := range s.WestToEast {
		rank[id] = i
	}
	for _, side := range f.crowd {
		slices.SortFunc(side, func(a, b member) int {
			return cmp.Or(cmp.Compare(rank[a.actor.ID], rank[b.actor.ID]), cmp.Compare(a.actor.ID, b.actor.ID))
		})
	}
	f.crowd.sort()
	f.countRallies()
	return nil
}

// PilotSnapshot is all that a pilot has in mind, apart from its Orders, which the mission gives again.
type PilotSnapshot struct {
	Random     fixed.Stream     `json:"random,string,omitzero"`
	Duty       duty             `json:"duty,omitzero"`
	Foe        foe              `json:"foe,omitzero"`
	Nerve      nerve            `json:"nerve,omitzero"`
	March      march            `json:"march,omitzero"`
	Manoeuvre  manoeuvre        `json:"manoeuvre,omitzero"`
	Path       path             `json:"path,omitzero"`
	Headway    headway          `json:"headway,omitzero"`
	Driver     driver           `json:"driver,omitzero"`
	Gunner     gunner           `json:"gunner,omitzero"`
	Errand     errand           `json:"errand,omitzero"`
	Caller     caller           `json:"caller,omitzero"`
	Prize      combat.ActorID   `json:"prize,omitzero"`
	Neighbours []combat.ActorID `json:"neighbours,omitempty"`
}

// Snapshot copies what the pilot has in mind.
func (p *Pilot) Snapshot() PilotSnapshot {
	s := PilotSnapshot{p.random, p.duty, p.foe, p.nerve, p.march, p.manoeuvre, p.path, p.headway, p.driver, p.gunner, p.errand, p.caller, p.prize, nil}
	for _, other := range p.neighbours {
		if other != nil {
			s.Neighbours = append(s.Neighbours, other.ID)
		}
	}
	return s
}

// Restore takes the pilot to a snapshot. Restore its battle, and Assign its orders, first.
func (p *Pilot) Restore(s *PilotSnapshot) error {
	var faults validate.List
	actors := p.field.battle.Actors
	validate.Range(&faults, "the next corner of its path", s.Path.Next, 0, len(s.Path.Corners))
	validate.Range(&faults, "the last corner of its path", s.Path.End, 0, len(s.Path.Corners))
	validate.Range(&faults, "the next point of its route", s.March.Leg, 0, len(p.orders.Route))
	validate.Range(&faults, "its count of neighbours", len(s.Neighbours), 0, len(p.neighbours))
	for _, id := range s.Neighbours {
		validate.Range(&faults, "a neighbour", int(id), 1, len(actors))
	}
	if err := faults.Err(); err != nil {
		return validate.In(fmt.Sprint("pilot ", p.self.ID), err)
	}
	p.random, p.duty, p.foe, p.nerve, p.march = s.Random, s.Duty, s.Foe, s.Nerve, s.March
	p.manoeuvre, p.path, p.headway, p.driver, p.gunner = s.Manoeuvre, s.Path, s.Headway, s.Driver, s.Gunner
	p.errand, p.caller, p.prize = s.Errand, s.Caller, s.Prize
	clear(p.neighbours[:])
	for i, id := range s.Neighbours {
		p.neighbours[i] = actors[id-1]
	}
	return nil
}
