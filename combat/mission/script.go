package mission

import (
	"cmp"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/internal/fixed"
)

// script is how far a sortie has got through its objectives, triggers and lessons.
type script struct {
	objectives []Objective // the mission's, and then the extraction
	progress   []progress  // by objective
	goals      []Goal
	actedAt    []int32     // by trigger, and then by lesson
	marks      []hitRecord // by actor

	lesson      int // the one that is running
	lessonBegan int32
	lessonGoal  Objective // stands for the lesson in Waypoint
	deeds       deeds
	outlook     outlook
}

// never is when a trigger that has not acted did.
const never = -1

type progress struct {
	State   GoalState `json:"state,omitzero"`
	Shown   bool      `json:"shown,omitzero"`
	Secret  bool      `json:"secret,omitzero"` // it is judged while hidden, and shown once met
	Dropped bool      `json:"dropped,omitzero"`
	Via     int       `json:"via,omitzero"` // how many of its waypoints have been passed
}

// hitRecord says whether an actor has been hit in this battle, and whether a hit did damage.
type hitRecord struct {
	Hit    bool `json:"hit,omitzero"`
	Harmed bool `json:"harmed,omitzero"`
}

func (e *Extraction) objective() Objective {
	return Objective{Text: cmp.Or(e.Text, "Reach the pickup"), When: &Condition{Near: &e.At, Within: e.Within}, Via: e.Via}
}

// objectives returns the mission's objectives, and then its extraction as one more.
func (m *Mission) objectives() []Objective {
	if m.Extraction == nil {
		return m.Objectives
	}
	return append(slices.Clip(m.Objectives), m.Extraction.objective())
}

func (s *Sortie) startScript() {
	m := s.Mission
	s.script = script{objectives: m.objectives(), marks: make([]hitRecord, len(s.Actors)), actedAt: slices.Repeat([]int32{never}, len(m.Triggers)+len(m.Lessons))}
	s.goals = make([]Goal, 0, len(s.objectives))
	for i := range s.objectives {
		o := &s.objectives[i]
		s.progress = append(s.progress, progress{Shown: !o.Hidden && i < len(m.Objectives), Secret: o.Hidden && !m.isRevealed(o)})
	}
	s.outlook = newOutlook(s)
	s.beginLesson(0)
}

// runScript judges the objectives before the triggers act, and the mission after, so a last kill can still bring a turn of events.
func (s *Sortie) runScript() {
	s.observe()
	for i := range s.objectives {
		s.judge(i)
	}
	if l := s.currentLesson(); l != nil && s.holds(&l.Until, s.lessonBegan) {
		s.act(len(s.Mission.Triggers)+s.lesson, &l.Effects)
		s.beginLesson(s.lesson + 1)
	}
	for i := range s.Mission.Triggers {
		if t := &s.Mission.Triggers[i]; s.actedAt[i] == never && s.holds(&t.When, 0) {
			s.act(i, &t.Effects)
		}
	}
	s.decide()
	if s.Outcome == Undecided && s.Rules.Switches.EndWhenUnwinnable && s.Updates%fixed.UpdatesPerSecond == 0 {
		s.loseIfUnwinnable()
	}
}

func (s *Sortie) observe() {
	s.deeds.noteControls(s.Player)
	s.deeds.noteCover(s.Battle, s.Player)
	// Line-of-sight tests are slow, so groups take turns to be looked for.
	const turns = 5
	for i := int(s.Updates % turns); i < len(s.groups); i += turns {
		g := &s.groups[i]
		g.sighted = g.sighted || slices.ContainsFunc(g.members, s.inSight)
	}
	for i := range s.Events {
		e := &s.Events[i]
		s.deeds.noteEvent(s.Player, e)
		if source := s.Actor(e.Source); e.Actor != combat.Nobody && source != nil && source.Side != s.Actors[e.Actor-1].Side {
			m := &s.marks[e.Actor-1]
			m.Hit, m.Harmed = true, m.Harmed || e.Kind == combat.ArmourHit || e.Kind == combat.Penetrated
		}
	}
}

func (s *Sortie) currentLesson() *Lesson {
	if s.lesson < len(s.Mission.Lessons) {
		return &s.Mission.Lessons[s.lesson]
	}
	return nil
}

func (s *Sortie) beginLesson(i int) {
	s.lesson, s.lessonBegan, s.Prompt = i, s.Updates, ""
	clear(s.deeds.Updates[:])
	if l := s.currentLesson(); l != nil && s.Outcome == Undecided {
		s.Prompt, s.lessonGoal = l.Prompt, Objective{Text: l.Prompt, When: &l.Until}
	}
}

func (s *Sortie) act(cue int, e *Effects) {
	s.actedAt[cue] = s.Updates
	for _, id := range e.Wake {
		for _, a := range s.group(id).members {
			s.Wake(a.ID)
		}
	}
	s.assignAll(e.Orders)
	s.setSquadFire(e.Squad)
	for _, line := range e.Say {
		s.say(line)
	}
	for _, id := range e.Reveal {
		s.progress[s.Mission.objective(id)].Shown = true
	}
	for _, id := range e.Drop {
		p := &s.progress[s.Mission.objective(id)]
		p.Dropped = p.State != Met
	}
	if e.Fail != "" {
		s.lose(e.Fail)
	}
}

// viaRadius is how near a waypoint on the way to an objective counts as passed.
const viaRadius fixed.Length = 10_000

func (s *Sortie) judge(i int) {
	o, p := &s.objectives[i], &s.progress[i]
	if p.State != Open || p.Dropped || !p.Shown && !p.Secret {
		return
	}
	for n := p.Via; n < min(p.Via+2, len(o.Via)); n++ { // one may be skipped
		if s.distanceTo(o.Via[n].Vec()) < viaRadius {
			p.Via = n + 1
			break
		}
	}
	switch {
	case o.Fail != nil && s.holds(o.Fail, 0) || o.Keep != "" && s.isSpent(s.group(o.Keep), o.Least):
		p.State = Failed
	case o.When == nil:
	case s.holds(o.When, 0):
		p.State, p.Shown = Met, true
	case s.hopeless(o.When):
		p.State = Failed
	}
}

func (s *Sortie) isSpent(g *group, least int) bool {
	return g.count(isStanding) < min(cmp.Or(least, len(g.members)), len(g.members))
}

// decide ends the mission, or calls for the extraction when nothing else is left.
func (s *Sortie) decide() {
	if s.Player.Down() {
		s.lose("Your machine went down")
	}
	done := s.currentLesson() == nil
	for i := range s.Mission.Objectives {
		switch o, p := &s.objectives[i], &s.progress[i]; {
		case o.Bonus || p.Dropped:
		case p.State == Failed:
			s.lose(o.verdict())
		case p.State == Open && o.When != nil:
			done = false
		}
	}
	if !done || s.Outcome != Undecided {
		return
	}
	if s.Mission.Extraction != nil {
		extraction := &s.progress[len(s.progress)-1]
		extraction.Shown = true
		if extraction.State != Met {
			return
		}
	}
	s.Outcome = Won
	for i := range s.objectives {
		if p := &s.progress[i]; s.objectives[i].When == nil && p.State == Open && p.Shown && !p.Dropped {
			p.State = Met
		}
	}
}
