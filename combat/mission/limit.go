package mission

import (
	"errors"
	"fmt"

	"scrapsiege/herc"
)

// ErrOverLimit is the refusal of a machine that alone weighs more than a mission allows.
var ErrOverLimit = errors.New("the mission allows")

// Admits returns why the player may not fly the mission in a machine, or nil.
func (m *Mission) Admits(b herc.Build) error {
	if m.Seats([]Member{{Build: b}}) == 0 {
		return fmt.Errorf("the %s weighs %v, and %w %d t", b.Chassis.Name, b.Mass(), ErrOverLimit, m.LimitTonnes)
	}
	return nil
}

// Seats returns how many of a squad, the player first, come on the mission. Wingmates stay behind, last first, until it meets the limit.
func (m *Mission) Seats(squad []Member) (seats int) {
	most := 1 + MaxWingmates
	if m.Solo {
		most = 1
	}
	var mass herc.Mass
	for _, member := range squad[:min(len(squad), most)] {
		if mass += member.Mass(); m.LimitTonnes > 0 && mass > herc.Mass(m.LimitTonnes)*herc.Tonne {
			break
		}
		seats++
	}
	return seats
}

// Squad returns the mission's own, the player first.
func (m *Mission) Squad() (squad []Member) {
	for _, u := range append([]Unit{m.Player}, m.Wingmates...) {
		member := Member{Name: u.Name, Build: u.build, Skill: u.Skill}
		if u.Condition > 0 {
			member.Record = new(herc.UniformRecord(u.Condition))
		}
		squad = append(squad, member)
	}
	return squad
}
