package mission

import (
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/land"
)

// checkScript checks the objectives, triggers and lessons, and that they fit together.
func (m *Mission) checkScript(faults *validate.List) {
	if !validate.Range(faults, "its count of objectives, triggers and lessons", len(m.Objectives)+len(m.Triggers)+len(m.Lessons), 0, maxScript) {
		m.laidOut = false
		return
	}
	winnable := slices.ContainsFunc(m.Objectives, func(o Objective) bool { return !o.Bonus && o.When != nil })
	faults.That(winnable || m.Extraction != nil, "it needs an extraction, or an objective that has a when and is not a bonus")
	for i := range m.Objectives {
		o := &m.Objectives[i]
		faults.At(fmt.Sprint("objective ", i+1)).That(o.ID == "" || m.objective(o.ID) == i, "two objectives are called %q", o.ID)
		faults.Part(fmt.Sprint("objective ", i+1), m.checkObjective(o))
	}
	if m.Extraction != nil {
		faults.Part("extraction", m.checkObjective(new(m.Extraction.objective())))
	}
	for i := range m.Triggers {
		t := &m.Triggers[i]
		faults.At(fmt.Sprint("trigger ", i+1)).That(t.ID == "" || m.cue(t.ID) == i, "two triggers are called %q", t.ID)
		faults.Part(fmt.Sprint("trigger ", i+1), m.checkCue(&t.When, &t.Effects))
	}
	for i := range m.Lessons {
		l := &m.Lessons[i]
		faults.At(fmt.Sprint("lesson ", i+1)).That(l.ID == "" || m.cue(l.ID) == len(m.Triggers)+i, "two triggers or lessons are called %q", l.ID)
		faults.Part(fmt.Sprint("lesson ", i+1), m.checkCue(&l.Until, &l.Effects))
	}
	var wakes []string
	for _, e := range m.effects() {
		wakes = append(wakes, e.Wake...)
	}
	// A wake of no group is a fault already, and was most likely meant for the one left asleep.
	misspelt := slices.ContainsFunc(wakes, func(id string) bool { return m.definition(id) == nil })
	for i := range m.Groups {
		g := &m.Groups[i]
		woken := slices.Contains(wakes, g.ID) || misspelt
		faults.At(fmt.Sprint("group ", i+1, " dormant")).That(!g.Dormant || woken, "group %q is dormant, and nothing wakes it", g.ID)
	}
}

// objective returns the index of the objective with an id, or -1.
func (m *Mission) objective(id string) int {
	for i := range m.Objectives {
		if m.Objectives[i].ID == id && id != "" {
			return i
		}
	}
	return -1
}

// cue returns the index, among the triggers and then the lessons, of the one with an id, or -1.
func (m *Mission) cue(id string) int {
	for i := range m.Triggers {
		if m.Triggers[i].ID == id {
			return i
		}
	}
	for i := range m.Lessons {
		if m.Lessons[i].ID == id {
			return len(m.Triggers) + i
		}
	}
	return -1
}

// effects returns those of every trigger and lesson.
func (m *Mission) effects() (all []*Effects) {
	for i := range m.Triggers {
		all = append(all, &m.Triggers[i].Effects)
	}
	for i := range m.Lessons {
		all = append(all, &m.Lessons[i].Effects)
	}
	return all
}

func (m *Mission) anyEffect(test func(*Effects) bool) bool {
	return slices.ContainsFunc(m.effects(), test)
}

func (m *Mission) isRevealed(o *Objective) bool {
	return m.anyEffect(func(e *Effects) bool { return slices.Contains(e.Reveal, o.ID) })
}

// revealsNothing reports whether some effects name an objective that is not there, which is a fault of their own.
func (m *Mission) revealsNothing(e *Effects) bool {
	return slices.ContainsFunc(e.Reveal, func(id string) bool { return m.objective(id) < 0 })
}

func (m *Mission) checkObjective(o *Objective) error {
	var faults validate.List
	faults.That(o.Text != "", "it needs a text")
	faults.That(o.When != nil || o.Fail != nil || o.Keep != "", "it needs a when, a fail or a keep")
	faults.At("hidden").That(!o.Hidden || o.Bonus && o.When != nil || m.isRevealed(o) || m.anyEffect(m.revealsNothing), "it is hidden, and nothing reveals it")
	faults.Finds(o.Keep == "" || m.group(o.Keep) >= 0, "group", o.Keep)
	faults.That(o.Least == 0 || o.Keep != "", "least needs a keep")
	validate.Range(&faults, "least", o.Least, 0, m.size(o.Keep))
	m.checkPoints(&faults, o.Via)
	if o.When != nil {
		faults.Part("when", m.checkCondition(o.When))
	}
	if o.Fail != nil {
		faults.Part("fail", m.checkCondition(o.Fail))
	}
	return faults.Err()
}

// size returns the most units that a group can have.
func (m *Mission) size(group string) int {
	if g := m.definition(group); g != nil {
		return len(g.Units)
	}
	if group != "" && m.group(group) < 0 {
		return maxUnits
	}
	return 1 + MaxWingmates
}

func (m *Mission) checkCue(when *Condition, e *Effects) error {
	var faults validate.List
	faults.Add(m.checkCondition(when))
	for _, id := range e.Wake {
		faults.At("wake").Finds(m.definition(id) != nil, "group", id)
	}
	for i := range e.Orders {
		o := &e.Orders[i]
		if at := faults.At(fmt.Sprint("orders ", i+1)); at.Finds(m.definition(o.Group) != nil, "group", o.Group) {
			m.checkOrders(at, o.Group, &o.Orders)
		}
	}
	for _, id := range slices.Concat(e.Reveal, e.Drop) {
		faults.Finds(m.objective(id) >= 0, "objective", id)
	}
	for i, line := range e.Say {
		faults.At(fmt.Sprint("say ", i+1)).That(line.Who != "" && line.Text != "", "a line needs a who and a text")
	}
	return faults.Err()
}

func (m *Mission) checkCondition(c *Condition) error {
	var faults validate.List
	faults.That(!c.isEmpty(), "it needs a condition")
	for _, id := range c.groups() {
		faults.Finds(id == "" || m.group(id) >= 0, "group", id)
	}
	for _, id := range [...]string{c.Met, c.Failed} {
		faults.Finds(id == "" || m.objective(id) >= 0, "objective", id)
	}
	faults.Finds(c.Since == "" || m.cue(c.Since) >= 0, "trigger or lesson", c.Since)
	validate.Range(&faults, "after", c.After, 0, 36_000)
	validate.Range(&faults, "salvage", c.Salvage, 0, 100_000_000)
	counted := false
	for _, id := range [...]string{c.Lost, c.Destroyed, c.Intact, c.Arrived, c.Fled} {
		if id != "" {
			counted = true
			validate.Range(&faults, "count", c.Count, 0, m.size(id))
		}
	}
	faults.That(c.Count == 0 || counted, "count needs a lost, a destroyed, an intact, an arrived or a fled")
	faults.That(c.Below == 0 || c.Damaged != "", "below needs a damaged")
	validate.Range(&faults, "below", c.Below, 0, herc.Perfect)
	faults.That(c.At == nil || c.Arrived != "", "at needs an arrived; for the player's position use near")
	faults.That(m.group(c.Arrived) < 0 || c.At != nil || m.hasRoute(c.Arrived), "group %q has no route to arrive by, so it needs an at", c.Arrived)
	if c.Within != 0 {
		faults.That(c.Near != nil || c.Beside != "" || c.Arrived != "", "within needs a near, a beside or an arrived")
		validate.Range(&faults, "within", c.Within, 4000, combat.MaxExtent)
	}
	for _, p := range [...]*land.Point{c.Near, c.At} {
		if p != nil {
			checkPoint(&faults, *p, m.bounds())
		}
	}
	for _, part := range c.parts() {
		faults.Add(m.checkCondition(part))
	}
	return faults.Err()
}

// routes returns every route that a group may be given.
func (m *Mission) routes(g *Group) [][]land.Point {
	routes := [][]land.Point{g.Route}
	for _, e := range m.effects() {
		for _, o := range e.Orders {
			if o.Group == g.ID {
				routes = append(routes, o.Route)
			}
		}
	}
	return routes
}

func (m *Mission) hasRoute(group string) bool {
	g := m.definition(group)
	return g != nil && len(slices.Concat(m.routes(g)...)) > 0
}
