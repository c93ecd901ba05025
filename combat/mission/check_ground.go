package mission

import (
	"fmt"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/land"
)

// CheckGround reports, after Prepare, each unit that starts in scenery or in another, and each
// unit, route point or objective that the player could not walk to. It passes over what Prepare
// refused. It lays the whole map out, which is why it is not part of Prepare.
func (m *Mission) CheckGround() error {
	if !m.laidOut || !inside(m.Player.At, m.Extent) {
		return nil
	}
	var faults validate.List
	ground := m.layOut(nil)
	s := survey{ground: ground, chart: ai.NewChart(ground), extent: m.Extent, start: m.Player.At.Vec()}
	const roomiest = 2000 // the radius allowed for a machine that the player chooses
	s.faults = faults.At("player at")
	s.stands("the player", s.start, roomiest)
	if faults.Err() != nil {
		return faults.Err()
	}
	for i := range MaxWingmates {
		if !m.Solo {
			s.stands(fmt.Sprint("wingmate ", i+1), m.station(i), roomiest)
		}
	}
	for i := range m.Groups {
		s.group(&faults, i, &m.Groups[i], slices.Concat(m.routes(&m.Groups[i])...))
	}
	for i, o := range m.objectives() {
		name := "extraction"
		if i < len(m.Objectives) {
			name = fmt.Sprint("objective ", i+1)
		}
		s.faults = faults.At(name)
		for _, p := range o.Via {
			s.reaches("a via of "+name, p, 0)
		}
		if o.When != nil {
			s.condition("the place of "+name, o.When)
		}
	}
	cue := func(name string, when *Condition) {
		s.faults = faults.At(name)
		s.condition("the place of "+name, when)
	}
	for i := range m.Triggers {
		cue(fmt.Sprint("trigger ", i+1), &m.Triggers[i].When)
	}
	for i := range m.Lessons {
		cue(fmt.Sprint("lesson ", i+1), &m.Lessons[i].Until)
	}
	return faults.Err()
}

// survey is the state of CheckGround.
type survey struct {
	ground *combat.Ground
	chart  *ai.Chart
	extent fixed.Length
	start  fixed.Vec
	taken  []plot
	faults *validate.List // of the thing being surveyed
}

// plot is the ground that one unit starts on.
type plot struct {
	name   string
	at     fixed.Vec
	radius fixed.Length
}

func (s *survey) group(faults *validate.List, index int, g *Group, route []land.Point) {
	walks := false
	for i := range g.Units {
		u, name := &g.Units[i], fmt.Sprintf("unit %d of group %q", i+1, g.ID)
		if u.build.Chassis == nil || !inside(u.At, s.extent) {
			continue
		}
		s.faults = faults.At(fmt.Sprint("group ", index+1, " unit ", i+1))
		if at := u.At.Vec(); u.build.Chassis.Kind == herc.Flyer {
			s.faults.That(s.ground.Passable(at, u.build.Chassis.Gait.Altitude), "%s starts in scenery at %v", name, u.At)
		} else {
			walks = true
			s.stands(name, at, u.build.Chassis.Radius)
		}
	}
	s.faults = faults // a trigger may give the route
	for _, p := range route {
		if walks {
			s.reaches(fmt.Sprintf("a route point of group %q", g.ID), p, 0)
		}
	}
}

func (s *survey) stands(name string, at fixed.Vec, radius fixed.Length) {
	if p := (land.Point{at.X, at.Y}); s.faults.That(s.ground.Passable(at, 0), "%s starts in scenery or off the map, or on a cliff or in deep water, at %v", name, p) {
		s.reaches(name, p, 0)
	}
	for _, other := range s.taken {
		if apart := radius + other.radius; at.Sub(other.at).Estimate() < apart {
			s.faults.That(false, "%s starts inside %s; they must be %d apart", name, other.name, int(apart))
			break
		}
	}
	s.taken = append(s.taken, plot{name, at, radius})
}

func (s *survey) reaches(name string, at land.Point, within fixed.Length) {
	s.faults.That(!inside(at, s.extent) || s.chart.Connects(s.start, at.Vec(), within), "%s cannot be reached, at %v", name, at)
}

func (s *survey) condition(name string, c *Condition) {
	for _, p := range [...]*land.Point{c.Near, c.At} {
		if p != nil {
			s.reaches(name, *p, c.within()/2)
		}
	}
	for _, part := range c.parts() {
		s.condition(name, part)
	}
}
