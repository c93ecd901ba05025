package mission

import (
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Outcome is how a sortie ended.
type Outcome uint8

// The outcomes.
const (
	Undecided Outcome = iota
	Won
	Lost
)

// Options are the choices made before a sortie.
type Options struct {
	Seed       uint64
	Difficulty combat.Difficulty
	// Chassis replaces the player's, in its stock loadout, unless it is nil.
	Chassis *herc.Chassis
	// Squad replaces the mission's own, the player first, unless it is empty.
	Squad []Member
}

// Sortie is a mission being played.
type Sortie struct {
	*combat.Battle
	Mission *Mission
	Player  *combat.Actor
	Outcome Outcome
	Verdict string // why it was lost
	Prompt  string // an instruction that stays up until it is carried out
	Met     []bool // by objective
	Radio   []Line // all that has been said, oldest first

	field     *ai.Field
	wingmates []Wingmate
	chatter   chatter
	goals     []Goal
	groups    [][]*combat.Actor
	pilots    []*ai.Pilot // by actor; the player's is nil
	hunters   []*ai.Pilot
	commands  []combat.Command
	fired     []bool // by trigger
}

// How far pilots see.
const (
	clearSight fixed.Length = 60_000
	poorSight  fixed.Length = 30_000
)

// Start sets a mission up.
func Start(m *Mission, rules *combat.Rules, options Options) *Sortie {
	ground := combat.NewGround(m.Extent)
	for i := range m.Scenery {
		p := &m.Scenery[i]
		ground.Place(p.scenery, p.At.Vec(), fixed.Degrees(p.Heading), p.Scale())
	}
	s := &Sortie{
		Battle: combat.New(rules, ground, options.Difficulty, options.Seed), Mission: m,
		Met: make([]bool, len(m.Objectives)), fired: make([]bool, len(m.Triggers)),
	}
	player := m.Player.spawn()
	player.Player = true
	if options.Chassis != nil && options.Chassis != player.Chassis {
		player.Chassis, player.Loadout = options.Chassis, options.Chassis.Stock()
	}
	var mates []Member
	for _, u := range m.Wingmates {
		mates = append(mates, Member{Name: u.Name, Chassis: u.chassis, Loadout: u.loadout, Skill: u.Skill})
	}
	if len(options.Squad) > 0 {
		lead := options.Squad[0]
		player.Name, player.Chassis, player.Loadout, player.Record = lead.Name, lead.Chassis, lead.Loadout, lead.Record
		mates = options.Squad[1:min(len(options.Squad), 1+MaxWingmates)]
	}
	s.Player, s.pilots = s.Add(player), []*ai.Pilot{nil}
	for i, mate := range mates {
		frame := fixed.Upright(player.At, player.Heading)
		at := frame.Point([...]fixed.Vec{{X: 8000, Y: -3000}, {X: -8000, Y: -3000}, {Y: -9000}}[i])
		actor := s.Add(combat.Spawn{Name: mate.Name, Chassis: mate.Chassis, Loadout: mate.Loadout, Record: mate.Record, At: at, Heading: player.Heading})
		pilot := ai.New(actor, ai.Orders{Sight: s.SightRange(), AimError: 400})
		s.pilots, s.hunters = append(s.pilots, pilot), append(s.hunters, pilot)
		s.wingmates = append(s.wingmates, Wingmate{Actor: actor, Order: ai.FormUp, pilot: pilot})
	}
	s.castVoices()
	for i := range m.Groups {
		s.addGroup(&m.Groups[i])
	}
	s.commands = make([]combat.Command, len(s.Actors))
	s.field = ai.NewField(s.Battle, s.SightRange())
	s.goals = make([]Goal, len(m.Objectives))
	return s
}

func (u *Unit) spawn() combat.Spawn {
	return combat.Spawn{
		Chassis: u.chassis, Loadout: u.loadout, Name: u.Name,
		At: u.At.Vec(), Heading: fixed.Degrees(u.Heading), Condition: u.Condition,
	}
}

func (s *Sortie) addGroup(g *Group) {
	side, orders := combat.Tally, ai.Orders{Patrol: g.Order == Patrol, Sight: s.SightRange(), AimError: ai.AimErrorAt(s.Difficulty)}
	if g.Friendly {
		side, orders.AimError = combat.Company, ai.AimErrorAt(combat.Normal)
	}
	for _, p := range g.Route {
		orders.Route = append(orders.Route, p.Vec())
	}
	var members []*combat.Actor
	for i := range g.Units {
		spawn := g.Units[i].spawn()
		spawn.Side, spawn.Dormant = side, g.Dormant
		actor := s.Add(spawn)
		pilot := ai.New(actor, orders)
		members, s.pilots = append(members, actor), append(s.pilots, pilot)
		if g.Order == Hunt {
			s.hunters = append(s.hunters, pilot)
		}
	}
	s.groups = append(s.groups, members)
}

// SightRange returns how far anyone can see in this mission's weather.
func (s *Sortie) SightRange() fixed.Length {
	if s.Mission.poorVisibility {
		return poorSight
	}
	return clearSight
}

// Update advances the sortie by one update. The battle goes on after the
// outcome is known, so that the last machine can be seen to fall.
func (s *Sortie) Update(player combat.Command) {
	for _, hunter := range s.hunters {
		hunter.GoTo(s.Player.Position)
	}
	s.commands[0] = player
	for i, pilot := range s.pilots[1:] {
		s.commands[i+1] = pilot.Decide(s.Battle)
	}
	s.Battle.Update(s.commands)
	s.field.Update()
	s.talk()
	if s.Outcome == Undecided {
		s.runTriggers()
		s.judge()
	}
}

func (s *Sortie) runTriggers() {
	for i := range s.Mission.Triggers {
		trigger := &s.Mission.Triggers[i]
		if s.fired[i] || !s.holds(&trigger.When) {
			continue
		}
		s.fired[i], s.Radio = true, append(s.Radio, trigger.Say...)
		for _, id := range trigger.Wake {
			for _, actor := range s.members(id) {
				s.Wake(actor.ID)
			}
		}
	}
}

func (s *Sortie) judge() {
	won := true
	for i := range s.Mission.Objectives {
		objective := &s.Mission.Objectives[i]
		s.Met[i] = s.Met[i] || s.holds(&objective.When)
		won = won && (s.Met[i] || objective.Bonus)
	}
	switch {
	case s.Player.Down():
		s.Outcome, s.Verdict = Lost, "Your machine went down"
	case won:
		s.Outcome = Won
	}
}

func (s *Sortie) members(group string) []*combat.Actor { return s.groups[s.Mission.group(group)] }

func (s *Sortie) holds(c *Condition) bool {
	return s.Updates >= c.After*fixed.UpdatesPerSecond &&
		(c.Near == nil || s.distanceTo(c.Near.Vec()) < c.Within) &&
		(c.Cleared == "" || !slices.ContainsFunc(s.members(c.Cleared), func(a *combat.Actor) bool { return !a.Down() })) &&
		(c.Sighted == "" || slices.ContainsFunc(s.members(c.Sighted), s.InSight))
}

func (s *Sortie) distanceTo(p fixed.Vec) fixed.Length {
	return p.Sub(s.Player.Position).Level().Estimate()
}

// InSight reports whether the player has a clear line to an actor within sight.
func (s *Sortie) InSight(a *combat.Actor) bool {
	return !a.Dormant && s.distanceTo(a.Position) < s.SightRange() && s.Ground.Clear(s.Player.Eye(), a.Centre())
}

// Waypoint returns the first main objective that is still to do and has a place, and that place.
func (s *Sortie) Waypoint() (objective *Objective, at fixed.Vec, ok bool) {
	for i := range s.Mission.Objectives {
		objective = &s.Mission.Objectives[i]
		if s.Met[i] || objective.Bonus {
			continue
		}
		if at, ok = s.placeOf(&objective.When); ok {
			return objective, at, true
		}
	}
	return nil, at, false
}

// placeOf returns where to go to bring a condition about: to the nearest standing member of its group, or else to its point.
func (s *Sortie) placeOf(c *Condition) (at fixed.Vec, ok bool) {
	for _, group := range [...]string{c.Cleared, c.Sighted} {
		if group == "" {
			continue
		}
		for _, a := range s.members(group) {
			if a.Able() && (!ok || s.distanceTo(a.Position) < s.distanceTo(at)) {
				at, ok = a.Position, true
			}
		}
	}
	if !ok && c.Near != nil {
		return c.Near.Vec(), true
	}
	return at, ok
}

// Haul returns what comes home. A lost field yields nothing but the squad's own records.
func (s *Sortie) Haul() combat.Haul {
	var bonuses int32
	for i, objective := range s.Mission.Objectives {
		if objective.Bonus && s.Met[i] {
			bonuses++
		}
	}
	haul := s.Recover(bonuses)
	if s.Outcome != Won {
		return combat.Haul{Squad: haul.Squad}
	}
	return haul
}

// Abort gives the mission up, unless it is already decided.
func (s *Sortie) Abort() {
	if s.Outcome == Undecided {
		s.Outcome, s.Verdict = Lost, "You withdrew"
	}
}

// GoalState is how an objective stands.
type GoalState uint8

// The states.
const (
	Open GoalState = iota
	Met
	Failed
)

// Goal is an objective as the player is shown it.
type Goal struct {
	Text   string
	Bonus  bool
	State  GoalState
	At     fixed.Vec
	Placed bool // At is where to go
}

// Goals returns the objectives revealed so far. The next call reuses the slice.
func (s *Sortie) Goals() []Goal {
	for i := range s.Mission.Objectives {
		objective, goal := &s.Mission.Objectives[i], &s.goals[i]
		*goal = Goal{Text: objective.Text, Bonus: objective.Bonus, State: Met}
		if !s.Met[i] {
			goal.State = Open
			goal.At, goal.Placed = s.placeOf(&objective.When)
		}
	}
	return s.goals
}
