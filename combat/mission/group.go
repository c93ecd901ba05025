package mission

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/internal/fixed"
)

// group is the state of a Group in battle.
type group struct {
	members []*combat.Actor
	route   []fixed.Vec // the last that it was given
	sighted bool
}

func (s *Sortie) group(id string) *group { return &s.groups[s.Mission.group(id)] }

func (g *group) count(test func(*combat.Actor) bool) (n int) {
	for _, a := range g.members {
		if test(a) {
			n++
		}
	}
	return n
}

// destination returns where a condition wants the group to arrive.
func (g *group) destination(c *Condition) (fixed.Vec, bool) {
	switch {
	case c.At != nil:
		return c.At.Vec(), true
	case len(g.route) > 0:
		return g.route[len(g.route)-1], true
	}
	return fixed.Vec{}, false
}

func (u *Unit) spawn() combat.Spawn {
	return combat.Spawn{
		Build: u.build, Name: u.Name,
		At: u.At.Vec(), Heading: fixed.Degrees(u.Heading), Condition: u.Condition,
	}
}

func (s *Sortie) addGroup(g *Group) (added group) {
	for i := range g.Units {
		spawn := g.Units[i].spawn()
		spawn.Dormant = g.Dormant
		if !g.Friendly {
			spawn.Side = combat.Tally
		}
		added.members = append(added.members, s.Add(spawn))
	}
	return added
}

// assignFirstOrders gives every pilot the orders that it starts with.
func (s *Sortie) assignFirstOrders() {
	for i, w := range s.wingmates {
		w.pilot.Assign(ai.Orders{Plan: ai.Escort, Subjects: s.group(playerGroup).members, Station: i})
	}
	for i := range s.Mission.Groups {
		s.assign(s.Mission.Groups[i].ID, &s.Mission.Groups[i].Orders)
	}
}

func (s *Sortie) assignAll(orders []NewOrders) {
	for i := range orders {
		s.assign(orders[i].Group, &orders[i].Orders)
	}
}

// assign passes orders to every pilot of a group.
func (s *Sortie) assign(id string, o *Orders) {
	g := s.group(id)
	orders := ai.Orders{
		Plan: o.Order, Speed: o.Speed, Leash: o.Leash, Subjects: s.group(o.target()).members,
		Style: o.Aim, Radar: o.Radar, HoldFire: o.HoldFire, Steadfast: o.Steadfast, Tactic: o.Tactic, Stays: s.Mission.needsOnField(id),
	}
	for _, p := range o.Route {
		orders.Route = append(orders.Route, p.Vec())
	}
	g.route = orders.Route
	if o.Speed == 0 {
		orders.Speed = g.pace(o.Order)
	}
	if o.Order == ai.Escort && s.Mission.group(o.target()) < builtInGroups {
		orders.Station = MaxWingmates // behind the squad
	}
	for _, a := range g.members {
		s.pilots[a.ID-1].Assign(orders)
		orders.Station++
	}
}

// pace returns the speed that keeps a group together: its slowest member's walk on patrol, and its run on the road.
func (g *group) pace(plan ai.Plan) (slowest fixed.Length) {
	if plan != ai.Patrol && plan != ai.Travel && plan != ai.Convoy {
		return 0
	}
	for _, a := range g.members {
		gait := &a.Chassis.Gait
		if gait.TopRate == 0 {
			continue
		}
		speed := gait.TopSpeed()
		if plan == ai.Patrol && a.Chassis.LegCount() > 0 {
			speed = gait.SpeedAt(gait.RunAbove)
		}
		if slowest == 0 || speed < slowest {
			slowest = speed
		}
	}
	return slowest
}

// needsOnField reports whether the mission cannot go on if one of a group, or its wreck, is let go.
func (m *Mission) needsOnField(group string) bool {
	needs := func(c *Condition) bool {
		return c.mentions(func(c *Condition) bool {
			return c.Intact == group || c.Destroyed == group || c.Beside == group || c.Arrived == group
		})
	}
	return slices.ContainsFunc(m.Objectives, func(o Objective) bool { return !o.Bonus && needs(o.When) }) ||
		slices.ContainsFunc(m.Lessons, func(l Lesson) bool { return needs(&l.Until) }) ||
		slices.ContainsFunc(m.Triggers, func(t Trigger) bool { return len(t.Wake)+len(t.Reveal) > 0 && needs(&t.When) })
}
