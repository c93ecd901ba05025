package mission

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
)

// outlook is what may yet happen in a sortie. It starts from what has happened and adds whatever
// that allows, so things that only wait on each other are never added. In any doubt, a thing may happen.
type outlook struct {
	sortie *Sortie
	// beforeBattle is set for a sortie that has a script and no battle, of which anything may be true.
	beforeBattle bool

	acts  []bool // by trigger, and then by lesson
	wakes []bool // by group
	// By objective.
	judged, met, failed, dropped []bool
}

func newOutlook(s *Sortie) outlook {
	objectives := func() []bool { return make([]bool, len(s.objectives)) }
	return outlook{
		sortie: s, acts: make([]bool, len(s.actedAt)), wakes: make([]bool, builtInGroups+len(s.Mission.Groups)),
		judged: objectives(), met: objectives(), failed: objectives(), dropped: objectives(),
	}
}

func (o *outlook) update() {
	s := o.sortie
	for i := range o.wakes {
		o.wakes[i] = i < builtInGroups || !s.Mission.Groups[i-builtInGroups].Dormant
	}
	for i, p := range s.progress {
		o.judged[i], o.met[i], o.failed[i], o.dropped[i] = p.Shown || p.Secret, p.State == Met, p.State == Failed, p.Dropped
	}
	clear(o.acts)
	for grew := true; grew; {
		grew = o.addCues()
		grew = o.addObjectives() || grew
	}
}

func (o *outlook) addCues() (grew bool) {
	s, m := o.sortie, o.sortie.Mission
	add := func(cue int, e *Effects) {
		o.acts[cue], grew = true, true
		for _, id := range e.Wake {
			o.wakes[m.group(id)] = true
		}
		for _, id := range e.Reveal {
			o.judged[m.objective(id)] = true
		}
		for _, id := range e.Drop {
			o.dropped[m.objective(id)] = true
		}
	}
	for i := range m.Triggers {
		if t := &m.Triggers[i]; !o.acts[i] && (s.actedAt[i] != never || o.mayHold(&t.When, 0)) {
			add(i, &t.Effects)
		}
	}
	for i := range m.Lessons {
		cue, l, epoch := len(m.Triggers)+i, &m.Lessons[i], int32(never)
		if i == s.lesson {
			epoch = s.lessonBegan
		}
		begins := i == 0 || o.acts[cue-1]
		if !o.acts[cue] && (s.actedAt[cue] != never || begins && o.mayHold(&l.Until, epoch)) {
			add(cue, &l.Effects)
		}
	}
	return grew
}

func (o *outlook) addObjectives() (grew bool) {
	for i, p := range o.sortie.progress {
		if p.State != Open || p.Dropped || !o.judged[i] {
			continue
		}
		objective := &o.sortie.objectives[i]
		met := objective.When != nil && o.mayHold(objective.When, 0)
		failed := objective.When != nil || objective.Keep != "" || o.mayHold(objective.Fail, 0)
		if met && !o.met[i] || failed && !o.failed[i] {
			o.met[i], o.failed[i], grew = o.met[i] || met, o.failed[i] || failed, true
		}
	}
	return grew
}

// mayHold reports whether a condition may hold now or later. Its epoch is never if its time has yet to start.
func (o *outlook) mayHold(c *Condition, epoch int32) bool {
	s, m := o.sortie, o.sortie.Mission
	if c.Since != "" {
		if !o.acts[m.cue(c.Since)] {
			return false
		}
		epoch = s.actedAt[m.cue(c.Since)]
	}
	if c.Met != "" && !o.met[m.objective(c.Met)] || c.Failed != "" && !o.failed[m.objective(c.Failed)] || !o.battleAllows(c, epoch) {
		return false
	}
	for i := range c.All {
		if !o.mayHold(&c.All[i], epoch) {
			return false
		}
	}
	some := len(c.Any) == 0
	for i := range c.Any {
		some = some || o.mayHold(&c.Any[i], epoch)
	}
	return some && (c.Not == nil || !o.holdsForGood(c.Not, epoch))
}

// battleAllows is the part of mayHold that concerns machines.
func (o *outlook) battleAllows(c *Condition, epoch int32) bool {
	s := o.sortie
	for _, id := range c.groups() {
		if id != "" && !o.wakes[s.Mission.group(id)] && (o.beforeBattle || !s.holdsOfGroups(c)) && !s.Mission.startsWrecked(id) {
			return false
		}
	}
	if o.beforeBattle {
		return true
	}
	least := max(c.Count, 1)
	return !s.tooFewLeft(c) && !s.Mission.deniedByPast(c) &&
		(c.Lost == "" || len(s.group(c.Lost).members) >= least) && (c.Destroyed == "" || len(s.group(c.Destroyed).members) >= least) &&
		(c.Intact == "" || s.group(c.Intact).count(mayBeIntact) >= least) &&
		(!c.Detected || s.group(squadGroup).count(s.field.Exposed) > 0 || o.anyEnemyStands()) &&
		(c.Salvage == 0 || o.mostSalvage() >= c.Salvage) &&
		(epoch == never || !slices.ContainsFunc(c.Did, s.isBeyondPlayer))
}

func mayBeIntact(a *combat.Actor) bool {
	return isIntact(a) || !a.Dead && !a.Gone && a.Chassis.LegCount() > 0
}

// startsWrecked reports whether a group has a unit that is damaged from the start, and so may be down before it wakes.
func (m *Mission) startsWrecked(id string) bool {
	return slices.ContainsFunc(m.definition(id).Units, func(u Unit) bool { return u.Condition > 0 })
}

func (o *outlook) anyEnemyStands() bool {
	for i := range o.sortie.Mission.Groups {
		if !o.sortie.Mission.Groups[i].Friendly && o.wakes[builtInGroups+i] && o.sortie.groups[builtInGroups+i].count(isStanding) > 0 {
			return true
		}
	}
	return false
}

// mostSalvage returns what the field would pay if every enemy fell as it now stands.
func (o *outlook) mostSalvage() herc.Salvage {
	var value herc.Salvage
	for i, g := range o.sortie.groups {
		for _, a := range g.members {
			if o.wakes[i] && a.Side == combat.Tally && a.Chassis.Kind == herc.Walker && !a.Excluded && !a.Gone {
				value += a.HullValue()
			}
		}
	}
	return combat.Payout(value)
}

// isBeyondPlayer reports whether a deed is still to do, and takes a weapon that the player has lost or emptied.
func (s *Sortie) isBeyondPlayer(deed Deed) bool {
	if !s.deeds.lacks(deed) || deed < fired || deed > firedMissile {
		return false
	}
	slots := slotsFor(deed, s.Player)
	for slot := range herc.SlotCount {
		if slots.Has(slot) && s.Player.Usable(slot) {
			return false
		}
	}
	return true
}

// holdsForGood reports whether a condition holds, and can never cease to.
func (o *outlook) holdsForGood(c *Condition, epoch int32) bool {
	s := o.sortie
	if c.Since != "" {
		epoch = s.actedAt[s.Mission.cue(c.Since)]
	}
	fleeting := c.Intact != "" || c.Arrived != "" || c.Near != nil || c.Beside != "" || c.Detected || c.Salvage > 0 || len(c.Did) > 0
	if o.beforeBattle || fleeting || epoch == never && (c.Since != "" || c.After > 0) || !s.holds(c, epoch) {
		return false
	}
	for i := range c.All {
		if !o.holdsForGood(&c.All[i], epoch) {
			return false
		}
	}
	some := len(c.Any) == 0
	for i := range c.Any {
		some = some || o.holdsForGood(&c.Any[i], epoch)
	}
	return some && (c.Not == nil || s.hopeless(c.Not))
}

// loseIfUnwinnable ends a mission that has a main objective which can be neither met nor dropped, or a lesson that cannot be done.
func (s *Sortie) loseIfUnwinnable() {
	o := &s.outlook
	o.update()
	for i := range s.Mission.Objectives {
		if objective := &s.objectives[i]; !objective.Bonus && objective.When != nil && !o.met[i] && !o.dropped[i] {
			s.progress[i].State, s.progress[i].Shown = Failed, true
			s.lose(objective.verdict())
		}
	}
	if s.currentLesson() != nil && !o.acts[len(s.Mission.Triggers)+s.lesson] {
		s.lose("The lesson can no longer be finished")
	}
}

func (o *Objective) verdict() string { return cmp.Or(o.Verdict, "Failed: "+o.Text) }

// CheckWaits reports, for a mission that Prepare has passed, each objective, trigger and lesson that waits on itself
// or on others that do. It is not part of Prepare, since such a mission can be played, and its replays must open.
func (m *Mission) CheckWaits() error {
	s := &Sortie{Battle: new(combat.Battle), Mission: m}
	s.startScript()
	o := &s.outlook
	o.beforeBattle = true
	o.update()
	var faults validate.List
	report := func(kind string, i int, id string) {
		name := fmt.Sprint(kind, " ", i+1)
		if id != "" {
			name = fmt.Sprintf("%s %q", kind, id)
		}
		faults.Part(name, errors.New("it can never happen: it waits on itself, or on something that does"))
	}
	for i := range m.Objectives {
		if objective := &m.Objectives[i]; objective.When != nil && !o.met[i] {
			report("objective", i, objective.ID)
		}
	}
	for i := range m.Triggers {
		if !o.acts[i] {
			report("trigger", i, m.Triggers[i].ID)
		}
	}
	if i := slices.Index(o.acts[len(m.Triggers):], false); i >= 0 { // those after it only wait their turn
		report("lesson", i, m.Lessons[i].ID)
	}
	return faults.Err()
}
