package mission

import (
	"scrapsiege/combat"
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/fixed"
)

// GoalState is how an objective stands.
type GoalState uint8

// The states.
const (
	Open GoalState = iota
	Met
	Failed
)

var goalStateNames = []string{"open", "met", "failed"}

// MarshalText gives the name that is stored.
func (g GoalState) MarshalText() ([]byte, error) { return enum.Text(g, goalStateNames) }

// UnmarshalText reads a stored name.
func (g *GoalState) UnmarshalText(text []byte) error {
	return enum.Parse(g, "state", goalStateNames, text)
}

// Goal is an objective as the player is shown it.
type Goal struct {
	Text   string
	Bonus  bool
	State  GoalState
	At     fixed.Vec
	Placed bool // At is where to go
	Count  Count
	Wards  []*combat.Actor // the friends that it asks the player to protect
}

// task is what an objective's text asks of the player.
type task uint8

const (
	wait    task = iota // nothing, or nothing yet
	reach               // go to a place
	defeat              // bring a group down
	capture             // by the legs
	protect             // stay with a group
)

// lead is the next thing to do about an objective.
type lead struct {
	task    task
	at      fixed.Vec
	subject *combat.Actor // the machine at the waypoint, if one is
}

// Goals returns the objectives revealed so far: those to achieve, and then those to uphold. The next call reuses the slice.
func (s *Sortie) Goals() []Goal {
	s.goals = s.goals[:0]
	for _, upheld := range [...]bool{false, true} {
		for i := range s.objectives {
			o, p := &s.objectives[i], &s.progress[i]
			if !p.Shown || p.Dropped || upheld != (o.When == nil) {
				continue
			}
			l := s.leadFor(i)
			s.goals = append(s.goals, Goal{
				Text: o.Text, Bonus: o.Bonus, State: p.State, At: l.at, Placed: l.task != wait, Count: s.countFor(o, p.State), Wards: s.wardsOf(o),
			})
		}
	}
	return s.goals
}

// Waypoint returns the lesson or else the first main objective that is still to do and has a place, and that place.
func (s *Sortie) Waypoint() (objective *Objective, at fixed.Vec, ok bool) {
	objective, l := s.nextLead()
	return objective, l.at, l.task != wait
}

func (s *Sortie) nextLead() (*Objective, lead) {
	if lesson := s.currentLesson(); lesson != nil {
		if l := s.leadTo(&lesson.Until); l.task != wait {
			return &s.lessonGoal, l
		}
	}
	for _, upheld := range [...]bool{false, true} {
		for i := range s.objectives {
			if o := &s.objectives[i]; !o.Bonus && upheld == (o.When == nil) {
				if l := s.leadFor(i); l.task != wait {
					return o, l
				}
			}
		}
	}
	return nil, lead{}
}

func (s *Sortie) leadFor(objective int) (l lead) {
	o, p := &s.objectives[objective], &s.progress[objective]
	switch {
	case !p.Shown || p.Dropped || p.State != Open:
		return l
	case p.Via < len(o.Via):
		return lead{task: reach, at: o.Via[p.Via].Vec()}
	case o.When != nil:
		l = s.leadTo(o.When)
	}
	if l.task == wait && o.Keep != "" && o.Keep != playerGroup && o.Keep != squadGroup && s.Mission.isFriendly(o.Keep) {
		return s.leadToGroup(o.Keep, protect)
	}
	return l
}

// leadTo returns what would bring a condition nearer, taking the first of its parts that does not hold yet.
func (s *Sortie) leadTo(c *Condition) lead {
	if !s.holdsOfGroups(c) {
		for _, part := range [...]struct {
			group string
			task  task
		}{{c.Intact, capture}, {c.Cleared, defeat}, {c.Lost, defeat}, {c.Destroyed, defeat}, {c.Damaged, defeat}, {c.Hit, defeat}} {
			if part.group != "" && !s.Mission.isFriendly(part.group) {
				if l := s.leadToGroup(part.group, part.task); l.task != wait {
					return l
				}
			}
		}
		switch {
		case c.Sighted != "" && !s.group(c.Sighted).sighted:
			return s.leadToGroup(c.Sighted, reach)
		case c.Arrived == playerGroup || c.Arrived == squadGroup:
			return lead{task: reach, at: c.At.Vec()}
		case c.Arrived != "" && s.Mission.isFriendly(c.Arrived):
			return s.leadToGroup(c.Arrived, protect)
		}
	}
	switch {
	case c.Near != nil:
		return lead{task: reach, at: c.Near.Vec()}
	case c.Beside != "":
		return s.leadToGroup(c.Beside, reach)
	}
	for _, list := range [...][]Condition{c.All, c.Any} {
		for i := range list {
			if l := s.leadTo(&list[i]); l.task != wait && !s.holds(&list[i], 0) && !s.hopeless(&list[i]) {
				return l
			}
		}
	}
	return lead{}
}

// leadToGroup leads to the nearest member that stands; to protect a group, to its first. A wreck will do to be reached.
func (s *Sortie) leadToGroup(id string, e task) (l lead) {
	for _, a := range s.group(id).members {
		if a.Dormant || a.Down() && e != reach {
			continue
		}
		if l.subject == nil || e != protect && s.distanceTo(a.Position) < s.distanceTo(l.at) {
			l = lead{e, a.Position, a}
		}
	}
	return l
}
