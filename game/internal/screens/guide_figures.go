package screens

import (
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// guideFigures are those by which one would plan to fight a chassis.
type guideFigures struct {
	speed, shield, worth int
	// The damage that brings it down, if all of it goes to its shins or to its cockpit. legs is 0 if it has none.
	legs, cockpit int
}

func guideFiguresOf(c *herc.Chassis) guideFigures {
	figures := guideFigures{speed: c.Gait.TopSpeed().KilometresPerHour(), shield: int(c.Shield.Capacity)}
	figures.cockpit = damageToFell(c, herc.FrontCockpit)
	if c.LegCount() > 0 {
		figures.legs = damageToFell(c, herc.LeftShin, herc.RightShin)
	}
	if c.Kind == herc.Walker {
		figures.worth = int(combat.Payout(herc.New(c.Stock(), fixed.Vec{}, 0, 0).HullValue()))
	}
	return figures
}

func (a guideFigures) greatest(b guideFigures) guideFigures {
	return guideFigures{max(a.speed, b.speed), max(a.shield, b.shield), max(a.worth, b.worth), max(a.legs, b.legs), max(a.cockpit, b.cockpit)}
}

// damageToFell shoots each section of a new machine to pieces in turn, and returns the damage dealt by the time it falls, or 0 if it never does.
// Trying it keeps the guide true to the rules, whatever a mod puts behind the armour.
func damageToFell(c *herc.Chassis, sections ...herc.Section) (dealt int) {
	const shot, mostShots = 100, 20_000
	m, draws := herc.New(c.Stock(), fixed.Vec{}, 0, 0), fixed.NewStream(1)
	for _, s := range sections {
		for shots := 0; shots < mostShots && m.Present[s] && m.Grade(s) < fixed.OneQ8; shots++ {
			m.Hit(s, shot, &draws)
			dealt += shot
			if m.Down() {
				return dealt
			}
		}
	}
	return 0
}
