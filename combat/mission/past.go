package mission

import "slices"

// Following returns the mission as it is after some others have been won.
func (m *Mission) Following(won []string) *Mission {
	v := m.varied()
	v.Past = won
	return v
}

// deniedByPast reports whether a condition itself asks for a win that the war has not had.
func (m *Mission) deniedByPast(c *Condition) bool {
	return c.Won != "" && !slices.Contains(m.Past, c.Won)
}

// ruledOut reports whether what went before keeps a condition from ever holding. In any doubt it does not.
func (m *Mission) ruledOut(c *Condition) bool {
	if m.deniedByPast(c) || c.Not != nil && c.Not.Won != "" && !m.deniedByPast(c.Not) {
		return true
	}
	return slices.ContainsFunc(c.All, func(part Condition) bool { return m.ruledOut(&part) })
}

// mayWake reports whether a group can come into the battle, given what went before.
func (m *Mission) mayWake(g *Group) bool {
	return !g.Dormant || slices.ContainsFunc(m.Lessons, func(l Lesson) bool { return slices.Contains(l.Wake, g.ID) }) ||
		slices.ContainsFunc(m.Triggers, func(t Trigger) bool { return slices.Contains(t.Wake, g.ID) && !m.ruledOut(&t.When) })
}

// Recalls lists the missions whose outcome this one depends on.
func (m *Mission) Recalls() (ids []string) {
	var visit func(c *Condition)
	visit = func(c *Condition) {
		if c == nil {
			return
		}
		if c.Won != "" && !slices.Contains(ids, c.Won) {
			ids = append(ids, c.Won)
		}
		for _, part := range c.parts() {
			visit(part)
		}
	}
	for i := range m.Objectives {
		visit(m.Objectives[i].When)
		visit(m.Objectives[i].Fail)
	}
	for i := range m.Triggers {
		visit(&m.Triggers[i].When)
	}
	for i := range m.Lessons {
		visit(&m.Lessons[i].Until)
	}
	return ids
}

// AtCheckpoint reports whether the last update passed one, with the mission still to be decided.
func (s *Sortie) AtCheckpoint() bool {
	for i := range s.Mission.Triggers {
		if s.Mission.Triggers[i].Checkpoint && s.actedAt[i] == s.Updates {
			return s.Outcome == Undecided
		}
	}
	return false
}
