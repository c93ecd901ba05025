package mission

import (
	"cmp"
	"slices"

	"scrapsiege/herc"
)

// Force is all the machines of one chassis.
type Force struct {
	Chassis *herc.Chassis
	Count   int
}

// Opposition returns the armed enemies that the mission may bring, awake or not, the most numerous first.
func (m *Mission) Opposition() (forces []Force) {
	for _, g := range m.Groups {
		for _, u := range g.Units {
			if g.Friendly || !u.build.HasWeapons() || !m.mayWake(&g) {
				continue
			}
			if i := slices.IndexFunc(forces, func(f Force) bool { return f.Chassis == u.build.Chassis }); i >= 0 {
				forces[i].Count++
			} else {
				forces = append(forces, Force{u.build.Chassis, 1})
			}
		}
	}
	slices.SortStableFunc(forces, func(a, b Force) int { return cmp.Compare(b.Count, a.Count) })
	return forces
}

// fields reports whether any enemy has a chassis.
func (m *Mission) fields(chassis string) bool {
	return slices.ContainsFunc(m.Groups, func(g Group) bool {
		return !g.Friendly && slices.ContainsFunc(g.Units, func(u Unit) bool { return u.Chassis == chassis })
	})
}
