package missiongen

import (
	"slices"

	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
)

// Points measure the strength of the enemy. The lightest walker is worth 10.
type Points int32

// MaxStrength is the most that a mission can be given.
const MaxStrength Points = 1500

// Force is one make-up of the enemy, as read from data.
type Force struct {
	ID      string `toml:"-"`
	Name    string `toml:"name"`
	Chapter int32  `toml:"chapter"` // the first in which it comes
	// Hardness is as for a Script.
	Hardness  int32     `toml:"hardness"`
	Briefings []string  `toml:"briefings"`
	Machines  []Machine `toml:"machines"` // one that is listed twice is twice as likely
}

// Machine is one that a force can send.
type Machine struct {
	Chassis string   `toml:"chassis" refers:"lower"`
	Weapons []string `toml:"weapons" refers:"lower"`
	Points  Points   `toml:"points"`
	Roles   []string `toml:"roles" refers:"lower"`
}

func (f *Force) id() string { return f.ID }

// mostDrawn keeps a group small enough to be read on the screen. A stronger enemy sends heavier machines instead.
const mostDrawn = 5

// muster draws at least one machine for a group. It returns the points that are left, or overspent, for the next.
func (f *Force) muster(role string, budget Points, skill ai.Skill, random *fixed.Stream) (units []mission.Unit, left Points) {
	suited := slices.DeleteFunc(slices.Clone(f.Machines), func(m Machine) bool { return !slices.Contains(m.Roles, role) })
	if len(suited) == 0 {
		suited = f.Machines
	}
	for len(units) < mostDrawn {
		// A machine is sent if two thirds of it can be paid for, and it is heavy enough to spend the budget in the places left.
		affordable := slices.DeleteFunc(slices.Clone(suited), func(m Machine) bool { return m.Points*2/3 > budget })
		if len(affordable) == 0 && len(units) > 0 {
			break
		}
		byPoints := func(a, b Machine) int { return int(a.Points - b.Points) }
		m := slices.MinFunc(suited, byPoints)
		if len(affordable) > 0 {
			enough := min(budget/Points(mostDrawn-len(units)), slices.MaxFunc(affordable, byPoints).Points)
			m = Draw(random, slices.DeleteFunc(affordable, func(m Machine) bool { return m.Points < enough }))
		}
		unit := mission.Unit{Chassis: m.Chassis, Weapons: m.Weapons, Skill: max(skill-ai.Skill(random.Draw()&1), ai.Green)}
		units, budget = append(units, unit), budget-m.Points
	}
	return units, budget
}

// Threat estimates how dangerous the mission of a checked request is, in points.
func (g *Generator) Threat(r *Request) Points {
	const perSkill = 15 // percent
	threat := r.Strength
	if r.Rival != nil {
		threat += r.Rival.Points
	}
	threat = fixed.Share(threat, g.Template(r.Template).Hardness*g.Force(r.Force).Hardness, 100*100)
	for _, id := range r.Complications {
		threat = fixed.Share(threat, g.Complication(id).Hardness, 100)
	}
	return fixed.Share(threat, 100+perSkill*int32(r.Skill-ai.Regular), 100)
}
