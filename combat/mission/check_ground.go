package mission

import (
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/check"
	"scrapsiege/internal/fixed"
)

// CheckGround reports the first unit of a prepared mission that starts in scenery or in another,
// or the first unit, route point or objective that the player could not walk to.
// It lays the whole map out, which is why it is not part of Prepare.
func (m *Mission) CheckGround() error {
	ground := m.ground()
	s := survey{ground: ground, chart: ai.NewChart(ground), start: m.Player.At.Vec()}
	const roomiest = 2000 // the radius allowed for a machine that the player chooses
	s.stands("the player", s.start, roomiest)
	for i := range MaxWingmates {
		if !m.Solo {
			s.stands(fmt.Sprint("wingmate ", i+1), m.station(i), roomiest)
		}
	}
	for i := range m.Groups {
		s.group(&m.Groups[i], slices.Concat(m.routes(&m.Groups[i])...))
	}
	for i, o := range m.objectives() {
		for _, p := range o.Via {
			s.reaches(fmt.Sprint("a via of objective ", i+1), p.Vec(), 0)
		}
		if o.When != nil {
			s.condition(fmt.Sprint("the place of objective ", i+1), o.When)
		}
	}
	for i := range m.Triggers {
		s.condition(fmt.Sprint("the place of trigger ", i+1), &m.Triggers[i].When)
	}
	for i := range m.Lessons {
		s.condition(fmt.Sprint("the place of lesson ", i+1), &m.Lessons[i].Until)
	}
	return s.faults.Err()
}

// survey is the state of CheckGround.
type survey struct {
	ground *combat.Ground
	chart  *ai.Chart
	start  fixed.Vec
	taken  []plot
	faults check.List
}

// plot is the ground that one unit starts on.
type plot struct {
	name   string
	at     fixed.Vec
	radius fixed.Length
}

func (s *survey) group(g *Group, route []Point) {
	walks := false
	for i := range g.Units {
		u, name := &g.Units[i], fmt.Sprintf("unit %d of group %q", i+1, g.ID)
		if at := u.At.Vec(); u.chassis.Kind == herc.Flyer {
			at.Z = u.chassis.Gait.Altitude
			s.faults.That(!s.ground.Blocks(at), "%s starts in scenery at %v", name, u.At)
		} else {
			walks = true
			s.stands(name, at, u.chassis.Radius)
		}
	}
	for _, p := range route {
		if walks {
			s.reaches(fmt.Sprintf("a route point of group %q", g.ID), p.Vec(), 0)
		}
	}
}

func (s *survey) stands(name string, at fixed.Vec, radius fixed.Length) {
	s.faults.That(!s.ground.Blocks(at), "%s starts in scenery or off the map, at %v", name, Point{at.X, at.Y})
	s.reaches(name, at, 0)
	for _, other := range s.taken {
		s.faults.That(at.Sub(other.at).Estimate() >= radius+other.radius, "%s starts inside %s; they must be %d apart", name, other.name, radius+other.radius)
	}
	s.taken = append(s.taken, plot{name, at, radius})
}

func (s *survey) reaches(name string, at fixed.Vec, within fixed.Length) {
	s.faults.That(s.chart.Connects(s.start, at, within), "%s cannot be reached, at %v", name, Point{at.X, at.Y})
}

func (s *survey) condition(name string, c *Condition) {
	for _, p := range [...]*Point{c.Near, c.At} {
		if p != nil {
			s.reaches(name, p.Vec(), c.within()/2)
		}
	}
	for _, part := range c.parts() {
		s.condition(name, part)
	}
}
